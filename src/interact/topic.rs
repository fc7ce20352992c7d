//! What a student asks to practise.

use crate::lesson::{Idea, Lesson, Library};

/// Less of a word would be the start of too many others.
const SHORTEST_STEM: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Topic {
    Any,
    /// The exercises that go with one of these lessons, by their ids, that are on one of these ideas,
    /// or that speak of these words.
    Only {
        lessons: Vec<String>,
        ideas: Vec<&'static Idea>,
        words: String,
    },
}

impl Topic {
    /// `name` is a lesson's id or number, an idea's id, or words from the titles of either or from exercises.
    pub fn find(name: &str, library: &Library) -> Option<Self> {
        if let Some(index) = library.find(name.trim()).filter(|&index| index < library.taught().len()) {
            return Some(Self::Only {
                lessons: vec![library.lessons[index].topic().into()],
                ideas: Vec::new(),
                words: String::new(),
            });
        }
        if let Some(idea) = Idea::find(name) {
            return Some(Self::Only { lessons: Vec::new(), ideas: vec![idea], words: String::new() });
        }
        // The course calls a string a text.
        let wanted = spaced(name).replace(" string", " text");
        // So that `lists` finds "a list", and `sorting` "merge sort".
        let wanted = wanted
            .strip_suffix('s')
            .or(wanted.strip_suffix("ing"))
            .filter(|stem| stem.trim().len() >= SHORTEST_STEM)
            .unwrap_or(&wanted);
        let mut lessons = Vec::new();
        for lesson in library.lessons.iter() {
            if mentions(lesson.title(), wanted) || mentions(lesson.topic(), wanted) {
                lessons.push(lesson.topic().to_owned());
            }
        }
        let ideas: Vec<_> = Idea::all().iter().filter(|idea| mentions(&idea.id, wanted)).collect();
        let is_asked_about =
            |lesson: &Lesson| lesson.exercises().any(|(part, _)| speaks_of(lesson, part, wanted));
        let is_known = !lessons.is_empty() || !ideas.is_empty() || library.lessons.iter().any(is_asked_about);
        is_known.then(|| Self::Only { lessons, ideas, words: wanted.into() })
    }

    pub fn includes(&self, lesson: &Lesson, part: usize) -> bool {
        let Self::Only { lessons, ideas, words } = self else { return true };
        lessons.iter().any(|id| id == lesson.topic())
            || (!ideas.is_empty() && lesson.ideas(part).iter().any(|idea| ideas.contains(idea)))
            || (!words.is_empty() && speaks_of(lesson, part, words))
    }
}

fn speaks_of(lesson: &Lesson, part: usize, spaced_words: &str) -> bool {
    lesson.wording(part).any(|text| mentions(text, spaced_words))
}

/// In lower case, with one space before each word.
fn spaced(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| format!(" {}", word.to_lowercase())).collect()
}

fn mentions(text: &str, spaced_words: &str) -> bool {
    !spaced_words.trim().is_empty() && spaced(text).contains(spaced_words)
}
