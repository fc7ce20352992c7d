//! What views are told.

use super::{classic_with, lesson, whole, whole_setup};
use crate::machine::{Judge, Machine, Setup};
use crate::run::{CallKind, Counter, Event, Fault, Mark, Run, Stop, Unsupported, Value, Variable};

fn at(run: &mut Machine, counter: Counter, number: u128) {
    run.seek(Mark { counter, number });
}

fn listed(variables: &[Variable]) -> String {
    variables
        .iter()
        .map(|variable| format!("{}={}", variable.name, variable.value))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_frame_has_its_arguments_as_they_were_and_its_variables_as_they_are() {
    let mut run = whole(
        "def f(path, n):\n    path.append(n)\n    if n:\n        f(path, n - 1)\n    print()\nall = []\nf(all, 1)",
    );
    at(&mut run, Counter::Prints, 1);
    let [top_level, outer, inner] = [0, 1, 2].map(|depth| run.moment().frame(depth));
    assert_eq!([listed(&outer.arguments), listed(&inner.arguments)], ["path=[] n=1", "path=[1] n=0"]);
    assert_eq!([listed(&top_level.assigned), listed(&inner.assigned)], ["all=[1, 0]", "path=[1, 0]"]);
    // The two are equal only if they have one identity.
    assert_eq!(top_level.variable("all"), inner.variable("path"));
}

#[test]
fn a_return_shows_its_working() {
    let mut run = whole(
        "def total(xs):\n    if not xs:\n        return 0\n    return xs.pop() + total(xs)\ntotal([1, 4])",
    );
    at(&mut run, Counter::Calls, 2);
    assert_eq!(run.moment().frame(1).working.unwrap(), "4 + ?");
    at(&mut run, Counter::Returns, 2);
    assert_eq!([1, 2].map(|depth| run.moment().frame(depth).working.unwrap()), ["4 + 1", "1 + 0"]);
}

#[test]
fn a_dropped_result_a_constructor_and_a_base_case_are_told_apart() {
    let source = "class A:\n    def __init__(self): pass\ndef f(n):\n    if n:\n        return f(n - 1)\n    A()\nf(1)";
    let mut run = whole(source);
    at(&mut run, Counter::Calls, 3);
    let moment = run.moment();
    assert_eq!(
        [1, 2, 3].map(|depth| moment.frame(depth).kind),
        [CallKind::Lone, CallKind::Valued, CallKind::Constructor]
    );
    assert_eq!([1, 2, 3].map(|depth| moment.is_base_case(depth)), [false, true, false]);
}

#[test]
fn comprehensions_generators_and_built_ins_are_not_calls() {
    let mut run = whole("def f(n):\n    return n\nprint(max([sum(f(i) for i in [1])], key=lambda v: v))");
    assert_eq!((run.end().counts().calls(), run.deepest()), (2, 1));
    at(&mut run, Counter::Calls, 2);
    assert_eq!((&*run.moment().top().name, run.moment().frame(0).line), ("<lambda>", 3));
}

#[test]
fn a_hit_in_a_cache_is_an_event() {
    let run = whole("from functools import cache\n@cache\ndef f(n, k=2):\n    return n * k\nf(3)\nf(3)");
    let Event::Cached(cached) = run.end().event() else { panic!() };
    assert_eq!((listed(&cached.arguments).as_str(), &cached.result), ("n=3 k=2", &Value::Int(6)));
}

#[test]
fn changes_come_only_when_asked_for_and_renumber_nothing() {
    let mut run = whole(
        "def f(xs):\n    for i in range(1):\n        xs[i], n = 5, i + 1\n    xs.pop()\n    xs.count(1)\nys = [0, 0]\nf(ys)\nys += [1]",
    );
    let mut stops = Vec::new();
    while run.step_to_change() {
        stops.push(match run.moment().event() {
            Event::Change(change) => {
                format!("{}: {}: {}", run.moment().top().line, change.code, listed(&change.variables))
            }
            _ => format!("event {}", run.moment().counts().events()),
        });
    }
    let expected = [
        "6: ys = [0, 0]: ys=[0, 0]",
        "event 1",
        "2: for i in range(1):: i=0",
        "3: xs[i], n = 5, i + 1: xs=[5, 0] n=1",
        "4: xs.pop(): xs=[5]",
        "event 2",
        "8: ys += [1]: ys=[5, 1]",
    ];
    assert_eq!(stops, expected);
}

#[test]
fn a_program_reads_its_input_and_its_arguments() {
    let setup =
        whole_setup("import sys\nprint(input(), sys.argv[1:])\nif input('more? ') == 'y':\n    input()");
    let given = |input: &[&str]| {
        let (command_line, input) =
            (vec!["mine.py".into(), "3".into()], input.iter().map(|&line| line.into()).collect());
        Machine::run(Setup { command_line, input, ..setup.clone() })
    };
    let mut run = given(&["a", "n", "unread"]);
    assert_eq!(run.lines_read(), ["a", "n"]);
    at(&mut run, Counter::Prints, 1);
    assert!(matches!(run.moment().event(), Event::Print(printed) if printed.text == "a ['3']"));
    let short = given(&["a", "y"]);
    assert_eq!((short.end().fault(), short.end().top().line), (Some(Fault::Stopped(Stop::NoInput)), 4));
}

#[test]
fn what_cannot_be_done_exactly_stops_the_run_at_its_line() {
    for (code, what) in [
        ("'a'.encode()", Unsupported::Code("str.encode".into())),
        ("import collections as c; c.OrderedDict()", Unsupported::Code("collections.OrderedDict".into())),
        ("from collections import deque; deque([], 2)", Unsupported::Code("deque(maxlen=)".into())),
        (
            "from collections import deque; deque().maxlen",
            Unsupported::Code("collections.deque.maxlen".into()),
        ),
        ("from collections import Counter as C; C() - C()", Unsupported::Code("Counter - …".into())),
        ("from collections import Counter as C; C() <= C()", Unsupported::Code("Counter <= …".into())),
        ("from collections import Counter as C; {} | C()", Unsupported::Code("… | Counter".into())),
        (
            "from collections import Counter as C; C().elements()",
            Unsupported::Code("Counter.elements".into()),
        ),
        (
            "from collections import Counter as C; C('a').update({})",
            Unsupported::Code("Counter.update(dict)".into()),
        ),
        ("import random; random.seed(0.5)", Unsupported::Code("random.seed(0.5)".into())),
        ("import random; random.gauss(0, 1)", Unsupported::Code("random.gauss".into())),
        ("(-8) ** 0.5", Unsupported::ComplexNumber),
    ] {
        let run = whole(&format!("print(1)\n{code}"));
        assert_eq!((run.end().fault(), run.end().top().line), (Some(Fault::Unsupported(what)), 2));
    }
}

#[test]
fn without_a_judge_a_wrong_solver_runs_to_its_end() {
    let run =
        lesson(&classic_with("move(n - 1, source, spare, target)", "move(n - 1, source, target, spare)"), 4);
    assert_eq!(run.end().counts().moves(), 1);
    assert_eq!(
        Machine::run(Setup { judge: Judge::Nothing, ..run.setup().clone() }).end().counts().moves(),
        15
    );
}
