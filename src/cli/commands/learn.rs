//! `hanoi`, `hanoi learn` and `hanoi practice`.

use anyhow::Result;

use super::lessons;
use super::tutor::Tutor;
use crate::cli::Status;
use crate::cli::storage::library::Library;
use crate::cli::storage::store::Store;
use crate::cli::system::signals;
use crate::cli::terminal::console::Console;
use crate::interact::{Command, Mode, Prompt, Session, Stop};
use crate::layout::{Line, blocks};
use crate::lesson::{Lesson, Tone};

/// A longer list would be too daunting to start.
const PRACTICE_ROUND: usize = 8;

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
    let library = Library::find(args.lesson.as_deref(), console)?;
    let mut store = (!args.present).then(Store::open);
    let (mut lesson, mut part) = (library.chosen.unwrap_or(0), 0);
    if let Some(shelf) = store.as_ref().map(|store| store.progress.shelf(library.origin)) {
        match library.chosen.or_else(|| shelf.lesson_to_resume(&library.lessons)) {
            Some(resumed) => lesson = resumed,
            None if args.lesson.is_some() => {}
            None => {
                let next = "You have been through every lesson. `hanoi practice` brings back what you missed, \
                            and `hanoi learn 9` takes one lesson again.";
                return say(next, console).map(|()| Status::Done);
            }
        }
        part = shelf.part_to_resume(&library.lessons[lesson]);
    }
    let stops: Vec<Stop> =
        library.asked_for().flat_map(|(number, lesson)| every_part(number, lesson)).collect();
    let start = stops.iter().position(|stop| (stop.number, stop.part) == (lesson + 1, part)).unwrap_or(0);
    let session = Session::new(stops, start, if args.present { Mode::Present } else { Mode::Study });
    let is_finished = converse(session, &library, store.as_mut(), console)?;
    let command = args.lesson.as_ref().map_or("hanoi".into(), |lesson| format!("hanoi learn {lesson}"));
    match store {
        Some(store) if !is_finished && store.is_saved() => {
            say(&format!("Your place is saved. `{command}` goes on from here."), console)?
        }
        Some(_) if is_finished && library.chosen.is_some() => {
            say("`hanoi` goes on with the course. `hanoi practice` brings back what you missed.", console)?
        }
        _ => {}
    }
    Ok(Status::Done)
}

fn every_part(number: usize, lesson: &Lesson) -> impl Iterator<Item = Stop<'_>> {
    (0..lesson.part_ids().count()).map(move |part| Stop { lesson, number, part, draw: 0 })
}

pub fn practise(args: &PracticeArgs, console: &Console) -> Result<Status> {
    let library = Library::find(args.lesson.as_deref(), console)?;
    let mut store = Store::open();
    let due = |store: &Store| {
        let shelf = store.progress.shelf(library.origin);
        let mut stops = Vec::new();
        for (number, lesson) in library.asked_for() {
            for (part, record) in lesson.exercises().map(|(part, id)| (part, shelf.record(lesson, id))) {
                let draw = record.draw.wrapping_add(1) % lesson.draws(part).len();
                stops.extend(record.practise.then_some(Stop { lesson, number, part, draw }));
            }
        }
        stops
    };
    let round = due(&store).into_iter().take(PRACTICE_ROUND).collect();
    converse(Session::new(round, 0, Mode::Practice), &library, Some(&mut store), console)?;
    match due(&store).len() {
        0 => {
            say("Nothing is waiting for practice. Exercises that you miss or skip come back here.", console)?
        }
        left => say(
            &format!(
                "Still to practise: {left}. An exercise leaves the list when you get it right at the first try."
            ),
            console,
        )?,
    }
    Ok(Status::Done)
}

/// True if the session got to its end.
fn converse(
    mut session: Session,
    library: &Library,
    mut store: Option<&mut Store>,
    console: &Console,
) -> Result<bool> {
    let _tidy = signals::at_prompts();
    let mut tutor = Tutor::new(console)?;
    session.has_stepper = console.can_take_the_screen();
    let mut blocks = session.begin()?;
    loop {
        if let Some(store) = &mut store {
            store.record(library.origin, session.take_changes());
        }
        let early = tutor.show(&blocks)?;
        if matches!(session.prompt(), Prompt::Over) {
            return Ok(true);
        }
        let command = tutor.read(&session, early)?;
        if command == Command::Quit {
            return Ok(false);
        }
        if let Some(store) = store.as_ref().filter(|_| session.finishes_lesson(&command)) {
            say("That is the end of this lesson.", console)?;
            lessons::print_bar(library, store.progress.shelf(library.origin), console)?;
        }
        blocks = session.act(command)?;
    }
}

fn say(text: &str, console: &Console) -> Result<()> {
    let lines = blocks::lines(&Tone::Aside.say(text), console.page());
    console.print([Line::default()].into_iter().chain(lines))
}
