//! The game's screen.

use super::{Pane, band, header, key_line, standing, too_small};
use crate::interact::Table;
use crate::layout::pegs::{Carried, Drawing};
use crate::layout::{Page, blocks};
use crate::lesson::Tone;
use crate::puzzle::Peg;
use crate::view::pegs::PegsView;

const SMALLEST: (usize, usize) = (40, 14);
const MESSAGE_LINES: usize = 4;

/// `keys` are those of the three pegs.
pub fn panes(table: &Table, keys: [char; 3], page: Page, height: usize) -> Vec<Pane> {
    if let Some(message) = too_small(page, height, SMALLEST) {
        return message;
    }
    let (game, inside) = (&table.game, page.with_width(page.width - 2));
    let (puzzle, position) = (&game.puzzle, game.position());
    let held = table.lifted.and_then(|from| Some((from, position.top(from)?)));
    let (tone, text) = table.message.clone().unwrap_or_else(|| match held {
        Some((_, disk)) => {
            (Tone::Question, format!("Disk {disk} is in the air. Press the key of the peg to put it on."))
        }
        None => (Tone::Aside, "Press a peg's key to lift its top disk.".into()),
    });
    let mut message = blocks::lines(&tone.say(text), inside);
    message.truncate(height - 10);

    let rows = (height - 4 - message.len().max(MESSAGE_LINES)).min(usize::from(puzzle.disks) + 5);
    let mut pegs = Drawing { rows: rows - 3, ..Drawing::of(PegsView::new(position, &puzzle.names)) };
    pegs.pegs.roles =
        Some(Peg::ALL.map(|peg| if peg == puzzle.goal { "goal".into() } else { String::new() }));
    if let Some((from, disk)) = held {
        pegs.carry(Carried { disk, from, to: from, progress: 0.5 });
    }
    let picture = standing(pegs.lines_with_headroom(inside), pegs.width(inside), inside, rows);
    let peg_keys = keys.map(String::from).join(" ");
    let keys = [(peg_keys.as_str(), "pegs"), ("u", "undo"), ("r", "redo"), ("h", "hint"), ("q", "quit")];
    vec![
        band(0, vec![header(&game.task(), &[game.score()], page)], page),
        Pane { title: Some("Pegs"), left: 0, top: 1, width: page.width, height: rows + 2, lines: picture },
        band(rows + 3, message.into_iter().map(|line| line.indented(1)).collect(), page),
        band(height - 1, vec![key_line(&keys, page)], page),
    ]
}
