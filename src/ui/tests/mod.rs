//! Whole games, menus included, played with no window.

mod about;
mod accessibility;
mod backups;
mod coach;
mod daily;
mod drafts;
mod editor;
mod effects;
mod gamepad;
mod gamepad_tour;
mod importing;
mod input;
mod languages;
mod links;
mod notices;
mod play_screen;
mod playing;
mod provided_skins;
mod random;
mod records;
mod rules;
mod screens;
mod screenshot;
mod sharing;
mod skins;
mod sounds;
mod text_fields;
mod web;
mod widgets;

use std::{cell::RefCell, collections::VecDeque, rc::Rc, sync::Arc};

use super::*;
use crate::{
    paint::{NoSystemFonts, SystemFonts},
    play::{MemoryStorage, Now},
    rules::{Board, Direction, Mode},
    skin::{Library, MemoryFolder},
};

/// Plays the game, and finds things on the screen by their labels.
struct Player {
    app: App,
    device: Device,
    jobs: Queue,
    now: Now,
    frame: Frame,
    effects: Vec<Effect>,
}

/// What survives a restart of the game.
#[derive(Clone)]
struct Device {
    storage: MemoryStorage,
    skins: Arc<MemoryFolder>,
    fonts: Arc<dyn SystemFonts>,
    environment: Environment,
    capabilities: Capabilities,
    temporary_file: fn() -> Option<std::fs::File>,
    fetch: Fetch,
}

/// Answers a fetch of an asset. `None` never answers.
type Fetch = fn(&str) -> Option<Result<Vec<u8>, String>>;

#[derive(Clone, Default)]
struct Queue(Rc<RefCell<VecDeque<Job>>>);

impl Jobs for Queue {
    fn spawn(&self, job: Job) {
        self.0.borrow_mut().push_back(job);
    }
}

impl Device {
    fn new() -> Self {
        Self {
            storage: MemoryStorage::default(),
            skins: Arc::new(MemoryFolder::new("skins")),
            fonts: Arc::new(NoSystemFonts),
            environment: Environment::default(),
            capabilities: Capabilities {
                touch: true,
                haptics: true,
                text_field: true,
                dpad_keyboard: false,
                share_sheet: true,
                open_skins_folder: true,
                lock_orientation: true,
            },
            temporary_file: || None,
            fetch: |name| Some(embedded_asset(name)),
        }
    }

    fn start(&self, launch: LaunchOptions) -> Player {
        self.start_at(launch, 1_798_200_000_000)
    }

    fn start_at(&self, launch: LaunchOptions, unix_ms: i64) -> Player {
        let (jobs, now) = (Queue::default(), Now { unix_ms, ..Now::default() });
        let services = Services {
            storage: Box::new(self.storage.clone()),
            skins: Library::new(Vec::new(), self.skins.clone()),
            fonts: self.fonts.clone(),
            codec: Arc::new(crate::image::NativeCodec::default()),
            jobs: Box::new(jobs.clone()),
            paint_worker: None,
            temporary_file: Box::new(self.temporary_file),
            capabilities: self.capabilities,
        };
        let app = App::new(services, launch, self.environment.clone(), now);
        let mut player = Player {
            app,
            device: self.clone(),
            jobs,
            now,
            frame: Frame::default(),
            effects: Vec::new(),
        };
        player.settle();
        player
    }
}

fn seeded(seed: u64) -> LaunchOptions {
    LaunchOptions { seed: Some(seed), ..LaunchOptions::default() }
}

fn on_board(board: &str) -> LaunchOptions {
    LaunchOptions { board: Some(Board::parse(board, Mode::Classic).unwrap()), ..seeded(1) }
}

fn circling_moves(moves: usize) -> impl Iterator<Item = Direction> {
    [Direction::Left, Direction::Down, Direction::Right, Direction::Up]
        .into_iter()
        .cycle()
        .take(moves)
}

impl Player {
    fn new(launch: LaunchOptions) -> Self {
        Device::new().start(launch)
    }

    fn restarted(self) -> Self {
        self.device.start_at(LaunchOptions::default(), self.now.unix_ms)
    }

