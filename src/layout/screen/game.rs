//! The game's screen.

use super::{Pane, band, header, key_line, standing, too_small};
use crate::interact::KeyGame;
use crate::layout::pegs::{Carried, Drawing};
use crate::layout::{Page, blocks};
use crate::puzzle::Peg;
use crate::view::block::BlockView;
use crate::view::pegs::PegsView;
use crate::words::game as words;

const SMALLEST: (usize, usize) = (40, 14);
const MESSAGE_LINES: usize = 4;

/// `keys` are those of the three pegs.
pub fn panes(state: &KeyGame, keys: [char; 3], page: Page, height: usize) -> Vec<Pane> {
    if let Some(message) = too_small(page, height, SMALLEST) {
        return message;
    }
    let (game, inside) = (&state.game, page.with_width(page.width - 2));
    let (puzzle, position) = (&game.puzzle, game.position());
    let mut message = blocks::lines(&BlockView::of_game(&state.status(), &puzzle.names), inside);
    message.truncate(height - 10);

    let rows = (height - 4 - message.len().max(MESSAGE_LINES)).min(usize::from(puzzle.disks) + 5);
    let mut pegs = Drawing { rows: rows - 3, ..Drawing::of(PegsView::new(position, &puzzle.names)) };
    pegs.pegs.roles =
        Some(Peg::ALL.map(|peg| if peg == puzzle.goal { words::GOAL.into() } else { String::new() }));
    if let Some((disk, from)) = state.held() {
        pegs.carry(Carried { disk, from, to: from, progress: 0.5 });
    }
    let picture = standing(pegs.lines_with_headroom(inside), pegs.width(inside), inside, rows);
    let peg_keys = keys.map(String::from).join(" ");
    vec![
        band(0, vec![header(&words::task(puzzle), &[words::score(game.score())], page)], page),
        Pane {
            title: Some(words::PEGS_TITLE),
            left: 0,
            top: 1,
            width: page.width,
            height: rows + 2,
            lines: picture,
        },
        band(rows + 3, message.into_iter().map(|line| line.indented(1)).collect(), page),
        band(height - 1, vec![key_line(&words::keys(&peg_keys), page)], page),
    ]
}
