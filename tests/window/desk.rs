//! The real window on a display of its own, driven by real input and watched from outside:
//! through its pixels and the games that it saves.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ghostball");
/// Long enough for several frames of a software renderer on a busy machine.
const FRAMES: Duration = Duration::from_millis(450);
/// Only a window that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(180);

pub type Point = (i32, i32);

/// A process that ends with the test, however the test does.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The software renderer takes every core, so tests take turns.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(200));
    }
}

/// An X server with so many bits a pixel, and its name.
fn display(depth: u8) -> (Process, String) {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-screen", "0", &format!("1280x800x{depth}")])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Process(server.spawn().expect("Xvfb is needed; `make test` installs it"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

fn game(display: &str, home: &Path, arguments: &[&str], errors: Stdio) -> Process {
    let mut game = Command::new(BINARY);
    game.args(arguments).env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
    Process(game.env("XDG_DATA_HOME", home).env("LANGUAGE", "en").stderr(errors).spawn().unwrap())
}

/// What the game says before it gives up on a screen of 256 colours, which no adapter can present to.
pub fn complaint_about_an_old_screen(home: &Path) -> String {
    let ((_server, display), errors) = (display(8), home.join("errors"));
    let mut game = game(&display, home, &[], fs::File::create(&errors).unwrap().into());
    assert_eq!(wait_for("the game to end", || game.0.try_wait().unwrap()).code(), Some(1));
    fs::read_to_string(errors).unwrap()
}

/// Dropping it kills the game without warning.
pub struct Desk {
    game: Process,
    _server: Process,
    display: String,
}

impl Desk {
    /// Starts the game at 1280x720, keeping its files under `home`.
    pub fn open(home: &Path, arguments: &[&str]) -> Self {
        let (server, display) = display(24);
        let desk = Self { game: game(&display, home, arguments, Stdio::null()), _server: server, display };
        wait_for("the window", || desk.xdotool("search --onlyvisible --name Ghostball windowfocus").then_some(()));
        wait_for("the table", || (desk.screen().count(is_cloth) > 40_000).then_some(()));
        sleep(2 * FRAMES);
        desk
    }

    fn xdotool(&self, words: &str) -> bool {
        let done = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        sleep(FRAMES);
        done.expect("xdotool is needed; `make test` installs it").status.success()
    }

    pub fn key(&self, key: &str) {
        assert!(self.xdotool(&format!("key {key}")));
    }

    pub fn move_to(&self, (x, y): Point) {
        assert!(self.xdotool(&format!("mousemove {x} {y}")));
    }

    pub fn press(&self, at: Point) {
        self.move_to(at);
        assert!(self.xdotool("mousedown 1"));
    }

    pub fn release(&self) {
        assert!(self.xdotool("mouseup 1"));
    }

    /// Clicks as a person does: after the window has gone to sleep, and not in an instant.
    pub fn rest_and_click(&self, at: Point) {
        self.move_to(at);
        sleep(Duration::from_secs(4));
        assert!(self.xdotool("mousedown 1 sleep 0.15 mouseup 1"));
    }

    pub fn drag(&self, from: Point, to: Point) {
        self.press(from);
        self.move_to(((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        self.move_to(to);
        self.release();
    }

    pub fn megabytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
    }

    pub fn screen(&self) -> Screen {
        let dump = Command::new("xwd").args(["-root", "-silent", "-display", &self.display]).output();
        let dump = dump.expect("xwd is needed; `make test` installs it").stdout;
        // The pixels end the file, four bytes each, blue first.
        Screen(dump[dump.len() - 1280 * 800 * 4..].chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect())
    }
}

pub struct Screen(Vec<[u8; 3]>);

impl Screen {
    fn count(&self, wanted: impl Fn([u8; 3]) -> bool) -> usize {
        self.0.iter().filter(|&&pixel| wanted(pixel)).count()
    }

    pub fn at(&self, (x, y): Point) -> [u8; 3] {
        self.0.get((y * 1280 + x) as usize).copied().unwrap_or_default()
    }

    /// The middle of the largest white patch that has cloth all round it.
    pub fn cue_ball(&self) -> Option<Point> {
        let is_white = |[red, green, blue]: [u8; 3]| red > 140 && green > 140 && blue > 125 && red - blue.min(red) < 35;
        let around = |(x, y): Point| (-7..=7).flat_map(move |dy| (-7..=7).map(move |dx| (x + dx, y + dy)));
        let is_alone = |&(x, y): &Point| {
            [(-25, -25), (-25, 25), (25, -25), (25, 25)].iter().all(|(dx, dy)| is_cloth(self.at((x + dx, y + dy))))
        };
        let points = (0..720).flat_map(|y| (0..1280).map(move |x| (x, y))).filter(|&point| is_white(self.at(point)));
        let best = points
            .filter(is_alone)
            .map(|point| (around(point).filter(|&near| is_white(self.at(near))).count(), point))
            .max()?;
        (best.0 > 90).then_some(best.1)
    }
}

fn is_cloth([red, green, _]: [u8; 3]) -> bool {
    green > 90 && red < 70
}

/// The saved games under `home`, oldest first.
pub fn saved_files(home: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(home.join("ghostball/games")).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect();
    files.sort();
    files
}

/// Waits until the latest saved game's turns are as wanted, and returns them.
pub fn turns(home: &Path, what: &str, wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
    wait_for(what, || {
        let record: Value =
            serde_json::from_slice(&fs::read(saved_files(home).pop()?).ok()?).expect("a saved game is always whole");
        record["turns"].as_array().filter(|turns| wanted(turns)).cloned()
    })
}
