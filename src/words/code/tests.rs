use super::remark;
use crate::program::{Problem, Program};

fn assert_refused(parse: fn(&str) -> Result<Program, Problem>, source: &str, named: &str, place: &str) {
    let problem = remark(&parse(source).unwrap_err());
    assert!(format!("{}: {}", problem.message, problem.remedy).contains(named), "{problem:?}");
    assert!(source[problem.span.start..].starts_with(place), "{problem:?}");
}

#[test]
fn python_that_the_machine_does_not_run_is_refused_by_name_at_its_place() {
    for (source, named, place) in [
        ("try:\n    pass\nexcept: pass", "`try`", "try"),
        ("with x: pass", "`with`", "with"),
        ("match 1:\n    case 1: pass", "`match`", "match"),
        ("def f():\n    yield 1", "`yield`", "yield"),
        ("class A(B): pass", "inheritance", "B)"),
        ("class A:\n    def __next__(self): pass", "`__next__`", "__next__"),
        ("import os", "module `os`", "os"),
        ("from time import time", "`time.time`", "time"),
        ("open('x')", "`open`", "open"),
        ("x = b'a'", "bytes", "b'a'"),
        ("raise Mine()", "`raise`", "raise"),
        (r"x = '\N{BULLET}'", r"`\N{...}`", "BULLET"),
    ] {
        assert_refused(Program::parse_whole, source, named, place);
        assert_refused(Program::parse, source, "--run", place);
    }
}

#[test]
fn what_cpython_does_not_compile_is_refused() {
    for (source, named, place) in [
        ("if 1:\n\tif 2:\n    y = 2", "tabs and spaces", "y"),
        ("return 1", "outside a function", "return"),
        ("while 1:\n    def f():\n        break", "outside a loop", "break"),
        ("def f(a, a): pass", "two parameters", "a)"),
        ("def f():\n    print(n)\n    global n", "used before this `global`", "n"),
        ("def f():\n    nonlocal n", "no outer function", "n"),
    ] {
        assert_refused(Program::parse_whole, source, named, place);
    }
}

#[test]
fn only_lesson_code_has_its_names_checked_before_it_runs() {
    for (source, named, place) in [
        ("def f(source):\n    print(sorce)", "no variable `sorce` here: did you mean `source`", "sorce"),
        ("def f(n):\n    g(n)", "no function `g`", "g(n)"),
        ("def f(n):\n    f()", "takes 1 argument, not 0", "f()"),
        ("def f(n: integer):\n    pass", "no variable `integer`", "integer"),
        ("def f(n):\n    return true", "`True`", "true"),
        ("def f(n):\n    return 2(n - 1)", "`2 * (...)`", "2("),
        ("#: Take {m}.\ndef f(n):\n    pass", "no variable `m`", "m}"),
        ("f(1)\ndef f(n):\n    pass", "after the opening call", "f(n)"),
        ("N = 3\nmove_disk(1, START, GOAL)", "`N` is given", "N"),
    ] {
        assert_refused(Program::parse, source, named, place);
        assert!(Program::parse_whole(source).is_ok(), "{source}");
    }
}

#[test]
fn code_past_the_limits_of_size_and_nesting_is_refused() {
    let refusal = |source: String| remark(&Program::parse(&source).unwrap_err()).message;
    assert!(Program::parse(&format!("print({}1)", "-".repeat(45))).is_ok());
    assert!(Program::parse(&format!("print([{}])", "1, ".repeat(5000))).is_ok());
    assert!(refusal(format!("print({}1)", "-".repeat(60))).contains("nested over 50"));
    for deep in ["(", "(1, ", "lambda a, b: "] {
        assert!(refusal(format!("print({})", deep.repeat(4000))).contains("over 1000 words"));
    }
    assert!(refusal("print(1)\n".repeat(8000)).contains("over 64 KB"));
}

fn remedy(body: &str) -> String {
    remark(&Program::parse(&format!("def f(n):\n    {}\n", body.replace('\n', "\n    "))).unwrap_err()).remedy
}

#[test]
fn a_slip_is_given_pythons_spelling() {
    for (body, advice) in [
        ("return 2f(n-1) + 1", "`2 * f`"),
        ("return 2(n-1)", "`2 * (...)`"),
        ("if n == 0:\n  return 1\nelse if n == 1:\n  return 2", "`elif`"),
        ("if n =< 1:\n  return 1", "`<=`"),
        ("if n ≥ 1:\n  return 1", "`>=`"),
        ("if (n == 1) {\n  return 1;\n}", "braces"),
        ("if n == 1 || n == 2:\n  return 1", "`or`"),
        ("if n > 1 && n < 3:\n  return 1", "`and`"),
        ("if !n:\n  return 1", "`not`"),
        ("if n = 1:\n  return 1", "`==`"),
        ("if n == 1\n  return 1", "colon"),
        ("if n[1:] == 'a'  # so: short\n  return 1", "colon"),
        ("int m = n - 1", "type"),
        ("return f(n--)", "`n - 1`"),
        ("return n == 0 ? 1 : 2", "`a if test else b`"),
        ("return 2^n - 1", "writes `**`"),
        ("return true", "`True`"),
        ("return n.length()", "`len(text)`"),
        ("print n", "`print(...)`"),
    ] {
        assert!(remedy(body).contains(advice), "{body}: {}", remedy(body));
    }
}

#[test]
fn what_is_in_quotes_or_elsewhere_on_the_line_is_not_blamed() {
    assert!(remedy("print('2n && else if' n)").contains("check the brackets"));
    assert!(!remedy("true = 1\nreturn true + m").contains("`True`"));
}
