//! A skin, ready to draw.

use std::{
    collections::{BTreeSet, HashMap},
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    mem::take,
    pin::pin,
    sync::{Arc, Mutex},
    task::{Context, Poll, Waker},
};

use futures_lite::future::yield_now;

use super::{
    Diagnostic, Diagnostics, Library, Look, LookupTarget, Rgba, Severity, SkinKey, TileKey,
    TileLook,
    chain::{BASE, Chain, Layer},
    eval::{Assets, Cascade, Resolved, lock},
    limits::{CHECKED_RANKS, LATE_TILE_SCRIPTS},
    lint,
    report::Findings,
    rules::RulesOffer,
    source::SourceFile,
    wording::escaped,
};

pub struct Skin {
    pub id: String,
    pub name: String,
    /// Empty if not given, as are `description` and `license`.
    pub author: String,
    pub description: String,
    pub license: String,
    /// From both the light and the dark look. `paint::audit` adds those that need rendering.
    pub diagnostics: Diagnostics,
    /// Whether the skin has a separate look for dark mode.
    pub has_dark: bool,
    /// Whether the dark look was loaded.
    pub is_dark: bool,
    /// A hash of the skin's files and of `is_dark`, for caches.
    pub fingerprint: u64,
    /// A hash of its TOML files alone.
    pub toml_fingerprint: u64,
    /// Whether it is a zip, whose files are not edited one by one.
    pub is_pack: bool,
    pub rules: Option<RulesOffer>,
    pub(super) sources: Vec<Arc<SourceFile>>,
    look: Look,
    tiles: Mutex<HashMap<TileKey, Arc<TileLook>>>,
    pub(super) cascade: Mutex<Cascade>,
}

/// The light or the dark look, with the tiles in `CHECKED_RANKS` resolved.
struct ResolvedLook {
    cascade: Cascade,
    look: Look,
    tiles: HashMap<TileKey, Arc<TileLook>>,
}

