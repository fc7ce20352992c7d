//! The few words whose meaning the reader knows. Other words are only compared with each other.

use super::tokens::Token;

pub const FROM: &str = "from off source src de del desde du depuis von vom aus da dal dalla van dari từ z с со из от з 从 從 由 من";
pub const TO: &str = "to onto into target destination dest a al hacia hasta à au vers sur nach auf zu zum \
    para pra ao alla naar till til ke sang đến na на в к 到 至 إلى";
/// These follow the peg that a disk leaves.
const FROM_AFTER: &str = "から より 에서 से dan den";
pub const DISK: &str = "disk disc ring plate disco disque anneau scheibe schijf dysk krążek piring cakram đĩa \
    диск кольцо 盘 盤 원반 원판 القرص";
pub const DISKS: &str =
    "disks discs rings plates discos disques anneaux scheiben dischi schijven диска дисков";
pub const MOVE: &str = "move moves moved moving mover mueve mova déplacer déplace bewege verschiebe sposta \
    переместить перенести переложить 移 이동 peg rod pole tower torre tour turm stab стержня 柱";
pub const TOTAL: &str = "total moves steps movimientos movimentos mouvements züge mosse ходов 共";
const PEGS: &str = "left middle mid center centre right source src start spare aux auxiliary helper temp via \
    target destination dest dst goal end origen origem destino auxiliar";
const RIGHT_ARROWS: &str = ">→⇒⟶⟹➔➜➡►▶»↦⇨";
const LEFT_ARROWS: &str = "<←⇐⟵⬅◄◀«";

/// Scripts without case do not part their words, so there a word may be inside a longer one.
pub fn is_in(table: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    let is_caseless = |entry: &str| entry.starts_with(|first: char| first >= '\u{3000}');
    table.split(' ').any(|entry| entry == word || (is_caseless(entry) && word.contains(entry)))
}

pub fn says(table: &str, tokens: &[Token]) -> bool {
    tokens.iter().any(|token| !token.is_mark() && is_in(table, token.text))
}

/// A letter, or a word that pegs are usually called.
pub fn is_peg_name(name: &str) -> bool {
    (name.len() == 1 && name.starts_with(char::is_alphabetic)) || is_in(PEGS, name)
}

/// The number in `4 disks`.
pub fn size_in(tokens: &[Token]) -> Option<u64> {
    tokens.windows(2).find_map(|pair| pair[0].text.parse().ok().filter(|_| is_in(DISKS, pair[1].text)))
}

/// Whether the source comes first, if the text in front of each of two pegs tells.
pub fn is_source_first(first: &[Token], second: &[Token]) -> Option<bool> {
    let points_right = second.iter().any(|token| RIGHT_ARROWS.contains(token.text));
    let points_left = second.iter().any(|token| LEFT_ARROWS.contains(token.text));
    if points_right != points_left {
        return Some(points_right);
    }
    if first.iter().rfind(is_cue).is_some_and(|cue| is_in(FROM, cue.text)) || says(FROM_AFTER, second) {
        return Some(true);
    }
    second.iter().find(is_cue).map(|cue| is_in(TO, cue.text))
}

fn is_cue(token: &&Token) -> bool {
    is_in(FROM, token.text) || is_in(TO, token.text)
}
