//! One part, made ready for a student: its text filled in and its answers computed.

pub mod part_run;
mod shows;

use crate::english;
use crate::lesson::format::file::{List, Part};
use crate::lesson::format::yaml::is_null;
use crate::lesson::grade::asked::Asked;
use crate::lesson::grade::code_task::CodeTask;
use crate::lesson::grade::coding::{Coding, Edit};
use crate::lesson::grade::exercise::{Exercise, Task};
use crate::lesson::grade::prediction::Prediction;
use crate::lesson::grade::result::Anticipated;
use crate::lesson::grade::specification::Specification;
use crate::lesson::typed::answer::Form;
use crate::lesson::{Block, Flaw, Lesson, Tone};
use crate::program::{Expr, GIVEN, Program};
use crate::puzzle::{Plan, Position, Puzzle, fewest_moves};
use part_run::PartRun;

const MAX_MOVES_BY_HAND: u128 = 255;

pub struct Scene {
    pub opening: Vec<Block>,
    pub exercise: Option<Exercise>,
    /// Shown once the exercise is over.
    pub closing: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Choose,
    Predict(Form),
    Puzzle,
    Code(Edit),
}

/// Each kind, the keys that it must have, and those that it may.
const KINDS: [(&str, Kind, &[&str], &[&str]); 12] = [
    ("choose", Kind::Choose, &["options"], &[]),
    ("number", Kind::Predict(Form::Number), &["answer"], &["mistakes"]),
    ("peg", Kind::Predict(Form::Peg), &["answer"], &["mistakes"]),
    ("move", Kind::Predict(Form::Move), &["answer"], &["mistakes"]),
    ("call", Kind::Predict(Form::Call), &["answer"], &["mistakes"]),
    ("stack", Kind::Predict(Form::Stack), &["answer"], &["mistakes"]),
    ("output", Kind::Predict(Form::Output), &["answer"], &["mistakes"]),
    ("puzzle", Kind::Puzzle, &[], &["position"]),
    ("order", Kind::Code(Edit::Order), &["code"], &["mistakes", "tests"]),
    ("fill", Kind::Code(Edit::Fill), &["code", "answer"], &["mistakes", "tests"]),
    ("repair", Kind::Code(Edit::Repair), &["code", "answer"], &["mistakes", "tests"]),
    ("write", Kind::Code(Edit::Write), &["code", "answer"], &["mistakes", "tests"]),
];

impl Scene {
    pub fn new(lesson: &Lesson, index: usize, draw: usize) -> Result<Self, Flaw> {
        let part = &lesson.file.parts[index];
        let bare = PartRun::bare(lesson, index, draw)?;
        let (before, after, mut exercise) = match kind_of(part, &bare)? {
            Some(Kind::Code(edit)) => {
                let (before, after, exercise) = code_exercise(edit, part, &bare)?;
                (before, after, Some(exercise))
            }
            kind => {
                let stage = bare.running_solver()?;
                let exercise = match kind {
                    Some(Kind::Choose) => Some(choice(part, &stage)?),
                    Some(Kind::Predict(form)) => Some(prediction(form, part, &stage)?),
                    Some(Kind::Puzzle) => Some(puzzle(part, &stage)?),
                    _ => None,
                };
                (stage.clone(), stage, exercise)
            }
        };
        let opening = [before.text("text", part.text.as_ref())?, before.show("show", &part.show)?].concat();
        if let Some(exercise) = &mut exercise {
            exercise.keep_answer_out_of_replies(&opening);
        }
        Ok(Self {
            opening,
            exercise,
            closing: [after.text("explain", part.explain.as_ref())?, after.show("then", &part.then)?]
                .concat(),
        })
    }
}

