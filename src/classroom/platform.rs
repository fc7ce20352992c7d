//! How Moodle, Canvas and Blackboard put a student into a file's name.

use std::sync::LazyLock;

use regex::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
}

/// What a platform wrote in the name of one file or folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub platform: Platform,
    /// Blackboard has no name here, but the assignment's title and the user name, run together.
    pub name: String,
    pub id: String,
    /// The name that the student gave the file. It is empty for a folder, and for a receipt.
    pub own_name: String,
    /// Canvas's number for the upload, or Blackboard's time of the attempt. Later ones are higher.
    pub upload: u64,
    pub is_late: bool,
}

/// `Ada King_41_assignsubmission_file`, with `_` or `_a.py` after it, or nothing.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$"));
/// `Lab 1_aking_attempt_2025-03-01-14-05-09_a.py`. The word `attempt` is in the teacher's language.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+_.+?)_[^_0-9]+_([0-9]{4}(?:-[0-9]{2}){5})(?:\.(?:txt|TXT)|_(.+))$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tests use each")
}

impl Label {
    /// For the two platforms whose names cannot come about by chance.
    pub fn of_moodle_or_blackboard(name: &str) -> Option<Self> {
        if let Some(found) = MOODLE.captures(name) {
            return Some(Self::new(Platform::Moodle, &found[1], &found[2], &found[3]));
        }
        let found = BLACKBOARD.captures(name)?;
        let own_name = found.get(3).map_or("", |own| own.as_str());
        let upload = found[2].replace('-', "").parse().ok()?;
        Some(Self { upload, ..Self::new(Platform::Blackboard, &found[1], "", own_name) })
    }

    /// `kingada_12_345_a.py`, `kingada_LATE_12_345_a.py`, `kingada_12_text.html` or `LATE_anon_x7Yq_345_a.py`.
    pub fn of_canvas(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split('_').collect();
        let id_at = match parts[..] {
            ["LATE", "anon", ..] => 2,
            ["anon", id, ..] if id != "LATE" => 1,
            _ => place_of_canvas_id(&parts)?,
        };
        let is_late = parts[..id_at].contains(&"LATE");
        let student: Vec<&str> = parts[..id_at].iter().copied().filter(|&part| part != "LATE").collect();
        let (upload, own_name) = match parts.get(id_at + 1..)? {
            [typed] if is_typed_entry(typed) => (0, typed.to_string()),
            [upload, own @ ..] if !own.is_empty() => (upload.parse().ok()?, own.join("_")),
            _ => return None,
        };
        let label = Self::new(Platform::Canvas, &student.join("_"), parts[id_at], &own_name);
        Some(Self { upload, is_late, ..label })
    }

    fn new(platform: Platform, name: &str, id: &str, own_name: &str) -> Self {
        Self {
            platform,
            name: name.into(),
            id: id.into(),
            own_name: own_name.into(),
            upload: 0,
            is_late: false,
        }
    }
}

fn is_typed_entry(name: &str) -> bool {
    ["text.html", "link.html"].contains(&name)
}

/// A student's name may end in a number, and a file's may start with one. Canvas's own two are the longest.
fn place_of_canvas_id(parts: &[&str]) -> Option<usize> {
    let is_number = |at: usize| parts[at].parse::<u64>().is_ok();
    let first = (1..parts.len()).find(|&at| is_number(at))?;
    if parts[first - 1] == "LATE" {
        return Some(first);
    }
    let (mut best, mut most_digits) = (None, 0);
    for at in first..parts.len() - 1 {
        if parts[at] == "LATE" {
            return Some(at + 1);
        }
        if !is_number(at) {
            break;
        }
        if at + 2 == parts.len() && is_typed_entry(parts[at + 1]) {
            return Some(at);
        }
        let digits = parts[at].trim_start_matches('0').len().min(parts[at + 1].len());
        if is_number(at + 1) && at + 2 < parts.len() && (best.is_none() || digits > most_digits) {
            (best, most_digits) = (Some(at), digits);
        }
    }
    best
}

/// The name and the user name in a Blackboard receipt: `Name: Ada King (aking)`, in any language.
pub fn student_in_receipt(receipt: &str, title_and_user: &str) -> Option<(String, String)> {
    for line in receipt.lines() {
        if let Some((_, student)) = line.split_once(':')
            && let Some((name, user)) = student.trim().strip_suffix(')').and_then(|it| it.rsplit_once('('))
            && title_and_user.to_lowercase().ends_with(&format!("_{}", user.to_lowercase()))
        {
            return Some((name.trim().into(), user.into()));
        }
    }
    None
}
