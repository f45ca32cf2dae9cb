//! Slow painting runs in a second instance of the game, in a worker. This has both sides, and
//! `web/src/painting.js` carries the messages between them.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    pin::Pin,
    sync::Arc,
};

use futures_channel::oneshot;
use resvg::tiny_skia::{IntSize, Pixmap};
use serde::{Deserialize, Serialize};

use super::{bridge, cldr, codec, fonts, jobs, page, replies::Replies, request::Request};
use crate::{
    paint::{add_fetched_font, take_wanted_fonts},
    skin::{Asset, LayerSnapshot, Skin},
    ui::{
        Effect, File, Jobs, PaintTask, PaintWorker, Painted, PainterPool,
        json::{BytesIn, BytesOut},
    },
};

/// The worker keeps the skins that it used last.
const KEPT_SKINS: usize = 4;

thread_local! {
    static REPLIES: RefCell<Replies<Outcome<BytesIn>>> = const { RefCell::new(Replies::new()) };

    static SKINS: RefCell<VecDeque<(String, Arc<Skin>)>> = RefCell::default();
    pub(super) static PAINTERS: PainterPool = {
        std::panic::set_hook(Box::new(|it| bridge::send(&Request::Panicked(it.to_string()))));
        crate::cldr::BROWSER.get_or_init(|| &cldr::BrowserCldr);
        PainterPool::new(Arc::new(fonts::BrowserFonts), Arc::new(codec::BrowserCodec), None)
    };
}

/// `B` is `BytesOut` for the sender, and `BytesIn` for the receiver. The task and its result are
/// JSON inside a string, since JavaScript would round their large numbers.
#[derive(Serialize, Deserialize)]
pub struct Order<B> {
    id: u32,
    task: String,
    skin: String,
    dark: bool,
    /// Sent only once the worker has said that it lacks the skin.
    layers: Option<Vec<Layer<B>>>,
}

