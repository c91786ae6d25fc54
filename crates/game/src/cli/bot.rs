//! Another program in a seat. It is given a scene on a line, and answers on a line.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
    str::FromStr,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use ghostball::{Problem, players::Seat, programs};
use ghostball_rules::{Agent, Move, Name, Request, names::shorten};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::terminal;

const MOST_ANSWER_BYTES: u64 = 1 << 20;
/// Of a bot's standard error, so many lines are passed on, in pieces of up to so many bytes.
const MOST_REMARKS: usize = 200;
const MOST_REMARK_BYTES: u64 = 500;
/// How long a bot has to end by itself, once its input has closed.
const GRACE: Duration = Duration::from_millis(500);

/// `NAME=COMMAND`.
#[derive(Clone)]
pub struct Definition {
    pub name: Name,
    command: String,
}

impl FromStr for Definition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('=').filter(|(name, command)| !name.trim().is_empty() && !command.trim().is_empty());
        let (name, command) = parts.ok_or("expected a name and a command, such as 'mine=python3 bot.py'")?;
        if name.contains([':', ',']) || Seat::from_str(name).is_ok_and(|seat| seat != Seat::Bot) {
            return Err("a bot's name cannot hold `:` or `,`, or be that of one of our own players".into());
        }
        Ok(Self { name: name.to_owned().try_into()?, command: command.into() })
    }
}

/// Its process starts with its first turn, and again after a failure.
pub struct Bot {
    definition: Definition,
    move_time: Duration,
    process: Option<Process>,
}

impl Bot {
    pub fn new(definition: Definition, move_time: Duration) -> Self {
        Self { definition, move_time, process: None }
    }
}

impl Agent for Bot {
    /// It follows the bot's name in a sentence.
    type Error = String;

    fn answer(&mut self, request: &Request, cancel: &AtomicBool) -> Result<Move, String> {
        let process = self.process.take().map_or_else(|| Process::start(&self.definition), Ok);
        let mut process = process.map_err(|error| format!("could not be started: {error}"))?;
        let line = process.ask(format!("{}\n", programs::question(request)), self.move_time, cancel)?;
        let next = programs::read_answer(line.trim_start_matches('\u{feff}'), &request.state, &request.constants);
        let next = next.map_err(|problem| {
            let (line, problem) = (shorten(line.trim()), Problem { line: None, ..problem });
            format!("answered `{line}`: {problem} (an answer is one line; print anything else to standard error)")
        })?;
        self.process = Some(process);
        Ok(next)
    }
}

struct Process {
    child: Box<dyn ChildWrapper>,
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
    /// It gives the last line of standard error.
    remarks: Option<JoinHandle<String>>,
    is_thinking: bool,
}

impl Process {
    fn start(Definition { name, command }: &Definition) -> io::Result<Self> {
        let mut shell = shell(command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn()?;
        let streams = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((questions, asked), (answered, answers)) = (mpsc::channel::<String>(), mpsc::channel());
        let mut process = Self { child, questions: Some(questions), answers, remarks: None, is_thinking: false };
        let ((mut input, output), errors) = streams.ok_or(io::ErrorKind::BrokenPipe)?;

        // Either pipe can block for ever, so a thread does the talking.
        let mut output = BufReader::new(output);
        thread::Builder::new().spawn(move || {
            for question in asked {
                // One that has gone is noticed by its output.
                _ = input.write_all(question.as_bytes());
                let Some(line) = read_line(&mut output, MOST_ANSWER_BYTES) else { break };
                _ = answered.send(line);
            }
        })?;
        let name = name.get().unwrap_or_default().to_owned();
        process.remarks = Some(thread::Builder::new().spawn(move || pass_on(BufReader::new(errors), &name))?);
        Ok(process)
    }

    fn ask(&mut self, question: String, limit: Duration, cancel: &AtomicBool) -> Result<String, String> {
        let deadline = Instant::now() + limit;
        self.questions.iter().for_each(|questions| _ = questions.send(question.clone()));
        self.is_thinking = true;
        while let Some(left) =
            deadline.checked_duration_since(Instant::now()).filter(|_| !cancel.load(Ordering::Relaxed))
        {
            match self.answers.recv_timeout(left.min(Duration::from_millis(50))) {
                Ok(line) if line.len() as u64 == MOST_ANSWER_BYTES => return Err("sent a line of over 1 MiB".into()),
                Ok(line) => {
                    self.is_thinking = false;
                    return Ok(String::from_utf8_lossy(&line).into_owned());
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.last_words()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(format!(
            "gave no answer in {} s; a bot has to read one line at a time, and flush its answer",
            limit.as_secs_f64()
        ))
    }

    fn last_words(&mut self) -> String {
        let remarks =
            self.remarks.take().filter(|remarks| within_grace(|| remarks.is_finished().then_some(())).is_some());
        let remark = remarks.and_then(|remarks| remarks.join().ok()).filter(|remark| !remark.is_empty());
        let status = within_grace(|| self.child.try_wait().ok()?).map(|status| format!(" ({status})"));
        let remark = remark.map(|remark| format!(": {remark}"));
        format!("ended without an answer{}{}", status.unwrap_or_default(), remark.unwrap_or_default())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.questions = None;
        if !self.is_thinking {
            within_grace(|| self.child.try_wait().ok()?);
        }
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

/// In a group of its own, so that whatever it starts ends with it.
#[cfg(unix)]
fn shell(line: &str) -> CommandWrap {
    let mut shell = CommandWrap::from(Command::new("sh"));
    shell.wrap(process_wrap::std::ProcessGroup::leader()).command_mut().args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut shell = CommandWrap::from(Command::new("cmd"));
    shell.wrap(process_wrap::std::JobObject).command_mut().arg("/C").raw_arg(line);
    shell
}

fn within_grace<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < GRACE {
        if let Some(found) = look() {
            return Some(found);
        }
        thread::sleep(Duration::from_millis(1));
    }
    None
}

fn read_line(stream: &mut impl BufRead, most_bytes: u64) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    (stream.take(most_bytes).read_until(b'\n', &mut line).ok()? > 0).then_some(line)
}

fn pass_on(mut errors: impl BufRead, name: &str) -> String {
    let (mut last, lines) = (String::new(), std::iter::from_fn(|| read_line(&mut errors, MOST_REMARK_BYTES)));
    for (number, line) in lines.filter(|line| !line.trim_ascii().is_empty()).enumerate() {
        last = String::from_utf8_lossy(line.trim_ascii_end()).into_owned();
        if number <= MOST_REMARKS {
            terminal::warn(&format!(
                "{name}: {}",
                if number < MOST_REMARKS { &last } else { "(the rest is left out)" }
            ));
        }
    }
    last
}
