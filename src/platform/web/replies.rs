//! Matches the page's later replies to the jobs that wait for them.

use std::collections::BTreeMap;

use futures_channel::oneshot;
use serde::de::DeserializeOwned;

use super::{bridge, jobs};

pub struct Replies<T> {
    next_id: u32,
    waiting: BTreeMap<u32, oneshot::Sender<T>>,
}

impl<T: DeserializeOwned> Replies<T> {
    pub const fn new() -> Self {
        Self { next_id: 0, waiting: BTreeMap::new() }
    }

    /// An id to send with a request, and where its reply will arrive.
    pub fn register(&mut self) -> (u32, oneshot::Receiver<T>) {
        let (sender, receiver) = oneshot::channel();
        self.next_id += 1;
        self.waiting.insert(self.next_id, sender);
        (self.next_id, receiver)
    }

    /// Takes an id and its reply from the page's buffers, and lets the job go on.
    pub fn deliver(&mut self) {
        let (id, reply) = bridge::receive().expect("the page sends an id and a reply");
        if let Some(sender) = self.waiting.remove(&id) {
            // Sending fails if nothing awaits the result.
            let _ = sender.send(reply);
        }
        jobs::resume();
    }
}
