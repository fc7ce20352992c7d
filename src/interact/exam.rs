//! The answers to an exam, which are kept until the end and then marked.

use super::attempt::{Attempt, change, ideas_against, ideas_behind};
use super::candidate::Visit;
use super::message::{Guidance, Marks, Message, messages};
use crate::lesson::progress::{AttemptResult, Change};
use crate::lesson::{Block, Grade, Lesson};

pub struct Paper {
    /// By the question's index. A question that was not reached has none.
    replies: Vec<Option<Reply>>,
}

struct Reply {
    attempt: Attempt,
    /// `None` if the question was skipped.
    answer: Option<Answer>,
}

struct Answer {
    typed: String,
    grade: Grade,
}

pub struct Marking {
    pub marks: Marks,
    /// Each question that was not right, with its answer.
    pub review: Vec<Message>,
    pub changes: Vec<Change>,
}

impl Paper {
    pub fn new(questions: usize) -> Self {
        Self { replies: (0..questions).map(|_| None).collect() }
    }

    pub fn write(&mut self, index: usize, attempt: Attempt, typed: &str, grade: Grade) {
        self.replies[index] = Some(Reply { attempt, answer: Some(Answer { typed: typed.into(), grade }) });
    }

    /// An answer that was given before is kept.
    pub fn skip(&mut self, index: usize, attempt: Attempt) {
        self.replies[index].get_or_insert(Reply { attempt, answer: None });
    }

    pub fn is_blank(&self) -> bool {
        self.replies.iter().all(Option::is_none)
    }

    /// What a student who comes back to a question has written so far.
    pub fn so_far(&self, index: usize) -> Vec<Message> {
        match self.replies[index].as_ref().and_then(|reply| reply.answer.as_ref()) {
            Some(answer) => [answer.quoted(), vec![Guidance::AnswerCanChange.into()]].concat(),
            None => Vec::new(),
        }
    }

    pub fn mark(self, lessons: &[Lesson], visits: &[Visit]) -> Marking {
        let marks = Marks { questions: visits.len(), ..Marks::default() };
        let mut marking = Marking { marks, review: Vec::new(), changes: Vec::new() };
        for (index, reply) in self.replies.into_iter().enumerate() {
            if let Some(reply) = reply {
                marking.add(index + 1, reply, lessons, visits[index]);
            }
        }
        marking
    }
}

impl Answer {
    fn quoted(&self) -> Vec<Message> {
        let lines = self.typed.lines().map(String::from).collect();
        vec![Guidance::YourAnswer.into(), Block::Verbatim(lines).into()]
    }
}

impl Marking {
    fn add(&mut self, number: usize, Reply { attempt, answer }: Reply, lessons: &[Lesson], visit: Visit) {
        let exercise = &attempt.exercise;
        let (numbers, remarks) = match answer.as_ref().map(|answer| &answer.grade) {
            Some(Grade::Right(_)) => {
                self.marks.right.push(number);
                let ideas = ideas_against(exercise, lessons, visit);
                self.changes.push(change(lessons, visit, AttemptResult::Mastered, ideas));
                return;
            }
            Some(Grade::Nearly(feedback)) => (&mut self.marks.nearly, vec![feedback.clone().into()]),
            Some(Grade::Wrong(_, reply)) => (&mut self.marks.wrong, reply.clone()),
            Some(Grade::Unreadable(_)) | None => (&mut self.marks.skipped, Vec::new()),
        };
        numbers.push(number);
        let title = lessons[visit.lesson].title().into();
        self.review.push(Guidance::ReviewHeading { number, title }.into());
        self.review.extend(messages(attempt.shown.clone()));
        if let Some(answer) = &answer {
            self.review.extend(answer.quoted());
            self.changes.push(change(
                lessons,
                visit,
                AttemptResult::Missed,
                ideas_behind(&answer.grade, exercise),
            ));
        }
        self.review.extend(messages([remarks, exercise.solution(), attempt.closing].concat()));
        self.changes.push(change(lessons, visit, AttemptResult::Shown, Vec::new()));
    }
}
