//! Why a piece of code is refused, and what to do about it.

use std::ops::Range;

use crate::english::{self, count};
use crate::program::{
    Construct, EvalError, Invalid, MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS_IN_STATEMENT, Problem, Refusal,
    Slip,
};

/// What is wrong with a piece of someone's text, where, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub message: String,
    /// In bytes of the text.
    pub span: Range<usize>,
    pub remedy: String,
}

pub fn remark(problem: &Problem) -> Remark {
    Remark {
        message: message(&problem.refusal),
        span: problem.span.clone(),
        remedy: remedy(&problem.refusal),
    }
}

/// Why a hole has no value.
pub fn eval_error(error: &EvalError) -> String {
    match error {
        EvalError::Python(error) => error.clone(),
        EvalError::TooLarge => "it is too large".into(),
        EvalError::NotInHole => "a hole cannot do this".into(),
        EvalError::Unset(name) => format!("`{name}` is used before it has a value"),
        EvalError::NotWhole(value) => format!("{value} is not a whole number"),
        EvalError::UnknownFunction(name) => format!("there is no function `{name}` here"),
    }
}

pub fn message(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Syntax { error, .. } => format!("this is not Python: {error}"),
        Refusal::Slip(Slip::SpeltOtherwise("**")) => "this is no power in Python".into(),
        Refusal::Slip(_) => "this is not Python".into(),
        Refusal::Invalid(invalid) => format!("this is not Python: {}", invalidity(invalid)),
        Refusal::LeftOut(construct) => format!("the tutor's own machine does not run {}", name_of(construct)),
        Refusal::NotInHole => "this cannot be worked out here".into(),
        Refusal::TooLong => format!("the code is over {} KB", MAX_SOURCE_BYTES / 1024),
        Refusal::StatementTooLong => {
            format!("an expression has over {MAX_TOKENS_IN_STATEMENT} words and symbols")
        }
        Refusal::TooDeep => format!("this is nested over {MAX_NESTING} deep"),
        Refusal::UnknownVariable { name, .. } | Refusal::NotCalled { name, .. } => {
            format!("there is no variable `{name}` here")
        }
        Refusal::UnknownFunction { name, .. } => format!("there is no function `{name}` here"),
        Refusal::ArgumentCount { name, wanted, given } => {
            format!("`{name}` takes {}, not {given}", count(*wanted, "argument"))
        }
        Refusal::DefinedAlready(name) => format!("`{name}` is defined already"),
        Refusal::DefinedAfterCall => "this function is defined after the opening call".into(),
        Refusal::Given(name) => format!("`{name}` is given"),
        Refusal::UnknownRule => "there is no such rule".into(),
        Refusal::NotACall => "this is not a call".into(),
        Refusal::LoneBrace => "this brace has no partner".into(),
    }
}

/// An answer is in no file, so `--run` cannot help it.
pub fn remedy_in_a_lesson(refusal: &Refusal) -> String {
    if matches!(refusal, Refusal::LeftOut(_)) { "write it in another way".into() } else { remedy(refusal) }
}

pub fn remedy(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Syntax { at, .. } => remedy_for_character(*at).into(),
        Refusal::Slip(slip) => remedy_for_slip(slip),
        Refusal::Invalid(invalid) => remedy_for_invalidity(invalid).into(),
        Refusal::LeftOut(_) => "rewrite it, or put --run before the file to use your own Python".into(),
        Refusal::NotInHole => "use values, operators, indexes and calls".into(),
        Refusal::TooLong => "shorten it".into(),
        Refusal::StatementTooLong => "split it, or close its brackets".into(),
        Refusal::TooDeep => "split it up".into(),
        Refusal::UnknownVariable { name, known } | Refusal::UnknownFunction { name, known } => {
            english::suggestion(name, known.iter().map(String::as_str))
        }
        Refusal::NotCalled { name, takes_arguments: false } => format!("it is a function: write `{name}()`"),
        Refusal::NotCalled { name, takes_arguments: true } => {
            format!("it is a function: write `{name}(...)`")
        }
        Refusal::ArgumentCount { wanted, .. } => format!("call it with {}", count(*wanted, "argument")),
        Refusal::DefinedAlready(_) => "remove this function, or give it another name".into(),
        Refusal::DefinedAfterCall => "move the opening call to the end of the file".into(),
        Refusal::Given(_) => "choose another name".into(),
        Refusal::UnknownRule => "use \"adjacent\" or \"cyclic\"".into(),
        Refusal::NotACall => "write a call, such as factorial(3)".into(),
        Refusal::LoneBrace => "write a hole as {N}, and a plain brace as {{ or }}".into(),
    }
}

