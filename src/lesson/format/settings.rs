//! The keys that hold a truth, a number or one of a few words.

use super::file::Part;
use super::idea::Idea;
use super::yaml::Outline;
use crate::lesson::flaw::{Flaw, FlawKind};

pub const MAX_MINUTES: u32 = 600;
pub const MAX_POINTS: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Exam,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Exam];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Exam => "exam",
        }
    }
}

/// Those of one part.
pub struct Settings {
    pub level: Level,
    pub points: f64,
    /// Its own, and then those of its wrong answers.
    pub ideas: Vec<&'static Idea>,
    pub standalone: bool,
    pub recursive: bool,
    pub efficient: bool,
}

impl Settings {
    /// `path` is the part's place in the `outline`.
    pub fn read(part: &Part, path: &str, outline: &Outline) -> Result<Self, Flaw> {
        let at = |key: &'static str| move |why| outline.flaw(&format!("{path}.{key}"), why);
        Ok(Self {
            level: level(part.level.as_deref()).map_err(at("level"))?,
            points: points(part.points.as_deref()).map_err(at("points"))?,
            ideas: ideas(part).map_err(at("ideas"))?,
            standalone: truth(part.standalone.as_deref(), true).map_err(at("standalone"))?,
            recursive: truth(part.recursive.as_deref(), true).map_err(at("recursive"))?,
            efficient: truth(part.efficient.as_deref(), false).map_err(at("efficient"))?,
        })
    }
}

pub fn truth(written: Option<&str>, default: bool) -> Result<bool, FlawKind> {
    match written.map(|word| word.trim().to_lowercase()).as_deref() {
        None => Ok(default),
        Some("true" | "yes") => Ok(true),
        Some("false" | "no") => Ok(false),
        Some(_) => Err(FlawKind::NotATruth),
    }
}

pub fn minutes(written: Option<&str>) -> Result<Option<u32>, FlawKind> {
    match written.map(|text| text.trim().parse()) {
        None => Ok(None),
        Some(Ok(minutes @ 1..=MAX_MINUTES)) => Ok(Some(minutes)),
        Some(_) => Err(FlawKind::Minutes),
    }
}

fn points(written: Option<&str>) -> Result<f64, FlawKind> {
    match written.map(|text| text.trim().parse::<f64>()) {
        None => Ok(1.0),
        Some(Ok(points @ 0.0..=MAX_POINTS)) => Ok(points.abs()),
        Some(_) => Err(FlawKind::Points),
    }
}

fn level(written: Option<&str>) -> Result<Level, FlawKind> {
    let Some(name) = written.map(str::trim) else { return Ok(Level::Easy) };
    let level = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name));
    level.ok_or_else(|| FlawKind::UnknownLevel(name.into()))
}

fn ideas(part: &Part) -> Result<Vec<&'static Idea>, FlawKind> {
    let mut named = Vec::new();
    for id in part.ideas.as_deref().unwrap_or_default() {
        named.push(Idea::find(id).ok_or_else(|| FlawKind::UnknownIdea(id.clone()))?);
    }
    // A wrong answer's idea may also be in the author's own words.
    let of_options = part.options.iter().flatten().filter_map(|option| option.idea.as_deref());
    let of_mistakes = part.mistakes.iter().flatten().filter_map(|mistake| mistake.idea.as_deref());
    named.extend(of_options.chain(of_mistakes).filter_map(Idea::find));
    let mut ideas = Vec::new();
    for idea in named {
        if !ideas.contains(&idea) {
            ideas.push(idea);
        }
    }
    Ok(ideas)
}
