//! What a control or a key does.

use std::{any::Any, rc::Rc, sync::Arc};

use super::{
    File, FilePurpose,
    canvas::WidgetId,
    screens::{AnyScreen, Screen},
    state::AppState,
    update::editor::EditRequest,
    widgets::Dialog,
};
use crate::skin::{Clash, NewSkin};

/// Creates a screen, or returns `None` if what it would show cannot be read.
type ScreenFactory = Rc<dyn Fn(&mut AppState) -> Option<Box<dyn AnyScreen>>>;

/// Navigation, and the requests that belong to no one screen. All others are a screen's `Message`.
#[derive(Clone)]
pub enum Action {
    /// Made by [`Action::send`].
    Message(Rc<dyn Any>),
    /// Made by [`Action::open`].
    Open(ScreenFactory),
    /// Closes the dialog, or else the top page.
    Back,
    CloseAllPages,
    OpenDialog(Dialog),
    CloseDialogThen(Box<Action>),
    ScrollToTop,
    DismissNotice,
    DismissNoticeThen(Box<Action>),
    DismissStorageNotice,
    /// Starts editing a field that the next scene draws. `cursor` is a byte offset, or else the end.
    EditText {
        id: WidgetId,
        cursor: Option<usize>,
    },

    /// Switches to the skin this many places along in the gallery.
    StepSkin(isize),
    /// Opens the active skin's page, to show its error.
    ShowSkinError,
    InstallSkin(Arc<NewSkin>, Clash),
    /// Opens the skin editor.
    Edit(EditRequest),
    /// Shows the result of installing or removing a skin.
    ShowSkinReport,
    /// Copies the share code of the game that the top screen shows.
    CopyGameCode,
    /// Opens the link or code on the clipboard.
    PasteGameCode,
    OpenLink(String),
    KeepOfferedSkin,
    DeclineOfferedSkin,
    /// Installs a rules file that has just been removed.
    RestoreRules(File),
    PickFiles(FilePurpose),
    ToggleSound,
    /// In percent.
    SetVolume(u8),
}

impl Action {
    /// Whether it goes beyond the play screen in its present skin.
    pub fn needs_all_code(&self) -> bool {
        matches!(
            self,
            Self::Open(_)
                | Self::StepSkin(_)
                | Self::ShowSkinError
                | Self::Edit(_)
                | Self::OpenLink(_)
                | Self::KeepOfferedSkin
        )
    }

    /// Sends a message to the open screen that has this type of message, if there is one.
    pub fn send(message: impl Any) -> Self {
        Self::Message(Rc::new(message))
    }

    /// Opens a screen as a page over the others.
    pub fn open<S: Screen>(create: impl Fn(&mut AppState) -> S + 'static) -> Self {
        Self::try_open(move |state| Some(create(state)))
    }

    pub fn try_open<S: Screen>(create: impl Fn(&mut AppState) -> Option<S> + 'static) -> Self {
        Self::Open(Rc::new(move |state| Some(Box::new(create(state)?))))
    }
}
