//! The scenes of a file, each read as it arrives.

use ghostball_rules::{Scene, Tuning};

use super::read::{SceneFile, locate};
use crate::formats::{Documents, Problem, Source, parse_json};

pub struct Scenes {
    documents: Documents,
    overrides: Tuning,
    /// The first line and the text of the scene last read.
    last: Option<(usize, String)>,
}

impl Scenes {
    pub fn new(source: Source, overrides: Tuning) -> Self {
        Self { documents: source.documents(), overrides, last: None }
    }

    /// The next one, if there is another.
    pub fn read(&mut self) -> Result<Option<Scene>, Problem> {
        self.read_with(SceneFile::into_scene)
    }

    /// What `make` makes of the next one.
    pub(crate) fn read_with<T>(
        &mut self,
        make: impl FnOnce(SceneFile, &Tuning) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        match self.documents.next()? {
            Some(document) => {
                let (line, text) = self.last.insert(document);
                let file = parse_json(self.documents.name(), *line, text)?;
                make(file, &self.overrides).map(Some).map_err(|problem| self.locate(problem))
            }
            None if self.last.is_none() => Err(self.locate(Problem::new("", "holds no scene"))),
            None => Ok(None),
        }
    }

    /// Pins a problem on the scene last read.
    pub fn locate(&self, problem: Problem) -> Problem {
        match &self.last {
            Some((line, text)) => locate(problem, self.documents.name(), *line, text),
            None => problem.at(self.documents.name(), None),
        }
    }
}
