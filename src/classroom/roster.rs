//! The list of a class: a platform's grade sheet, any other table, or a name on each line.

use std::collections::HashSet;

use super::names::words;
use super::platform::Platform;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// A title may stand above the headings.
const MAX_TITLE_ROWS: usize = 10;

/// Headings, in lower case and with no spaces. The earlier in a list, the better.
const WHOLE_NAME: [&str; 8] =
    ["fullname", "studentname", "name", "student", "names", "students", "participant", "displayname"];
const GIVEN_NAME: [&str; 4] = ["firstname", "givenname", "forename", "first"];
const FAMILY_NAME: [&str; 4] = ["lastname", "surname", "familyname", "last"];
const KEYS: [&str; 17] = [
    "id",
    "identifier",
    "username",
    "studentid",
    "sid",
    "userid",
    "idnumber",
    "studentnumber",
    "sisuserid",
    "sisloginid",
    "login",
    "loginid",
    "netid",
    "githubusername",
    "email",
    "emailaddress",
    "mail",
];
const CANVAS_POINTS: &str = "pointspossible";
/// What Canvas and spreadsheets put in rows that are no students.
const NOT_NAMES: [&str; 6] = ["", CANVAS_POINTS, "studenttest", "total", "totals", "average"];

pub struct Roster {
    /// The platform whose grade sheet this is.
    pub platform: Option<Platform>,
    pub members: Vec<Member>,
    pub(super) rows: Vec<Vec<String>>,
    pub(super) heading_row: usize,
    pub(super) delimiter: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member {
    /// It is empty where the roster has only ids.
    pub name: String,
    /// Ids, user names and addresses. On a platform's sheet, the first is the id in the names of files.
    pub keys: Vec<String>,
    pub(super) row: usize,
}

#[derive(Debug, PartialEq)]
pub enum BadRoster {
    Empty,
    /// It is a table, with this first row.
    NoNames(Vec<String>),
    /// A quotation mark in this row is never closed.
    OpenQuote {
        row: usize,
    },
}

/// Which columns say who a student is.
struct Columns {
    platform: Option<Platform>,
    name: Vec<usize>,
    keys: Vec<usize>,
}

impl Roster {
    pub fn parse(text: &str) -> Result<Self, BadRoster> {
        // Excel may put this line on top, to name the delimiter.
        let text = if text.starts_with("sep=") { text.split_once('\n').unwrap_or_default().1 } else { text };
        let mut tables = DELIMITERS.map(|delimiter| (delimiter, rows_of(text, delimiter)));
        tables.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.iter().map(Vec::len).sum::<usize>()));
        let with_headings = tables.iter().position(|(_, rows)| find_headings(rows).is_some());
        let (delimiter, rows) = std::mem::take(&mut tables[with_headings.unwrap_or(0)]);
        let (platform, heading_row, members) = match find_headings(&rows) {
            Some((row, columns)) => (columns.platform, row, columns.members(&rows, row)),
            None => (None, 0, bare_members(&rows)?),
        };
        if let Some(member) = members.iter().find(|member| member.shown_name().contains('\n')) {
            return Err(BadRoster::OpenQuote { row: member.row + 1 });
        }
        if members.is_empty() {
            return Err(BadRoster::Empty);
        }
        Ok(Self { platform, members, rows, heading_row, delimiter })
    }

    /// Canvas says in a row of its own what each assignment is worth.
    pub(super) fn row_of_points(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.iter().any(|cell| plain(cell) == CANVAS_POINTS))
    }
}

impl Member {
    /// With blind marking, Moodle gives `Participant 41` for a name.
    pub(super) fn is_anonymous(&self) -> bool {
        self.name.is_empty() || self.keys.contains(&self.name)
    }

    pub fn shown_name(&self) -> &str {
        if self.name.is_empty() { self.keys.first().unwrap_or(&self.name) } else { &self.name }
    }
}

pub(super) fn plain(heading: &str) -> String {
    words(heading).concat()
}

fn rows_of(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(|row| row.iter().map(String::from).collect::<Vec<_>>());
    rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).collect()
}

/// A title such as `Students` could pass for a heading, so the row that names the most columns wins.
fn find_headings(rows: &[Vec<String>]) -> Option<(usize, Columns)> {
    let candidates =
        (0..rows.len().min(MAX_TITLE_ROWS)).filter_map(|row| Some((row, Columns::of(&rows[row..])?)));
    candidates.max_by_key(|(_, columns)| columns.name.len() + columns.keys.len())
}

/// The 41 of `Participant 41`, in any language.
fn participant_number(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some(&cell[word.len()..]).filter(|number| !number.is_empty() && !word.is_empty())
}

