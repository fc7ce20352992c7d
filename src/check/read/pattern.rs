//! `--pattern`: the wording of a move, given by the user.

use std::str::FromStr;

use regex::Regex;

#[derive(Clone)]
pub struct Pattern {
    pub text: String,
    regex: Regex,
}

impl FromStr for Pattern {
    type Err = String;

    /// `{from}` and `{to}` are the pegs, `{disk}` is the disk's number and `{}` is any word or number.
    fn from_str(text: &str) -> Result<Self, String> {
        let remedy = "write one move with {from} and {to} once each, like 'disk {disk}: {from} -> {to}'";
        if text.matches("{from}").count() != 1 || text.matches("{to}").count() != 1 {
            return Err(remedy.into());
        }
        let spaced = text.split_whitespace().map(regex::escape).collect::<Vec<_>>().join(r"\s+");
        let holes = [
            ("{from}", r"(?<from>\w+)"),
            ("{to}", r"(?<to>\w+)"),
            ("{disk}", r"(?<disk>[0-9]+)"),
            ("{}", r"\w+"),
        ];
        let source =
            holes.iter().fold(spaced, |source, (hole, group)| source.replace(&regex::escape(hole), group));
        Ok(Self { text: text.into(), regex: Regex::new(&source).map_err(|_| remedy)? })
    }
}

impl Pattern {
    /// The disk's number and the two pegs of each move in a text.
    pub fn moves<'a>(&self, text: &'a str) -> impl Iterator<Item = (Option<u8>, [&'a str; 2])> {
        self.regex.captures_iter(text).map(|found| {
            let disk = found.name("disk").map(|number| number.as_str().parse().unwrap_or(u8::MAX));
            (disk, ["from", "to"].map(|peg| found.name(peg).map_or("", |name| name.as_str())))
        })
    }
}
