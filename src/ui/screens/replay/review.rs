//! The coach's review: a graph of its evaluation, and the moves that cost most.

use std::sync::mpsc::{Receiver, channel};

use futures_lite::future::yield_now;

use super::Message;
use crate::{
    coach::{Mistake, Review, Reviewer, Verdict, WorkBudget},
    play::Recording,
    ui::prelude::*,
};

/// On the web, jobs share the main thread, so there they are kept short.
const SLICES_PER_JOB: usize = if cfg!(target_arch = "wasm32") { 4 } else { 40 };
/// In dp.
const GRAPH_HEIGHT: f32 = 60.0;

pub enum ReviewState {
    NotStarted,
    WaitingForCoach,
    Running { progress: f32, job: Receiver<(Reviewer, Option<Review>)> },
    Done(Review),
}

impl ReviewState {
    /// Runs the review one job at a time, so that it stops when the screen closes. Returns the worst
    /// mistake once, when the review finishes.
    pub fn tick(&mut self, recording: &Recording, state: &mut AppState) -> Option<Mistake> {
        let start = recording.start();
        let mut reviewer = match self {
            Self::WaitingForCoach => state
                .ready_coach(&start.position().board, &start.variant)?
                .review(start.clone(), recording.moves().to_vec()),
            Self::Running { job, .. } => match job.try_recv().ok()? {
                (reviewer, None) => reviewer,
                (_, Some(review)) => {
                    state.announcement.say(state.translations.get(TextId::ReviewDone));
                    let worst = review.mistakes.first().copied();
                    *self = Self::Done(review);
                    return worst;
                }
            },
            Self::NotStarted | Self::Done(_) => return None,
        };
        let (sender, job) = channel();
        *self = Self::Running { progress: reviewer.progress(), job };
        state.pending.jobs.spawn(Box::pin(async move {
            let review = advance(&mut reviewer).await;
            let _ = sender.send((reviewer, review));
        }));
        None
    }

    pub fn mistake_at(&self, moves: u64) -> Option<&Mistake> {
        let Self::Done(review) = self else { return None };
        review.mistakes.iter().find(|mistake| mistake.before.moves == moves)
    }

    /// Draws the graph with a marker at `moves`, or a progress bar while the review runs.
    pub fn draw_graph(&self, column: &mut Column, moves: u64, move_count: u64) {
        match self {
            Self::NotStarted => {}
            Self::WaitingForCoach => draw_progress(column, 0.0),
            Self::Running { progress, .. } => draw_progress(column, *progress),
            Self::Done(review) => draw_graph(column, review, moves, move_count),
        }
    }

    /// Draws a finished review's mistakes, or what it found instead.
    pub fn draw_verdict(&self, column: &mut Column, moves: u64) {
        let Self::Done(review) = self else { return };
        let id = match review.verdict() {
            Verdict::Mistakes => return draw_mistakes(column, &review.mistakes, moves),
            Verdict::TooShort => TextId::ReviewTooShort,
            Verdict::Inaccurate => TextId::ReviewInaccurate,
            Verdict::WellPlayed => TextId::ReviewClean,
        };
        column.paragraph(&column.canvas.translations.get(id));
    }
}

/// Does one job's work. Frames and input can run between its slices.
async fn advance(reviewer: &mut Reviewer) -> Option<Review> {
    for _ in 0..SLICES_PER_JOB {
        if let Some(review) = reviewer.step(WorkBudget::SLICE) {
            return Some(review);
        }
        yield_now().await;
    }
    None
}

