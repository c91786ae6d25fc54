//! The files that a command writes. None replaces a file that it reads, or another that it writes. One that has
//! the wrong kind of name, or cannot be written, is refused before the work that would fill it.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::{self, Component, Path, PathBuf},
};

use super::{Common, Failure, terminal};

pub const STANDARD: &str = "-";

/// Endings that promise a format. Any other may be part of a name, as in `shot.1` or what `mktemp` gives.
const FORMATS: &str = "svg svgz png apng jpg jpeg jxl gif bmp ico tif tiff tga ppm webp avif heic psd eps ps pdf emf wmf \
    dxf mp4 mov avi mkv webm toml json jsonl yaml yml ini xml csv tsv xls xlsx ods doc docx odt rtf pptx htm html zip gz tar";

/// Each file that a command uses, and what for.
pub struct Claims {
    files: HashMap<PathBuf, String>,
    reads_standard: bool,
}

impl Claims {
    pub fn reading(input: &Path, common: &Common) -> Self {
        let reads_standard = [STANDARD, "/dev/stdin"].map(Path::new).contains(&input);
        let physics = common.physics_file().map(|file| (resolved(&file), "read by --physics".into()));
        let input = (!reads_standard).then(|| (resolved(input), "the input".into()));
        Self { files: physics.into_iter().chain(input).collect(), reads_standard }
    }

    /// Where `option` writes, if that is free and fit for a file in `format`, which is an ending such as `svg`.
    pub fn output(&mut self, option: &str, path: &Path, format: &str) -> Result<Output, Failure> {
        let (output, file) = match resolved(path) {
            _ if path == Path::new(STANDARD) => (Output::Standard, path.to_owned()),
            _ if path.is_dir() || path.to_string_lossy().ends_with(path::is_separator) => {
                return Err(refusal(option, path, "a folder"));
            }
            _ if self.reads_standard && is_open_as(io::stdin(), path) => {
                return Err(refusal(option, path, "the input"));
            }
            file if path.exists() && (!path.is_file() || is_standard_output(&file)) => {
                check_name(option, path, format)?;
                return Ok(Output::Device(path.to_owned()));
            }
            file => (Output::File(file.clone()), file),
        };
        if let Some(other_use) = self.files.insert(file, format!("written by {option}")) {
            return Err(refusal(option, path, &other_use));
        }
        if let Output::File(file) = &output {
            [path, file].into_iter().try_for_each(|name| check_name(option, name, format))?;
            try_writing(file)
                .map_err(|error| Failure::Other(format!("{option}: {}: cannot be written: {error}", path.display())))?;
        }
        Ok(output)
    }
}

fn check_name(option: &str, path: &Path, format: &str) -> Result<(), Failure> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_right = ending == format || (format, ending.as_str()) == ("svg", "xml");
    if is_right || !FORMATS.split(' ').any(|known| known == ending) {
        return Ok(());
    }
    let (named, written) = (ending.to_uppercase(), format.to_uppercase());
    Err(Failure::Input(format!(
        "{option}: {} is named as {named}, and would hold {written}; end its name in .{format}",
        path.display()
    )))
}

/// Whether `file` and any missing folders could be made. It leaves nothing behind.
fn try_writing(file: &Path) -> io::Result<()> {
    file.try_exists()?;
    let folder = file.ancestors().skip(1).find(|folder| folder.exists());
    folder.map_or(Err(io::ErrorKind::NotFound.into()), tempfile::tempfile_in).map(drop)
}

fn is_standard_output(file: &Path) -> bool {
    file == resolved(Path::new("/dev/stdout")) || is_open_as(io::stdout(), file)
}

/// Whether `stream` is the plain file at `path`. Only on Linux does a name such as `/dev/stdin` lead to that file's.
#[cfg(unix)]
fn is_open_as(stream: impl std::os::fd::AsFd, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let open = stream.as_fd().try_clone_to_owned().and_then(|stream| fs::File::from(stream).metadata());
    matches!((open, path.metadata()), (Ok(a), Ok(b)) if a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()))
}

#[cfg(not(unix))]
fn is_open_as<Stream>(_: Stream, _: &Path) -> bool {
    false
}

pub fn refusal(option: &str, path: &Path, what: &str) -> Failure {
    Failure::Input(format!("{option}: {} is {what}; choose another name", path.display()))
}

#[derive(PartialEq)]
pub enum Output {
    /// Standard output, in place of the command's result.
    Standard,
    /// A pipe or the like, which cannot be replaced.
    Device(PathBuf),
    File(PathBuf),
}

impl Output {
    pub fn write(&self, contents: &impl AsRef<[u8]>) -> Result<(), Failure> {
        let bytes = contents.as_ref();
        match self {
            Self::Standard => Ok(terminal::print(|output| output.write_all(bytes))?),
            Self::Device(path) => Ok(fs::File::options().append(true).open(path)?.write_all(bytes)?),
            Self::File(path) => ghostball::write_whole(path, bytes).map_err(Failure::other),
        }
    }
}

/// One spelling for each file, even if it or its folder has yet to be made.
fn resolved(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
            whole = whole.canonicalize().unwrap_or(whole);
        }
    }
    whole
}
