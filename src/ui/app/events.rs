//! Handles events in order. Each takes full effect before the next is handled.

use std::io::BufReader;

use super::App;
use crate::{
    paint::add_fetched_font,
    play::Now,
    ui::{
        Event, NodeId, PointerPhase,
        action::Action,
        canvas::{Behavior, Control, PadInput, spacing},
        graphics::Graphics,
        input::{KeyCommand, Scroll},
        screens::play,
        translations::TextId,
        update,
    },
};

impl App {
    pub fn handle(&mut self, event: Event, now: Now) {
        self.set_time(now);
        self.watch_for_other_input(&event);
        let Some(event) = self.offer_to_text_fields(event) else { return };
        let is_input = matches!(
            event,
            Event::Key { repeat: false, .. }
                | Event::Pointer { phase: PointerPhase::Down, .. }
                | Event::Wheel(_)
                | Event::Back
                | Event::Activate(_)
                | Event::Move(_)
                | Event::Files { .. }
                | Event::BackupOpened(_)
        );
        // The key or touch that stops autoplay does nothing else, unless it is a move.
        let stopped_autoplay = is_input && self.screens.play.stop_autoplay();
        let state = &mut self.state;
        match event {
            Event::Key { key, position, modifiers, repeat } => {
                let is_move = matches!(
                    self.key_command(key, position, modifiers),
                    Some(KeyCommand::Direction(_))
                );
                if is_move || !stopped_autoplay {
                    self.on_key(key, position, modifiers, repeat);
                }
            }
            Event::Pointer { pointer, phase, at } => {
                self.on_pointer(pointer, phase, at);
                if stopped_autoplay {
                    self.gestures.cancel_taps();
                }
            }
            Event::Wheel(distance) => self.on_wheel(distance),
            Event::Gamepad(gamepad) => self.on_gamepad(gamepad),
            Event::Back => {
                if !self.leave_gamepad_mode() {
                    self.perform(Action::Back);
                }
                self.show_gamepad_focus();
            }
            Event::Environment(environment) => {
                state.environment = environment;
                state.apply_settings();
                self.is_scene_stale = true;
            }
            Event::Paused => {
                self.gestures.cancel();
                state.session.pause();
                state.stop_sounds();
                update::editor::store_draft(state);
                self.cancel_pad_touches();
            }
            Event::SkinsChanged => state.with_all_code(|state| {
                state.skins.on_files_changed();
                update::rules::on_files_changed(state);
            }),
            Event::SkinDownload { name, download } => {
                update::on_skin_download(state, &name, download)
            }
            Event::Files { purpose, files } => {
                state.with_all_code(move |state| update::open_files(state, purpose, files))
            }
            Event::BackupOpened(file) => {
                update::import_backup(state, Box::new(BufReader::new(file.0)))
            }
            Event::Pasted(text) => state.queue(Action::OpenLink(text)),
            Event::AssetFetched { name, result: Ok(bytes) } if add_fetched_font(&name, &bytes) => {
                state.painters.clear();
                self.graphics = Graphics::new(&state.painters);
                self.is_scene_stale = true;
            }
            Event::AssetFetched { name, result } => state.on_asset_fetched(&name, &result),
            Event::Saved(place) => update::on_saved(state, Ok(place)),
            Event::Failed(cause) => update::on_saved(state, Err(cause)),
            Event::SoundFailed(id) => state.on_sound_failed(id),
            Event::StorageFailed(cause) => {
                state.storage_notices.warn(state.translations.with_cause(TextId::CannotSave, cause))
            }
            Event::Activate(id) => self.press(id),
            Event::Focus(id) => self.focus_node(id),
            Event::Reveal(id) => self.scroll_into_view(id),
            Event::ScrollTo(offset) => {
                self.change_scroll(|scroll| scroll.scroll_by(offset - scroll.offset()))
            }
            Event::Adjust(id, step) => {
                self.send_to_pad(id, PadInput::Adjust(step));
                if let Some(slider) = self.current_scene().control(id).and_then(Control::slider) {
                    let action = slider.step(step.into());
                    self.perform(action);
                }
            }
            Event::Move(index) if self.screens.is_playing() => {
                if let Some(&direction) =
                    state.session.variant().size.shape().directions().get(index)
                {
                    self.perform(Action::send(play::Message::Move(direction)))
                }
            }
            Event::Move(_)
            | Event::Typed(_)
            | Event::TextChanged { .. }
            | Event::TextEntryEnded(_) => {}
        }
        self.perform_queued();
        self.state.gamepad.is_on_buttons = self.is_on_buttons() && self.screens.is_playing();
    }

    pub(super) fn press(&mut self, id: NodeId) {
        if self.send_to_pad(id, PadInput::Press) {
            return;
        }
        if let Some(Control { behavior: Behavior::Press(action), .. }) =
            self.current_scene().control(id).cloned()
        {
            self.perform(action);
        }
    }

    pub(super) fn scroll_into_view(&mut self, id: NodeId) {
        let margin = spacing::TOUCH_TARGET / 2.0 * self.state.environment.density;
        let node = self.current_scene().nodes.iter().find(|node| node.scrolls && node.id == id);
        if let Some(rect) = node.map(|node| node.rect) {
            self.change_scroll(|scroll| scroll.reveal(rect, margin));
        }
    }

    pub(super) fn change_scroll(&mut self, change: impl FnOnce(&mut Scroll)) {
        // How far a page can scroll is known only once it has been drawn.
        if self.screens.scroll().is_some_and(|scroll| scroll.viewport().h == 0.0) {
            self.draw_scene();
        }
        if let Some(scroll) = self.screens.scroll() {
            change(scroll);
            self.is_scene_stale = true;
        }
    }
}
