//! Performs actions.

use super::App;
use crate::ui::{
    Effect,
    action::Action,
    screens::{gallery, skin_details},
    update::{self, ShareMethod},
};

impl App {
    /// Performs an action, and then those that it queues.
    pub(super) fn perform(&mut self, action: Action) {
        self.is_scene_stale = true;
        let state = &mut self.state;
        match action {
            _ if state.pending.lacks_code && action.needs_all_code() => {
                state.with_all_code(|state| state.queue(action))
            }
            Action::Message(message) => self.screens.deliver(&*message, state),
            Action::Open(create) => {
                if let Some(screen) = create(state) {
                    self.screens.play.stop_autoplay();
                    self.screens.push(screen, self.focus, state);
                    self.on_screen_changed();
                }
            }
            Action::Back => self.go_back(),
            Action::CloseAllPages if self.screens.pages.is_empty() => {}
            Action::CloseAllPages => {
                self.screens.close_pages_from(0, state);
                self.focus = None;
                self.on_screen_changed();
            }
            Action::OpenDialog(dialog) => {
                if self.screens.dialogs.is_empty() {
                    self.screens.focus_under_dialogs = self.focus;
                }
                self.screens.dialogs.push_back(dialog);
                self.on_screen_changed();
            }
            Action::CloseDialogThen(action) => {
                self.go_back();
                self.perform(*action);
            }
            Action::ScrollToTop => self.change_scroll(|scroll| scroll.scroll_by(f32::NEG_INFINITY)),
            Action::DismissNotice => state.notices.dismiss(),
            Action::DismissNoticeThen(action) => {
                state.notices.dismiss();
                self.perform(*action);
            }
            Action::DismissStorageNotice => state.storage_notices.dismiss(),
            Action::EditText { id, cursor } => self.begin_text_entry(id, cursor),

            Action::StepSkin(step) => update::step_skin(state, step),
            Action::ShowSkinError => {
                state.skins.mark_error_seen();
                state.queue(skin_details::open_at_errors(state.skins.selected_id()));
            }
            Action::InstallSkin(skin, clash) => update::install_skin(state, &skin, clash),
            Action::Edit(request) => update::editor::open(state, request),
            Action::ShowSkinReport => self.show_skin_report(),
            Action::CopyGameCode => {
                let shown = self.screens.top().shown_game();
                let recording = shown.unwrap_or_else(|| state.session.recording().into());
                update::share_game(state, ShareMethod::CopyCode, &recording, None);
            }
            Action::PasteGameCode => state.emit(Effect::Paste),
            Action::OpenLink(text) => update::open_link(state, &text),
            Action::KeepOfferedSkin => update::keep_offered_skin(state),
            Action::DeclineOfferedSkin => update::decline_offered_skin(state),
            Action::RestoreRules(file) => update::rules::restore(state, &file),
            Action::ToggleSound => update::sound::toggle(state),
            Action::SetVolume(volume) => update::sound::set_volume(state, volume),
            Action::PickFiles(purpose) => state.emit(Effect::PickFiles(purpose)),
        }
        self.perform_queued();
    }

    pub(super) fn perform_queued(&mut self) {
        for action in std::mem::take(&mut self.state.output.actions) {
            self.perform(action);
        }
    }

    /// A complete success does not interrupt a game. Anything else is shown in the gallery.
    fn show_skin_report(&mut self) {
        let (state, closes) = (&mut self.state, self.screens.top().closes_after_import());
        let is_quiet = closes || self.screens.top().shows_board();
        if let Some(report) = state.skin_import.report.take_if(|it| is_quiet && !it.has_buttons()) {
            state.output.actions.extend(closes.then_some(Action::CloseAllPages));
            return state.notices.confirm(report.text);
        }
        let Some(report) = &state.skin_import.report else { return };
        state.announcement.say(report.text.clone());
        let card = report.shown_id.as_deref().map(gallery::card_id);
        self.perform(gallery::open_with_report());
        card.into_iter().for_each(|card| self.scroll_into_view(card.node_id()));
    }

    fn go_back(&mut self) {
        let focus = if self.screens.dialogs.pop_front().is_some() {
            self.screens.focus_under_dialogs
        } else if let Some(mut page) = self.screens.pages.pop() {
            page.screen.on_close(&mut self.state);
            page.previous_focus
        } else {
            return self.gestures.cancel();
        };
        self.focus = None;
        self.on_screen_changed();
        self.focus = focus;
    }

    /// Drops the previous screen's touches and notice, and moves the keyboard's focus to this one.
    fn on_screen_changed(&mut self) {
        self.is_scene_stale = true;
        self.gestures.cancel();
        self.end_text_entry();
        self.cancel_pad_touches();
        self.double_tap.forget_controls();
        self.state.notices.dismiss_if_seen();
        if self.focus.is_some() {
            self.focus = self.first_control();
        }
    }
}