fn name_of(construct: &Construct) -> String {
    match construct {
        Construct::Code(code) => format!("`{code}`"),
        Construct::Module(name) => format!("the module `{name}`"),
        Construct::Inheritance => "inheritance".into(),
        Construct::Bytes => "bytes".into(),
        Construct::ComplexNumber => "complex numbers".into(),
        Construct::OwnError => "this kind of `raise`".into(),
        Construct::Other => "this kind of code".into(),
    }
}

fn invalidity(invalid: &Invalid) -> String {
    match invalid {
        Invalid::TabsAndSpaces => "tabs and spaces are mixed in the indentation".into(),
        Invalid::ReturnOutsideFunction => "`return` is outside a function".into(),
        Invalid::OutsideLoop(keyword) => format!("`{keyword}` is outside a loop"),
        Invalid::RepeatedParameter => "two parameters have this name".into(),
        Invalid::DeclaredLate(keyword, name) => format!("`{name}` is used before this `{keyword}`"),
        Invalid::NoOuterVariable(name) => format!("no outer function has a variable `{name}`"),
        Invalid::MisplacedStar => "a `*` cannot stand here".into(),
    }
}

fn remedy_for_invalidity(invalid: &Invalid) -> &'static str {
    match invalid {
        Invalid::TabsAndSpaces => "indent with spaces only",
        Invalid::ReturnOutsideFunction => "indent it under a `def`",
        Invalid::OutsideLoop(_) => "to leave a function, use `return`",
        Invalid::RepeatedParameter => "rename one",
        Invalid::DeclaredLate(..) => "put this line first in the function, and name no parameter in it",
        Invalid::NoOuterVariable(_) => "for a variable of the top level, use `global`",
        Invalid::MisplacedStar => "leave it out",
    }
}

/// Code that has been through a word processor or a web page has these.
fn remedy_for_character(character: Option<char>) -> &'static str {
    match character {
        Some('“' | '”' | '‘' | '’') => "use straight quotes, not curly ones",
        Some('–' | '—' | '−') => "use a plain `-`, not a dash",
        Some('\u{a0}') => "use a plain space, not a no-break one",
        Some('\u{1b}') => "remove the terminal's colour codes",
        _ => "check the brackets, quotes, colons and indentation here",
    }
}

pub fn remedy_for_slip(slip: &Slip) -> String {
    match slip {
        Slip::ProductWithoutStar(number, factor) => {
            format!("to multiply, write `{number} * {}`", factor.replace('(', "(...)"))
        }
        Slip::SpeltOtherwise(spelling) => format!("Python writes `{spelling}`"),
        Slip::Braces => "use no braces: end the line with `:`, and indent the lines under it".into(),
        Slip::AssignmentInTest => "to compare, write `==`; one `=` gives a variable its value".into(),
        Slip::MissingColon => "end this line with a colon, `:`".into(),
        Slip::TypeBeforeName => "leave this word out: Python needs no type before a name".into(),
        Slip::Increment => "Python has no `++` or `--`: write it like `n + 1` or `n - 1`".into(),
        Slip::QuestionMark => "Python writes `a if test else b`".into(),
        Slip::LengthAfterDot => "Python writes it like `len(text)`".into(),
        Slip::PrintWithoutBrackets => "write `print(...)`, with brackets".into(),
    }
}

#[cfg(test)]
mod tests;
