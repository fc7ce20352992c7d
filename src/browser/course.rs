//! The requests of the page's screens for lessons, practice and progress.

use serde::{Deserialize, Serialize};

use super::keeper::{Keeper, Synced};
use super::player::Runs;
use super::question::Action;
use super::shelf::{File, Shelf};
use super::sitting::{Plan, Sitting};
use super::turn::Turn;
use super::unmet::Unmet;
use crate::interact::{Topic, waiting_for_practice};
use crate::lesson::Library;
use crate::view::contents::{self, LessonRow};
use crate::view::progress::ProgressView;
use crate::words;

#[derive(Default)]
pub struct Course {
    keeper: Keeper,
    shelf: Shelf,
    sitting: Option<Sitting>,
}

/// `files` are a teacher's lessons. Without them, the built-in course is meant.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Contents {
        files: Option<Vec<File>>,
    },
    /// On the built-in course.
    Report,
    Begin {
        plan: Plan,
        files: Option<Vec<File>>,
    },
    Act {
        action: Action,
        unchecked: Option<String>,
    },
    Sync {
        stored: Option<String>,
    },
    Load {
        name: String,
        text: String,
    },
    /// With a student's name, the file is one to hand in.
    Save {
        name: Option<String>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Contents(Contents),
    Report(ProgressView),
    Turn(Box<Turn>),
    Synced(Synced),
    Text(String),
    Refused(Unmet),
}

#[derive(Serialize)]
pub struct Contents {
    lessons: Vec<LessonRow>,
    is_begun: bool,
    /// How many exercises wait to be tried again.
    to_practise: usize,
}

impl Course {
    pub fn answer(&mut self, request: Request, runs: &mut Runs) -> Reply {
        self.try_to_answer(request, runs).unwrap_or_else(Reply::Refused)
    }

    fn try_to_answer(&mut self, request: Request, runs: &mut Runs) -> Result<Reply, Unmet> {
        Ok(match request {
            Request::Contents { files } => Reply::Contents(self.contents(files)?),
            Request::Report => {
                let library = Library::course()?.with_bank()?;
                Reply::Report(ProgressView::of(&library, self.keeper.progress.records(library.origin)))
            }
            Request::Begin { plan, files } => {
                let sitting = Sitting::new(plan, self.library(files)?, &self.keeper)?;
                Reply::Turn(self.sitting.insert(sitting).begin(&mut self.keeper, runs)?.into())
            }
            Request::Act { action, unchecked } => {
                let sitting = self.sitting.as_mut().ok_or(Unmet::Message(words::page::NOT_BEGUN.into()))?;
                Reply::Turn(sitting.act(action, unchecked.as_deref(), &mut self.keeper, runs)?.into())
            }
            Request::Sync { stored } => Reply::Synced(self.keeper.sync(stored)),
            Request::Load { name, text } => Reply::Text(self.keeper.load(&name, &text)?),
            Request::Save { name } => Reply::Text(self.keeper.file(name.as_deref())?),
        })
    }

    fn library(&mut self, files: Option<Vec<File>>) -> Result<Library, Unmet> {
        match files {
            Some(files) => self.shelf.open(files),
            None => Ok(Library::course()?),
        }
    }

    fn contents(&mut self, files: Option<Vec<File>>) -> Result<Contents, Unmet> {
        let library = self.library(files)?;
        let records = self.keeper.progress.records(library.origin);
        Ok(Contents {
            lessons: contents::rows(&library.lessons, records),
            is_begun: records.lesson_ids().next().is_some(),
            to_practise: waiting_for_practice(&library.with_bank()?, records, &Topic::Any),
        })
    }
}
