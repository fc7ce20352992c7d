//! The few words whose meaning the reader knows. Other words are only compared with each other.

use super::tokens::{Class, Grain, tokens};

pub const FROM: &str = "from off source src de del desde du depuis von vom aus da dal dalla van dari từ z с со из от з 从 從 由 من";
pub const TO: &str = "to onto into target destination dest a al hacia hasta à au vers sur nach auf zu zum \
    para pra ao alla naar till til ke sang đến na на в к 到 至 إلى";
/// These follow the peg that a disk leaves.
const FROM_AFTER: &str = "から より 에서 से dan den";
pub const DISK: &str = "disk disc ring plate disco disque anneau scheibe schijf dysk krążek piring cakram đĩa \
    диск кольцо 盘 盤 원반 원판 डिस्क القرص";
pub const DISKS: &str =
    "disks discs rings plates discos disques anneaux scheiben dischi schijven диска дисков";
pub const MOVE: &str = "move moves moved moving mover mueve mova déplacer déplace bewege verschiebe sposta \
    переместить перенести переложить 移 이동 peg rod pole tower torre tour turm stab стержня 柱";
const PEGS: &str = "left middle mid center centre right source src start spare aux auxiliary helper temp via \
    target destination dest dst goal end";

/// Scripts without case do not part their words, so there a word may be inside a longer one.
pub fn is_in(table: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    let is_caseless = |entry: &str| entry.starts_with(|first: char| first >= '\u{3000}');
    table.split(' ').any(|entry| entry == word || (is_caseless(entry) && word.contains(entry)))
}

pub fn says(table: &str, text: &str) -> bool {
    tokens(text, Grain::Words).iter().any(|token| token.class == Class::Word && is_in(table, token.text))
}

/// A letter, or a word that pegs are usually called.
pub fn is_peg_name(name: &str) -> bool {
    (name.len() == 1 && name.starts_with(char::is_alphabetic)) || is_in(PEGS, name)
}

/// The number in `4 disks`.
pub fn size_in(text: &str) -> Option<u64> {
    let tokens = tokens(text, Grain::Words);
    tokens.windows(2).find_map(|pair| pair[0].text.parse().ok().filter(|_| is_in(DISKS, pair[1].text)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    SourceFirst,
    TargetFirst,
}

/// What the text before a move's first peg, and between its two pegs, says of their order.
pub fn direction(before: &str, between: &str) -> Option<Direction> {
    let points_right = between.contains(['>', '→', '⇒', '⟶', '⟹', '➔', '➜', '➡', '►', '▶', '»', '↦', '⇨']);
    let points_left = between.contains(['<', '←', '⇐', '⟵', '⬅', '◄', '◀', '«']);
    if points_right != points_left {
        return Some(if points_right { Direction::SourceFirst } else { Direction::TargetFirst });
    }
    let is_cue = |word: &&str| is_in(FROM, word) || is_in(TO, word);
    let last_before = tokens(before, Grain::Words).iter().map(|token| token.text).rfind(is_cue);
    let first_between = tokens(between, Grain::Words).iter().map(|token| token.text).find(is_cue);
    if last_before.is_some_and(|word| is_in(FROM, word)) || says(FROM_AFTER, between) {
        return Some(Direction::SourceFirst);
    }
    first_between.map(|word| if is_in(TO, word) { Direction::SourceFirst } else { Direction::TargetFirst })
}
