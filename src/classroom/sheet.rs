//! A platform's own grade sheet, to be filled in and uploaded again.

use unicode_normalization::UnicodeNormalization;

use super::platform::Platform;
use super::roster::{Roster, plain};

/// What Canvas puts in place of points, for a column that it works out itself.
const READ_ONLY: &str = "(read only)";
/// Blackboard's totals have this before their points.
const UP_TO: &str = ": up to ";
const EXCUSED: &str = "EX";
/// Blackboard's mark for work that was handed in. It is no grade.
const UNGRADED: &str = "needsgrading";

pub struct Sheet<'a> {
    roster: &'a Roster,
    pub rows: Vec<Vec<String>>,
    grade: usize,
    feedback: Option<usize>,
    /// Whether the sheet had no column for this assignment.
    pub has_new_column: bool,
    /// What the platform marks the assignment out of.
    pub maximum: f64,
}

/// Why a platform's sheet cannot be filled in.
#[derive(Debug, PartialEq)]
pub enum BadSheet {
    NoGradeColumn,
    /// The assignment is marked with words, and not with points.
    UsesAScale,
    /// This is where the assignment's points should be.
    BadMaximum(String),
}

impl<'a> Sheet<'a> {
    /// `title` and `points` are the assignment's.
    pub fn new(roster: &'a Roster, platform: Platform, title: &str, points: f64) -> Result<Self, BadSheet> {
        let width = roster.rows.iter().map(Vec::len).max().unwrap_or_default();
        let mut rows = roster.rows.clone();
        for row in &mut rows {
            row.resize(width, String::new());
        }
        let mut sheet =
            Self { roster, rows, grade: 0, feedback: None, has_new_column: false, maximum: points };
        match platform {
            Platform::Moodle => sheet.find_moodle_columns()?,
            Platform::Canvas | Platform::Blackboard => sheet.find_assignment(title)?,
        }
        sheet.rows.drain(..roster.heading_row);
        Ok(sheet)
    }

    pub fn delimiter(&self) -> u8 {
        self.roster.delimiter
    }

    pub fn heading(&self) -> &str {
        self.rows[0][self.grade].trim()
    }

    /// Whether the teacher has given this member a grade already.
    pub fn is_graded(&self, member: usize) -> bool {
        is_a_grade(&self.rows[self.row_of(member)][self.grade])
    }

    /// `share` is from 0 to 1. A student who is excused stays so.
    pub fn set_grade(&mut self, member: usize, share: f64) {
        let (row, grade) = (self.row_of(member), (share * self.maximum * 100.0).round() / 100.0);
        let has_decimal_commas = self.delimiter() == b';';
        let cell = &mut self.rows[row][self.grade];
        if !cell.trim().eq_ignore_ascii_case(EXCUSED) {
            *cell = if has_decimal_commas { grade.to_string().replace('.', ",") } else { grade.to_string() };
        }
    }

    pub fn set_feedback(&mut self, member: usize, feedback: String) {
        let row = self.row_of(member);
        if let Some(column) = self.feedback {
            self.rows[row][column] = feedback;
        }
    }

    fn row_of(&self, member: usize) -> usize {
        self.roster.members[member].row - self.roster.heading_row
    }

    /// In any language, the grade's heading comes again in the heading of its date: `Last modified (grade)`.
    fn find_moodle_columns(&mut self) -> Result<(), BadSheet> {
        let headings = &self.rows[self.roster.heading_row];
        let named = |name: &str| headings.iter().position(|heading| plain(heading) == name);
        let date = headings.iter().rposition(|heading| heading.contains(['(', '（']));
        let in_brackets = date.and_then(|date| headings[date].rsplit(['(', '（']).next());
        let is_english = named("identifier").is_some();
        self.grade = named("grade")
            .or(named(&plain(in_brackets.unwrap_or("grade"))))
            .ok_or(BadSheet::NoGradeColumn)?;
        let (maximum, feedback) = if is_english {
            (
                named("maximumgrade"),
                headings.iter().position(|heading| plain(heading).starts_with("feedback")),
            )
        } else {
            (Some(self.grade + 1), date.map(|date| date + 1))
        };
        self.feedback = feedback.filter(|&column| column < headings.len());
        let first = &self.rows[self.roster.members[0].row];
        match maximum.and_then(|column| number(first.get(column)?)) {
            Some(maximum) => self.maximum = maximum,
            None if named("scale").is_some() || !is_english => return Err(BadSheet::UsesAScale),
            None if let Some(column) = maximum => return Err(BadSheet::BadMaximum(first[column].clone())),
            None => {}
        }
        Ok(())
    }

    /// The column with the assignment's title; or the sheet's only assignment, if it has no grades yet; or a new one.
    fn find_assignment(&mut self, title: &str) -> Result<(), BadSheet> {
        let headings = &self.rows[self.roster.heading_row];
        let points_row = self.roster.row_of_points();
        let is_worked_out =
            |column: usize| points_row.is_some_and(|row| self.rows[row][column].trim() == READ_ONLY);
        let assignments: Vec<usize> = (0..headings.len())
            .filter(|&column| title_in(&headings[column]).is_some() && !is_worked_out(column))
            .filter(|&column| !headings[column].contains(UP_TO))
            .collect();
        let is_titled = |heading: &String| plain(title_in(heading).unwrap_or(heading)) == plain(title);
        let is_blank = |column: usize| {
            let mut cells = self.roster.members.iter().map(|member| &self.rows[member.row][column]);
            cells.all(|cell| !is_a_grade(cell) || cell.trim().eq_ignore_ascii_case(EXCUSED))
        };
        self.grade = match (headings.iter().position(is_titled), assignments.as_slice()) {
            (Some(column), _) => column,
            (None, &[only]) if is_blank(only) => only,
            _ => {
                self.add_column(title, (0..headings.len()).find(|&column| is_worked_out(column)));
                return Ok(());
            }
        };
        let in_heading =
            headings[self.grade].split_once('[').and_then(|(_, rest)| rest.split(' ').find_map(number));
        let in_row = points_row.map_or("", |row| &self.rows[row][self.grade]);
        // An assignment may have no points yet.
        if number(in_row).is_none() && !in_row.trim_matches([' ', '0', '.', ',']).is_empty() {
            return Err(BadSheet::BadMaximum(in_row.into()));
        }
        self.maximum = number(in_row).or(in_heading).unwrap_or(self.maximum);
        Ok(())
    }

    fn add_column(&mut self, title: &str, before: Option<usize>) {
        (self.grade, self.has_new_column) = (before.unwrap_or(self.rows[0].len()), true);
        for row in &mut self.rows {
            row.insert(self.grade, String::new());
        }
        self.rows[self.roster.heading_row][self.grade] = title.into();
        if let Some(row) = self.roster.row_of_points() {
            self.rows[row][self.grade] = self.maximum.to_string();
        }
    }
}

fn is_a_grade(cell: &str) -> bool {
    !["", UNGRADED].contains(&plain(cell).as_str())
}

fn number(cell: &str) -> Option<f64> {
    let cell: String = cell.nfkc().collect();
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}

/// The `Lab 1` of Canvas's `Lab 1 (678)`, or of Blackboard's `Lab 1 [Total Pts: 10 Score] |678`.
fn title_in(heading: &str) -> Option<&str> {
    let heading = heading.trim();
    let (title, id) = match heading.strip_suffix(')') {
        Some(start) => start.rsplit_once('(')?,
        None => (heading.split_once('[')?.0, heading.rsplit_once('|')?.1),
    };
    id.parse::<u64>().ok().map(|_| title)
}
