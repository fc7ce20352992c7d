//! Why output cannot be read.

use crate::check::{Quote, Unreadable};
use crate::english::count;

fn quoted(quote: &Quote) -> String {
    format!("line {} (\"{}\")", quote.line, quote.text)
}

/// It follows a colon, and has no full stop of its own.
pub fn cause(why: &Unreadable) -> String {
    match why {
        Unreadable::Empty => "the output is empty".into(),
        Unreadable::NoMoveMade => "it prints no moves".into(),
        Unreadable::OnlyACount => {
            "it prints a number and no moves. A count cannot be checked: print each move, like `A -> C`"
                .into()
        }
        Unreadable::NoMoves => "it is not a list of moves. A move names two pegs, like `A -> C`. \
                                Pictures of the pegs are not read"
            .into(),
        Unreadable::NotUtf8 => "it is not UTF-8 text, and no moves were found in it. Save it as UTF-8".into(),
        Unreadable::SourceCode => "it is source code. Run the program, and check what it prints".into(),
        Unreadable::Shortened => {
            "it prints only the start of its list. Print each move on a line of its own".into()
        }
        Unreadable::Unproved { .. } => "some lines could be moves, but nothing shows that they are".into(),
        Unreadable::Stray { quote, .. } => {
            format!("{} may be a move, but it has other words or pegs than the rest", quoted(quote))
        }
        Unreadable::SeveralWordings { .. } => "lines in more than one wording could be its moves".into(),
        Unreadable::DependsOnLine { quote, .. } => {
            format!("the verdict depends on whether {} is a move", quoted(quote))
        }
        Unreadable::PerfectBackwards { .. } => {
            "they are right only when read backwards. Either each move names its destination first, \
             or the two recursive calls have changed places"
                .into()
        }
        Unreadable::DoubtfulNumbers { .. } => {
            "each move has a number that may be its disk. If it is, the disk numbers are wrong".into()
        }
        Unreadable::SeveralRuns => {
            "it seems to solve the puzzle more than once. Check one example at a time".into()
        }
        Unreadable::SizeInDoubt { solved } => format!(
            "they solve {}, but the output suggests that there are more. Give the number with --disks",
            count(solved, "disk")
        ),
        Unreadable::NothingFitsPattern => "nothing in it fits the pattern".into(),
        Unreadable::PatternFindsPegs(names) => {
            format!("the pattern finds more than three pegs: {}", names.join(", "))
        }
    }
}

/// A `--pattern` to try, and the sentence that leads up to it.
pub struct Advice {
    pub lead: &'static str,
    pub pattern: String,
}

pub fn advice(why: &Unreadable) -> Vec<Advice> {
    match why {
        Unreadable::PerfectBackwards { pattern } => {
            let pieces: Vec<String> =
                pattern.split("{from}").map(|piece| piece.replace("{to}", "{from}")).collect();
            vec![
                Advice { lead: "If the source comes first, add:", pattern: pattern.clone() },
                Advice { lead: "If the destination comes first, add:", pattern: pieces.join("{to}") },
            ]
        }
        Unreadable::DoubtfulNumbers { pattern } => vec![Advice {
            lead: "Add this, with `{disk}` in place of `{}` if that number is the disk:",
            pattern: pattern.clone(),
        }],
        Unreadable::Unproved { pattern }
        | Unreadable::Stray { pattern, .. }
        | Unreadable::SeveralWordings { pattern }
        | Unreadable::DependsOnLine { pattern, .. } => {
            vec![Advice { lead: "Say how one move is worded, for example:", pattern: pattern.clone() }]
        }
        _ => Vec::new(),
    }
}
