//! `ghostball render`: a scene or a recorded turn, as a diagram or a clip.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::{Command, Stdio},
};

use ghostball::{
    Subject,
    records::Record,
    scenes::{self, Clip},
};
use ghostball_rules::{SHOT_CLOCK, Scene, Trajectory, names::look_up};

use super::{
    Common, Failure,
    output::{Claims, STANDARD},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene or a record; - for standard input
    file: PathBuf,
    /// A .svg or .png for a diagram; a .gif for a clip, or a .mp4, which needs ffmpeg; - prints SVG
    #[arg(long, value_name = "OUT")]
    out: PathBuf,
    /// Which turn of a record, from 0 as `review` counts them [default: the position at its end]
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
}

pub fn run(Arguments { file, out, turn }: &Arguments, common: &Common) -> Result<(), Failure> {
    let ending =
        if out.as_os_str() == STANDARD { "svg".into() } else { out.extension().unwrap_or_default().to_string_lossy() };
    let format = look_up("ending", &ending, ["svg", "png", "gif", "mp4"].map(|name| (name, name)).into_iter());
    let format = format.map_err(|cause| Failure::Input(format!("--out: {cause}")))?;
    let output = Claims::reading(file, common).output("--out", out, format)?;

    let (scene, stored) = match (Subject::read_with(file, &common.tuning()?.unwrap_or_default())?, turn) {
        (Subject::Replay(record), turn) => of_record(&record, *turn)?,
        (Subject::Layout(scene, _), None) => (*scene, None),
        (Subject::Training(drill, _), None) => (Scene::of_game(&drill.attempt(1, 0).0, None), None),
        _ => return Err(Failure::Input("--turn: only a record has turns".into())),
    };
    let trajectory = stored.map_or_else(|| Trajectory::shoot(&scene, SHOT_CLOCK), Ok).map_err(Failure::other)?;
    output.write(&match format {
        "svg" => scenes::diagram(&scene, &trajectory).into_bytes(),
        "png" => scenes::png(&scenes::diagram(&scene, &trajectory))?,
        "gif" => Clip::new(&scene, &trajectory)?.gif()?,
        _ => mp4(&Clip::new(&scene, &trajectory)?).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Failure::other("an MP4 needs the program ffmpeg on PATH; a .gif needs nothing"),
            _ => Failure::Other(format!("ffmpeg: {error}")),
        })?,
    })
}

/// A turn that is no shot is its position.
fn of_record(record: &Record, turn: Option<usize>) -> Result<(Scene, Option<Trajectory>), Failure> {
    let Some(number) = turn else { return Ok((Scene::of_game(record.state(), None), None)) };
    let missing = || Failure::Input(format!("--turn: the record has {} turns, counted from 0", record.turns.len()));
    let (before, turn) = record.history().nth(number).ok_or_else(missing)?;
    Ok((turn.scene(before).unwrap_or_else(|| Scene::of_game(before, None)), turn.trajectory.as_deref().cloned()))
}

fn mp4(clip: &Clip) -> io::Result<Vec<u8>> {
    let (folder, [width, height], rate) =
        (tempfile::tempdir().map_err(io::Error::other)?, clip.size(), Clip::FRAMES_A_SECOND);
    let input = format!("-loglevel error -f rawvideo -pix_fmt rgba -s {width}x{height} -r {rate} -i -");
    let (file, mut command) = (folder.path().join("clip.mp4"), Command::new("ffmpeg"));
    command.args(input.split(' ')).args("-pix_fmt yuv420p -preset veryfast -movflags +faststart".split(' ')).arg(&file);
    let mut ffmpeg = command.stdin(Stdio::piped()).spawn()?;
    let written = ffmpeg.stdin.take().map_or(Ok(()), |mut pipe| clip.each_frame(|frame| pipe.write_all(frame)));
    match ffmpeg.wait()? {
        status if status.success() => written.and_then(|()| std::fs::read(file)),
        status => Err(io::Error::other(status.to_string())),
    }
}
