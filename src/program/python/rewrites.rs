//! The near misses of an expression: what a student may have meant to write in its place.

use ruff_python_ast::{self as ast, BoolOp, Expr as Py, Operator, UnaryOp};

use super::search::name_of;
use super::source::Source;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const USUAL_SLICES: [&str; 4] = ["1:", ":-1", "1:-1", ":1"];
const OPPOSITES: [(&str, &str); 6] = [
    ("min", "max"),
    ("any", "all"),
    ("sum", "max"),
    ("append", "extend"),
    ("left", "right"),
    ("upper", "lower"),
];

/// `variables` are those of the function that it is in.
pub fn rewrites(node: &Py, source: &Source, variables: &[&str]) -> Vec<String> {
    let text = source.text_of(node);
    let mut all = match node {
        Py::NumberLiteral(_) => match text.parse::<i32>().map(i64::from) {
            Ok(number) => [number + 1, number - 1, 0, 1, -1].map(|other| format!("({other})")).into(),
            Err(_) => Vec::new(),
        },
        Py::BooleanLiteral(truth) => vec![if truth.value { "False" } else { "True" }.into()],
        Py::Name(name) if name.ctx.is_load() && variables.contains(&text) => {
            let mut all = vec![format!("({text} - 1)"), format!("({text} + 1)"), format!("[{text}]")];
            all.extend([format!("{text}[1:]"), format!("{text}[:-1]")]);
            all.extend(variables.iter().map(|other| other.to_string()));
            all
        }
        Py::Name(name) => opposites(&name.id).into_iter().map(String::from).collect(),
        Py::Attribute(field) => {
            let owner = source.text_of(&*field.value);
            opposites(&field.attr).into_iter().map(|other| format!("{owner}.{other}")).collect()
        }
        Py::BinOp(sum) => of_operation(sum, source),
        Py::BoolOp(logic) => {
            let sides: Vec<String> =
                logic.values.iter().map(|side| format!("({})", source.text_of(side))).collect();
            vec![sides.join(if logic.op == BoolOp::And { " or " } else { " and " })]
        }
        Py::UnaryOp(unary) if matches!(unary.op, UnaryOp::Not | UnaryOp::USub) => {
            vec![format!("({})", source.text_of(&*unary.operand))]
        }
        Py::Compare(compare) if compare.ops.len() == 1 => {
            let (left, right) = (source.text_of(&*compare.left), source.text_of(&compare.comparators[0]));
            let mut all: Vec<String> = COMPARISONS.map(|sign| format!("({left}) {sign} ({right})")).into();
            all.push(format!("not ({text})"));
            all
        }
        Py::Slice(slice) => of_slice(slice, source),
        Py::Subscript(item) if item.ctx.is_load() => {
            let (whole, index) = (source.text_of(&*item.value), source.text_of(&*item.slice));
            let rest = item.slice.is_number_literal_expr().then(|| format!("{whole}[{index}:]"));
            [format!("[{text}]"), whole.into()].into_iter().chain(rest).collect()
        }
        Py::List(list) if list.elts.len() == 1 => vec![format!("({})", source.text_of(&list.elts[0]))],
        Py::Call(call) => of_call(call, text, source),
        _ => Vec::new(),
    };
    all.retain(|other| other != text && *other != format!("({text})"));
    all
}

/// What a base case usually returns.
pub fn base_values(variables: &[&str]) -> Vec<String> {
    let constants = ["0", "1", "-1", "True", "False", "None", "''", "[]", "[[]]", "['']"];
    let mut all: Vec<String> = constants.map(String::from).into();
    for variable in variables {
        all.extend([variable.to_string(), format!("{variable}[0]"), format!("[{variable}]")]);
    }
    all
}

/// How a base case is usually recognised.
pub fn base_tests(variables: &[&str]) -> Vec<String> {
    let mut all = Vec::new();
    for variable in variables {
        all.extend([format!("not {variable}"), format!("len({variable}) <= 1")]);
    }
    all
}

fn opposites(name: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    for (one, other) in OPPOSITES {
        if name == one {
            found.push(other);
        } else if name == other {
            found.push(one);
        }
    }
    found
}

pub fn other_operators(operator: Operator) -> &'static [&'static str] {
    match operator {
        Operator::Add => &["-", "*"],
        Operator::Sub => &["+", "//"],
        Operator::Mult => &["+", "**"],
        Operator::Div | Operator::Mod => &["//"],
        Operator::FloorDiv => &["%", "/", "-"],
        Operator::Pow => &["*"],
        _ => &[],
    }
}

fn of_operation(sum: &ast::ExprBinOp, source: &Source) -> Vec<String> {
    let (left, right) = (source.text_of(&*sum.left), source.text_of(&*sum.right));
    let mut all =
        vec![format!("({left})"), format!("({right})"), format!("(({right}) {} ({left}))", sum.op.as_str())];
    all.extend(other_operators(sum.op).iter().map(|sign| format!("(({left}) {sign} ({right}))")));
    if sum.op == Operator::Add {
        all.push(format!("max({left}, {right})"));
    }
    all
}

fn of_slice(slice: &ast::ExprSlice, source: &Source) -> Vec<String> {
    let mut all: Vec<String> = USUAL_SLICES.map(String::from).into();
    match (slice.lower.as_deref(), slice.upper.as_deref()) {
        (Some(lower), None) => all.push(format!(":{}", source.text_of(lower))),
        (None, Some(upper)) => all.push(format!("{}:", source.text_of(upper))),
        _ => {}
    }
    all
}

fn of_call(call: &ast::ExprCall, text: &str, source: &Source) -> Vec<String> {
    let mut all = vec![format!("({text} + 1)"), format!("({text} - 1)")];
    let arguments: Vec<&str> = call.arguments.args.iter().map(|argument| source.text_of(argument)).collect();
    if let (Some("max" | "min"), [first, second]) = (name_of(&call.func), &arguments[..]) {
        all.push(format!("(({first}) + ({second}))"));
    }
    all
}
