//! One frame: update what depends on time, draw, then start the work that drawing asked for.

use std::mem::take;

use super::{App, draw::draw, transition::Shown};
use crate::{
    paint::take_wanted_fonts,
    play::Now,
    ui::{
        Effect, Frame, Wake,
        canvas::{Canvas, Interaction, Scene, Theme},
        update,
    },
};

impl App {
    pub fn frame(&mut self, now: Now) -> Frame {
        self.frame_unless(now, &|| false).expect("it is never late")
    }

    /// Gives up if `is_late` while there are new bitmaps to paint, as for a page that has just opened.
    /// What was measured and painted is cached, so the next try gets further.
    pub fn frame_unless(&mut self, now: Now, is_late: &dyn Fn() -> bool) -> Option<Frame> {
        self.set_time(now);
        self.tick();

        let mut theme = self.draw_scene();
        self.update_text_fields();
        self.current_scene();
        // Browsers allow some effects, and a field's keyboard, only during an input event.
        let can_wait = self.state.output.effects.is_empty() && self.edited_field().is_none();
        let must_stop = || can_wait && is_late();
        if !self.scene.paint_requests.bitmaps.is_empty() && must_stop() {
            return None;
        }
        while self.graphics.paint_now(&self.scene.paint_requests) {
            if must_stop() {
                return None;
            }
            theme = self.draw_scene();
        }

        let (edited_field, handles_back) = (self.edited_field(), self.handles_back());
        let (state, scene) = (&mut self.state, &mut self.scene);
        state.announcement.is_pending = false;
        take_wanted_fonts().for_each(|name| state.emit(Effect::FetchAsset(name.to_owned())));
        let window_pixels = state.environment.width * state.environment.height;
        let (requests, may_audit) = (take(&mut scene.skin_requests), !state.pending.lacks_code);
        let shows_skins = !requests.is_empty();
        state.skins.end_frame(requests, may_audit, &*state.pending.jobs);
        // With many skins this is slow, so the previews in sight go first.
        if shows_skins && scene.paint_requests.skin_parts.is_empty() {
            state.skins.read_names(&*state.pending.jobs);
        }
        self.graphics.end_frame(
            take(&mut scene.paint_requests),
            &*state.pending.jobs,
            window_pixels,
        );
        let dp = state.environment.density
            * if state.translations.is_right_to_left() { -1.0 } else { 1.0 };
        let shown = Shown {
            top_start: scene.top_screen_start,
            pages: self.screens.pages.len(),
            is_panel: scene.page_panel.is_some(),
            dp,
            window_width: state.environment.width.floor(),
        };
        scene.is_animating |=
            self.transitions.apply(&mut scene.quads, shown, state.are_effects_on(), now.uptime_ms);
        let wake = match state.output.next_frame_ms.take().map(|due_ms| due_ms - now.uptime_ms) {
            Some(delay_ms) if delay_ms > 0.0 && !scene.is_animating => Wake::AfterMs(delay_ms),
            None if !scene.is_animating => Wake::Never,
            _ => Wake::NextFrame,
        };
        Some(Frame {
            clear: theme.window,
            quads: take(&mut scene.quads),
            effects: take(&mut state.output.effects),
            wake,
            dark: theme.is_dark(),
            swipe_area: scene.swipe_area.filter(|_| self.screens.is_playing()),
            handles_back,
            edited_field,
        })
    }

    /// Otherwise Android's Back leaves the game.
    pub(in crate::ui) fn handles_back(&self) -> bool {
        !self.screens.is_playing() || self.has_gamepad_mode()
    }

    /// Takes the sounds' effects ahead of the next frame, so that they need not wait for it.
    pub fn take_sound_effects(&mut self) -> Vec<Effect> {
        self.state.output.effects.extract_if(.., |it| matches!(it, Effect::Sound(_))).collect()
    }

    /// The scene for the current state, even if no frame has shown it yet.
    pub(super) fn current_scene(&mut self) -> &Scene {
        if self.is_scene_stale {
            self.draw_scene();
        }
        &self.scene
    }

    pub(super) fn draw_scene(&mut self) -> Theme {
        let interaction = Interaction {
            focus: self.focus,
            adjusted: self.state.gamepad.adjusted,
            pressed_at: self.gestures.pressed_at(),
            hovered_at: self.gestures.hovered_at(),
        };
        let mut canvas = Canvas::new(&mut self.graphics, &self.state);
        draw(&mut canvas, &self.screens, &self.state, interaction);
        let (theme, drawn_offset) = (canvas.theme, canvas.scroll_offset);
        (self.scene, self.is_scene_stale) = (canvas.scene, false);

        if let Some((page, area)) =
            self.screens.pages.last_mut().zip(self.scene.scroll_area.as_ref())
        {
            page.scroll.set_extent(area.viewport, area.content_height);
            // The page has become too short for its scroll offset.
            if page.scroll.offset() != drawn_offset {
                return self.draw_scene();
            }
        }
        theme
    }

    fn tick(&mut self) {
        self.tick_gamepads();
        while let Some(callback) = self.state.pending.next_finished_job() {
            callback(&mut self.state);
            self.perform_queued();
        }
        update::continue_backup(&mut self.state);
        self.perform_queued();
        let state = &mut self.state;
        self.graphics.collect_finished_jobs();
        state.skins.collect_finished_jobs();
        state.tick_sounds();
        update::editor::tick(state);
        update::rules::tick(state);
        self.screens.top_mut().tick(state);
        update::tick_notices(state);
        match self.screens.pages.last_mut() {
            Some(page) => page.scroll.tick(state.now.uptime_ms),
            None => state.skins.free_unselected(),
        }
        if self.screens.pages.last().is_some_and(|page| page.scroll.is_flinging()) {
            state.request_frame_at(state.now.uptime_ms);
        }
        self.perform_queued();
    }
}
