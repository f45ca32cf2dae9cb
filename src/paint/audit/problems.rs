//! What a player would notice in a skin, as data, so that the editor can translate and fix it.

use serde::{Deserialize, Serialize};

use super::{MIN_CONTRAST, similar, window_text_contrast};
use crate::{
    paint::Painter,
    skin::{CHECKED_RANKS, Skin, TileKey},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Problem {
    /// `None` is the window.
    pub rank: Option<u8>,
    pub kind: ProblemKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ProblemKind {
    FaintText,
    FaintCaption,
    BrokenPicture,
    /// With the rank of a lower tile.
    LooksLike(u8),
}

pub fn problems(painter: &mut Painter, skin: &Skin) -> Vec<Problem> {
    let is_faint = |contrast: Option<f32>| contrast.is_some_and(|ratio| ratio < MIN_CONTRAST);
    let mut problems = Vec::new();
    if is_faint(window_text_contrast(painter, skin.look())) {
        problems.push(Problem { rank: None, kind: ProblemKind::FaintText });
    }
    let alike = similar::pairs(painter, skin);
    for rank in CHECKED_RANKS {
        let tile = skin.tile(TileKey::classic(rank));
        let legibility = painter.legibility(skin.look(), &tile);
        let error = tile.surface.texture.as_ref().and_then(|it| painter.image_error(&it.image));
        let lower = alike.iter().find(|([high, _], _)| high.rank == rank);
        let kinds = [
            error.map(|_| ProblemKind::BrokenPicture),
            is_faint(legibility.label).then_some(ProblemKind::FaintText),
            is_faint(legibility.caption).then_some(ProblemKind::FaintCaption),
            lower.map(|([_, low], _)| ProblemKind::LooksLike(low.rank)),
        ];
        problems.extend(kinds.into_iter().flatten().map(|kind| Problem { rank: Some(rank), kind }));
    }
    problems
}
