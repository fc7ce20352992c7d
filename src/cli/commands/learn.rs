//! `hanoi`, `hanoi learn` and `hanoi practice`.

use anyhow::Result;

use super::lessons;
use super::tutor::Tutor;
use crate::cli::Status;
use crate::cli::storage::library;
use crate::cli::storage::store::Store;
use crate::cli::system::signals;
use crate::cli::terminal::console::Console;
use crate::interact::{LessonAction, Prompt, Schedule, Session, due_for_practice};
use crate::layout::{Line, blocks};
use crate::lesson::Library;
use crate::view::block::Tone;
use crate::view::contents;
use crate::words::session as words;

/// Take one lesson, or a teacher's file or folder
#[derive(clap::Args, Default)]
#[command(
    after_help = "Examples:\n  hanoi learn 6\n  hanoi learn three-steps --present\n  hanoi learn week-3/"
)]
pub struct Args {
    /// A lesson's id or number from `hanoi lessons`, or a path [default: go on with the course]
    #[arg(value_name = "ID|PATH")]
    lesson: Option<String>,
    /// For a projector: Enter reveals each answer, and nothing is saved
    #[arg(long)]
    present: bool,
}

/// Try missed and skipped exercises again, with new numbers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi practice\n  hanoi practice week-3/")]
pub struct PracticeArgs {
    /// Only one lesson, or a teacher's file or folder [default: the whole course]
    #[arg(value_name = "ID|PATH")]
    lesson: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let library = library::find(args.lesson.as_deref(), console)?;
    let mut store = if args.present { None } else { Some(Store::open()) };
    let schedule = match &store {
        Some(store) => Schedule::study(&library, store.progress.records(library.origin)),
        None => Some(Schedule::present(&library)),
    };
    let Some(schedule) = schedule else {
        say(words::COURSE_IS_OVER, console)?;
        return Ok(Status::Done);
    };
    let is_finished = converse(schedule, &library, store.as_mut(), console)?;
    let command = args.lesson.as_ref().map_or("hanoi".into(), |lesson| format!("hanoi learn {lesson}"));
    match store {
        Some(store) if !is_finished && store.is_saved() => say(&words::place_is_saved(&command), console)?,
        Some(_) if is_finished && library.chosen.is_some() => say(words::WHAT_NEXT, console)?,
        _ => {}
    }
    Ok(Status::Done)
}

pub fn practise(args: &PracticeArgs, console: &Console) -> Result<Status> {
    let library = library::find(args.lesson.as_deref(), console)?;
    let mut store = Store::open();
    let round = Schedule::practice(&library, store.progress.records(library.origin));
    converse(round, &library, Some(&mut store), console)?;
    let left = due_for_practice(&library, store.progress.records(library.origin)).len();
    say(&words::still_to_practise(left), console)?;
    Ok(Status::Done)
}

/// True if the session got to its end.
fn converse(
    schedule: Schedule,
    library: &Library,
    mut store: Option<&mut Store>,
    console: &Console,
) -> Result<bool> {
    let _tidy = signals::at_prompts();
    let mut tutor = Tutor::new(console)?;
    let mut session = Session::new(library, schedule);
    session.has_stepper = console.can_take_the_screen();
    let mut messages = session.begin()?;
    loop {
        if let Some(store) = &mut store {
            store.record(library.origin, session.take_changes());
        }
        let early = tutor.show(&messages)?;
        if matches!(session.prompt(), Prompt::Over) {
            return Ok(true);
        }
        let action = tutor.read(&session, early)?;
        if action == LessonAction::Quit {
            if let Some(store) = store {
                store.record(library.origin, Vec::new());
            }
            return Ok(false);
        }
        if let Some(store) = store.as_ref().filter(|_| session.finishes_lesson(&action)) {
            say(words::LESSON_IS_OVER, console)?;
            lessons::print_bar(
                &contents::rows(&library.lessons, store.progress.records(library.origin)),
                console,
            )?;
        }
        messages = session.act(action)?;
    }
}

fn say(text: &str, console: &Console) -> Result<()> {
    let lines = blocks::lines(&Tone::Aside.say(text), console.page());
    console.print([Line::default()].into_iter().chain(lines))
}