fn kind_of(part: &Part, stage: &PartRun) -> Result<Option<Kind>, Flaw> {
    let keys = [
        ("ask", part.ask.is_some()),
        ("hints", part.hints.is_some()),
        ("options", part.options.is_some()),
        ("position", part.position.is_some()),
        ("code", part.code.is_some()),
        ("tests", part.tests.is_some()),
        ("answer", part.answer.is_some()),
        ("mistakes", part.mistakes.is_some()),
    ];
    let names = KINDS.map(|(name, ..)| name);
    let Some(name) = part.kind.as_deref().map(|name| name.trim().to_lowercase()) else {
        // With nothing to ask, `ask: null` can only mean that the key is left out.
        let is_left_out = |key: &str| match key {
            "ask" => part.ask.as_deref().is_some_and(is_null),
            "hints" => {
                part.hints.as_ref().is_some_and(|hints| matches!(&hints.0[..], [only] if is_null(only)))
            }
            _ => false,
        };
        return match keys.iter().find(|(key, present)| *present && !is_left_out(key)) {
            Some((key, _)) => {
                let remedy = format!("add `kind:` with {}", english::list(names, "or"));
                Err(stage.flaw(
                    key,
                    format!("`{key}` belongs to an exercise, and this part has no kind"),
                    remedy,
                ))
            }
            None if part.text.is_none() && part.show.0.is_empty() => {
                Err(stage.flaw("id", "this part is empty", "add `text:`"))
            }
            None => Ok(None),
        };
    };
    let Some(&(_, kind, required, optional)) = KINDS.iter().find(|(known, ..)| *known == name) else {
        return Err(stage.flaw(
            "kind",
            format!("there is no kind `{name}`"),
            english::suggestion(&name, names),
        ));
    };
    for (key, present) in keys {
        let is_required = key == "ask" || required.contains(&key);
        if is_required && !present {
            return Err(stage.flaw(
                "kind",
                format!("this kind of exercise needs `{key}`"),
                format!("add `{key}:`"),
            ));
        }
        if present && !is_required && key != "hints" && !optional.contains(&key) {
            return Err(stage.flaw(key, format!("an exercise of kind `{name}` has no `{key}`"), "remove it"));
        }
    }
    if matches!(kind, Kind::Code(_)) && part.solver.is_some() {
        return Err(stage.flaw("solver", "this exercise runs its own `code`", "remove `solver`"));
    }
    Ok(Some(kind))
}

fn exercise(
    part: &Part,
    stage: &PartRun,
    task: Task,
    answer: String,
    mistakes: Vec<Anticipated>,
) -> Result<Exercise, Flaw> {
    let ask = stage.fill("ask", part.ask.as_deref().unwrap_or_default())?;
    Ok(Exercise { ask, task, answer, mistakes, hints: stage.fill_each("hints", part.hints.as_ref())? })
}

fn reply(
    stage: &PartRun,
    key: &str,
    idea: Option<&String>,
    text: Option<&String>,
    show: &List,
) -> Result<Vec<Block>, Flaw> {
    let idea = idea.map(|idea| stage.fill(&format!("{key}.idea"), idea)).transpose()?;
    let idea =
        idea.map(|idea| format!(" You may be thinking that {}. That is not so.", idea.trim_end_matches('.')));
    let verdict = vec![Tone::Wrong.say(format!("Not quite.{}", idea.unwrap_or_default()))];
    Ok([verdict, stage.text(&format!("{key}.reply"), text)?, stage.show(&format!("{key}.show"), show)?]
        .concat())
}

/// `typed` gives what a student who makes the mistake would type.
fn anticipated(
    part: &Part,
    stage: &PartRun,
    typed: impl Fn(&str, &str) -> Result<String, Flaw>,
) -> Result<Vec<Anticipated>, Flaw> {
    let mut all = Vec::new();
    for (index, mistake) in part.mistakes.iter().flatten().enumerate() {
        let key = format!("mistakes.{index}");
        let reply = reply(stage, &key, mistake.idea.as_ref(), Some(&mistake.reply), &mistake.show)?;
        let key = key + ".answer";
        all.push(Anticipated { answer: typed(&key, &mistake.answer)?, key, reply });
    }
    Ok(all)
}

