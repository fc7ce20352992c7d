//! Spots the ways of Java, C and mathematics on a line that Python cannot take.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// `2n`: the number, and what it multiplies.
    ProductWithoutStar(String, String),
    /// How Python spells the same thing.
    SpeltOtherwise(&'static str),
    Braces,
    AssignmentInTest,
    MissingColon,
    TypeBeforeName,
    Increment,
    QuestionMark,
    LengthAfterDot,
    PrintWithoutBrackets,
}

/// The first group of each pattern is the slip's place. The first pattern that fits is taken.
const PATTERNS: [(&str, Slip); 29] = [
    (r"\b(else\s+if|elseif|elsif)\b", Slip::SpeltOtherwise("elif")),
    (r"(=<|≤)", Slip::SpeltOtherwise("<=")),
    (r"(=>|≥)", Slip::SpeltOtherwise(">=")),
    (r"(!==|=/=|<>|≠)", Slip::SpeltOtherwise("!=")),
    (r"(===)", Slip::SpeltOtherwise("==")),
    (r"(&&)", Slip::SpeltOtherwise("and")),
    (r"(\|\|)", Slip::SpeltOtherwise("or")),
    (r"(?:^|[\s(])(!)[\w(]", Slip::SpeltOtherwise("not")),
    (r"([×·])", Slip::SpeltOtherwise("*")),
    (r"(÷)", Slip::SpeltOtherwise("//")),
    (r"(²)", Slip::SpeltOtherwise("**2")),
    (r"[\w)]\s+(mod)\s+[\w(]", Slip::SpeltOtherwise("%")),
    (r"^\s*(//|/\*)", Slip::SpeltOtherwise("#")),
    (r"(System\.out\.print(?:ln)?|console\.log)", Slip::SpeltOtherwise("print")),
    (r"^\s*(function)\s+\w", Slip::SpeltOtherwise("def")),
    (r"^\s*(?:if|elif|else|def|while|for)\b[^:]*(\{)", Slip::Braces),
    (r"(?:^\s*|\)\s*)([{}])", Slip::Braces),
    (r"^\s*(?:if|elif|while)\b[^:=]*[^=!<>:](=)[^=]", Slip::AssignmentInTest),
    (r"(?:^|[(,])\s*(int|long|double|char|String|boolean|void|var|let|const)\s+\w", Slip::TypeBeforeName),
    (r"\w(\+\+|--)\s*(?:[;,)]|$)", Slip::Increment),
    (r"(\?).*:", Slip::QuestionMark),
    (r"^\s*(print)\s+[\w']", Slip::PrintWithoutBrackets),
    (r"^\s*(?:if|elif|else|def)\b[^:]*(\bthen)\b", Slip::SpeltOtherwise(":")),
    (r"^\s*(?:else|(?:if|elif|def)\b(?:[^:\[]|\[[^\]]*\])*[\w)\]'])()\s*$", Slip::MissingColon),
    (r"(\^)", Slip::SpeltOtherwise("**")),
    (r"\b(true)\b", Slip::SpeltOtherwise("True")),
    (r"\b(false)\b", Slip::SpeltOtherwise("False")),
    (r"\b(null)\b", Slip::SpeltOtherwise("None")),
    (r"(\w+\.(?:length|size))\b", Slip::LengthAfterDot),
];

static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| PATTERNS.map(|(pattern, _)| regex(pattern)).into());
static PRODUCT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:^|[^\w.])([1-9][0-9]*)([A-Za-z]\w*|\()"));
static TEXT_OR_COMMENT: LazyLock<Regex> =
    LazyLock::new(|| regex(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*"#));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and a test compiles them")
}

impl Slip {
    /// The first on a line, and where it is.
    pub fn on_line(line: &str) -> Option<(Self, Range<usize>)> {
        on_line_of(line, 0)
    }
}

/// A slip on the line that holds `place`, and where it is.
pub fn on_line_of(source: &str, place: usize) -> Option<(Slip, Range<usize>)> {
    let place = source.floor_char_boundary(place);
    let start = source[..place].rfind('\n').map_or(0, |end| end + 1);
    let line = without_text(source[start..].lines().next()?);
    let (slip, span) = product(&line).or_else(|| listed(&line))?;
    Some((slip, start + span.start..start + span.end))
}

fn product(line: &str) -> Option<(Slip, Range<usize>)> {
    let found = PRODUCT.captures(line)?;
    let (number, factor) = (found.get(1)?, found.get(2)?);
    let span = number.start()..factor.end();
    // `1e6` is a number.
    if line[span.clone()].parse::<f64>().is_ok() {
        return None;
    }
    Some((Slip::ProductWithoutStar(number.as_str().into(), factor.as_str().into()), span))
}

fn listed(line: &str) -> Option<(Slip, Range<usize>)> {
    for (pattern, (_, slip)) in COMPILED.iter().zip(PATTERNS) {
        if let Some(found) = pattern.captures(line) {
            return Some((slip, found.get(1)?.range()));
        }
    }
    None
}

/// Quoted text and comments are blanked out, byte for byte, so that places stay the same.
fn without_text(line: &str) -> String {
    let mut blanked = line.to_owned();
    for found in TEXT_OR_COMMENT.find_iter(line) {
        let filler = if found.as_str().starts_with('#') { " " } else { "'" };
        blanked.replace_range(found.range(), &filler.repeat(found.len()));
    }
    blanked
}
