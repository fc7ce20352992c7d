//! What each action does in an exam, where nothing is told until the end.

use super::Session;
use crate::interact::action::LessonAction;
use crate::interact::exam::Marking;
use crate::interact::message::{Guidance, Message};
use crate::lesson::{Block, Flaw, Grade};

impl Session {
    pub(super) fn act_in_exam(&mut self, action: LessonAction) -> Result<Vec<Message>, Flaw> {
        Ok(match action {
            LessonAction::Enter | LessonAction::Play(_) => self.question(),
            LessonAction::Answer(_) | LessonAction::Choose(_) | LessonAction::Order(_) => {
                self.write_answer(&action.as_typed())?
            }
            LessonAction::Trace | LessonAction::Step if self.is_right(&action.as_typed()) => {
                self.write_answer(&action.as_typed())?
            }
            LessonAction::Hint | LessonAction::Trace | LessonAction::Step => {
                vec![Guidance::NoHelpInExam.into()]
            }
            LessonAction::Help => vec![Guidance::ExamHelp.into()],
            LessonAction::Back if self.paper.is_some() => self.go_back()?,
            LessonAction::Skip => {
                if let (Some(paper), Some(attempt)) = (&mut self.paper, self.open.take()) {
                    paper.skip(self.schedule.at, attempt);
                }
                self.next_question()?
            }
            LessonAction::Back | LessonAction::Quit => self.hand_in(),
        })
    }

    /// What cannot be read is no answer yet, and saying so tells nothing of the right one.
    fn write_answer(&mut self, typed: &str) -> Result<Vec<Message>, Flaw> {
        let Some(grade) = self.exercise().map(|exercise| exercise.grade(typed)) else {
            return Ok(Vec::new());
        };
        if let Grade::Unreadable(why) = grade {
            return Ok(vec![Block::from(why).into()]);
        }
        if let (Some(paper), Some(attempt)) = (&mut self.paper, self.open.take()) {
            paper.write(self.schedule.at, attempt, typed, grade);
        }
        self.next_question()
    }

    fn next_question(&mut self) -> Result<Vec<Message>, Flaw> {
        self.schedule.at += 1;
        if self.visit().is_some() { self.begin() } else { Ok(self.hand_in()) }
    }

    fn hand_in(&mut self) -> Vec<Message> {
        self.open = None;
        self.schedule.at = self.schedule.visits.len();
        let Some(paper) = self.paper.take().filter(|paper| !paper.is_blank()) else { return Vec::new() };
        let Marking { marks, review, changes } = paper.mark(&self.lessons, &self.schedule.visits);
        self.changes.extend(changes);
        let heading = Guidance::MarksHeading { right: marks.right.len(), questions: marks.questions };
        let mut all = vec![heading.clone().into(), Guidance::Marks(marks).into()];
        // The review is long, so the mark is said again after it.
        if !review.is_empty() {
            all.extend(review);
            all.push(heading.into());
        }
        all
    }
}
