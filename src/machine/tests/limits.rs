use super::{lesson, whole, whole_setup};
use crate::machine::{MAX_FRAMES_EVER, Machine};
use crate::run::{Event, Fault, Limit, Mark, Run, Runaway, Stop};

/// The real limit would take an unoptimised build a long time to reach.
const LITTLE_WORK: u64 = 300_000;

fn with_little_work(source: &str) -> Machine {
    let setup = whole_setup(source);
    setup.allowance.set(Some(LITTLE_WORK));
    Machine::run(setup)
}

fn limit_of(run: &Machine) -> Option<Limit> {
    match run.end().fault() {
        Some(Fault::Stopped(Stop::Limit(limit))) => Some(limit),
        _ => None,
    }
}

#[test]
fn work_is_metered_inside_built_ins_too() {
    for source in [
        "while True: pass",
        "sum(range(10 ** 12))",
        "10 ** 12 in iter(range(10 ** 13))",
        "x = 3\nwhile True: x *= x",
        "7 ** 9999999",
        "import math\nmath.factorial(10 ** 9)",
        "pow(3, 2 ** 9999, 2 ** 9999 + 1)",
        "a = [1]\nfor i in range(60): a = [a, a]\nprint(a)",
        "a, b = (1,), tuple([1])\nfor i in range(60): a, b = (a, a), (b, b)\na == b",
        "a = ()\nfor i in range(60): a = (a, a)\nhash(a)",
        "{i * (2 ** 61 - 1) for i in range(5000)}",
        "def f(n, k):\n    if n > 0:\n        f(n - 1, 2 * k)\n        f(n - 1, 2 * k + 1)\nf(50, 1)",
    ] {
        let run = with_little_work(source);
        assert_eq!(limit_of(&run), Some(Limit::Work), "{source}");
    }
}

#[test]
fn memory_is_metered_before_it_is_taken() {
    for source in [
        "9 ** 9 ** 9",
        "1 << 10 ** 10",
        "[0] * 10 ** 10",
        "'ab' * 10 ** 10",
        "list(range(10 ** 10))",
        "'a'.center(10 ** 10)",
        "f'{1:9999999999}'",
        "'%9999999999d' % 1",
        "('a' * 99999).replace('a', 'b' * 99999)",
        "x = [1]\nwhile True: x += x",
        "x = []\nwhile True: x.append('a' * 99999)",
    ] {
        assert_eq!(limit_of(&whole(source)), Some(Limit::Memory), "{source}");
    }
}

#[test]
fn garbage_does_not_count() {
    let run = whole("for i in range(1000):\n    ring = ['a' * 99999]\n    ring.append(ring)\nprint(i)");
    assert_eq!(run.end().fault(), None);
    assert!(run.end.state.bytes() < 1 << 20);
}

#[test]
fn the_run_so_far_can_be_walked_to_its_limit() {
    let source =
        "def f(items):\n    while True:\n        if items:\n            items[0] += 1\nprint(1)\nf([0])";
    let mut run = with_little_work(source);
    let total = run.end().counts().events();
    run.seek(Mark::event(total - 2));
    assert!(run.step() && run.moment().event() == Event::Test(true));
    assert!(run.step() && limit_of(&run).is_some() && run.moment().fault() == run.end().fault());
    assert!(!run.step());
    assert_eq!(run.moment().depth(), 1);
}

#[test]
fn frames_stop_where_cpython_stops_and_at_the_tutors_own_limit() {
    let down = "import sys\ndef f(n):\n    return n and f(n - 1)\n";
    assert_eq!(whole(&format!("{down}f(998)")).end().fault(), None);
    assert_eq!(whole(&format!("{down}f(999)")).end().fault(), Some(Fault::Runaway));
    assert_eq!(whole(&format!("{down}sys.setrecursionlimit(5000)\nf(4998)")).end().fault(), None);
    let endless = whole(&format!("{down}sys.setrecursionlimit(10 ** 9)\nf(-1)"));
    assert_eq!((limit_of(&endless), endless.end().depth()), (Some(Limit::Frames), MAX_FRAMES_EVER - 1));
}

#[test]
fn recursion_that_would_end_is_only_too_deep() {
    for (test, smaller, start, would_end) in [
        ("not x", "x - 1", "2000", true),
        ("not x", "x - 1", "-1", false),
        ("not x", "x[1:]", "[0] * 1100", true),
        ("x == []", "x[1:]", "[0] * 1100", true),
        ("x == ''", "x[1:]", "'a' * 1100", true),
        ("x == ''", "x[1:]", "[0] * 1100", false),
        ("not x", "x + 'a'", "'a'", false),
    ] {
        let run = whole(&format!("def f(x):\n    if {test}:\n        return\n    f({smaller})\nf({start})"));
        assert_eq!(Runaway::of(run.end()).unwrap().is_only_too_deep(), would_end, "{test}, {start}");
    }
}

#[test]
fn a_number_as_text_has_only_so_many_digits() {
    assert_eq!(whole("print(10 ** 4299, '%.1100f' % 0.5)").end().fault(), None);
    let too_long = whole("print(10 ** 4300)").end().fault();
    assert!(matches!(too_long, Some(Fault::Error(said)) if said.starts_with("ValueError")));
    assert!(matches!(whole("'%.1101f' % 0.5").end().fault(), Some(Fault::Unsupported(_))));
}

#[test]
fn too_many_events_to_count_end_the_run() {
    let run = lesson("def f(n):\n    if n > 0:\n        f(n - 1)\n        f(n - 1)\nf(200)", 1);
    assert_eq!(limit_of(&run), Some(Limit::Events));
}

/// Two megabytes is enough even for a build with no optimisation, whose frames are far larger.
#[test]
fn deep_data_never_overflows_a_small_stack() {
    let check = || {
        for wrapped in [
            "[a]",
            "(a,)",
            "{1: a}",
            "{1: a}.values()",
            "frozenset([a])",
            "deque([a])",
            "defaultdict(int, a=a)",
        ] {
            let build = format!(
                "from collections import defaultdict, deque\ndef deep():\n    a = 0\n    for i in range(3000): a = {wrapped}\n    return a\n"
            );
            for action in ["print(deep())", "deep() == deep()", "[deep()] < [deep()]", "hash(deep())"] {
                let mut run = whole(&format!("import sys\nsys.setrecursionlimit(10 ** 6)\n{build}{action}"));
                while run.step() {
                    run.moment().actor();
                }
                assert!(!action.starts_with("print") || limit_of(&run) == Some(Limit::Nesting), "{wrapped}");
            }
        }
        let own = whole("a, b = [], []\na.append(a)\nb.append(b)\nprint(a)\na == b");
        assert_eq!(
            own.end().fault(),
            Some(Fault::Error("RecursionError: maximum recursion depth exceeded in comparison".into()))
        );
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}