impl Columns {
    /// `rows` start with the one that may hold headings.
    fn of(rows: &[Vec<String>]) -> Option<Self> {
        let headings: Vec<String> = rows[0].iter().map(|heading| plain(heading)).collect();
        let column = |name: &&str| headings.iter().position(|heading| heading == name);
        let mut keys: Vec<usize> = KEYS.iter().filter_map(column).collect();
        let parts = [GIVEN_NAME.iter().find_map(column), FAMILY_NAME.iter().find_map(column)];
        let mut name: Vec<usize> = match (WHOLE_NAME.iter().find_map(column), parts) {
            (_, [Some(given), Some(family)]) => vec![given, family],
            (Some(given), [None, Some(family)]) if headings[given] == "name" => vec![given, family],
            (Some(family), [Some(given), None]) if headings[family] == "name" => vec![given, family],
            (Some(whole), _) => vec![whole],
            (None, parts) => parts.into_iter().flatten().collect(),
        };
        let has = |name: &str| column(&name).is_some();
        let mut platform = None;
        if let Some(identifier) = moodle_identifier(rows, column(&"identifier")) {
            platform = Some(Platform::Moodle);
            keys.retain(|&key| key != identifier);
            keys.insert(0, identifier);
            // In another language. With blind marking, the second column is the status.
            if name.is_empty() && !has("identifier") && rows[1].iter().any(|cell| cell.contains('@')) {
                name.push(identifier + 1);
            }
        } else if has("student") && has("id") && has("section") {
            platform = Some(Platform::Canvas);
        } else if has("username") && (has("lastaccess") || rows[0].iter().any(|cell| cell.contains("] |"))) {
            platform = Some(Platform::Blackboard);
        }
        if name.is_empty() && keys.is_empty() { None } else { Some(Self { platform, name, keys }) }
    }

    fn members(&self, rows: &[Vec<String>], heading_row: usize) -> Vec<Member> {
        let mut members = Vec::new();
        for (row, cells) in rows.iter().enumerate().skip(heading_row + 1) {
            let mut keys = filled(cells, &self.keys);
            if self.platform == Some(Platform::Moodle) {
                let Some(number) = keys.first().and_then(|identifier| participant_number(identifier)) else {
                    continue;
                };
                keys.insert(0, number.into());
            }
            let mut name = filled(cells, &self.name).join(" ");
            if self.platform == Some(Platform::Moodle) && name.is_empty() {
                name = keys.get(1).cloned().unwrap_or_default();
            }
            if *cells != rows[heading_row] {
                members.push(Member { name, keys, row });
            }
        }
        real_members(members)
    }
}

/// Moodle's headings follow the teacher's language, but its two dates always have a word in brackets.
fn moodle_identifier(rows: &[Vec<String>], named: Option<usize>) -> Option<usize> {
    let dates = rows[0].iter().filter(|heading| heading.trim_end().ends_with([')', '）'])).count();
    let has_a_grade = rows[0].iter().any(|heading| plain(heading) == "grade");
    let column = if has_a_grade { named } else { None }.or(Some(0).filter(|_| dates == 2))?;
    rows[1..].iter().take(MAX_TITLE_ROWS).find_map(|row| participant_number(row.get(column)?))?;
    participant_number(&rows[0][column]).is_none().then_some(column)
}

fn filled(cells: &[String], columns: &[usize]) -> Vec<String> {
    // A spreadsheet may write the id 12 as 12.0.
    let chosen =
        columns.iter().filter_map(|&column| cells.get(column)).map(|cell| cell.trim().trim_end_matches(".0"));
    chosen.filter(|cell| !cell.is_empty()).map(String::from).collect()
}

/// With no headings, a cell with a digit or an `@` is an id, and the others are the name.
fn bare_members(rows: &[Vec<String>]) -> Result<Vec<Member>, BadRoster> {
    const MAX_PARTS_OF_A_NAME: usize = 2;
    let is_key =
        |cell: &String| cell.contains('@') || (cell.contains(char::is_numeric) && !cell.contains(' '));
    let mut members = Vec::new();
    for (row, cells) in rows.iter().enumerate().filter(|(_, cells)| !cells[0].starts_with('#')) {
        let columns: Vec<usize> = (0..cells.len()).collect();
        let (keys, name): (Vec<String>, Vec<String>) = filled(cells, &columns).into_iter().partition(is_key);
        members.push(Member { name: name.join(" "), keys, row });
        let has_unknown_headings = row == 1 && members[0].keys.is_empty() && rows[0].len() > 1;
        if name.len() > MAX_PARTS_OF_A_NAME
            || (has_unknown_headings && members.iter().any(|it| !it.keys.is_empty()))
        {
            return Err(BadRoster::NoNames(rows[0].clone()));
        }
    }
    Ok(real_members(members))
}

/// A student who is in two sections has two rows. Two rows with only a name may be two people.
fn real_members(mut members: Vec<Member>) -> Vec<Member> {
    members.retain(|member| !NOT_NAMES.contains(&plain(member.shown_name()).as_str()));
    let mut seen = HashSet::new();
    members
        .retain(|member| member.keys.is_empty() || seen.insert((member.name.clone(), member.keys.clone())));
    members
}
