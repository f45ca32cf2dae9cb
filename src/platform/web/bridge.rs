//! Carries messages between the wasm and the page, in the format of `ui::json`.
//! The other half is `web/src/bridge.js`.

use std::cell::RefCell;

use serde::{Serialize, de::DeserializeOwned};

use super::request::Request;
use crate::ui::json;

#[link(wasm_import_module = "motley")]
unsafe extern "C" {
    /// Handles a message, and leaves the reply in the page's buffers.
    fn send_message(json: *const u8, length: usize);
    /// The buffers hold a value from the page: its JSON, followed by its attachments.
    safe fn buffer_count() -> usize;
    safe fn buffer_length(index: usize) -> usize;
    fn copy_buffer(index: usize, to: *mut u8);
}

thread_local! {
    static HELD: RefCell<Vec<Vec<u8>>> = RefCell::default();
}

/// Where the page finds a byte array in the wasm's memory.
#[derive(Serialize)]
struct MemoryRange {
    address: usize,
    length: usize,
}

/// Returns the page's reply, or the browser's error message.
pub fn query<T: DeserializeOwned>(request: Request) -> Result<T, String> {
    send(&request);
    receive()?
}

/// Sends a message and ignores the reply.
pub fn send(message: &impl Serialize) {
    let json = json::encode(message, |bytes| MemoryRange {
        address: bytes.as_ptr().expose_provenance(),
        length: bytes.len(),
    });
    // SAFETY: the page only reads `json` and the bytes that `message` holds, before it returns.
    unsafe { send_message(json.as_ptr(), json.len()) };
}

/// Decodes the value in the page's buffers.
pub fn receive<T: DeserializeOwned>() -> Result<T, String> {
    decode((1..buffer_count()).map(read_buffer).collect())
}

/// The same for a value whose attachments came ahead of it, through `motley_hold`.
pub fn receive_held<T: DeserializeOwned>() -> Result<T, String> {
    decode(HELD.take())
}

/// Takes a piece of an attachment, since copying many photos at once would stall the page.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn motley_hold(index: usize, whole_length: usize) {
    HELD.with_borrow_mut(|held| {
        held.resize_with(index + 1, Vec::new);
        append_piece(&mut held[index], whole_length);
    });
}

/// Appends the bytes in the page's buffer, which are a piece of `whole_length` in all.
pub fn append_piece(bytes: &mut Vec<u8>, whole_length: usize) {
    bytes.reserve_exact(whole_length - bytes.len());
    append_buffer(bytes, 0);
}

fn decode<T: DeserializeOwned>(attachments: Vec<Vec<u8>>) -> Result<T, String> {
    json::decode(&read_buffer(0), attachments).map_err(|error| error.to_string())
}

fn read_buffer(index: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    append_buffer(&mut bytes, index);
    bytes
}

fn append_buffer(bytes: &mut Vec<u8>, index: usize) {
    let length = buffer_length(index);
    bytes.reserve_exact(length);
    // SAFETY: there is room for the buffer, and the page writes every byte of it.
    unsafe {
        copy_buffer(index, bytes.spare_capacity_mut().as_mut_ptr().cast());
        bytes.set_len(bytes.len() + length);
    }
}
