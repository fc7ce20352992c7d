//! What a student asks to practise.

use crate::lesson::{Idea, Lesson, Library};

#[derive(Debug, PartialEq)]
pub enum Topic {
    Any,
    /// The exercises that go with one of these lessons, by their ids, or that are on one of these ideas.
    Only {
        lessons: Vec<String>,
        ideas: Vec<&'static Idea>,
    },
}

impl Topic {
    /// `name` is a lesson's id or number, an idea's id, or words from the titles of either.
    pub fn find(name: &str, library: &Library) -> Option<Self> {
        if let Some(index) = library.find(name.trim()).filter(|&index| index < library.taught().len()) {
            return Some(Self::Only {
                lessons: vec![library.lessons[index].topic().into()],
                ideas: Vec::new(),
            });
        }
        if let Some(idea) = Idea::find(name) {
            return Some(Self::Only { lessons: Vec::new(), ideas: vec![idea] });
        }
        let wanted = spaced(name);
        // So that `lists` finds "a list".
        let wanted = wanted.strip_suffix('s').unwrap_or(&wanted);
        let mut lessons = Vec::new();
        for lesson in library.lessons.iter() {
            if mentions(lesson.title(), wanted) || mentions(lesson.topic(), wanted) {
                lessons.push(lesson.topic().to_owned());
            }
        }
        let ideas: Vec<_> = Idea::all().iter().filter(|idea| mentions(&idea.id, wanted)).collect();
        if lessons.is_empty() && ideas.is_empty() { None } else { Some(Self::Only { lessons, ideas }) }
    }

    pub fn includes(&self, lesson: &Lesson, part: usize) -> bool {
        let Self::Only { lessons, ideas } = self else { return true };
        lessons.iter().any(|id| id == lesson.topic())
            || (!ideas.is_empty() && lesson.ideas(part).iter().any(|idea| ideas.contains(idea)))
    }
}

/// In lower case, with one space before each word.
fn spaced(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| format!(" {}", word.to_lowercase())).collect()
}

fn mentions(text: &str, spaced_words: &str) -> bool {
    !spaced_words.trim().is_empty() && spaced(text).contains(spaced_words)
}
