//! The state that all screens share. Updates change it; drawing only reads it.

mod backup;
mod coach;
mod editor;
mod gamepad;
mod language;
mod links;
mod notices;
mod pending;
mod provided_skins;
mod rules;
mod skin_import;
mod skins;
mod sounds;

use std::sync::Arc;

pub use backup::{BackupProgress, BackupStatus};
pub use coach::CoachLoader;
pub use editor::{DraftPreview, Editor, PickTarget, StoredDraft, TileDrag, WORD_LIST_FILE};
pub use gamepad::GamepadUse;
use language::LanguageState;
pub use notices::{Announcement, NoticeSlot};
pub use pending::PendingWork;
pub use provided_skins::ProvidedSkins;
pub use rules::RulesState;
pub use skin_import::{ImportProgress, SkinImport, SkinReport};
pub use skins::{SkinManager, SkinRequest, image_errors};
pub use sounds::{LoadedSounds, Sound};

use super::{
    Capabilities, Effect, Environment, LaunchOptions, Services, TemporaryFileFactory,
    action::Action,
    canvas::WidgetId,
    graphics::PainterPool,
    text_entry::TextFieldState,
    translations::{Cause, TextId, Translations},
};
use crate::{
    image::Codec,
    link::Site,
    play::{AnimationSpeed, DarkMode, GameRequest, Now, Session, Settings},
    skin::Motion,
};

pub struct AppState {
    pub session: Session,
    pub skins: SkinManager,
    pub rules: RulesState,
    pub provided_skins: ProvidedSkins,
    pub skin_import: SkinImport,
    /// While the editor is open.
    pub editor: Option<Editor>,
    /// The unfinished skin, if there is one.
    pub stored_draft: Option<StoredDraft>,
    pub coach: CoachLoader,
    pub sounds: LoadedSounds,
    pub backup: BackupProgress,
    /// About what the player has just done. It is cleared when the screen changes.
    pub notices: NoticeSlot,
    /// About saved games. It stays when the screen changes.
    pub storage_notices: NoticeSlot,
    pub announcement: Announcement,
    pub text_fields: TextFieldState,
    pub gamepad: GamepadUse,
    pub translations: Translations,
    pub languages: LanguageState,
    pub environment: Environment,
    pub capabilities: Capabilities,
    /// On the web, the address that the game is served from.
    pub own_site: Option<Site>,
    pub now: Now,
    pub pending: PendingWork,
    pub painters: PainterPool,
    pub codec: Arc<dyn Codec>,
    pub temporary_file: TemporaryFileFactory,
    pub output: UpdateOutput,
}

/// What updates have asked for, until the app passes it on.
#[derive(Default)]
pub struct UpdateOutput {
    /// Performed as soon as the update returns.
    pub actions: Vec<Action>,
    /// Sent to the platform with the next frame.
    pub effects: Vec<Effect>,
    /// The uptime at which the next frame is needed.
    pub next_frame_ms: Option<f64>,
}