fn choice(part: &Part, stage: &PartRun) -> Result<Exercise, Flaw> {
    let (mut texts, mut right, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
    let options = part.options.as_deref().unwrap_or_default();
    for (index, option) in options.iter().enumerate() {
        let (key, answer) = (format!("options.{index}"), (index + 1).to_string());
        let text = stage.fill(&format!("{key}.text"), &option.text)?;
        if texts.contains(&text) {
            return Err(stage.flaw(
                &format!("{key}.text"),
                "this option is repeated",
                "make each option different",
            ));
        }
        if text.parse().is_ok_and(|number| number != index + 1 && (1..=options.len()).contains(&number)) {
            let message = format!("a student who types {text} chooses option {text}, not this one");
            return Err(stage.flaw(
                &format!("{key}.text"),
                message,
                "use `kind: number`, or write it in words",
            ));
        }
        texts.push(text);
        let is_right = match option.right.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("false" | "no") => false,
            Some("true" | "yes") => true,
            Some(word) if word.chars().all(char::is_alphabetic) => {
                let remedy = "write `true`, or a condition such as `moves() == 7`";
                return Err(stage.flaw(&format!("{key}.right"), "this is neither true nor false", remedy));
            }
            Some(_) => stage
                .evaluate(&format!("{key}.right"), option.right.as_deref().unwrap_or_default())?
                .is_true(),
        };
        if is_right {
            right.push(answer);
        } else {
            let reply = reply(stage, &key, option.idea.as_ref(), option.reply.as_ref(), &option.show)?;
            mistakes.push(Anticipated { key, answer, reply });
        }
    }
    if right.len() != 1 || mistakes.is_empty() {
        let message = format!("{} of the {} are right", right.len(), english::count(texts.len(), "option"));
        return Err(stage.flaw(
            "options",
            message,
            "give two or more options, and `right: true` to exactly one",
        ));
    }
    let condition =
        options.iter().filter_map(|option| option.right.as_deref()).find(|right| right.contains('('));
    let asked = Asked::new(stage.holes(), condition.unwrap_or_default());
    exercise(part, stage, Task::Choose(texts, Box::new(asked)), right.remove(0), mistakes)
}

fn prediction(form: Form, part: &Part, stage: &PartRun) -> Result<Exercise, Flaw> {
    let is_a_peg =
        |text: &str| form == Form::Peg && stage.lesson.names.find(text).is_some() && !GIVEN.contains(&text);
    let computed = |key: &str, text: &str| match is_a_peg(text) {
        true => Ok(text.to_owned()),
        false => stage.evaluate(key, text).map(|value| value.to_string()),
    };
    let written = part.answer.as_deref().unwrap_or_default();
    let answer = computed("answer", written)?;
    let is_typed_in = is_a_peg(written) || Expr::parse(written).is_ok_and(|expr| expr.names().is_empty());
    if is_typed_in && part.numbers.values().any(|listed| listed.0.len() > 1) {
        let remedy = "compute it, as `moves()` or `GOAL` does, or list one number only";
        return Err(stage.flaw("answer", "this answer stays the same when the numbers change", remedy));
    }
    let prediction =
        Prediction { form, names: stage.lesson.names.clone(), asked: Asked::new(stage.holes(), written) };
    exercise(part, stage, Task::Predict(Box::new(prediction)), answer, anticipated(part, stage, computed)?)
}