impl Skin {
    /// The bundled default skin, ignoring any skin on disk with that id.
    pub fn fallback(dark: bool) -> Arc<Self> {
        let library = Library::bundled();
        // A checkout's `default.toml` may have been edited and broken.
        let loaded = library.load("default", dark).or_else(|_| library.load(BASE, dark));
        loaded.unwrap_or_else(|_| Arc::new(Self::resolve(Chain::empty(library.clock), dark)))
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn tile(&self, key: TileKey) -> Arc<TileLook> {
        let resolve = || Arc::new(self.with_cascade(|cascade| cascade.tile(key)));
        lock(&self.tiles).entry(key).or_insert_with(resolve).clone()
    }

    /// Creates a diagnostic at the first of `keys` whose value comes from the skin's own file.
    ///
    /// If all are inherited, an error points into the ancestor's file and a warning is dropped.
    pub fn diagnose(
        &self,
        severity: Severity,
        keys: &[(LookupTarget, SkinKey)],
        message: &str,
    ) -> Option<Diagnostic> {
        let severity =
            if keys.iter().all(|(_, key)| key.is_later()) { Severity::Warning } else { severity };
        let found: Vec<_> = self.with_cascade(|cascade| {
            keys.iter().filter_map(|&(target, key)| cascade.find(target, key)).collect()
        });
        let own = found.iter().find(|found| found.layer == 0).map(|found| &found.location);
        let own = own.or_else(|| found.iter().find_map(|found| found.palette_entry.as_ref()));
        let inherited = found.first().filter(|_| severity > Severity::Warning);
        Some(own.or(inherited.map(|found| &found.location))?.diagnose(severity, message))
    }

    /// The layer that a key's value comes from: 0 for the skin's own file, 1 for its parent.
    pub fn layer_of(&self, target: LookupTarget, key: SkinKey) -> Option<usize> {
        Some(self.resolved(target, key)?.layer)
    }

    /// A key's value, and where it comes from.
    pub fn resolved(&self, target: LookupTarget, key: SkinKey) -> Option<Resolved> {
        self.with_cascade(|cascade| cascade.find(target, key))
    }

    /// The palette's names and colours, its ancestors' included.
    pub fn palette(&self) -> Vec<(String, Rgba)> {
        let cascade = lock(&self.cascade);
        let palette = lock(&cascade.evaluator.context.palette);
        palette.entries().map(|(name, color)| (name.to_owned(), color)).collect()
    }

    /// Evaluates after loading, with a small script budget because a frame may be waiting.
    fn with_cascade<T>(&self, work: impl FnOnce(&mut Cascade) -> T) -> T {
        let mut cascade = lock(&self.cascade);
        cascade.reset_budget(LATE_TILE_SCRIPTS);
        work(&mut cascade)
    }

    pub(super) fn new(chain: Chain, dark: bool) -> Result<Self, Diagnostics> {
        without_pauses(Self::new_in_steps(chain, dark))
    }

    pub(super) async fn new_in_steps(chain: Chain, dark: bool) -> Result<Self, Diagnostics> {
        let fatal = chain.report.is_fatal();
        let skin = Self::resolve_in_steps(chain, dark).await;
        if fatal { Err(skin.diagnostics) } else { Ok(skin) }
    }

    pub(super) fn resolve(chain: Chain, dark: bool) -> Self {
        without_pauses(Self::resolve_in_steps(chain, dark))
    }

    /// It yields before each tile, so that on the web a frame can be drawn in between.
    async fn resolve_in_steps(mut chain: Chain, dark: bool) -> Self {
        yield_now().await;
        let mut report = take(&mut chain.report);
        let mut assets = Assets::new(take(&mut chain.roots), take(&mut chain.decoded));
        let layers = &chain.layers;
        let has_dark = Cascade::has_dark(layers);
        let lang = lint::lang(layers, &mut report);
        let rules = RulesOffer::find(layers, &mut assets, &mut report);
        let mut used_names = BTreeSet::new();
        if has_dark {
            // Resolve the other look too, to collect its diagnostics.
            let other =
                ResolvedLook::new(Cascade::new(&chain, !dark, assets), None, &mut report).await;
            used_names = other.cascade.used_palette_names();
            assets = other.cascade.evaluator.assets;
        }
        let ResolvedLook { cascade, look, tiles } =
            ResolvedLook::new(Cascade::new(&chain, dark, assets), lang, &mut report).await;
        used_names.extend(cascade.used_palette_names());
        lint::unused_names(layers, &used_names, &mut report);

        let diagnostics = lint::relevant(layers, report);

        let mut hasher = DefaultHasher::new();
        for Layer { source, .. } in layers {
            (&source.file, &source.text).hash(&mut hasher);
        }
        let toml_fingerprint = hasher.finish();
        for (_, asset) in cascade.evaluator.assets.all() {
            (&asset.name, asset.fingerprint).hash(&mut hasher);
        }
        (dark && has_dark, &*diagnostics).hash(&mut hasher);

        let metadata = |key| layers.first().map(|own| own.document.line(key)).unwrap_or_default();
        let id = layers.first().map_or(BASE, |layer| &layer.stored.id).to_owned();
        let name = metadata(SkinKey::Name);
        Self {
            name: if name.is_empty() { escaped(&id) } else { name },
            id,
            author: metadata(SkinKey::Author),
            description: metadata(SkinKey::Description),
            license: metadata(SkinKey::License),
            diagnostics,
            has_dark,
            is_dark: dark && has_dark,
            fingerprint: hasher.finish(),
            toml_fingerprint,
            is_pack: layers.first().is_some_and(|own| own.stored.is_zip()),
            rules,
            sources: layers.iter().map(|layer| Arc::clone(&layer.source)).collect(),
            look,
            tiles: tiles.into(),
            cascade: cascade.into(),
        }
    }
}

/// For work that yields but never waits.
pub(super) fn without_pauses<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

impl ResolvedLook {
    async fn new(mut cascade: Cascade, lang: Option<String>, report: &mut Findings) -> Self {
        let look = cascade.look(lang);
        let mut tiles = HashMap::new();
        for key in CHECKED_RANKS.map(TileKey::classic) {
            cascade.pause().await;
            tiles.insert(key, Arc::new(cascade.tile(key)));
        }
        report.merge(take(&mut cascade.evaluator.report), |_, _| true);
        Self { cascade, look, tiles }
    }
}

impl fmt::Debug for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skin({:?}, {:x})", self.id, self.fingerprint)
    }
}
