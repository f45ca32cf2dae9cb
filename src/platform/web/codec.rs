//! Has the browser decode and encode images, in a worker. The page's half is `web/src/images.js`.

use std::{cell::RefCell, collections::VecDeque, sync::Arc};

use futures_channel::oneshot;
use futures_lite::future::yield_now;
use resvg::tiny_skia::{IntSize, Pixmap};
use serde_json::json;

use super::{bridge, jobs};
use crate::image::{
    Codec, DecodeRequest, EncodeRequest, ImageError, ImageFormat, JPEG_QUALITY, Orientation, Reply,
    padded_if_unterminated, without_metadata,
};

#[link(wasm_import_module = "motley_images")]
unsafe extern "C" {
    /// Posts a request to the worker. The page goes on reading `bytes` until it has answered.
    fn post(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

type Answer = Result<Vec<u8>, ImageError>;

thread_local! {
    /// The worker has only the first, so that only one file at a time is copied out of the wasm.
    static QUEUE: RefCell<VecDeque<(ImageTask, oneshot::Sender<Answer>)>> = RefCell::default();
    /// The file that the first task posted.
    static POSTED: RefCell<Vec<u8>> = RefCell::default();
    /// The pieces of its answer so far.
    static ANSWER: RefCell<Vec<u8>> = RefCell::default();
}

enum ImageTask {
    Decode(DecodeRequest),
    Encode(EncodeRequest),
}

pub struct BrowserCodec;

impl Codec for BrowserCodec {
    fn decode(&self, request: DecodeRequest) -> Reply<Pixmap> {
        let size = IntSize::from_wh(request.size[0], request.size[1]);
        let format = request.header.format;
        Box::pin(async move {
            // Posting copies the file, which for a photo is a turn's work by itself.
            yield_now().await;
            let answer = enqueue(ImageTask::Decode(request));
            let pixels = answer.await.map_err(|error| match format {
                // A browser reports a format that it lacks as a damaged file.
                ImageFormat::Avif | ImageFormat::Heic => ImageError::Unsupported(format),
                _ => error,
            })?;
            Ok(size.and_then(|size| Pixmap::from_vec(pixels, size)).expect("it has the size asked"))
        })
    }

    fn encode(&self, request: EncodeRequest) -> Reply<Vec<u8>> {
        Box::pin(enqueue(ImageTask::Encode(request)))
    }
}

fn enqueue(task: ImageTask) -> impl Future<Output = Answer> {
    let (sender, receiver) = oneshot::channel();
    QUEUE.with_borrow_mut(|queue| {
        if queue.is_empty() {
            task.start(None);
        }
        queue.push_back((task, sender));
    });
    async { receiver.await.expect("a task leaves the queue only when it is answered") }
}

impl ImageTask {
    /// The fields are those of `ImageRequest` in `web/src/image-worker.js`.
    fn start(&self, previous_file: Option<&Arc<[u8]>>) {
        let (request, bytes) = match self {
            Self::Decode(request @ DecodeRequest { header, crop, size, smooth, .. }) => {
                let padded = (header.format == ImageFormat::Jpeg)
                    .then(|| padded_if_unterminated(&request.file))
                    .flatten();
                // Browsers differ on which formats' EXIF data they obey, so they are given none.
                let file = without_metadata(
                    header.format,
                    padded.as_deref().unwrap_or(&request.file),
                    Orientation::UPRIGHT,
                );
                let request = json!({
                    "type": "decode",
                    "sameFile": previous_file.is_some_and(|file| request.is_for(file)),
                    "storedSize": header.stored_size(),
                    "reduction": header.least_reduction(),
                    "crop": crop,
                    "size": size,
                    "smooth": smooth,
                    "transposed": header.orientation.is_transposed(),
                    "flips": header.orientation.flips(),
                });
                let bytes = file.as_ptr_range();
                POSTED.set(file);
                (request, bytes)
            }
            Self::Encode(EncodeRequest { pixels, format }) => {
                let request = json!({
                    "type": "encode",
                    "size": [pixels.width(), pixels.height()],
                    "extension": format.extension(),
                    "quality": JPEG_QUALITY,
                });
                (request, pixels.data().as_ptr_range())
            }
        };
        let json = request.to_string();
        // SAFETY: the page only reads. `POSTED` or the queue holds the bytes until the answer.
        unsafe {
            post(json.as_ptr(), json.len(), bytes.start, bytes.end.addr() - bytes.start.addr())
        };
    }
}

/// An answer comes in pieces, since copying a photo's pixels at once would stall the page.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn motley_image_piece(whole_length: usize) {
    ANSWER.with_borrow_mut(|answer| bridge::append_piece(answer, whole_length));
}

/// `outcome` is an index into `OUTCOMES` in `web/src/images.js`. A failure's bytes are its message.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn motley_image_answered(outcome: u32) {
    let bytes = ANSWER.take();
    POSTED.take();
    let answer = match outcome {
        0 => Ok(bytes),
        1 => Err(ImageError::Damaged(String::from_utf8_lossy(&bytes).into())),
        _ => Err(ImageError::CodecFailed(String::from_utf8_lossy(&bytes).into())),
    };
    QUEUE.with_borrow_mut(|queue| {
        let (task, sender) = queue.pop_front().expect("the page answers each task once");
        // Nobody may be waiting for it any more.
        let _ = sender.send(answer);
        if let Some((next, _)) = queue.front() {
            next.start(if let ImageTask::Decode(done) = &task { Some(&done.file) } else { None });
        }
    });
    jobs::resume();
}
