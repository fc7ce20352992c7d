use super::*;

struct NoNames;

impl Scope for NoNames {
    type Stop = EvalError;

    fn variable(&self, _: &str) -> Option<Value> {
        None
    }

    fn call(&mut self, function: &str, arguments: Vec<Value>) -> Result<Value, EvalError> {
        helper(function, &arguments)
    }
}

fn evaluate(text: &str) -> Result<String, EvalError> {
    Expr::parse(text).unwrap().evaluate(&mut NoNames).map(|value| value.to_string())
}

#[test]
fn a_hole_has_pythons_values_within_a_limit() {
    assert_eq!(evaluate("2 ** 130 // 2").unwrap(), "680564733841876926926749214863536422912");
    assert_eq!(
        evaluate("f'{sorted([3, 1])[1:] + [1 / 4]} {\"a b\".split()}'").unwrap(),
        "[3, 0.25] ['a', 'b']"
    );
    for text in ["10 ** 10 ** 30", "'a' * 10 ** 7", "[0] * 10 ** 6"] {
        assert!(evaluate(text).is_err(), "{text}");
    }
}

#[test]
fn holes_are_filled_and_doubled_braces_are_plain() {
    let template =
        Template::parse("{{{tower(1 + 2)}}} {count(2 ** 10, '}')}", &Vocabulary::of_holes()).unwrap();
    assert_eq!(template.fill(&mut NoNames).unwrap(), "{disks 1-3} 1,024 }s");
}