impl AppState {
    /// Opens the stored game and skin, or those that `launch` asks for.
    pub fn new(
        mut services: Services,
        launch: &LaunchOptions,
        environment: Environment,
        now: Now,
    ) -> Self {
        let LaunchOptions { size, ref rules, seed, board, .. } = *launch;
        let mut session = Session::open(services.storage, now);
        session.launch(&GameRequest { size, rules: rules.clone(), seed, board }, now);
        let painters =
            PainterPool::new(services.fonts, Arc::clone(&services.codec), services.paint_worker);
        let (languages, translations) = LanguageState::open(
            launch.language_file.as_ref(),
            session.settings(),
            &environment,
            &painters,
        );
        let mut notices = NoticeSlot::default();
        for (name, cause) in &launch.problems {
            let values = [("name", (*name).into()), ("cause", cause.into())];
            notices.warn(translations.format(TextId::LinkBadValue, values));
        }

        let mut temporary_skin = None;
        let provided_skins =
            ProvidedSkins::open(&launch.provided, &mut services.skins, &mut session);
        if let Some(id) = launch.skin.as_ref().and_then(|name| provided_skins.id_of(name)) {
            provided_skins.choose(id, &mut session);
        } else if let Some(requested) = &launch.skin {
            match services.skins.id_of(requested) {
                Ok(id) if launch.skin_is_temporary => temporary_skin = Some(id),
                Ok(id) => session.change_settings(|settings| settings.skin = id),
                // The site may have it.
                Err(_) if provided_skins.is_on_site => {}
                Err(_) => notices
                    .warn(translations.format(TextId::SkinUnknown, [("id", requested.into())])),
            }
        }
        let settings = session.settings();
        let dark = is_dark(settings, &environment);
        Self {
            skins: SkinManager::new(
                services.skins,
                painters.clone(),
                &settings.skin,
                temporary_skin,
                dark,
            ),
            session,
            rules: RulesState { chosen: rules.clone(), ..RulesState::default() },
            provided_skins,
            skin_import: SkinImport::default(),
            editor: None,
            stored_draft: None,
            coach: CoachLoader::default(),
            sounds: LoadedSounds::default(),
            backup: BackupProgress::default(),
            notices,
            storage_notices: NoticeSlot::default(),
            announcement: Announcement::default(),
            text_fields: TextFieldState::default(),
            gamepad: GamepadUse::default(),
            translations,
            languages,
            environment,
            capabilities: services.capabilities,
            own_site: launch.site.clone(),
            now,
            pending: PendingWork::new(services.jobs, launch.lacks_code),
            painters,
            codec: services.codec,
            temporary_file: services.temporary_file,
            output: UpdateOutput::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.session.change_settings(change);
        self.apply_settings();
    }

    /// Makes the skin and the language match the settings and the system's preferences.
    pub fn apply_settings(&mut self) {
        let settings = self.session.settings();
        self.skins.select(&settings.skin, is_dark(settings, &self.environment));
        self.apply_language();
    }

    pub fn skin_name(&self, id: &str) -> String {
        self.translations.skin_name(id, self.skins.name(id))
    }

    pub fn is_dark(&self) -> bool {
        is_dark(self.settings(), &self.environment)
    }

    pub fn apply_orientation(&mut self) {
        if self.capabilities.lock_orientation {
            self.emit(Effect::LockOrientation(self.settings().orientation));
        }
    }

    /// Switches to a skin, and stores it as the player's choice unless it is only on offer.
    pub fn choose_skin(&mut self, id: String) {
        if self.skins.is_offered(&id) {
            self.skins.show_offered();
            return self.apply_settings();
        } else if self.skins.offer().is_some_and(|offer| offer.id == id) {
            self.end_skin_offer();
        }
        self.skins.clear_temporary();
        self.change_settings(|settings| settings.skin = id);
    }

    /// The skin's motion, at the animation speed in the settings.
    pub fn motion(&self) -> Motion {
        let motion = self.skins.active().look().motion;
        let (slide_ms, pop_ms) = match self.settings().animation {
            AnimationSpeed::Skin if !self.environment.reduced_motion => return motion,
            AnimationSpeed::Skin | AnimationSpeed::Off => (0.0, 0.0),
            AnimationSpeed::Slow => (200.0, 320.0),
            AnimationSpeed::Normal => (100.0, 200.0),
            AnimationSpeed::Fast => (50.0, 110.0),
        };
        Motion { slide_ms, pop_ms, ..motion }
    }

    pub fn is_animation_on(&self) -> bool {
        let motion = self.motion();
        motion.slide_ms + motion.pop_ms > 0.0
    }

    /// True from `Action::EditText` on, even before the field is first drawn.
    pub fn is_editing_text(&self, id: impl Into<WidgetId>) -> bool {
        self.text_fields.edited_id() == Some(id.into())
    }

    /// Whether tiles may play and move as the skin says, and pages slide.
    pub fn are_effects_on(&self) -> bool {
        self.is_animation_on() && !self.environment.reduced_motion
    }

    pub fn queue(&mut self, action: Action) {
        self.output.actions.push(action);
    }

    pub fn emit(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    /// Asks for a frame at this uptime, or at once if it has passed. Each frame must ask again.
    pub fn request_frame_at(&mut self, uptime_ms: f64) {
        let next = &mut self.output.next_frame_ms;
        *next = Some(next.map_or(uptime_ms, |earlier| earlier.min(uptime_ms)));
    }

    /// Shows a warning whose translation has a `$cause`.
    pub fn warn_with_cause(&mut self, id: TextId, cause: impl Cause) {
        self.notices.warn(self.translations.with_cause(id, cause));
    }
}

fn is_dark(settings: &Settings, environment: &Environment) -> bool {
    match settings.dark_mode {
        DarkMode::System => environment.dark,
        chosen => chosen == DarkMode::Dark,
    }
}
