//! Keeps the one unfinished skin in the player's data. `docs/formats.md` describes the files.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Editor, PickTarget};
use crate::{
    play::{Session, Storage, StorageError},
    skin::{
        SkinKey, TableKind,
        edit::{Draft, DraftOrigin},
    },
};

const FOLDER: &str = "draft";
const FILE: &str = "draft/draft.json";
/// What was typed on the way to the editor. Storing or removing a draft removes it.
pub const WORD_LIST_FILE: &str = "draft/words.txt";
const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredDraft {
    format: u32,
    pub name: String,
    text: String,
    pub origin: Option<DraftOrigin>,
    /// For each added file's path in the skin, its name in the storage.
    files: BTreeMap<String, String>,
    /// The editor was open when this was written.
    pub is_open: bool,
    /// Android may kill the game while its picker is open, and then start it with the picked files.
    pub pick: Option<PickTarget>,
}

impl StoredDraft {
    /// A file that cannot be understood is moved to the damaged ones.
    pub fn read(session: &mut Session) -> Option<Self> {
        let bytes = session.storage().read(FILE).ok().filter(|bytes| !bytes.is_empty())?;
        let stored = serde_json::from_slice(&bytes).ok().filter(|it: &Self| it.format == FORMAT);
        if stored.is_none() && session.keep_damaged_copy(FILE, &bytes).is_ok() {
            let _ = session.storage().remove(FILE);
        }
        stored
    }

    /// Writes one file ahead of `write`, if more than one is new. Returns whether it did.
    pub fn write_ahead(storage: &mut dyn Storage, editor: &Editor) -> bool {
        let Ok(present) = storage.list(FOLDER) else { return false };
        // Going by the length spares a hash of every photo. `write` makes up for a wrong guess.
        let is_new = |bytes: &&Arc<[u8]>| present.iter().all(|it| it.1 != bytes.len() as u64);
        let mut new = editor.draft.added_files.values().filter(is_new);
        let (Some(bytes), Some(_)) = (new.next(), new.next()) else { return false };
        storage.replace_deferred(&stored_name(bytes), bytes).is_ok()
    }

    /// Writes the files before the text that names them.
    pub fn write(
        storage: &mut dyn Storage,
        editor: &Editor,
        is_open: bool,
    ) -> Result<Self, StorageError> {
        let (present, mut files) = (storage.list(FOLDER)?, BTreeMap::new());
        for (path, bytes) in &editor.draft.added_files {
            let name = stored_name(bytes);
            if !present.contains(&(name.clone(), bytes.len() as u64)) {
                storage.replace_deferred(&name, bytes)?;
            }
            files.insert(path.clone(), name);
        }
        let own_name =
            editor.document.as_ref().and_then(|it| it.source(TableKind::Top, SkinKey::Name));
        let origin = editor.draft.origin.clone();
        let stored = Self {
            format: FORMAT,
            name: own_name
                .or(origin.as_ref().map(|it| &*it.id))
                .unwrap_or(&editor.preview.skin.name)
                .to_owned(),
            text: editor.draft.text.clone(),
            origin,
            files,
            is_open,
            pick: editor.pick.filter(|_| is_open),
        };
        storage.replace(FILE, &serde_json::to_vec(&stored).expect("it is plain data"))?;
        let is_unused =
            |name: &String| name != FILE && stored.files.values().all(|used| used != name);
        present
            .into_iter()
            .map(|(name, _)| name)
            .filter(is_unused)
            .try_for_each(|it| storage.remove(&it))?;
        Ok(stored)
    }

    pub fn remove(storage: &mut dyn Storage) -> Result<(), StorageError> {
        storage.remove(FILE)?;
        storage.list(FOLDER)?.iter().try_for_each(|(name, _)| storage.remove(name))
    }

    /// It lacks its origin's files. A file that has gone shows as a mistake in the text.
    pub fn to_draft(&self, storage: &dyn Storage) -> Result<Draft, StorageError> {
        let mut draft =
            Draft { text: self.text.clone(), origin: self.origin.clone(), ..Draft::default() };
        for (path, name) in self.files.iter().filter(|(_, name)| is_storage_name(name)) {
            let bytes = storage.read(name)?;
            draft.added_files.extend((!bytes.is_empty()).then(|| (path.clone(), bytes.into())));
        }
        Ok(draft)
    }
}

fn is_storage_name(name: &str) -> bool {
    let within = name.strip_prefix(FOLDER).and_then(|rest| rest.strip_prefix('/'));
    within.is_some_and(|it| it.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit()))
}

fn stored_name(bytes: &[u8]) -> String {
    format!("{FOLDER}/{:08x}-{}", crc32fast::hash(bytes), bytes.len())
}
