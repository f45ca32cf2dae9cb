//! Jobs and asset fetches in progress, each with a callback for its result.

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, Sender, channel},
};

use super::AppState;
use crate::ui::{Effect, Jobs, REST_OF_CODE, translations::TextId};

type JobCallback = Box<dyn FnOnce(&mut AppState) + Send>;
type AssetCallback = Box<dyn FnOnce(&mut AppState, Result<Vec<u8>, String>)>;

pub struct PendingWork {
    pub jobs: Box<dyn Jobs>,
    finished_jobs: (Sender<JobCallback>, Receiver<JobCallback>),
    /// By the asset's name.
    fetches: HashMap<String, Vec<AssetCallback>>,
    /// Until `REST_OF_CODE` has arrived, running what it holds would stop the page for its download.
    pub lacks_code: bool,
}

impl PendingWork {
    pub fn new(jobs: Box<dyn Jobs>, lacks_code: bool) -> Self {
        Self { jobs, finished_jobs: channel(), fetches: HashMap::new(), lacks_code }
    }

    pub fn next_finished_job(&self) -> Option<JobCallback> {
        self.finished_jobs.1.try_recv().ok()
    }
}

impl AppState {
    /// Runs slow `work` in a job, and calls `then` at the start of the frame after it.
    pub fn spawn_job<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let finished_jobs = self.pending.finished_jobs.0.clone();
        self.pending.jobs.spawn(Box::pin(async move {
            let result = work.await;
            // Sending fails only if the game has closed.
            let _ = finished_jobs.send(Box::new(move |state| then(state, result)));
        }));
    }

    /// Calls `then` with an asset's bytes, or with why they could not be fetched.
    /// Requests for one name share a fetch. Failures are not remembered, so asking again retries.
    pub fn fetch_asset(
        &mut self,
        name: &str,
        then: impl FnOnce(&mut Self, Result<Vec<u8>, String>) + 'static,
    ) {
        let callbacks = self.pending.fetches.entry(name.to_owned()).or_default();
        callbacks.push(Box::new(then));
        if callbacks.len() == 1 {
            self.emit(Effect::FetchAsset(name.to_owned()));
        }
    }

    /// Calls `then` at once, or on the web as soon as all the game's code is there.
    pub fn with_all_code(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        if !self.pending.lacks_code {
            return then(self);
        }
        self.fetch_asset(REST_OF_CODE, |state, result| match result {
            Ok(_) => then(state),
            Err(_) => state.notices.warn(state.translations.get(TextId::PageNoDownload)),
        });
    }

    pub fn on_asset_fetched(&mut self, name: &str, result: &Result<Vec<u8>, String>) {
        self.pending.lacks_code &= !(name == REST_OF_CODE && result.is_ok());
        for callback in self.pending.fetches.remove(name).unwrap_or_default() {
            callback(self, result.clone());
        }
    }
}
