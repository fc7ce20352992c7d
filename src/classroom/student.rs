//! Every student, once: those who handed in, joined with those on the roster.

use std::collections::{HashMap, HashSet};

use super::hand_in::HandIn;
use super::names::{file_name, spellings, words};
use super::platform::Platform;
use super::roster::{Member, Roster};

#[derive(Clone, Debug, Default)]
pub struct Student {
    /// No two students of a class have the same.
    pub name: String,
    pub id: Option<String>,
    /// It is empty for one who handed in nothing.
    pub hand_in: HandIn,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    NoRoster,
    /// With the place among the roster's members.
    Listed(usize),
    /// Others on the roster have this name, and nothing tells them apart.
    Namesake,
    Unlisted,
}

/// Ways to tell that a hand-in is a member's, the surest first.
#[derive(Clone, Copy)]
enum Clue {
    IdAndName,
    ExactName,
    Name,
    /// For a name that has changed in part.
    IdAndWord,
    Id,
    /// The file or folder is named after an id or an address.
    NamedAfterKey,
    /// As in `lab3-aking` or `Ada King homework`.
    PartOfName,
}

const CLUES: [Clue; 7] = [
    Clue::IdAndName,
    Clue::ExactName,
    Clue::Name,
    Clue::IdAndWord,
    Clue::Id,
    Clue::NamedAfterKey,
    Clue::PartOfName,
];
/// Shorter ids, such as 3, turn up in the names of files by chance.
const SHORTEST_PART: usize = 4;

/// In the roster's order, and then those who are not on it.
pub fn students(hand_ins: Vec<HandIn>, roster: Option<&Roster>) -> Vec<Student> {
    let mut students = match roster {
        Some(roster) => joined(hand_ins, roster),
        None => hand_ins.into_iter().map(|hand_in| Student::of(hand_in, Standing::NoRoster)).collect(),
    };
    tell_apart(&mut students);
    students
}

/// For each student, a name for a file, with no ending. No two differ only in case.
pub fn file_names(students: &[Student]) -> Vec<String> {
    let (mut names, mut taken) = (Vec::new(), HashSet::new());
    for (place, student) in students.iter().enumerate() {
        let mut name = file_name(&student.name);
        while !taken.insert(name.to_lowercase()) {
            name = format!("{name} ({})", place + 1);
        }
        names.push(name);
    }
    names
}

impl Student {
    fn of(hand_in: HandIn, standing: Standing) -> Self {
        let id = hand_in.account.as_ref().map(|(_, id)| id.clone());
        let name =
            if hand_in.name.is_empty() { id.clone().unwrap_or_default() } else { hand_in.name.clone() };
        Self { name, id, hand_in, standing }
    }
}

fn joined(hand_ins: Vec<HandIn>, roster: &Roster) -> Vec<Student> {
    let mut owners: Vec<Option<usize>> = vec![None; hand_ins.len()];
    for clue in CLUES {
        let fits = clue.fits(&hand_ins, roster, &owners);
        let mut claims = vec![0; roster.members.len()];
        for &member in fits.iter().flatten() {
            claims[member] += 1;
        }
        for (place, fitting) in fits.iter().enumerate() {
            // Files with no account are named by hand, so one student may have them under several names.
            if let &[only] = fitting.as_slice()
                && (claims[only] == 1 || hand_ins[place].account.is_none())
            {
                owners[place] = Some(only);
            }
        }
    }
    let namesakes = Clue::Name.fits(&hand_ins, roster, &owners);

    let mut students: Vec<Student> = Vec::new();
    for (place, member) in roster.members.iter().enumerate() {
        let (name, id) = (member.shown_name().into(), member.keys.first().cloned());
        students.push(Student { name, id, hand_in: HandIn::default(), standing: Standing::Listed(place) });
    }
    for &member in namesakes.iter().flatten() {
        (students[member].standing, students[member].id) = (Standing::Namesake, None);
    }
    let mut is_taken = vec![false; roster.members.len()];
    for ((hand_in, owner), namesakes) in hand_ins.into_iter().zip(owners).zip(namesakes) {
        match owner.or(namesakes.into_iter().find(|&member| !is_taken[member])) {
            Some(member) => {
                let student = &mut students[member];
                student.id = student.id.take().or(hand_in.account.clone().map(|(_, id)| id));
                student.hand_in.absorb(hand_in);
                is_taken[member] = true;
            }
            None => students.push(Student::of(hand_in, Standing::Unlisted)),
        }
    }
    students
}

