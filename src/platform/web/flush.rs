//! Lets a job wait until IndexedDB has stored what was written.

use std::cell::RefCell;

use super::{bridge, replies::Replies, request::Request};

thread_local! {
    /// Each reply is a failure's message, or none.
    static REPLIES: RefCell<Replies<Option<String>>> = const { RefCell::new(Replies::new()) };
}

/// Sends the request at once, so that the result covers the writes just made.
pub fn flush(request: fn(u32) -> Request<'static>) -> impl Future<Output = Result<(), String>> {
    let (id, reply) = REPLIES.with_borrow_mut(Replies::register);
    bridge::send(&request(id));
    async { reply.await.expect("the page answers every flush").map_or(Ok(()), Err) }
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn motley_flushed() {
    REPLIES.with_borrow_mut(Replies::deliver);
}
