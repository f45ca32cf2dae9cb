//! The icons, as SVG paths on a 24×24 grid.

use resvg::tiny_skia::{Color, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Arrow(Direction),
    Undo,
    Redo,
    Hint,
    Skins,
    New,
    Menu,
    Next,
    Previous,
    Check,
    Play,
    Pause,
    Grid,
    Records,
    History,
    Share,
    Settings,
    Help,
    Info,
    Folder,
    Import,
    Export,
    Picture,
    Copy,
    Paste,
    Review,
    Edit,
    Crop,
    Remove,
    Colors,
    Words,
    Warning,
    Keyboard,
    Language,
    Sound,
    Muted,
    Swap,
    Puzzle,
    Hexagon,
    Three,
    Triple,
    Step,
    Hole,
    PlusMinus,
}

impl Icon {
    /// For a rule set's row in a list.
    pub fn of_rules(id: &str) -> Self {
        match id {
            "powers-of-three" => Self::Three,
            "triples" => Self::Triple,
            "one-step" => Self::Step,
            "hexagons" => Self::Hexagon,
            "holes" => Self::Hole,
            "opposites" => Self::PlusMinus,
            "second-chances" => Self::Swap,
            "sprint" => Self::History,
            _ => Self::Grid,
        }
    }

    /// The icon to use on a right-to-left page.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Next => Self::Previous,
            Self::Previous => Self::Next,
            other => other,
        }
    }

    /// Paints it in white, to be tinted when it is drawn.
    pub(super) fn paint(self, side: u32) -> Option<Pixmap> {
        let mut path = PathBuilder::new();
        for segment in SimplifyingPathParser::from(self.path()) {
            match segment.ok()? {
                Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
                Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
                Segment::Quadratic { x1, y1, x, y } => {
                    path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
                }
                Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                    let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(|it| it as f32);
                    path.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::ClosePath => path.close(),
            }
        }
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: 2.0, line_cap, line_join, ..Stroke::default() };
        let mut white = Paint::default();
        white.set_color(Color::WHITE);
        let mut pixels = Pixmap::new(side, side)?;
        let scale = Transform::from_scale(side as f32 / 24.0, side as f32 / 24.0);
        pixels.stroke_path(&path.finish()?, &white, &stroke, scale, None);
        Some(pixels)
    }

    fn path(self) -> &'static str {
        match self {
            Self::Arrow(Direction::Left) => "M20 12H4.5M11 5.5 4.5 12l6.5 6.5",
            Self::Arrow(Direction::Right) => "M4 12h15.5M13 5.5l6.5 6.5-6.5 6.5",
            Self::Arrow(Direction::Up) => "M12 20V4.5M5.5 11 12 4.5l6.5 6.5",
            Self::Arrow(Direction::Down) => "M12 4v15.5M5.5 13l6.5 6.5 6.5-6.5",
            Self::Arrow(Direction::UpLeft) => "M16 19 8.2 5.5M5.9 14.3 8.2 5.5l8.9 2.4",
            Self::Arrow(Direction::UpRight) => "M8 19l7.8-13.5M18.1 14.3 15.8 5.5 6.9 7.9",
            Self::Arrow(Direction::DownLeft) => "M16 5 8.2 18.5M5.9 9.7l2.3 8.8 8.9-2.4",
            Self::Arrow(Direction::DownRight) => "M8 5l7.8 13.5M18.1 9.7l-2.3 8.8-8.9-2.4",
            Self::Swap => "M4.5 8h15M15.5 4l4 4-4 4M19.5 16h-15M8.5 12l-4 4 4 4",
            Self::Puzzle => {
                "M4 8h4.3a2.8 2.8 0 1 1 4.4 0H17v4.3a2.8 2.8 0 1 1 0 4.4V21H4v-4.3a2.6 2.6 0 1 0 0-4.4z"
            }
            Self::Hexagon => "M12 2.8l8 4.6v9.2l-8 4.6-8-4.6V7.4z",
            Self::Three => "M7.5 5h9l-5.2 5.6a4.5 4.5 0 1 1-4 6.9",
            Self::Triple => "M9 3.5h6v6H9zM3.5 14h6v6h-6zM14.5 14h6v6h-6z",
            Self::Step => "M3 8h8v8H3zM14.5 12H21M18 9l3 3-3 3",
            Self::Hole => "M4 4h16v16H4zM12 8.5a3.5 3.5 0 0 0 0 7 3.5 3.5 0 0 0 0-7z",
            Self::PlusMinus => "M12 4v11M6.5 9.5h11M6.5 19.5h11",
            Self::Undo => "M8.5 4.5 4 9l4.5 4.5M4.5 9H15a5 5 0 0 1 0 10H9",
            Self::Redo => "M15.5 4.5 20 9l-4.5 4.5M19.5 9H9a5 5 0 0 0 0 10h6",
            Self::Hint => {
                "M9 17v-1.5C9 14 5.5 12.5 5.5 9.3a6.5 6.3 0 0 1 13 0c0 3.2-3.5 4.7-3.5 6.2V17zM10.2 21h3.6"
            }
            Self::Skins => "M8.5 4 2.5 7.5l2 4.5L7 11v9h10v-9l2.5 1 2-4.5-6-3.5a3.6 3.2 0 0 1-7 0z",
            Self::New => {
                "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM12 8.5v7M8.5 12h7"
            }
            Self::Menu => "M4.5 6.5h15M4.5 12h15M4.5 17.5h15",
            Self::Next => "M9.5 5.5 16 12l-6.5 6.5",
            Self::Previous => "M14.5 5.5 8 12l6.5 6.5",
            Self::Check => "M5 12.5l4.8 4.8L19 7.5",
            Self::Play => "M7.5 4.8 19 12 7.5 19.2z",
            Self::Pause => "M7.5 5.5h1.5v13H7.5zM15 5.5h1.5v13H15z",
            Self::Grid => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Records => {
                "M7 4h10v5.5a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 3.8 5.2M17 6h3.5c0 3.5-1.5 5-3.8 5.2M12 14.5V20M8 20h8"
            }
            Self::History => "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3.2 2.2",
            Self::Share => "M12 14.5v-11M8.2 7 12 3.2 15.8 7M7.5 11H5v9.5h14V11h-2.5",
            Self::Settings => {
                "M3.5 7.5H12M18 7.5h2.5M15 4.8a2.7 2.7 0 0 0 0 5.4 2.7 2.7 0 0 0 0-5.4zM3.5 16.5H6M12 16.5h8.5M9 13.8a2.7 2.7 0 0 0 0 5.4 2.7 2.7 0 0 0 0-5.4z"
            }
            Self::Help => {
                "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zM9.5 9.7a2.5 2.4 0 1 1 3.8 2c-.8.5-1.3.8-1.3 1.6M12 16.6v.1"
            }
            Self::Info => "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zM12 11.5v5M12 7.7v.1",
            Self::Folder => "M3.5 5.5h6l2 2.8h9V19h-17z",
            Self::Import => "M12 4v10.5M7.8 10.5l4.2 4.2 4.2-4.2M4.5 16v4h15v-4",
            Self::Export => "M12 15V4.5M7.8 8.5 12 4.3l4.2 4.2M4.5 16v4h15v-4",
            Self::Picture => "M3.5 4.5h17v15h-17zM3.5 17l5-5.5 4.5 5 2.5-2.5 5 4.5M15.5 9v.1",
            Self::Copy => "M9 8.5h10.5v12H9zM5.5 15.5h-1v-12H15v1.5",
            Self::Paste => "M9 3.5h6v4H9zM8.5 5.5H5v15h14v-15h-3.5M9 12.5h6M9 16.2h4",
            Self::Edit => "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Crop => "M7 2.5V17h14.5M2.5 7H17v14.5",
            Self::Remove => "M4.5 7h15M9.5 6.5v-3h5v3M6.5 7.5l1 13h9l1-13",
            Self::Colors => {
                "M12 3.5C9 7.5 6 11 6 14.5a6 6 0 0 0 12 0c0-3.5-3-7-6-11zM9.5 15a2.6 2.6 0 0 0 2 2.3"
            }
            Self::Words => {
                "M2.5 18.5 7.5 5.5l5 13M4.3 14h6.4M21 11.5v7M18 12a3 3.2 0 0 0 0 6.4 3 3.2 0 0 0 0-6.4z"
            }
            Self::Sound => {
                "M3 9.5h3.5l5-4.5v14l-5-4.5H3zM15.2 9.2a4 4 0 0 1 0 5.6M18.2 6.2a8.2 8.2 0 0 1 0 11.6"
            }
            Self::Muted => "M3 9.5h3.5l5-4.5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5",
            Self::Review => "M3.5 4v16h17M7.5 15l4-5.5 3.5 3L20 6",
            Self::Warning => "M12 4 21.2 20H2.8zM12 10.5v3.5M12 17v.1",
            Self::Language => {
                "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5.3 5-5.3 13 0 18M12 3c5.3 5 5.3 13 0 18"
            }
            Self::Keyboard => {
                "M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1M8 14.2h8"
            }
        }
    }
}
