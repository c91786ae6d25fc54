//! Text as people save it, and parse errors as people can use them.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;

use super::{Problem, nesting::Nesting};
use crate::names::{nearest, shorten};

/// The size limit of a scene or record.
pub const MOST_BYTES: usize = 16 << 20;

/// The size limit of a preset or the settings. The TOML parser needs far more memory than its text.
const MOST_TOML_BYTES: usize = 64 << 10;

/// A file or standard input, as UTF-8 whether it was saved as that or as UTF-16.
pub struct Source {
    pub name: String,
    reader: Box<dyn BufRead>,
}

impl Source {
    /// Opens `path`; `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        if path == Path::new("-") {
            return Ok(Self::new("standard input", io::stdin()));
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(Self::new(&name, file))
    }

    pub fn new(name: &str, bytes: impl Read + 'static) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self { name: name.to_owned(), reader: Box::new(BufReader::new(decoded)) }
    }

    /// All of the text.
    pub fn read(&mut self) -> Result<String, Problem> {
        let mut bytes = Vec::new();
        let mut limited = (&mut self.reader).take(MOST_BYTES as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(|error| unreadable(&self.name, &error))?;
        into_text(bytes).map_err(|problem| problem.at(&self.name, None))
    }

    /// The JSON values in it, one after another.
    pub fn documents(self) -> Documents {
        Documents { source: self, line: 1 }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Problem {
    Problem::new("", format!("cannot be read: {error}")).at(name, None)
}

fn into_text(bytes: Vec<u8>) -> Result<String, Problem> {
    if bytes.len() > MOST_BYTES {
        return Err(Problem::new("", format!("is larger than the limit of {} MiB", MOST_BYTES >> 20)));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.ok_or_else(|| Problem::new("", "is not UTF-8 text, or UTF-16 with a byte-order mark; save it as UTF-8"))
}

/// Cuts a stream into JSON values, whether each is on one line or many. Each is handed on as
/// soon as it closes, so that a program can hold a conversation through a pipe.
pub struct Documents {
    source: Source,
    line: usize,
}

impl Documents {
    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The next value's first line and its text.
    pub fn next(&mut self) -> Result<Option<(usize, String)>, Problem> {
        let (mut text, mut first_line, mut nesting) = (Vec::new(), self.line, Nesting::default());
        for byte in (&mut self.source.reader).bytes() {
            let byte = byte.map_err(|error| unreadable(&self.source.name, &error))?;
            self.line += usize::from(byte == b'\n');
            if text.is_empty() && byte.is_ascii_whitespace() {
                first_line = self.line;
                continue;
            }
            text.push(byte);
            if nesting.is_closed_by(byte) || text.len() > MOST_BYTES {
                break;
            }
        }
        let text = into_text(text).map_err(|problem| problem.at(self.name(), Some(first_line)))?;
        Ok((!text.is_empty()).then_some((first_line, text)))
    }
}

/// Parses a JSON object that begins on `first_line` of `file`.
pub fn parse_json<T: DeserializeOwned>(file: &str, first_line: usize, text: &str) -> Result<T, Problem> {
    if !text.trim_start().starts_with('{') {
        let found = shorten(text.trim().lines().next().unwrap_or_default());
        let what = if found.starts_with('[') { "not a list".to_owned() } else { format!("found `{found}`") };
        return Err(Problem::new("", format!("expected a JSON object in braces, {what}")).at(file, Some(first_line)));
    }
    let located = |field: &str, error: &serde_json::Error| {
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        // Column 0 means that the line break before it was at fault.
        let line = error.line().saturating_sub(1 + usize::from(error.column() == 0));
        // In JSON Lines the parser notices a missing bracket only when the next scene begins.
        if error.is_syntax()
            && (line, error.column()) == (1, 1)
            && text.lines().nth(1).is_some_and(|next| next.starts_with('{'))
        {
            return Problem::new("", "the line ends before its brackets close").at(file, Some(first_line));
        }
        explain(field, message, text.lines().nth(line)).at(file, Some(first_line + line))
    };
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut parser)
        .map_err(|error| located(&error.path().to_string(), error.inner()))?;
    parser.end().map_err(|error| located("", &error))?;
    Ok(value)
}

pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Problem> {
    if text.len() > MOST_TOML_BYTES {
        let cause = format!("is larger than the limit of {} KiB for TOML", MOST_TOML_BYTES >> 10);
        return Err(Problem::new("", cause).at(file, None));
    }
    let located = |field: &str, error: &toml::de::Error| {
        let line = error.span().map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
        let source = line.and_then(|line| text.lines().nth(line));
        // A syntax error comes before any field is known, so take the key from its line.
        let key = source
            .filter(|source| !source.starts_with('#'))
            .and_then(|source| source.split_once('='))
            .map_or("", |(key, _)| key.trim());
        explain(if field.is_empty() { key } else { field }, error.message(), source).at(file, line.map(|line| line + 1))
    };
    let parser = toml::Deserializer::parse(text).map_err(|error| located("", &error))?;
    serde_path_to_error::deserialize(parser).map_err(|error| located(&error.path().to_string(), error.inner()))
}

/// Puts a parser's message in a user's words, with a suggestion where one is obvious.
fn explain(field: &str, message: &str, source_line: Option<&str>) -> Problem {
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    let cause = match quoted.split_first() {
        Some((found, known))
            if message.starts_with("unknown field")
                && let Some(meant) = nearest(found, known) =>
        {
            format!("unknown key `{}`; did you mean `{meant}`?", shorten(found))
        }
        _ if message.starts_with("EOF") => "the text ends before its brackets close".to_owned(),
        _ if message.starts_with("control character") => {
            "a closing quote is missing, or the text holds a tab".to_owned()
        }
        _ if message == "expected value" => {
            "expected a number, text in straight double quotes, or a bracket".to_owned()
        }
        _ => {
            let message: String = message.trim().chars().take(500).filter(|letter| !letter.is_control()).collect();
            message.replace("unknown field", "unknown key").replace("expected f64", "expected a number")
        }
    };
    Problem::new(shorten(field.trim_end_matches(['.', '?'])), cause + hint(message, source_line.unwrap_or_default()))
}

/// Names the slip of typing or pasting that probably led to `message`.
fn hint(message: &str, source_line: &str) -> &'static str {
    let has_decimal_comma =
        |text: &str| text.as_bytes().windows(3).any(|w| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit());
    let is_syntax =
        ["key must be a string", "unexpected key", "expected newline"].iter().any(|sign| message.contains(sign));
    // A number in quotes is repeated in the message; other commas on its line are innocent.
    if has_decimal_comma(if is_syntax { source_line } else { message }) {
        "; write decimals with a point, not a comma"
    } else if source_line.contains('\u{a0}') {
        "; this line has a no-break space where a plain one may be needed"
    } else {
        ""
    }
}