fn puzzle(part: &Part, stage: &PartRun) -> Result<Exercise, Flaw> {
    let puzzle = &stage.machine.setup().puzzle;
    let given = part.position.as_ref().map(|position| Position::parse(position, &puzzle.names)).transpose();
    let opening = given
        .map_err(|remedy| stage.flaw("position", "this is no position", remedy))?
        .unwrap_or(puzzle.opening());
    match fewest_moves(opening, puzzle.goal, puzzle.rule) {
        0 => {
            return Err(stage.flaw("position", "this puzzle is solved already", "put a disk on another peg"));
        }
        1..=MAX_MOVES_BY_HAND => {}
        _ => {
            return Err(stage.flaw(
                "kind",
                format!("this puzzle takes over {MAX_MOVES_BY_HAND} moves"),
                "use fewer disks",
            ));
        }
    }
    let (mut position, mut shortest) = (opening, Vec::new());
    while let Some(next) = Plan::new(position, puzzle.goal, puzzle.rule).next_move() {
        shortest.push(format!("{} to {}", &puzzle.names[next.from], &puzzle.names[next.to]));
        position = position.with(next.disk, next.to);
    }
    let task = Task::Puzzle(Puzzle { disks: opening.disks(), ..puzzle.clone() }, opening);
    exercise(part, stage, task, shortest.join(", "), Vec::new())
}

/// Also gives the stages before and after the answer: they differ where code is repaired.
fn code_exercise<'a>(
    edit: Edit,
    part: &Part,
    bare: &PartRun<'a>,
) -> Result<(PartRun<'a>, PartRun<'a>, Exercise), Flaw> {
    let code = part.code.as_deref().unwrap_or_default().trim_end();
    let parse = |key: &str, source: &str| {
        Program::parse(source).map_err(|problem| match source == code {
            true => bare.flaw_within("code", source, problem),
            false => bare.flaw(
                key,
                format!("with this answer the code cannot run: {}", problem.message),
                problem.remedy,
            ),
        })
    };
    let unreadable = |key: &str, remedy: String| bare.flaw(key, "this answer does not fit the code", remedy);
    let mut coding = Coding::new(edit, code)
        .map_err(|remedy| bare.flaw("code", "this code does not suit its kind", remedy))?;
    let (key, model) = match &part.answer {
        Some(answer) => ("answer", coding.assemble(answer).map_err(|remedy| unreadable("answer", remedy))?),
        None => ("code", code.to_owned()),
    };
    let solution = parse(key, &model)?;

    let mut calls = bare.fill_each("tests", part.tests.as_ref())?;
    let mut after = solution.clone();
    for (index, call) in calls.iter().enumerate() {
        let called = solution.with_opening_call(call, &bare.lesson.names);
        let called = called.map_err(|problem| bare.flaw_within(&format!("tests.{index}"), call, problem))?;
        if part.call.is_none() && !solution.has_opening_call() {
            after = called;
        }
    }
    let on_several_sizes = calls.is_empty();
    calls.extend(bare.opening_call()?.filter(|_| on_several_sizes));
    let promise = Specification::new(solution, bare.puzzle(), calls, on_several_sizes).map_err(|cause| {
        bare.flaw(
            key,
            format!("this exercise cannot be solved: {cause}"),
            "correct the code, its answer or its tests",
        )
    })?;
    let after = bare.running(after)?;
    let before = if edit == Edit::Repair {
        bare.running(parse("code", code)?).unwrap_or(after.clone())
    } else {
        after.clone()
    };

    let solves = |source: &str| Program::parse(source).is_ok_and(|program| promise.is_kept_by(&program));
    if !coding.make_unsolved(&part.id, solves) {
        return Err(bare.flaw(
            "code",
            "this exercise is solved already",
            "make the code fail until it is answered",
        ));
    }
    let typed = |key: &str, answer: &str| coding.as_typed(answer).map_err(|remedy| unreadable(key, remedy));
    let answer = part.answer.as_deref().map_or(Ok(coding.right_order()), |answer| typed("answer", answer))?;
    let mistakes = anticipated(part, &before, typed)?;
    let exercise =
        exercise(part, &before, Task::Code(Box::new(CodeTask { coding, promise, model })), answer, mistakes)?;
    Ok((before, after, exercise))
}
