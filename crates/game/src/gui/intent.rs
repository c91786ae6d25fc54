//! What the player asks for, whatever device or button they ask with.

use std::{marker::PhantomData, path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use ghostball_physics::Model;
use ghostball_rules::{BallId, Choice, Scene, Shot, Side, TableKind, Trajectory, Tuning};
use glam::DVec2;

use super::{
    aim::Aim,
    history::Way,
    states::{Screen, SidePanel},
};
use crate::{
    ai::Computer,
    formats::{Subject, backup::Restored, photo::Photo, settings::Settings, tracks::TrackFile},
    play::{Knockout, Record, Results, Seat, Tournament},
    practice::tracks::Scope,
};

/// Declares `Intent`, with a variant for each receiver's own type.
macro_rules! intents {
    ($($receiver:ident),*) => {
        /// They share one channel, so that they keep their order and a game's terms see them all.
        #[derive(Message, Clone, Default)]
        pub enum Intent {
            $($receiver($receiver),)*
            /// What is left of an intent that the game has barred.
            #[default]
            Nothing,
        }

        $(impl From<$receiver> for Intent {
            fn from(wish: $receiver) -> Self {
                Self::$receiver(wish)
            }
        }

        impl Part for $receiver {
            fn of(intent: &Intent) -> Option<&Self> {
                if let Intent::$receiver(wish) = intent { Some(wish) } else { None }
            }
        })*
    };
}

intents!(Aiming, Pacing, Playing, Asking, Organising, Meeting, Building, Setting, Filing, Tracking, Looking, Going);

pub trait Part: 'static {
    fn of(intent: &Intent) -> Option<&Self>;
}

/// Reads only one receiver's intents.
#[derive(SystemParam)]
pub struct Wishes<'w, 's, T: Part>(MessageReader<'w, 's, Intent>, PhantomData<fn() -> T>);

impl<T: Part> Wishes<'_, '_, T> {
    pub fn read(&mut self) -> impl Iterator<Item = &T> {
        self.0.read().filter_map(T::of)
    }
}

/// The table sets up the stroke.
#[derive(Clone)]
pub enum Aiming {
    Set(Aim),
    /// Degrees anticlockwise.
    Turn(f64),
    /// A share of the power scale.
    Power(f64),
    /// Ball radii right and up.
    MoveTip(DVec2),
    CentreTip,
    /// Degrees.
    Raise(f64),
    /// Switches the direction controls between aiming and moving the ball in hand.
    ToggleMoving,
    /// Metres across the table.
    NudgeCueBall(DVec2),
    /// Carries the scene's ball with this index to a spot.
    CarryBall(usize, DVec2),
    /// Undoes the drag that the pointer is making.
    LetGo,
    NextPot,
    /// Aims full at the next ball that may be hit.
    NextTarget,
    NextPocket,
    NextBall,
    /// Names this ball, or if it is named already goes back to following the aim.
    Nominate(BallId),
    /// A safety or a push out, whichever the rules offer.
    ToggleDeclaration,
}

/// The table plays or replays at a pace.
#[derive(Clone)]
pub enum Pacing {
    /// Finishes the AI's stroke or the rolling shot at once.
    Skip,
    TogglePause,
    /// Plays one shot and pauses again.
    StepShot,
    /// Doublings of the pace.
    Hurry(i32),
    ShowTrajectory(Box<Scene>, Arc<Trajectory>),
    /// Pauses the trajectory this many seconds after the hit.
    Seek(f64),
    /// Goes on at half speed, from just before the hit.
    SlowMotion,
    CloseReplay,
}

impl Pacing {
    /// Seconds.
    pub const LEAD_IN: f64 = 0.4;
}

/// The game acts, or where it can the practice table.
#[derive(Clone)]
pub enum Playing {
    Shoot,
    Answer(Choice),
    /// The answer in this place of the list on offer.
    AnswerNumber(usize),
    Undo,
    Redo,
    /// Goes on to whatever follows a game or a puzzle that has ended.
    Rematch,
    GiveUp,
    Reseat(Side, Seat),
    ToggleEndless,
    /// Replays the last shot of a game, or sets a practice shot up again.
    Again,
    /// Replays a game from the first shot at or after this turn.
    ReplayTurn(usize),
    PlayFromHere,
    /// These three serve a drill too.
    RetryPuzzle,
    ShowSolution,
    NextPuzzle,
}