#[derive(Serialize, Deserialize)]
struct Layer<B> {
    file: String,
    text: String,
    /// Each with its path and its fingerprint, and with its bytes unless the worker has them.
    assets: Vec<(String, String, Option<B>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome<B> {
    Done {
        painted: String,
        pixels: Option<(u32, u32, B)>,
    },
    /// With the fingerprints of the files that it has. The editor's skin changes with each frame.
    LacksSkin(Vec<String>),
    Failed,
}

pub struct BrowserWorker;

impl PaintWorker for BrowserWorker {
    fn run(
        &self,
        skin: Arc<Skin>,
        task: PaintTask,
    ) -> Pin<Box<dyn Future<Output = Option<Painted>> + Send>> {
        Box::pin(async move {
            let mut outcome = order(&skin, task, None)?.await.ok()?;
            // Other skins may push out the files that it had. Then it is sent them all.
            for trusts_held in [true, false] {
                let Outcome::LacksSkin(mut held) = outcome else { break };
                held.retain(|_| trusts_held);
                outcome = order(&skin, task, Some(&held))?.await.ok()?;
            }
            let Outcome::Done { painted, pixels } = outcome else { return None };
            let pixels = pixels.and_then(|(width, height, bytes)| {
                Pixmap::from_vec(bytes.0, IntSize::from_wh(width, height)?)
            });
            Some(Painted { pixels, ..serde_json::from_str(&painted).ok()? })
        })
    }
}

/// `None` if the page has no worker.
fn order(
    skin: &Skin,
    task: PaintTask,
    held: Option<&[String]>,
) -> Option<oneshot::Receiver<Outcome<BytesIn>>> {
    bridge::query::<bool>(Request::CanPaint).ok().filter(|can| *can)?;
    let snapshot = skin.snapshot();
    let is_sent = |asset| held.is_some_and(|held| !held.contains(&fingerprint(asset)));
    let layers = snapshot.iter().map(|LayerSnapshot { file, text, assets }| Layer {
        file: file.clone(),
        text: text.clone(),
        assets: assets
            .iter()
            .map(|it| (it.name.clone(), fingerprint(it), is_sent(it).then(|| BytesOut(&it.bytes))))
            .collect(),
    });
    // A high tile can add a file to a skin that is loaded already.
    let file_count: usize = snapshot.iter().map(|layer| layer.assets.len()).sum();
    let task = serde_json::to_string(&task).ok()?;
    let (id, reply) = REPLIES.with_borrow_mut(Replies::register);
    bridge::send(&Request::Paint(Order {
        id,
        task,
        skin: format!("{:x} {file_count}", skin.fingerprint),
        dark: skin.is_dark,
        layers: held.map(|_| layers.collect()),
    }));
    Some(reply)
}

// SAFETY, for each export: no other symbol has its name.

/// In the game, takes the worker's answer from the page's buffers.
#[unsafe(no_mangle)]
extern "C" fn motley_painted() {
    REPLIES.with_borrow_mut(Replies::deliver);
}

/// In the worker, starts on an order. It comes with the fonts that were fetched since the last.
#[unsafe(no_mangle)]
extern "C" fn motley_paint() {
    let painters = PAINTERS.with(Clone::clone);
    let (order, fonts): (Order<BytesIn>, Vec<File>) =
        bridge::receive().expect("the page passes the order on");
    for font in fonts {
        add_fetched_font(&font.name, &font.bytes);
        painters.clear();
    }
    let (id, task) = (order.id, serde_json::from_str(&order.task).expect("the game wrote it"));
    let Some(skin) = skin_of(order) else {
        return bridge::send(&Request::Painted(
            id,
            Outcome::LacksSkin(held_assets().into_keys().collect()),
        ));
    };
    jobs::BetweenFrames.spawn(Box::pin(async move {
        let result = PaintTask::run(task, skin, painters).await;
        take_wanted_fonts().for_each(|name| bridge::send(&Effect::FetchAsset(name.into())));
        let painted = serde_json::to_string(&result).expect("it is plain data");
        let pixels =
            result.pixels.as_ref().map(|it| (it.width(), it.height(), BytesOut(it.data())));
        bridge::send(&Request::Painted(id, Outcome::Done { painted, pixels }));
    }));
}

fn skin_of(Order { skin: name, dark, layers, .. }: Order<BytesIn>) -> Option<Arc<Skin>> {
    let known = SKINS.with_borrow_mut(|skins| {
        let index = skins.iter().position(|(kept, _)| *kept == name)?;
        Some(skins.remove(index)?.1)
    });
    let skin = known.or_else(|| load(layers?, dark))?;
    SKINS.with_borrow_mut(|skins| {
        skins.push_front((name, Arc::clone(&skin)));
        skins.truncate(KEPT_SKINS);
    });
    Some(skin)
}

/// `None` if a file that was left out has been dropped meanwhile.
fn load(layers: Vec<Layer<BytesIn>>, dark: bool) -> Option<Arc<Skin>> {
    let held = held_assets();
    let asset = |(name, fingerprint, bytes): (String, String, Option<BytesIn>)| match bytes {
        Some(bytes) => Some(Asset::new(&name, bytes.0.into())),
        None => Some(Asset { name, ..held.get(&fingerprint)?.clone() }),
    };
    let layer = |Layer { file, text, assets }| {
        Some(LayerSnapshot {
            file,
            text,
            assets: assets.into_iter().map(asset).collect::<Option<_>>()?,
        })
    };
    let layers = layers.into_iter().map(layer).collect::<Option<_>>()?;
    Some(Arc::new(Skin::from_snapshot(layers, dark, || page::now().uptime_ms / 1000.0)))
}

fn held_assets() -> BTreeMap<String, Asset> {
    let layers =
        SKINS.with_borrow(|skins| Vec::from_iter(skins.iter().flat_map(|it| it.1.snapshot())));
    layers.into_iter().flat_map(|layer| layer.assets).map(|it| (fingerprint(&it), it)).collect()
}

fn fingerprint(asset: &Asset) -> String {
    format!("{:x}", asset.fingerprint)
}
