//! What the game's own frames cost, at a phone's size, with real files and threads and no GPU.

use std::{
    collections::HashSet,
    path::Path,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use image::{Delay, RgbaImage, codecs::gif::GifEncoder};
use motley2048::{
    platform::native::{
        skin_folder, storage::DiskStorage, system_fonts::InstalledFonts, threads::Threads,
    },
    play::Now,
    rules::{Board, Direction, Mode, Size},
    skin::Library,
    ui::{
        App, Capabilities, Environment, Event, Frame, Job, Jobs, Key, LaunchOptions, Modifiers,
        Rect, Services, Wake,
    },
};

use crate::measure::{Timings, print_figure};

pub const FRAME_MS: f64 = 1000.0 / 60.0;
/// A different tile in nearly every cell.
const VARIED: &str = "2,4,8,16/256,128,64,32/512,1024,2048,4096/2,0,16384,8192";

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    animated_frames(&scratch.path().join("animated"), None, "An animated frame, 8×8", 1.0);
    let folder = scratch.path().join("effects");
    write_skin_with_every_effect(&folder.join("skins"));
    animated_frames(&folder, Some("effects"), "The same with every effect on", 2.0);
    worst_frames(&scratch.path().join("worst"));
    input_delay(&scratch.path().join("input"));
    let [few, many] =
        [20, 200].map(|skins| gallery(&scratch.path().join(skins.to_string()), skins));
    print_figure("Opening the gallery: 20 skins", few, "ms", None);
    print_figure("Opening the gallery: 200 skins", many, "ms", None);
    print_figure(
        "Opening the gallery: 200 skins take longer by",
        100.0 * (many / few - 1.0),
        "%",
        Some(20.0),
    );
}

fn write_skin_with_every_effect(skins: &Path) {
    let frame = |step: u8| {
        let pixels = RgbaImage::from_fn(128, 128, |x, y| [x as u8, y as u8, 4 * step, 255].into());
        image::Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(40, 1))
    };
    std::fs::create_dir_all(skins).unwrap();
    let file = std::fs::File::create(skins.join("a.gif")).unwrap();
    GifEncoder::new_with_speed(file, 30).encode_frames((0..36).map(frame)).unwrap();
    let toml = "ui = { logo = 'a.gif', legend = 'show', panel_border_color = 'red', panel_shadow_color = 'grey' }\n\
        [tiles]\ntexture = 'a.gif'\nplay = 'loop'\nentrance = 'flip'\nmerge_motion = 'spin'\nidle = 'shake'\n\
        particles = 24\nparticle_texture = 'a.gif'\nmerge_effect = 'sparks'\nglow_color = 'gold'\n\
        merge_text = 'Yum ${value}'\nname = 'Tile ${rank}'";
    std::fs::write(skins.join("effects.toml"), toml).unwrap();
}

fn animated_frames(folder: &Path, skin: Option<&str>, name: &str, target_ms: f64) {
    let mut game = Game::open(
        folder,
        LaunchOptions {
            size: Some(Size::MAX),
            seed: Some(1),
            skin: skin.map(str::to_owned),
            ..LaunchOptions::default()
        },
    );
    let mut directions =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    let mut frames = 0;
    let times = Timings::measure(30_000, || {
        frames += 1;
        if frames % 12 == 0 {
            game.press(Key::Arrow(directions.next().unwrap()));
        }
        game.frame()
    });
    times.report_spread(name, target_ms);
}

fn worst_frames(folder: &Path) {
    let on = |board: &str, skin: &str| LaunchOptions {
        board: Board::parse(board, Mode::Classic).ok(),
        skin: Some(skin.to_owned()),
        ..LaunchOptions::default()
    };
    let (mut appearing, mut resizing, mut changing) = (0.0_f64, 0.0_f64, 0.0_f64);
    for skin in Library::bundled().list() {
        let mut game = Game::open(
            folder,
            on("2,2,4,4/8,8,32,32/128,128,512,512/1024,1024,4096,4096", &skin.id),
        );
        game.press(Key::Arrow(Direction::Left));
        appearing = appearing.max(game.worst_until_rest());

        let mut game = Game::open(folder, on(VARIED, &skin.id));
        for (width, height) in [(2400.0, 1080.0), (1080.0, 1200.0), (1000.0, 2400.0)] {
            game.app.handle(Event::Environment(Environment { width, height, ..phone() }), game.now);
            resizing = resizing.max(game.worst_until_rest());
        }
        game.press(Key::Char(']'));
        changing = changing.max(game.worst_until_rest());
    }
    print_figure("Worst frame in any bundled skin: new tiles", appearing, "ms", Some(16.0));
    print_figure("Worst frame in any bundled skin: a resize", resizing, "ms", Some(16.0));
    print_figure("Worst frame in any bundled skin: a skin change", changing, "ms", Some(16.0));
}

