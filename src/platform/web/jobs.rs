//! Runs jobs between frames, since the page has no threads.

use std::{
    cell::RefCell,
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Wake, Waker},
};

use super::{bridge::send, page::now, request::Request};
use crate::ui::{Job, Jobs};

/// No job is polled this long after a turn began, so that frames and input get theirs.
const TURN_MS: f64 = 5.0;
/// As with threads, later jobs wait their turn, and are spared if they cease to be wanted.
const MAX_SUSPENDED: usize = 3;

thread_local! {
    static READY: RefCell<VecDeque<Job>> = RefCell::default();
    /// Jobs that are waiting for the codec, the paint worker or a flush.
    static SUSPENDED: RefCell<Vec<Job>> = RefCell::default();
}

pub struct BetweenFrames;

/// A job that wakes itself while it is polled has only yielded.
#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Jobs for BetweenFrames {
    fn spawn(&self, job: Job) {
        READY.with_borrow_mut(|ready| {
            if ready.is_empty() {
                send(&Request::Work);
            }
            ready.push_back(job);
        });
    }
}

/// Puts the suspended jobs first in line, now that one of them can continue.
pub fn resume() {
    for job in SUSPENDED.take().into_iter().rev() {
        READY.with_borrow_mut(|ready| ready.push_front(job));
    }
    send(&Request::Work);
}

/// Runs jobs for one turn, and asks for another if some are left.
pub fn work() {
    let end = now().uptime_ms + TURN_MS;
    while SUSPENDED.with_borrow(Vec::len) < MAX_SUSPENDED
        && let Some(mut job) = READY.with_borrow_mut(VecDeque::pop_front)
    {
        let woken = Arc::new(Woken::default());
        let waker = Waker::from(Arc::clone(&woken));
        if job.as_mut().poll(&mut Context::from_waker(&waker)).is_ready() {
            send(&Request::NextFrame);
        } else if woken.0.load(Ordering::Relaxed) {
            READY.with_borrow_mut(|ready| ready.push_front(job));
        } else {
            SUSPENDED.with_borrow_mut(|suspended| suspended.push(job));
        }
        if now().uptime_ms >= end {
            return send(&Request::Work);
        }
    }
}
