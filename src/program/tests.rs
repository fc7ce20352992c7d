use super::*;

struct NoNames;

impl Scope for NoNames {
    type Stop = EvalError;

    fn variable(&self, _: &str) -> Option<Value> {
        None
    }

    fn call(&mut self, _: usize, function: &str, arguments: Vec<Value>) -> Result<Value, EvalError> {
        helper(function, &arguments)
    }
}

fn evaluate(text: &str) -> Result<String, EvalError> {
    Expr::parse(text).unwrap().evaluate(&mut NoNames).map(|value| value.to_string())
}

#[test]
fn numbers_and_texts_past_their_limits_overflow() {
    assert_eq!(evaluate("2 ** 126").unwrap(), "85070591730234615865843651857942052864");
    assert_eq!(evaluate("len('ab' * 5000)").unwrap(), "10000");
    for text in ["2 ** 127", "10 ** 10 ** 30", "'ab' * 5001", "'a' * 10 ** 30", "abs(-2 ** 126 * 2)"] {
        assert!(matches!(evaluate(text), Err(EvalError::Overflow(_))), "{text}");
    }
}

#[test]
fn python_outside_lesson_code_is_refused_by_name_at_its_place() {
    for (source, named, place) in [
        ("for i in x:\n    pass", "`for` loop", "for i"),
        ("def f(n):\n    while n:\n        pass", "`while` loop", "while"),
        ("import os", "`import`", "import"),
        ("total = 0", "global variable", "total"),
        ("def f(n):\n    return [n]", "a list", "[n]"),
        ("def f(n):\n    return n / 2", "`/`", "n / 2"),
        ("def f(n=3):\n    return n", "default", "(n=3)"),
        ("def f(n):\n    assert n", "`assert`", "assert"),
        ("print(1, end='')", "keyword argument", "end"),
        ("open('x')", "no function `open`", "open"),
        ("def f(source):\n    print(sorce)", "no variable `sorce`", "sorce"),
        ("def f(n):\n    f()", "takes 1 argument, not 0", "f()"),
        ("#: Take {m}.\ndef f(n):\n    pass", "no variable `m`", "m}"),
        ("f(1)\ndef f(n):\n    pass", "after the opening call", "f(n)"),
    ] {
        let problem = Program::parse(source).unwrap_err();
        assert!(problem.message.contains(named), "{problem:?}");
        assert!(source[problem.span.start..].starts_with(place), "{problem:?}");
    }
}

#[test]
fn code_past_the_limits_of_size_and_nesting_is_refused() {
    let refusal = |source: String| Program::parse(&source).unwrap_err().message;
    assert!(Program::parse(&format!("print({}1)", "-".repeat(45))).is_ok());
    assert!(refusal(format!("print({}1)", "-".repeat(60))).contains("nested over 50"));
    assert!(refusal(format!("print({})", "(".repeat(30_000))).contains("over 1000 words"));
    assert!(refusal("print(1)\n".repeat(8000)).contains("over 64 KB"));
}

#[test]
fn holes_are_filled_and_doubled_braces_are_plain() {
    let template =
        Template::parse("{{{tower(1 + 2)}}} {count(2 ** 10, '}')}", &Vocabulary::of_holes()).unwrap();
    assert_eq!(template.fill(&mut NoNames).unwrap(), "{disks 1-3} 1,024 }s");
}