    /// Sends an event, without drawing a frame.
    fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
    }

    fn key(&mut self, key: Key) {
        self.send(Event::Key {
            key,
            position: None,
            modifiers: Modifiers::default(),
            repeat: false,
        });
    }

    fn control(&mut self, letter: char) {
        let modifiers = Modifiers { control: true, ..Modifiers::default() };
        self.send(Event::Key { key: Key::Char(letter), position: None, modifiers, repeat: false });
    }

    fn play(&mut self, moves: impl IntoIterator<Item = Direction>) {
        moves.into_iter().for_each(|direction| self.key(Key::Arrow(direction)));
    }

    fn drag(&mut self, from: Point, x: f32, y: f32) {
        let to = Point { x: from.x + x, y: from.y + y };
        for (phase, at) in
            [(PointerPhase::Down, from), (PointerPhase::Moved, to), (PointerPhase::Up, to)]
        {
            self.send(Event::Pointer { pointer: Pointer::Touch(0), phase, at });
        }
    }

    /// Scrolls to the control whose label starts with this text, and touches it.
    fn tap(&mut self, label: &str) {
        // Waits out the guard against double taps.
        self.draw_after(400.0);
        let id = self.node(label).id;
        self.send(Event::Reveal(id));
        let center = self.node(label).rect.center();
        self.drag(center, 0.0, 0.0);
        self.settle();
    }

    /// Taps a text field, replaces its text as a platform's field does, and ends the editing.
    fn type_text(&mut self, label: &str, text: &str) {
        self.tap(label);
        let session = self.frame.edited_field.as_ref().expect("a field is edited").view.session;
        let cursor = text.encode_utf16().count();
        self.send(Event::TextChanged { session, text: text.to_owned(), cursor });
        self.settle();
        self.send(Event::TextEntryEnded(session));
        self.settle();
    }

    fn node(&mut self, label: &str) -> Node {
        self.settle();
        let nodes = self.app.describe().nodes;
        let found = nodes.iter().filter(|node| node.label.starts_with(label)).min_by_key(|node| {
            (node.role == Role::Heading, node.label.len(), node.role == Role::Text)
        });
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels())).clone()
    }

    fn labels(&self) -> Vec<String> {
        self.app.describe().nodes.into_iter().map(|node| node.label).collect()
    }

    fn sees(&mut self, text: &str) -> bool {
        self.settle();
        self.labels().iter().any(|label| label.contains(text))
    }

    fn receive(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.send(Event::Files {
            purpose: FilePurpose::Open,
            files: vec![File { name: name.to_owned(), bytes: bytes.into() }],
        });
        self.settle();
    }

    fn resize(&mut self, width: f32, height: f32, density: f32) {
        self.device.environment =
            Environment { width, height, density, ..self.device.environment.clone() };
        self.send(Event::Environment(self.device.environment.clone()));
    }

    fn draw_after(&mut self, ms: f64) {
        self.now.uptime_ms += ms;
        self.now.unix_ms += ms as i64;
        self.frame = self.app.frame(self.now);
        for effect in std::mem::take(&mut self.frame.effects) {
            if let Effect::FetchAsset(name) = effect.clone()
                && let Some(result) = (self.device.fetch)(&name)
            {
                self.send(Event::AssetFetched { name, result });
            }
            self.effects.push(effect);
        }
    }

    fn run_jobs(&mut self) -> usize {
        let jobs = self.jobs.0.take();
        let count = jobs.len();
        jobs.into_iter().for_each(pollster::block_on);
        count
    }

    /// Runs frames and jobs until nothing is animated or awaited. Notices stay.
    fn settle(&mut self) {
        self.draw_after(0.0);
        for _ in 0..1000 {
            match (self.run_jobs(), self.frame.wake) {
                (0, Wake::NextFrame) => self.draw_after(150.0),
                (0, _) => return,
                _ => self.draw_after(0.0),
            }
        }
        panic!("the game never settles");
    }

    /// As `settle`, and waits out the notices.
    fn rest(&mut self) {
        self.settle();
        for _ in 0..20 {
            let Wake::AfterMs(delay) = self.frame.wake else { return };
            self.draw_after(delay + 1.0);
            self.settle();
        }
        panic!("the game never rests");
    }

    fn status(&self, field: &str) -> serde_json::Value {
        serde_json::from_str::<serde_json::Value>(&self.app.status()).unwrap()[field].clone()
    }
}
