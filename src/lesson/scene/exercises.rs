//! Builds a choice, a prediction or a puzzle from its keys.

use super::part_run::PartRun;
use crate::lesson::block::Block;
use crate::lesson::feedback::Feedback;
use crate::lesson::flaw::{Flaw, FlawKind};
use crate::lesson::format::file::OptionEntry;
use crate::lesson::format::idea::Idea;
use crate::lesson::grade::asked::Asked;
use crate::lesson::grade::exercise::{Exercise, Task};
use crate::lesson::grade::prediction::Prediction;
use crate::lesson::grade::result::Anticipated;
use crate::lesson::typed::form::{Form, Reader};
use crate::lesson::typed::vocabulary::{NOTHING, move_as_typed};
use crate::program::{Expr, GIVEN};
use crate::puzzle::{Plan, Position, Puzzle, fewest_moves};

pub const MAX_MOVES_BY_HAND: u128 = 255;

pub fn exercise(
    run: &PartRun,
    task: Task,
    answer: String,
    mistakes: Vec<Anticipated>,
) -> Result<Exercise, Flaw> {
    let ask = run.fill("ask", run.part().ask.as_deref().unwrap_or_default())?;
    let hints = run.fill_each("hints", run.part().hints.as_deref().unwrap_or_default())?;
    Ok(Exercise { ask, task, answer, mistakes, hints })
}

/// `None` if the idea is in the author's own words.
fn listed(idea: Option<&String>) -> Option<&'static Idea> {
    Idea::find(idea?)
}

fn reply(
    run: &PartRun,
    key: &str,
    idea: Option<&String>,
    text: Option<&String>,
    show: &[String],
) -> Result<Vec<Block>, Flaw> {
    let belief = listed(idea).map(|idea| &idea.belief).or(idea);
    let idea = belief.map(|belief| run.fill(&format!("{key}.idea"), belief)).transpose()?;
    let mut reply = vec![Feedback::Wrong { idea }.into()];
    reply.extend(run.text(&format!("{key}.reply"), text)?);
    reply.extend(run.show(&format!("{key}.show"), show)?);
    Ok(reply)
}

/// `typed` gives what a student who makes the mistake would type.
pub fn anticipated(
    run: &PartRun,
    typed: impl Fn(&str, &str) -> Result<String, Flaw>,
) -> Result<Vec<Anticipated>, Flaw> {
    let mut all = Vec::new();
    for (index, mistake) in run.part().mistakes.iter().flatten().enumerate() {
        let key = format!("mistakes.{index}");
        let reply = reply(run, &key, mistake.idea.as_ref(), Some(&mistake.reply), &mistake.show)?;
        let key = key + ".answer";
        all.push(Anticipated {
            answer: typed(&key, &mistake.answer)?,
            key,
            reply,
            idea: listed(mistake.idea.as_ref()),
        });
    }
    Ok(all)
}

pub fn choice(run: &PartRun) -> Result<Exercise, Flaw> {
    let (mut texts, mut right, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
    let options = run.part().options.as_deref().unwrap_or_default();
    for (index, option) in options.iter().enumerate() {
        let (key, answer) = (format!("options.{index}"), (index + 1).to_string());
        let text_key = format!("{key}.text");
        let text = run.fill(&text_key, &option.text)?;
        if texts.contains(&text) {
            return Err(run.flaw(&text_key, FlawKind::RepeatedOption));
        }
        if text.parse().is_ok_and(|number| number != index + 1 && (1..=options.len()).contains(&number)) {
            return Err(run.flaw(&text_key, FlawKind::OptionIsOtherNumber(text)));
        }
        texts.push(text);
        if is_right(run, &format!("{key}.right"), option)? {
            right.push(answer);
        } else {
            let reply = reply(run, &key, option.idea.as_ref(), option.reply.as_ref(), &option.show)?;
            mistakes.push(Anticipated { key, answer, reply, idea: listed(option.idea.as_ref()) });
        }
    }
    if right.len() != 1 || mistakes.is_empty() {
        return Err(run.flaw("options", FlawKind::RightOptions { right: right.len(), options: texts.len() }));
    }
    let condition =
        options.iter().filter_map(|option| option.right.as_deref()).find(|right| right.contains('('));
    let asked = Asked::new(run.holes(), condition.unwrap_or_default());
    exercise(run, Task::Choose(texts, Box::new(asked)), right.remove(0), mistakes)
}

fn is_right(run: &PartRun, key: &str, option: &OptionEntry) -> Result<bool, Flaw> {
    let Some(written) = &option.right else { return Ok(false) };
    match written.to_lowercase().as_str() {
        "false" | "no" => Ok(false),
        "true" | "yes" => Ok(true),
        word if word.chars().all(char::is_alphabetic) => Err(run.flaw(key, FlawKind::NeitherTrueNorFalse)),
        _ => Ok(run.evaluate(key, written)?.is_true()),
    }
}

pub fn prediction(form: Form, run: &PartRun) -> Result<Exercise, Flaw> {
    let written = run.part().answer.as_deref().unwrap_or_default();
    let answer = computed(form, run, "answer", written)?;
    let is_typed_in =
        is_a_peg(form, run, written) || Expr::parse(written).is_ok_and(|expr| expr.names().is_empty());
    if is_typed_in && run.part().numbers.values().any(|listed| listed.len() > 1) {
        return Err(run.flaw("answer", FlawKind::FixedAnswer));
    }
    let has_pegs = run.machine.setup().program.is_puzzle;
    let reader = Reader { form, names: run.lesson.names().clone(), has_pegs, right: answer.clone() };
    let prediction = Prediction { reader, asked: Asked::new(run.holes(), written) };
    let mistakes = anticipated(run, |key, text| computed(form, run, key, text))?;
    exercise(run, Task::Predict(Box::new(prediction)), answer, mistakes)
}

/// Where a peg is asked for, its bare name is no expression.
fn is_a_peg(form: Form, run: &PartRun, text: &str) -> bool {
    form == Form::Peg && run.lesson.names().find(text).is_some() && !GIVEN.contains(&text)
}

fn computed(form: Form, run: &PartRun, key: &str, text: &str) -> Result<String, Flaw> {
    if is_a_peg(form, run, text) {
        return Ok(text.to_owned());
    }
    let value = run.evaluate(key, text)?;
    Ok(match form {
        Form::Value => value.quoted(),
        // An empty line is no answer: it asks for the question again.
        Form::Output if value.to_string().trim().is_empty() => NOTHING.into(),
        _ => value.to_string(),
    })
}

pub fn puzzle(run: &PartRun) -> Result<Exercise, Flaw> {
    let puzzle = run.puzzle();
    let opening = match &run.part().position {
        Some(text) => Position::parse(text, &puzzle.names)
            .map_err(|why| run.flaw("position", FlawKind::Position(why)))?,
        None => puzzle.opening(),
    };
    match fewest_moves(opening, puzzle.goal, puzzle.rule) {
        0 => return Err(run.flaw("position", FlawKind::SolvedPuzzle)),
        1..=MAX_MOVES_BY_HAND => {}
        _ => return Err(run.flaw("kind", FlawKind::LongPuzzle)),
    }
    let (mut position, mut shortest) = (opening, Vec::new());
    while let Some(next) = Plan::new(position, puzzle.goal, puzzle.rule).next_move() {
        shortest.push(move_as_typed(next, &puzzle.names));
        position = position.with(next.disk, next.to);
    }
    let task = Task::Puzzle(Puzzle { disks: opening.disks(), ..puzzle }, opening);
    exercise(run, task, shortest.join(", "), Vec::new())
}
