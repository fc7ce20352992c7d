//! The picture of the pegs.

use super::{Line, Page, Style};
use crate::puzzle::Peg;
use crate::view::pegs::PegsView;
use crate::words::frame as words;

const NARROWEST_COLUMN: usize = 11;

const TALLEST_PILE: usize = 12;

/// Enough for one side of the largest disk.
const BARS: &str = "================================================================";
const DASHES: &str = "----------------------------------------------------------------";

/// Marked disks are drawn with `=`, and the rest with `-`.
pub struct Drawing {
    pub pegs: PegsView,
    /// The most rows of disks. A taller pile is abridged.
    pub rows: usize,
    pub carried: Option<Carried>,
}

/// A disk on its way.
#[derive(Clone, Copy)]
pub struct Carried {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
    /// From 0 to 1.
    pub progress: f32,
}

impl Drawing {
    pub fn of(pegs: PegsView) -> Self {
        Self { pegs, rows: TALLEST_PILE, carried: None }
    }

    pub fn carry(&mut self, carried: Carried) {
        self.pegs.position = self.pegs.position.without(carried.disk);
        self.carried = Some(carried);
    }

    pub fn lines(&self, page: Page) -> Vec<Line> {
        self.lines_with_headroom(page).split_off(1)
    }

    fn disks(&self) -> usize {
        usize::from(self.pegs.position.disks()) + usize::from(self.carried.is_some())
    }

    pub fn width(&self, page: Page) -> usize {
        let longest_name =
            self.pegs.names.all().map(|name| Line::from(name).width()).into_iter().max().unwrap_or(0);
        3 * (2 * self.disks() + 3).max(longest_name + 2).max(NARROWEST_COLUMN).min(page.width / 3).max(5)
    }

    /// With a row on top for a disk to be carried along.
    pub fn lines_with_headroom(&self, page: Page) -> Vec<Line> {
        let (disks, column) = (self.disks(), self.width(page) / 3);
        let draw = |disk: u8| self.disk(disk, disks, column);
        let rows = disks.min(self.rows.max(3));

        let mut grid = Peg::ALL.map(|peg| {
            let mut pile = abridged(&self.pegs.position.disks_on(peg), rows, &draw);
            pile.resize(rows + 1, Line::styled("│", Style::Faint));
            pile
        });
        let mut in_the_air = None;
        if let Some(Carried { disk, from, to, progress }) = self.carried {
            let rest = |peg: Peg| self.pegs.position.disks_on(peg).len().min(rows - 1);
            let along = |start: usize, end: usize, part: f32| {
                (start as f32 + (end as f32 - start as f32) * part.clamp(0.0, 1.0)).round() as usize
            };
            match progress * 3.0 {
                part @ ..1.0 => grid[from.index()][along(rest(from), rows, part)] = draw(disk),
                part @ ..2.0 => {
                    let left = along(from.index() * column, to.index() * column, part - 1.0);
                    in_the_air = Some(draw(disk).centred(column).indented(left));
                }
                part => grid[to.index()][along(rows, rest(to), part - 2.0)] = draw(disk),
            }
        }

        let column = page.with_width(column);
        let mut lines = Vec::new();
        for _ in 0..=rows {
            lines.push(across(grid.each_mut().map(|pile| pile.pop().unwrap_or_default()), column));
        }
        if let Some(disk) = in_the_air {
            lines[0] = disk.trimmed();
        }
        lines.push(across(Peg::ALL.map(|peg| Line::styled(&self.pegs.names[peg], Style::Strong)), column));
        lines.extend(self.pegs.roles.iter().map(|roles| across(roles.each_ref().map(Line::from), column)));
        lines
    }

    fn disk(&self, disk: u8, disks: usize, column: usize) -> Line {
        let mut digits = itoa::Buffer::new();
        let number = digits.format(disk);
        let room = (column - 2) / 2;
        let half = if disks <= room { disk.into() } else { (usize::from(disk) * room).div_ceil(disks) };
        let (strokes, style) = match &self.pegs.marked {
            Some(marked) if !marked.contains(&disk) => (DASHES, Style::Faint),
            _ => (BARS, Style::Disk(disk)),
        };
        let left = &strokes[..(half + 1).saturating_sub(number.len()).max(1)];
        Line::styled(left, style).and(number, style).and(&strokes[..half], style)
    }
}

/// Each cell in the middle of its column.
fn across(cells: [Line; 3], column: Page) -> Line {
    let mut line = Line::default();
    for (index, cell) in cells.into_iter().enumerate() {
        let cell = cell.clipped(column);
        line.pad(index * column.width + column.width.saturating_sub(cell.width()) / 2);
        line.append(&cell);
    }
    line.trimmed()
}

/// Bottom first. Where the pile is too tall, its bottom disk and its top ones are kept.
fn abridged(pile: &[u8], rows: usize, draw: &impl Fn(u8) -> Line) -> Vec<Line> {
    if pile.len() <= rows {
        return pile.iter().map(|&disk| draw(disk)).collect();
    }
    let hidden = pile.len() - rows + 1;
    let mut lines = vec![draw(pile[0]), Line::styled(words::more_disks(hidden), Style::Faint)];
    lines.extend(pile[hidden + 1..].iter().map(|&disk| draw(disk)));
    lines
}

/// `A: 3 2   B: empty   C: 1`, bottom first: for a screen reader, and for piles too tall to draw.
pub fn in_words(pegs: &PegsView, page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for peg in Peg::ALL {
        let disks: Vec<String> = pegs.position.disks_on(peg).iter().map(u8::to_string).collect();
        let disks = if disks.is_empty() { words::EMPTY_PEG.into() } else { disks.join(" ") };
        lines.extend(
            Line::from(disks).hanging(Line::styled(format!("{}: ", &pegs.names[peg]), Style::Strong), page),
        );
    }
    lines
}

/// The pegs, drawn or told as suits the page.
pub fn picture(pegs: &PegsView, page: Page) -> Vec<Line> {
    if page.spoken { in_words(pegs, page) } else { Drawing::of(pegs.clone()).lines(page) }
}
