//! Slow painting of a skin as plain data, so that the web can give it to a worker.

use std::{pin::Pin, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{PainterPool, SkinPart, SkinPartKey, skin_painter::paint_part};
use crate::{
    paint::{self, Pixmap, Problem},
    skin::{Diagnostic, Skin},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PaintTask {
    Part(SkinPartKey),
    /// The editor also wants the `problems`.
    Audit {
        with_problems: bool,
    },
}

/// Each task fills the fields that are its own.
#[derive(Default, Serialize, Deserialize)]
pub struct Painted {
    #[serde(skip)]
    pub pixels: Option<Pixmap>,
    pub problems: Vec<Problem>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Runs tasks in another instance of the game, where jobs have no threads of their own.
pub trait PaintWorker: Send + Sync {
    /// `None` if the worker cannot, in which case the job runs the task itself.
    fn run(
        &self,
        skin: Arc<Skin>,
        task: PaintTask,
    ) -> Pin<Box<dyn Future<Output = Option<Painted>> + Send>>;
}

impl PaintTask {
    pub async fn run(self, skin: Arc<Skin>, painters: PainterPool) -> Painted {
        if let Some(worker) = &painters.worker
            && let Some(painted) = worker.run(Arc::clone(&skin), self).await
        {
            return painted;
        }
        let pixels = match self {
            Self::Part(SkinPartKey {
                part: SkinPart::TileFrames { key, show_number },
                tile_side,
                ..
            }) => {
                let number = show_number.then(|| key.value.to_string());
                painters.tile_frames(skin, key, tile_side, number).await
            }
            Self::Part(key) => painters.with(move |painter| paint_part(painter, &skin, key)).await,
            Self::Audit { with_problems } => {
                let audit = move |painter: &mut _| Painted {
                    pixels: None,
                    problems: if with_problems { paint::problems(painter, &skin) } else { vec![] },
                    diagnostics: paint::audit(painter, &skin),
                };
                return painters.with(audit).await;
            }
        };
        Painted { pixels: Some(pixels), ..Painted::default() }
    }
}
