//! Pegs and moves, as people type them.

use super::vocabulary::{AROUND_A_MOVE, BEFORE_A_PEG, DISK, FROM};
use crate::puzzle::{Peg, PegNames};

/// It names its disk, or where that comes from, or both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedMove {
    pub disk: Option<u8>,
    pub from: Option<Peg>,
    pub to: Peg,
}

#[derive(Clone, Copy, PartialEq)]
enum MoveToken<'a> {
    Peg(Peg),
    Digits(&'a str),
    Disk,
    From,
    /// `to`, `peg` or an arrow: a peg comes next.
    BeforePeg,
}

/// The pegs that are named after one disk, or before any.
#[derive(Default)]
struct DiskGroup {
    disk: Option<u8>,
    pegs: Vec<Peg>,
    /// Which of them have `from` before them.
    sources: Vec<usize>,
}

pub fn read_peg(text: &str, names: &PegNames) -> Option<Peg> {
    match groups(text, names)?.as_slice() {
        [DiskGroup { pegs, .. }] if pegs.len() == 1 => Some(pegs[0]),
        _ => None,
    }
}

/// One or more: `a c`, `AC`, `A->C`, `1 3`, `Move disk 1 from A to C`, `2 to b`, `ab, ac`.
pub fn read_moves(text: &str, names: &PegNames) -> Option<Vec<TypedMove>> {
    let mut moves = Vec::new();
    for DiskGroup { mut disk, pegs, sources } in groups(text, names)? {
        let lone = pegs.len() % 2;
        // "to C from A" must not be read as C to A.
        if sources.iter().any(|index| index % 2 != lone) || (disk.is_some() && pegs.is_empty()) {
            return None;
        }
        if lone == 1 {
            moves.push(TypedMove { disk: Some(disk.take()?), from: None, to: pegs[0] });
        }
        for pair in pegs[lone..].chunks(2) {
            moves.push(TypedMove { disk: disk.take(), from: Some(pair[0]), to: pair[1] });
        }
    }
    (!moves.is_empty()).then_some(moves)
}

fn groups(text: &str, names: &PegNames) -> Option<Vec<DiskGroup>> {
    let text = text.to_lowercase();
    let tokens = tokens(&text, names)?;
    let mut groups = vec![DiskGroup::default()];
    for (index, token) in tokens.iter().enumerate() {
        let group = groups.last_mut()?;
        match *token {
            MoveToken::Peg(peg) => group.pegs.push(peg),
            MoveToken::From => group.sources.push(group.pegs.len()),
            MoveToken::Digits(number) if is_disk(&tokens, index, group) => {
                groups.push(DiskGroup { disk: Some(number.parse().ok()?), ..DiskGroup::default() })
            }
            MoveToken::Digits(_) if names.all().concat().contains(char::is_numeric) => return None,
            MoveToken::Digits(digits) => {
                for digit in digits.bytes() {
                    group.pegs.push(*Peg::ALL.get(usize::from(digit.checked_sub(b'1')?))?);
                }
            }
            MoveToken::Disk | MoveToken::BeforePeg => {}
        }
    }
    Some(groups)
}

/// Disks have numbers on the screen and pegs do not, so the 2 of `2 to b` is a disk.
fn is_disk(tokens: &[MoveToken], index: usize, group: &DiskGroup) -> bool {
    let next =
        tokens[index + 1..].iter().find(|token| !matches!(token, MoveToken::From | MoveToken::BeforePeg));
    match tokens[..index].last() {
        Some(MoveToken::Disk) => true,
        Some(MoveToken::From | MoveToken::BeforePeg) => false,
        _ => {
            matches!(next, Some(MoveToken::Peg(_)))
                && (group.disk.is_some() || group.pegs.len().is_multiple_of(2))
        }
    }
}

fn tokens<'a>(lower_case: &'a str, names: &PegNames) -> Option<Vec<MoveToken<'a>>> {
    let pegs = Peg::ALL.map(|peg| (peg, names[peg].to_lowercase()));
    let (mut rest, mut tokens) = (lower_case, Vec::new());
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let named = pegs.iter().filter(|(_, name)| rest.starts_with(name)).max_by_key(|(_, name)| name.len());
        let begun: Vec<_> =
            pegs.iter().filter(|(_, name)| !word.is_empty() && name.starts_with(word)).collect();
        let (token, length) = match (word, named, begun.as_slice()) {
            _ if !digits.is_empty() && tokens.last() == Some(&MoveToken::Disk) => {
                (Some(MoveToken::Digits(digits)), digits.len())
            }
            (_, Some((peg, name)), _) if name.len() >= word.len() => (Some(MoveToken::Peg(*peg)), name.len()),
            (FROM, ..) => (Some(MoveToken::From), word.len()),
            _ if BEFORE_A_PEG.contains(&word) => (Some(MoveToken::BeforePeg), word.len()),
            _ if DISK.contains(&word) => (Some(MoveToken::Disk), word.len()),
            _ if AROUND_A_MOVE.contains(&word) => (None, word.len()),
            (_, Some((peg, name)), _) => (Some(MoveToken::Peg(*peg)), name.len()),
            (_, _, [(peg, _)]) => (Some(MoveToken::Peg(*peg)), word.len()),
            _ if !digits.is_empty() => (Some(MoveToken::Digits(digits)), digits.len()),
            _ if matches!(first, '>' | '→') => (Some(MoveToken::BeforePeg), first.len_utf8()),
            _ if first.is_alphanumeric() || matches!(first, '<' | '←') => return None,
            _ => (None, first.len_utf8()),
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    Some(tokens)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each move as its disk, source and target, with `-` for what is not named.
    fn read(text: &str, names: &str) -> Option<String> {
        let letters = PegNames::default();
        let show = |typed: TypedMove| {
            let disk = typed.disk.map_or("-".into(), |disk| disk.to_string());
            format!("{disk}{}{}", typed.from.map_or("-", |peg| &letters[peg]), &letters[typed.to])
        };
        Some(read_moves(text, &names.parse().unwrap())?.into_iter().map(show).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_number_before_a_named_peg_is_a_disk() {
        for (text, moves) in [
            ("2 to b", "2-B"),
            ("move disk 1 to C", "1-C"),
            ("1 b, 2 c", "1-B 2-C"),
            ("4 a c", "4AC"),
            ("disk 2 from 1 to 3", "2AC"),
            ("13", "-AC"),
            ("a to 3, b c", "-AC -BC"),
            ("from 1 to c", "-AC"),
        ] {
            assert_eq!(read(text, "A,B,C").as_deref(), Some(moves), "{text}");
        }
        for text in ["disk 1", "disk 1 from a", "disk 1 to c from a", "disk 300 a c", "1 4", "0 1"] {
            assert_eq!(read(text, "A,B,C"), None, "{text}");
        }
    }

    #[test]
    fn pegs_may_have_other_names() {
        assert_eq!(read("left peg to top", "Left peg,Middle,Top").as_deref(), Some("-AC"));
        assert_eq!(read("l t", "Left peg,Middle,Top").as_deref(), Some("-AC"));
        assert_eq!(read("disk 1 from 0 to 2", "0,1,2").as_deref(), Some("1AC"));
    }
}