/// The coach helps.
#[derive(Clone)]
pub enum Asking {
    Hint,
    /// A hint that allows for a table that is a little off, as soon as the table is ready for one.
    ForRealTable,
    /// Sets up a shot from the search's map or list.
    SetUp(Shot),
    /// Centres the map's close-up on this angle.
    CentreMap(f64),
    Review,
    /// Shows a turn of the reviewed game, paused just before the stroke.
    ShowTurn(usize),
    /// Plays a turn of it again, unsaved, perhaps with a hint for whoever played it.
    TryAgain(usize, Option<Computer>),
    StopTrying,
    CloseReview,
}

/// A tournament is run.
#[derive(Clone)]
pub enum Organising {
    Start(Box<Tournament>),
    /// Opens a stored one.
    Show(Box<Results>),
    Stop,
    Resume,
    /// It stays among the saved games.
    Leave,
    Draw(Box<Knockout>),
    /// Has computer players finish a match of a knockout, from its first game. So many of its games are saved already.
    Skip(Box<Record>, usize),
}

/// Something is done in a server's room.
#[derive(Clone)]
pub enum Meeting {
    Sit,
    /// Withdraws an invitation.
    Close,
    Claim,
    Say(ghostball_server::Phrase),
}

/// The practice table is changed.
#[derive(Clone)]
pub enum Building {
    ChooseTool(Tool),
    Build(Box<Scene>),
    Rack(TableKind),
    ShowMe,
    OpenPhoto(Arc<Photo>),
}

/// The settings or the constants are changed.
#[derive(Clone)]
pub enum Setting {
    Configure(Box<Settings>),
    NextGuide,
    ToggleMute,
    ToggleFullScreen,
    Retune(TableKind, Retune),
}

/// Files are opened, saved and deleted.
#[derive(Clone)]
pub enum Filing {
    ChooseFile,
    /// The saved games have changed.
    ListAgain,
    SaveLayout,
    Continue(PathBuf),
    Review(PathBuf),
    OpenFile(PathBuf),
    OpenLayout(PathBuf),
    /// In this file, or beside it if it is taken.
    AddLayout(PathBuf, Box<Scene>),
    SavePreset(PathBuf, Tuning),
    /// Under this name, or the next that is free.
    AddPreset(String, Tuning),
    /// From the first file to the second.
    RenameFile(PathBuf, PathBuf),
    DeleteFile(PathBuf),
    /// A match's or a tournament's.
    DeleteGames(Vec<PathBuf>),
    /// With the name to offer for its file.
    SaveSheet(&'static str, Vec<u8>),
    /// Undoes the last deletion or replacement of a file.
    PutBack,
    BackUp,
    ChooseBackup,
    Restored(Arc<Restored>),
    Export(Export, Box<Scene>, Arc<Trajectory>),
    ChooseTracks,
    ChoosePhoto,
    /// Among the player's pictures.
    Draw(Picture),
    /// The same for an SVG that has been drawn.
    Print(String),
    /// Under this name or the next that is free. It is then opened.
    AddDrill(String, Vec<u8>),
    /// Of a file in the data folder.
    SaveCopy(PathBuf),
    /// Copies the last shot as a link.
    Share,
    CopyLink(ghostball_server::Link),
    OpenLink(String),
}

/// Tracks are fitted.
#[derive(Clone)]
pub enum Tracking {
    OpenTracks(Arc<TrackFile>),
    Fit(TableKind, Scope),
    StopFitting,
}

/// The camera moves.
#[derive(Clone)]
pub enum Looking {
    ToggleView,
    /// Degrees around and up.
    Orbit(DVec2),
    /// A factor on the camera's distance.
    Zoom(f64),
    /// Pixels by which the table is to move on the screen.
    Pan(Vec2),
    /// Whether the cue view is that of a player who stands.
    Stand(bool),
}

/// The window shows something else.
#[derive(Clone)]
pub enum Going {
    Open(Subject),
    TurnTo(Screen),
    TogglePanel(SidePanel),
    /// Opens the lab at the table's size, pockets and speed.
    MyTable,
    /// Opens the panel that sets a position up.
    SetUp,
    Help,
    /// Leaves a page of the menu, or opens the menu.
    Back,
}

/// A change to the physics of one table.
#[derive(Clone)]
pub enum Retune {
    /// Of whichever physics is in force.
    To(Tuning),
    Model(Model),
    /// For as long as the table is used for the same thing.
    Borrow(Tuning),
    /// Makes it the player's own.
    Own(Tuning),
    BackToOwn,
    Step(Way),
}

/// What is saved of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Export {
    Paths,
    Contacts,
    Diagram,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    /// The balls as they lie.
    Position,
    /// Of a hint that is set up or a shot that is being replayed, or else of the last.
    Diagram,
    Clip,
}

/// What the pointer does on the practice table.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    #[default]
    Play,
    Ball,
    Velocity,
    Spin,
    Wall,
    Post,
    Remove,
}