/// A row of buttons, and below them the chosen mistake's better move. A mistake has the number that
/// the scrubber shows at its position.
fn draw_mistakes(column: &mut Column, mistakes: &[Mistake], moves: u64) {
    let (dp, theme, translations) =
        (column.canvas.dp, column.canvas.theme, column.canvas.translations);
    column.note(&translations.get(TextId::ReviewMistakes));
    let line_height = column.canvas.line_height(TextStyle::SMALL);
    let height = (2.0 * line_height + spacing::SMALL * dp).max(spacing::TOUCH_TARGET * dp);
    let row = column.allocate(height);
    for (rect, mistake) in row.grid(mistakes.len(), 1, spacing::TINY * dp).zip(mistakes) {
        let (canvas, before) = (&mut *column.canvas, mistake.before.moves);
        let (number, percent) =
            (canvas.translations.number(before), (100.0 * mistake.cost).ceil() as u32);
        let chosen = before == moves;
        let (background, color) = if chosen {
            (theme.accent, theme.accent_text)
        } else {
            (theme.panel, theme.panel_text)
        };
        canvas.styled_panel(rect, background);
        let mut inner =
            Rect::centered(rect.center(), rect.w - spacing::TINY * dp, 2.0 * line_height);
        let number_style = TextStyle::bold(TextStyle::SMALL + 1.0, color).centered();
        canvas.label(inner.cut_top(line_height), &number, number_style);
        let cost_style = TextStyle::regular(TextStyle::SMALL, color).centered();
        canvas.label(inner, &format!("−{percent}%"), cost_style);
        let title = translations
            .format(TextId::ReviewMove, [("move", number.into()), ("cost", percent.into())]);
        let label = format!("{title}, {}", better_move(translations, mistake));
        let seek = Some(Action::send(Message::Seek(before)));
        canvas.pressable(("mistake", before), rect, Role::Choice { chosen }, &label, seek);
    }

    // The height suits every text, so that the scrubber below does not move while it is dragged.
    let mut texts: Vec<_> = mistakes.iter().map(|it| better_move(translations, it)).collect();
    texts.push(translations.get(TextId::ReviewChoose));
    let style = TextStyle::bold(TextStyle::SMALL + 0.5, theme.text).on_window();
    let area = column.cursor.inset(spacing::TINY * dp, 0.0);
    let heights = texts.iter().map(|text| column.canvas.paragraph_height(area.w, text, style));
    let height = heights.fold(0.0, f32::max);
    let shown = mistakes.iter().position(|it| it.before.moves == moves).unwrap_or(mistakes.len());
    let rect = column.allocate(height + spacing::TINY * dp);
    column.canvas.paragraph(area, &texts[shown], style);
    column.canvas.describe(rect, Role::Text, &texts[shown]);
}

fn better_move(translations: &Translations, mistake: &Mistake) -> String {
    let [played, better] =
        [mistake.played, mistake.better].map(|direction| translations.direction(direction).into());
    translations.format(TextId::ReviewBetter, [("played", played), ("better", better)])
}

fn draw_progress(column: &mut Column, progress: f32) {
    let (dp, theme) = (column.canvas.dp, column.canvas.theme);
    let rect = column.panel(GRAPH_HEIGHT * dp);
    let canvas = &mut *column.canvas;
    let mut inner = rect.inset(spacing::ICON * dp, spacing::MEDIUM * dp);
    let track = inner.cut_bottom(6.0 * dp);
    let text = canvas.translations.get(TextId::ReviewWorking);
    canvas.label(inner, &text, TextStyle::regular(14.0, theme.panel_muted_text).centered());
    canvas.panel(track, track.h, theme.panel_inset);
    canvas.panel(Rect { w: track.w * progress, ..track }, track.h, theme.panel_accent);
    canvas.describe(rect, Role::Text, text);
}

/// The plot is as wide as the track of the slider below it.
fn draw_graph(column: &mut Column, review: &Review, moves: u64, move_count: u64) {
    let (dp, theme) = (column.canvas.dp, column.canvas.theme);
    let rect = column.panel(GRAPH_HEIGHT * dp);
    let canvas = &mut *column.canvas;
    let plot = rect.inset(spacing::TOUCH_TARGET / 2.0 * dp, spacing::SMALL * dp);
    let fraction = |moves: u64| (moves as f64 / move_count.max(1) as f64) as f32;
    let points: Vec<_> =
        review.graph.iter().map(|point| [fraction(point.moves), point.evaluation]).collect();
    canvas.graph(plot, &points, theme.panel_accent);
    let marker = Rect::new(plot.x + plot.w * fraction(moves) - dp, plot.y, 2.0 * dp, plot.h);
    canvas.fill(marker, faded(theme.panel_text, 0.5));
    for mistake in &review.mistakes {
        let center =
            Point { x: plot.x + plot.w * fraction(mistake.before.moves), y: plot.bottom() };
        let side = (spacing::SMALL * dp).round();
        canvas.circle(Rect::centered(center, side, side), side, 0.0, theme.panel_text);
    }
    canvas.describe(rect, Role::Text, canvas.translations.get(TextId::ReviewGraph));
}
