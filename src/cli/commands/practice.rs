//! `hanoi practice`.

use anyhow::{Result, anyhow, ensure};

use super::learn::{converse, say};
use crate::cli::Status;
use crate::cli::storage::library;
use crate::cli::storage::store::Store;
use crate::cli::terminal::console::Console;
use crate::interact::{Schedule, Topic, waiting_for_practice};
use crate::lesson::{Idea, Lesson, Library};
use crate::misspelling::nearest;
use crate::words::practice as words;

/// Practise with fresh questions, your weakest ideas first
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi practice\n  hanoi practice --topic \"base case\"\n  \
    hanoi practice --exam\n  hanoi practice week-3/")]
pub struct Args {
    /// Only one lesson, or a teacher's file or folder [default: the whole course]
    #[arg(value_name = "ID|PATH")]
    lesson: Option<String>,
    /// Only this: a lesson, an idea from `hanoi progress report`, or a word such as `lists`
    #[arg(long)]
    topic: Option<String>,
    /// A mixed paper with no hints, marked at the end
    #[arg(long)]
    exam: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let library = library::find(args.lesson.as_deref(), console)?.with_bank()?;
    let topic = match &args.topic {
        Some(name) => find_topic(name, &library)?,
        None => Topic::Any,
    };
    let mut store = Store::open();
    let records = store.progress.records(library.origin);
    let schedule = if args.exam {
        Schedule::exam(&library, records, &topic)
    } else {
        Schedule::practice(&library, records, &topic)
    };
    if schedule.visits.is_empty() {
        ensure!(topic == Topic::Any, words::NOTHING_ON_TOPIC);
        say(if args.exam { words::NO_EXAM_QUESTIONS } else { words::NO_EXERCISES }, console)?;
        return Ok(Status::Done);
    }
    converse(schedule, &library, Some(&mut store), console)?;
    let waiting = waiting_for_practice(&library, store.progress.records(library.origin), &topic);
    say(&words::still_to_practise(waiting), console)?;
    Ok(Status::Done)
}

fn find_topic(name: &str, library: &Library) -> Result<Topic> {
    Topic::find(name, library).ok_or_else(|| {
        let ideas = Idea::all().iter().map(|idea| idea.id.as_str());
        anyhow!(words::no_such_topic(
            name,
            nearest(name, library.taught().iter().map(Lesson::id).chain(ideas))
        ))
    })
}
