//! Hints and autoplay. The search runs a little in each frame.

use super::{Message, PlayScreen};
use crate::{
    coach::{Advice, Level, Search, WorkBudget},
    play::AutoplaySpeed,
    ui::{prelude::*, widgets::Dialog},
};

/// In a slow phone's browser, two slices take most of the 50 ms for which the page may be held.
const FRAME_BUDGET: WorkBudget =
    WorkBudget(WorkBudget::SLICE.0 * if cfg!(target_arch = "wasm32") { 1 } else { 2 });
const MAX_MOVES_PER_FRAME: usize = 8;

#[derive(Clone, Copy)]
pub enum CoachRequest {
    Hint,
    Autoplay,
}

/// A search is `None` until it has started.
pub enum CoachTask {
    FindingHint(Option<Search>),
    ShowingHint(Advice),
    Autoplay { next_move_ms: f64, search: Option<Search> },
}

impl PlayScreen {
    /// The first request in a game asks the player, because it marks the game as coached.
    pub(super) fn ask_coach(&mut self, request: CoachRequest, state: &mut AppState) {
        if state.session.is_over() {
            return;
        }
        if !state.session.marks().coached {
            let text = |id| state.translations.get(id);
            let accept = Button::new(
                "accept-coach",
                text(TextId::CoachAccept),
                Action::send(Message::AcceptCoach(request)),
            );
            let dialog = Dialog {
                title: text(TextId::CoachTitle),
                text: text(TextId::CoachWarning),
                answers: vec![accept.primary()],
            };
            return state.queue(Action::OpenDialog(dialog));
        }
        self.coach_task = Some(match request {
            CoachRequest::Hint => CoachTask::FindingHint(None),
            CoachRequest::Autoplay => {
                CoachTask::Autoplay { next_move_ms: state.now.uptime_ms, search: None }
            }
        });
        state.coach.allow_retry();
        state.queue(Action::CloseAllPages);
    }

    /// Returns whether autoplay was running.
    pub fn stop_autoplay(&mut self) -> bool {
        self.coach_task.take_if(|task| matches!(task, CoachTask::Autoplay { .. })).is_some()
    }

    /// Drops a hint or a search, which was for the previous position. Autoplay goes on.
    pub(super) fn discard_search(&mut self) {
        match &mut self.coach_task {
            Some(CoachTask::Autoplay { search, .. }) => *search = None,
            task => *task = None,
        }
    }

    pub(super) fn run_coach(&mut self, state: &mut AppState) {
        let mut budget = FRAME_BUDGET;
        if let Some(CoachTask::FindingHint(search)) = &mut self.coach_task
            && let Some(advice) = continue_search(search, Level::Strong, &mut budget, state)
        {
            self.coach_task = advice.best.map(|best| {
                let direction =
                    state.translations.describe_move(best, state.session.variant().size);
                state.announcement.say(
                    state
                        .translations
                        .format(TextId::AnnounceHint, [("direction", direction.into())]),
                );
                CoachTask::ShowingHint(advice)
            });
        }
        self.run_autoplay(budget, state);
    }

    fn run_autoplay(&mut self, mut budget: WorkBudget, state: &mut AppState) {
        let now_ms = state.now.uptime_ms;
        let (interval_ms, level) = match state.settings().autoplay_speed {
            AutoplaySpeed::Slow => (700.0, Level::Strong),
            AutoplaySpeed::Normal => (250.0, Level::Strong),
            AutoplaySpeed::Fast => (60.0, Level::Strong),
            AutoplaySpeed::Fastest => (0.0, Level::Quick),
        };
        for _ in 0..MAX_MOVES_PER_FRAME {
            let Some(CoachTask::Autoplay { next_move_ms, search }) = &mut self.coach_task else {
                return;
            };
            if *next_move_ms > now_ms {
                return state.request_frame_at(*next_move_ms);
            }
            let Some(advice) = continue_search(search, level, &mut budget, state) else { return };
            *next_move_ms = now_ms + interval_ms;
            match advice.best {
                Some(best) => self.play_move(best, state),
                None => self.coach_task = None,
            }
        }
        state.request_frame_at(now_ms);
    }
}

/// Spends `budget` on a search of the current position, and returns its result if it finishes.
fn continue_search(
    search: &mut Option<Search>,
    level: Level,
    budget: &mut WorkBudget,
    state: &mut AppState,
) -> Option<Advice> {
    let (position, variant) = (*state.session.position(), state.session.variant().clone());
    let search = match search {
        Some(search) => search,
        None => search.insert(
            state.ready_coach(&position.board, &variant)?.search(&position, &variant, level),
        ),
    };
    let work_before = search.work();
    let advice = search.step(*budget);
    budget.0 = budget.0.saturating_sub(search.work() - work_before);
    if advice.is_none() {
        state.request_frame_at(state.now.uptime_ms);
    }
    advice
}
