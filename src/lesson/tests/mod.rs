//! The engine is tested on exercises of its own. Only `course`, `other_answers` and `wrong_code` test the course.

mod course;
mod other_answers;
mod own_parts;
mod replies;
mod wrong_code;

use super::*;

fn grade_in(lesson: &Lesson, part: &str, typed: &str) -> Grade {
    let part = lesson.part_ids().position(|id| id == part).unwrap();
    Scene::new(lesson, part, 0).unwrap().exercise.unwrap().grade(typed)
}

fn grade(part: &str, typed: &str) -> Grade {
    let text = include_str!("../../../tests/fixtures/exercises.yaml");
    grade_in(&Lesson::parse(text, |name| Err(CannotOpen(name.into()))).unwrap(), part, typed)
}

fn grade_in_course(lesson: &str, part: &str, typed: &str) -> Grade {
    thread_local!(static COURSE: Library = Library::course().unwrap());
    COURSE.with(|course| grade_in(&course.lessons[course.find(lesson).unwrap()], part, typed))
}
