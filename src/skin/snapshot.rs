//! A loaded skin as plain data, from which another instance of the game can load an equal one.

use std::sync::Arc;

use super::{
    Asset, Folder, FolderEntry, MemoryFolder, ScriptClock, Skin,
    chain::Chain,
    eval::lock,
    source::SourceFile,
    store::{SkinRoot, StoredSkin},
};

/// The skin, or one of its ancestors.
pub struct LayerSnapshot {
    /// The TOML file's name in messages.
    pub file: String,
    pub text: String,
    /// The files that it has read so far, each named by its real path.
    pub assets: Vec<Asset>,
}

impl Skin {
    /// A tile past `CHECKED_RANKS` has its files in this only if it has been resolved.
    pub fn snapshot(&self) -> Vec<LayerSnapshot> {
        let cascade = lock(&self.cascade);
        let layer = |(index, source): (usize, &Arc<SourceFile>)| {
            let own = cascade.evaluator.assets.all().filter(|(layer, _)| *layer == index);
            let assets = own.map(|(_, it)| it.clone()).collect();
            LayerSnapshot { file: source.file.clone(), text: source.text.clone(), assets }
        };
        self.sources.iter().enumerate().map(layer).collect()
    }

    /// It paints as the original does. It has no id, and files that did not load count as missing.
    pub fn from_snapshot(layers: Vec<LayerSnapshot>, dark: bool, clock: ScriptClock) -> Self {
        let mut chain = Chain::empty(clock);
        for LayerSnapshot { file, text, assets } in layers {
            let files = MemoryFolder::new("");
            assets.iter().for_each(|it| files.insert(&it.name, Arc::clone(&it.bytes)));
            chain.decoded.extend(assets);
            let folder: Arc<dyn Folder> = Arc::new(files);
            let entry = FolderEntry { name: ".toml".into(), is_folder: false };
            let stored = StoredSkin::of(&folder, "", &entry).expect("the name ends in .toml");
            chain.push(stored, SourceFile::new(&file, &text), SkinRoot::new(folder, "", true));
        }
        Self::resolve(chain, dark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::skin::{CHECKED_RANKS, Library, TileKey};

    #[test]
    fn every_bundled_skin_looks_the_same_from_its_snapshot() {
        let library = Library::bundled();
        for (listed, dark) in library.list().into_iter().zip([false, true].into_iter().cycle()) {
            let skin = library.load(&listed.id, dark).unwrap();
            let copy = Skin::from_snapshot(skin.snapshot(), skin.is_dark, || 0.0);
            assert_eq!(format!("{:?}", copy.look()), format!("{:?}", skin.look()));
            assert_eq!(copy.diagnostics, skin.diagnostics);
            for key in CHECKED_RANKS.map(TileKey::classic) {
                assert_eq!(format!("{:?}", copy.tile(key)), format!("{:?}", skin.tile(key)));
            }
        }
    }
}
