//! `hanoi` and `hanoi learn`.

use anyhow::{Result, anyhow, bail};

use super::lessons;
use super::tutor::Tutor;
use crate::cli::Status;
use crate::cli::storage::library;
use crate::cli::storage::store::Store;
use crate::cli::system::signals;
use crate::cli::terminal::console::Console;
use crate::interact::{LessonAction, Prompt, Schedule, Session};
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
    /// Start at this part of the lesson: its number or its id
    #[arg(long, requires = "lesson")]
    part: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let library = library::find(args.lesson.as_deref(), console)?;
    let mut store = if args.present { None } else { Some(Store::open()) };
    let schedule = match &store {
        Some(store) => Schedule::study(&library, store.progress.records(library.origin)),
        None => Some(Schedule::present(&library)),
    };
    let Some(mut schedule) = schedule else {
        say(words::COURSE_IS_OVER, console)?;
        return Ok(Status::Done);
    };
    if let Some(part) = &args.part {
        schedule.at = find_part(part, &library)?;
    }
    let is_finished = converse(schedule, &library, store.as_mut(), console)?;
    let command = args.lesson.as_ref().map_or("hanoi".into(), |lesson| format!("hanoi learn {lesson}"));
    match store {
        Some(store) if !is_finished && store.is_saved() => say(&words::place_is_saved(&command), console)?,
        Some(_) if is_finished && library.chosen.is_some() => say(words::WHAT_NEXT, console)?,
        _ => {}
    }
    Ok(Status::Done)
}

/// Its index in the one lesson that was asked for.
fn find_part(name: &str, library: &Library) -> Result<usize> {
    let [(_, lesson)] = library.asked_for().collect::<Vec<_>>()[..] else {
        bail!(words::PART_OF_WHICH_LESSON)
    };
    lesson.find_part(name).ok_or_else(|| anyhow!(words::no_such_part(name, lesson.part_count())))
}

/// True if the session got to its end.
pub fn converse(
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
    let mut has_quit = false;
    loop {
        if let Some(store) = &mut store {
            store.record(library.origin, session.take_changes());
        }
        if matches!(session.prompt(), Prompt::Over) {
            tutor.show_last(&messages)?;
            return Ok(!has_quit);
        }
        if has_quit {
            return Ok(false);
        }
        let early = tutor.show(&messages)?;
        let action = tutor.read(&mut session, early)?;
        has_quit = action == LessonAction::Quit;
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

pub fn say(text: &str, console: &Console) -> Result<()> {
    let lines = blocks::lines(&Tone::Aside.say(text), console.page());
    console.print([Line::default()].into_iter().chain(lines))
}
