//! The draft as a loaded skin, kept up to date with its text.
//!
//! It loads within the frame while that is quick, and its photos are kept as pixels, so that a change
//! shows in the next frame.

use std::{collections::HashSet, sync::Arc};

use crate::{
    image::{Codec, Preview},
    paint::Problem,
    skin::{
        Asset, CHECKED_RANKS, Diagnostic, Diagnostics, Library, Skin, SkinKey, TileKey,
        edit::{Draft, Scope, SkinDocument},
    },
    ui::{
        Jobs,
        graphics::{PaintTask, Painted, PainterPool},
        jobs::JobQueue,
    },
};

/// A draft that takes longer than this to load, as a heavy script can, loads in a job.
const MAX_LOAD_SECONDS: f64 = 0.01;

pub struct DraftPreview {
    /// As it last loaded.
    pub skin: Arc<Skin>,
    pub problems: Vec<Problem>,
    /// Why the text does not load.
    fatal: Option<Diagnostics>,
    audit: Vec<Diagnostic>,
    library: Library,
    dark: bool,
    /// Rises with each change.
    version: u64,
    loaded_version: u64,
    checked_version: u64,
    /// The last version that was typed, and so may have any script.
    typed_version: u64,
    is_slow: bool,
    decoded: Vec<Asset>,
    /// The fingerprints of SVGs and damaged images.
    undecodable: HashSet<u64>,
    loading: JobQueue<u64, Loaded>,
    decoding: JobQueue<u64, Option<Asset>>,
    checking: JobQueue<u64, Painted>,
}

struct Loaded {
    result: Result<Arc<Skin>, Diagnostics>,
    seconds: f64,
}

impl DraftPreview {
    /// Loads the draft, so call it from a job. `dark` is used only if the draft has its own dark look.
    pub fn new(library: &Library, draft: &Draft, dark: bool) -> Self {
        let document = SkinDocument::parse(&draft.text);
        let library = library.cached();
        let dark = dark && document.is_some_and(|document| document.has_dark_look());
        let loaded = load(&library, draft, dark, Vec::new());
        let mut preview = Self {
            skin: loaded.result.clone().unwrap_or_else(|_| Skin::fallback(false)),
            problems: Vec::new(),
            fatal: None,
            audit: Vec::new(),
            library,
            dark,
            version: 1,
            loaded_version: 0,
            checked_version: 0,
            typed_version: 0,
            is_slow: false,
            decoded: Vec::new(),
            undecodable: HashSet::new(),
            loading: JobQueue::default(),
            decoding: JobQueue::default(),
            checking: JobQueue::default(),
        };
        preview.accept(preview.version, loaded);
        preview
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn is_loadable(&self) -> bool {
        self.fatal.is_none()
    }

    pub fn is_dark(&self) -> bool {
        self.dark
    }

    pub fn set_dark(&mut self, dark: bool) {
        self.dark = dark;
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.version += 1;
    }

    /// After a change that may have added a script.
    pub fn expect_slow_load(&mut self) {
        (self.is_slow, self.typed_version) = (true, self.version);
    }

    /// Every mistake in the text, those that only painting finds included.
    pub fn diagnostics(&self) -> Vec<&Diagnostic> {
        let audit = self.audit.iter().filter(|_| self.checked_version == self.version);
        match &self.fatal {
            Some(fatal) => fatal.iter().collect(),
            None => self.skin.diagnostics.iter().chain(audit).collect(),
        }
    }

    /// A key's value as text, with its expressions evaluated.
    pub fn text(&self, scope: Scope, key: SkinKey) -> String {
        self.skin.resolved(scope.target(), key).map(|it| it.text.to_string()).unwrap_or_default()
    }

    pub fn load_now(&mut self, draft: &Draft) {
        if self.loaded_version < self.version {
            self.accept(self.version, load(&self.library, draft, self.dark, self.decoded.clone()));
        }
    }

    /// Takes in what jobs have finished, and starts those that are needed now. The checks are slow,
    /// so they wait until `is_settled`.
    pub fn tick(
        &mut self,
        draft: &Draft,
        is_settled: bool,
        (jobs, painters, codec): (&dyn Jobs, &PainterPool, &Arc<dyn Codec>),
    ) {
        for (version, loaded) in self.loading.take_finished() {
            self.accept(version, loaded);
        }
        for (fingerprint, image) in self.decoding.take_finished() {
            self.undecodable.extend(image.is_none().then_some(fingerprint));
            self.version += u64::from(image.is_some());
            self.decoded.extend(image);
        }
        for (version, Painted { problems, diagnostics, .. }) in self.checking.take_finished() {
            if version > self.checked_version {
                (self.checked_version, self.problems, self.audit) =
                    (version, problems, diagnostics);
            }
        }
        if !self.is_slow {
            self.load_now(draft);
        } else if self.loaded_version < self.version {
            let (library, draft) = (self.library.clone(), draft.clone());
            let (dark, decoded) = (self.dark, self.decoded.clone());
            self.loading
                .request(self.version, async move { load(&library, &draft, dark, decoded) });
        }
        let is_decoded = self.request_previews(codec, painters.has_worker());
        let is_ready = is_settled && is_decoded && self.loaded_version == self.version;
        if is_ready && self.checked_version < self.version {
            let skin = Arc::clone(&self.skin);
            let check = PaintTask::Audit { with_problems: true }.run(skin, painters.clone());
            self.checking.request(self.version, check);
        }
        self.loading.start_requested(jobs);
        self.decoding.start_requested(jobs);
        self.checking.start_requested(jobs);
    }

    /// Also frees those that are no longer shown. Returns whether none is missing.
    fn request_previews(&mut self, codec: &Arc<dyn Codec>, has_worker: bool) -> bool {
        let look = self.skin.look();
        let tiles = CHECKED_RANKS
            .map(|rank| self.skin.tile(TileKey::classic(rank)).surface.texture.clone());
        let others = [&look.window, &look.board, &look.cell].map(|surface| surface.texture.clone());
        let textures = tiles.chain(others).flatten().filter(|it| !it.needs_every_pixel());
        let mut images = Vec::from_iter(textures.map(|texture| texture.image));
        self.decoded.retain(|image| images.contains(image));
        images
            .retain(|it| !self.decoded.contains(it) && !self.undecodable.contains(&it.fingerprint));
        if has_worker {
            // It paints the photos, which on the web is too slow for a frame even from pixels.
            self.decoded.append(&mut images);
        }
        for image in images.iter().cloned() {
            let codec = Arc::clone(codec);
            self.decoding.request(image.fingerprint, async move {
                let preview = Preview::decode(&*codec, image.bytes.clone()).await.ok()?;
                Some(Asset { preview: Some(Arc::new(preview)), ..image })
            });
        }
        images.is_empty()
    }

    fn accept(&mut self, version: u64, Loaded { result, seconds }: Loaded) {
        if version > self.loaded_version {
            self.is_slow = seconds > MAX_LOAD_SECONDS || version < self.typed_version;
            self.loaded_version = version;
            self.fatal = result.map(|skin| self.skin = skin).err();
        }
    }
}

fn load(library: &Library, draft: &Draft, dark: bool, decoded: Vec<Asset>) -> Loaded {
    let start = library.seconds();
    let result = library.load_draft(draft, dark, decoded);
    Loaded { result, seconds: library.seconds() - start }
}