/// The first frame is drawn at the very instant of the key, as it is in a window at rest.
fn input_delay(folder: &Path) {
    // On a set board there is no lesson, whose marks would count as movement.
    let board = Board::parse("0,0,0,2/0,0,0,0/0,0,2,0/0,0,0,0", Mode::Classic).ok();
    let mut game =
        Game::open(folder, LaunchOptions { seed: Some(1), board, ..LaunchOptions::default() });
    let places = |frame: &Frame| -> Vec<_> {
        let on_board = |rect: &Rect| frame.swipe_area.unwrap().contains(rect.center());
        frame.quads.iter().map(|quad| quad.rect).filter(on_board).collect()
    };
    let frames_until_shown = |direction| {
        let before = places(&game.app.frame(game.now));
        game.press(Key::Arrow(direction));
        let mut frames = 1;
        while places(&game.app.frame(game.now)).iter().all(|place| before.contains(place)) {
            (game.now.uptime_ms, frames) = (game.now.uptime_ms + FRAME_MS, frames + 1);
        }
        game.worst_until_rest();
        frames
    };
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let most = round.repeat(5).into_iter().map(frames_until_shown).max().unwrap();
    print_figure(
        "Frames from a key until a tile has moved, at most",
        f64::from(most),
        "",
        Some(1.0),
    );
}

/// From the key until every preview in sight is painted: the median, in milliseconds.
fn gallery(folder: &Path, skins: usize) -> f64 {
    std::fs::create_dir_all(folder.join("skins")).unwrap();
    for index in 0..skins {
        let toml = format!("tiles.color = 'hsl(${{rank * 20 + {index}}} 70% 60%)'");
        std::fs::write(folder.join(format!("skins/{index:03}.toml")), toml).unwrap();
    }
    let open = |_| {
        let mut game = Game::open(folder, LaunchOptions::default());
        let started = Instant::now();
        game.press(Key::Char('g'));
        // A job goes on to read every skin's name, which no preview waits for.
        let (mut seen, mut last_new, mut calm_frames) = (HashSet::new(), started, 0);
        while calm_frames < 2 {
            let was_busy = Arc::strong_count(&game.busy) > 1;
            game.now.uptime_ms += FRAME_MS;
            let frame = game.app.frame(game.now);
            let count = seen.len();
            seen.extend(frame.quads.iter().filter_map(|quad| Some(quad.bitmap.as_ref()?.id)));
            if seen.len() > count {
                last_new = Instant::now();
            }
            calm_frames = if was_busy || seen.len() > count { 0 } else { calm_frames + 1 };
            thread::sleep(Duration::from_millis(1));
        }
        (last_new - started).as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..21).map(open).collect();
    times.sort_by(f64::total_cmp);
    times[10]
}

fn phone() -> Environment {
    Environment { width: 1080.0, height: 2400.0, density: 2.6, ..Environment::default() }
}

pub struct Game {
    pub app: App,
    pub now: Now,
    /// Each job under way holds a clone.
    busy: Arc<()>,
}

struct CountedJobs(Threads, std::sync::Weak<()>);

impl Jobs for CountedJobs {
    fn spawn(&self, job: Job) {
        let busy = self.1.upgrade();
        self.0.spawn(Box::pin(async move {
            job.await;
            drop(busy);
        }));
    }
}

impl Game {
    pub fn open(folder: &Path, launch: LaunchOptions) -> Self {
        let (busy, now) = (Arc::new(()), Now::default());
        let services = Services {
            storage: Box::new(DiskStorage::new(folder)),
            skins: skin_folder::library(&[], &folder.join("skins")),
            fonts: Arc::new(InstalledFonts::default()),
            codec: Arc::new(motley2048::image::NativeCodec::default()),
            jobs: Box::new(CountedJobs(Threads::new(|| {}), Arc::downgrade(&busy))),
            paint_worker: None,
            temporary_file: Box::new(|| None),
            capabilities: Capabilities::default(),
        };
        let mut game = Self { app: App::new(services, launch, phone(), now), now, busy };
        game.worst_until_rest();
        game
    }

    pub fn press(&mut self, key: Key) {
        self.app.handle(
            Event::Key { key, position: None, modifiers: Modifiers::default(), repeat: false },
            self.now,
        );
    }

    fn frame(&mut self) -> Wake {
        self.now.uptime_ms += FRAME_MS;
        self.app.frame(self.now).wake
    }

    /// The longest of the frames until no animation or job is left, in milliseconds.
    pub fn worst_until_rest(&mut self) -> f64 {
        let (mut worst, mut calm_frames) = (0.0_f64, 0);
        while calm_frames < 2 {
            let mut wake = Wake::Never;
            worst = worst.max(Timings::measure(1, || wake = self.frame()).percentile(100));
            calm_frames = if wake == Wake::NextFrame || Arc::strong_count(&self.busy) > 1 {
                0
            } else {
                calm_frames + 1
            };
            while Arc::strong_count(&self.busy) > 1 {
                thread::sleep(Duration::from_micros(200));
            }
        }
        worst
    }
}
