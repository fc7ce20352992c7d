//! The whole of a lesson's text, read and checked.

use std::collections::{HashMap, HashSet};

use super::file::{LessonFile, VERSION, plain_id};
use super::heading::is_an_id;
use super::numbers::{self, Draw};
use super::settings::Settings;
use super::yaml::{self, BareWords, Outline};
use crate::lesson::flaw::{CannotOpen, Flaw, FlawKind};
use crate::puzzle::PegNames;

pub const MAX_PARTS: usize = 200;

pub struct Contents {
    pub file: LessonFile,
    pub outline: Outline,
    pub names: PegNames,
    /// For each part, every choice of numbers.
    pub draws: Vec<Vec<Draw>>,
    pub settings: Vec<Settings>,
    /// The text of each solver file that the lesson names.
    pub solver_files: HashMap<String, String>,
}

impl Contents {
    /// `read_solver` gives the text of a file beside the lesson.
    pub fn read(text: &str, read_solver: impl Fn(&str) -> Result<String, CannotOpen>) -> Result<Self, Flaw> {
        let outline = Outline::new(text)?;
        check_version(&outline)?;
        let mut file: LessonFile = yaml::read(&outline, BareWords::Text)?;
        for part in &mut file.parts {
            part.id = plain_id(&part.id);
        }
        check_parts(&file, &outline)?;
        let names = match file.pegs.as_deref() {
            None => Ok(PegNames::default()),
            Some([all]) => all.parse(),
            Some(pegs) => PegNames::new(pegs),
        };
        let names = names.map_err(|why| outline.flaw("pegs", FlawKind::PegNames(why)))?;
        let (mut draws, mut settings, mut solver_files) = (Vec::new(), Vec::new(), HashMap::new());
        for (index, part) in file.parts.iter().enumerate() {
            draws.push(read_draws(&file, index, &outline)?);
            settings.push(Settings::read(part, &format!("parts.{index}"), &outline)?);
            let (path, solver) = file.solver_of(index);
            if is_file_name(solver) && !solver_files.contains_key(solver) {
                let text = read_solver(solver.trim())
                    .map_err(|cause| outline.flaw(&path, FlawKind::SolverFile(cause)))?;
                solver_files.insert(solver.to_owned(), text);
            }
        }
        Ok(Self { file, outline, names, draws, settings, solver_files })
    }
}

fn check_version(outline: &Outline) -> Result<(), Flaw> {
    match outline.version() {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(outline.flaw("version", FlawKind::NewerVersion(newer))),
        _ => Err(outline.flaw("version", FlawKind::NoVersion)),
    }
}

fn check_parts(file: &LessonFile, outline: &Outline) -> Result<(), Flaw> {
    if !(1..=MAX_PARTS).contains(&file.parts.len()) {
        return Err(outline.flaw("parts", FlawKind::PartCount));
    }
    let mut seen = HashSet::new();
    for (index, part) in file.parts.iter().enumerate() {
        let path = format!("parts.{index}.id");
        if !is_an_id(&part.id) {
            return Err(outline.flaw(&path, FlawKind::MalformedId));
        }
        if !seen.insert(&part.id) {
            return Err(outline.flaw(&path, FlawKind::RepeatedPartId(part.id.clone())));
        }
    }
    Ok(())
}

fn read_draws(file: &LessonFile, part: usize, outline: &Outline) -> Result<Vec<Draw>, Flaw> {
    let mut draws = vec![Draw::new()];
    for (name, listed) in &file.parts[part].numbers {
        draws = numbers::combined(&draws, name, listed)
            .map_err(|kind| outline.flaw(&format!("parts.{part}.numbers.{name}"), kind))?;
    }
    Ok(draws)
}

fn is_file_name(solver: &str) -> bool {
    !solver.trim().contains('\n') && solver.trim().to_lowercase().ends_with(".py")
}