impl Clue {
    /// For each hand-in with no owner yet, the members that it could belong to.
    fn fits(self, hand_ins: &[HandIn], roster: &Roster, owners: &[Option<usize>]) -> Vec<Vec<usize>> {
        let mut has_account = vec![false; roster.members.len()];
        for (hand_in, &owner) in hand_ins.iter().zip(owners) {
            if let Some(owner) = owner {
                has_account[owner] |= hand_in.account.is_some();
            }
        }
        let mut members: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, member) in roster.members.iter().enumerate() {
            for sign in self.signs_of_member(member, roster.platform) {
                members.entry(sign).or_default().push(place);
            }
        }
        let mut fits = Vec::new();
        for (hand_in, owner) in hand_ins.iter().zip(owners) {
            let signs = if owner.is_none() { self.signs_of_hand_in(hand_in, roster) } else { Vec::new() };
            let mut fitting: Vec<usize> =
                signs.iter().filter_map(|sign| members.get(sign)).flatten().copied().collect();
            fitting.retain(|&member| !has_account[member] || hand_in.account.is_none());
            fitting.sort_unstable();
            fitting.dedup();
            fits.push(fitting);
        }
        fits
    }

    fn signs_of_member(self, member: &Member, platform: Option<Platform>) -> Vec<String> {
        let names = spellings(&member.name);
        let keys = member.keys.iter().map(|key| words(key.split('@').next().unwrap_or(key)).concat());
        match self {
            Self::IdAndName => {
                keys.flat_map(|key| names.iter().map(move |name| format!("{key} {name}"))).collect()
            }
            Self::ExactName => names.into_iter().take(1).collect(),
            Self::Name => names,
            Self::IdAndWord => {
                let id = keys.take(1).collect::<String>();
                words(&member.name).iter().map(|word| format!("{id} {word}")).collect()
            }
            // A Moodle team's number, or one from another assignment, may be anyone's by chance.
            Self::Id if platform == Some(Platform::Moodle) && !member.is_anonymous() => Vec::new(),
            Self::Id if matches!(platform, Some(Platform::Moodle | Platform::Canvas)) => {
                keys.take(1).collect()
            }
            // A platform's own number means nothing on another list, unless it is all that the list has.
            Self::Id if member.name.is_empty() => keys.collect(),
            Self::Id => Vec::new(),
            Self::NamedAfterKey => keys.chain(member.keys.iter().map(|key| words(key).concat())).collect(),
            Self::PartOfName => keys.chain(names).filter(|sign| sign.len() >= SHORTEST_PART).collect(),
        }
    }

    fn signs_of_hand_in(self, hand_in: &HandIn, roster: &Roster) -> Vec<String> {
        let name = words(&hand_in.name);
        let account = hand_in.account.as_ref().map(|(platform, id)| (*platform, words(id).concat()));
        let mut signs = match (self, account) {
            (Self::IdAndName, Some((_, id))) => vec![format!("{id} {}", name.concat())],
            (Self::IdAndWord, Some((Platform::Moodle, id))) if roster.platform == Some(Platform::Moodle) => {
                name.iter().map(|word| format!("{id} {word}")).collect()
            }
            // Canvas puts the family name first, so `leeann` is not Lee Ann.
            (Self::ExactName, Some((Platform::Canvas, _))) => Vec::new(),
            (Self::ExactName | Self::Name, _) => vec![name.concat()],
            (Self::Id, Some((platform, id))) if roster.platform.is_none_or(|own| own == platform) => vec![id],
            (Self::NamedAfterKey, Some((Platform::Blackboard, user))) => vec![user],
            (Self::NamedAfterKey, None) => vec![name.concat()],
            (Self::PartOfName, None | Some((Platform::Moodle, _))) => runs_of(&name),
            _ => Vec::new(),
        };
        signs.retain(|sign| !sign.is_empty());
        signs
    }
}

/// Each run of neighbouring words, joined.
fn runs_of(words: &[String]) -> Vec<String> {
    const LONGEST_RUN: usize = 6;
    (1..=LONGEST_RUN).flat_map(|length| words.windows(length).map(<[String]>::concat)).collect()
}

/// Students of one name get their id after it, or else a number.
fn tell_apart(students: &mut [Student]) {
    let mut uses_ids = true;
    // A name with its number may be another student's.
    while let namesakes = namesakes(students)
        && !namesakes.is_empty()
    {
        for (place, number) in namesakes {
            let student = &mut students[place];
            if let Some(mark) = if uses_ids { student.id.clone() } else { Some(number.to_string()) } {
                student.name = format!("{} ({mark})", student.name);
            }
        }
        uses_ids = false;
    }
}

/// The place of each student who shares a name, and their number among those who have it.
fn namesakes(students: &[Student]) -> Vec<(usize, usize)> {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, student) in students.iter().enumerate() {
        places.entry(student.name.to_lowercase()).or_default().push(place);
    }
    let shared = places.into_values().filter(|places| places.len() > 1);
    shared.flat_map(|places| places.into_iter().zip(1..)).collect()
}
