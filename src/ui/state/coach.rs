//! Loads the coach's network when a search first needs it.

use futures_lite::future::yield_now;

use super::AppState;
use crate::{
    coach::{Coach, LoadProgress, Network, NetworkLoader},
    rules::{Board, Variant},
    ui::{COACH_WEIGHTS, translations::TextId},
};

/// After this long a search starts without the network, while its download goes on.
const MAX_WAIT_MS: f64 = 3000.0;

#[derive(Default)]
pub struct CoachLoader {
    coach: Coach,
    status: NetworkStatus,
    has_asked_for_code: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum NetworkStatus {
    #[default]
    NotRequested,
    Loading {
        give_up_ms: f64,
    },
    /// It is still loading, but searches no longer wait for it.
    Overdue,
    Failed,
}

impl CoachLoader {
    /// Lets the next search fetch the network again, if the last attempt failed.
    pub fn allow_retry(&mut self) {
        self.has_asked_for_code = false;
        if self.status == NetworkStatus::Failed {
            self.status = NetworkStatus::NotRequested;
        }
    }
}

impl AppState {
    /// The coach, once it can search this board. Until then, this starts loading its network.
    pub fn ready_coach(&mut self, board: &Board, variant: &Variant) -> Option<&mut Coach> {
        match self.coach.status {
            _ if self.pending.lacks_code => {
                wait_for_code(self);
                return None;
            }
            _ if !self.coach.coach.wants_network(board, variant) => {}
            NetworkStatus::NotRequested => {
                self.coach.status =
                    NetworkStatus::Loading { give_up_ms: self.now.uptime_ms + MAX_WAIT_MS };
                self.fetch_asset(COACH_WEIGHTS, |state, bytes| {
                    state.spawn_job(async { load(bytes.ok()?).await }, on_network_loaded);
                });
                return self.ready_coach(board, variant);
            }
            NetworkStatus::Loading { give_up_ms } if self.now.uptime_ms < give_up_ms => {
                self.request_frame_at(give_up_ms);
                return None;
            }
            NetworkStatus::Loading { .. } => stop_waiting(self, NetworkStatus::Overdue),
            NetworkStatus::Overdue | NetworkStatus::Failed => {}
        }
        Some(&mut self.coach.coach)
    }
}

/// The coach itself is not in the web's first download.
fn wait_for_code(state: &mut AppState) {
    if !std::mem::replace(&mut state.coach.has_asked_for_code, true) {
        state.with_all_code(|_| {});
    }
}

async fn load(file: Vec<u8>) -> Option<Network> {
    let mut loader = NetworkLoader::new(file).ok()?;
    loop {
        match loader.step().ok()? {
            LoadProgress::Unfinished(rest) => loader = rest,
            LoadProgress::Finished(network) => return Some(network),
        }
        yield_now().await;
    }
}

fn on_network_loaded(state: &mut AppState, network: Option<Network>) {
    let Some(network) = network else { return stop_waiting(state, NetworkStatus::Failed) };
    state.coach.coach.set_network(network);
    let warning = state.translations.get(TextId::CoachNotLoaded);
    if state.notices.shown().is_some_and(|notice| notice.text == warning) {
        state.notices.dismiss();
    }
}

fn stop_waiting(state: &mut AppState, status: NetworkStatus) {
    if std::mem::replace(&mut state.coach.status, status) != NetworkStatus::Overdue {
        state.notices.warn(state.translations.get(TextId::CoachNotLoaded));
    }
}
