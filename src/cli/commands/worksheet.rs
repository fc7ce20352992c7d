//! `hanoi worksheet`.

use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use clap::builder::PossibleValuesParser;

use crate::cli::Status;
use crate::cli::storage::library;
use crate::cli::terminal::console::{self, Console};
use crate::layout::Page;
use crate::layout::worksheet::{Pages, document};
use crate::lesson::Library;
use crate::lesson::progress::Origin;
use crate::lesson::worksheet::{Count, Request, Source, VERSIONS, Worksheet};
use crate::render::{html, markdown, moodle};
use crate::view::quiz::QuizView;
use crate::view::worksheet::WorksheetView;
use crate::words::worksheet as words;

/// Write a worksheet or an exam, its key, or a Moodle quiz
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi worksheet 6 7 9 --output sheet.md\n  \
    hanoi worksheet --questions 10 --version B --format html --output b.html\n  \
    hanoi worksheet --questions 10 --version B --key --output key-b.md\n  \
    hanoi worksheet 9 10 --format moodle --output quiz.xml")]
pub struct Args {
    /// The lessons to draw from: ids, numbers or paths [default: the whole course]
    #[arg(value_name = "ID|PATH")]
    lessons: Vec<String>,
    /// How many to ask [default: all of your own lessons; 7 of the course's, and a trace]
    #[arg(long, value_name = "N|all", value_parser = count)]
    questions: Option<Count>,
    /// The same seed gives the same sheet
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The same questions, with other numbers
    #[arg(long, value_name = "LETTER", ignore_case = true, value_parser = PossibleValuesParser::new(VERSIONS))]
    version: Option<String>,
    /// What stands at the top
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add the worked answers, on a page of their own
    #[arg(long)]
    answers: bool,
    /// Write only the worked answers
    #[arg(long, conflicts_with = "answers")]
    key: bool,
    /// What to write
    #[arg(long, default_value = "markdown", ignore_case = true)]
    format: SheetFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum SheetFormat {
    Markdown,
    Html,
    Moodle,
}

fn count(text: &str) -> Result<Count> {
    match text.parse() {
        Ok(number @ 1..) => Ok(Count::Exactly(number)),
        _ if text.eq_ignore_ascii_case("all") => Ok(Count::All),
        _ => Err(anyhow!(words::BAD_COUNT)),
    }
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let is_quiz = args.format == SheetFormat::Moodle;
    ensure!(!is_quiz || !(args.answers || args.key), words::QUIZ_HAS_ITS_KEY);
    let mut libraries = Vec::new();
    for name in &args.lessons {
        libraries.push(library::find(Some(name), console)?.with_bank()?);
    }
    if libraries.is_empty() {
        libraries.push(Library::course()?.with_bank()?);
    }
    let version = VERSIONS
        .iter()
        .position(|letter| args.version.as_ref().is_some_and(|asked| asked.eq_ignore_ascii_case(letter)));
    let request = Request {
        sources: &sources(&libraries),
        count: args.questions,
        seed: args.seed,
        version: version.unwrap_or(0),
        is_quiz,
    };
    let sheet = Worksheet::draw(&request).map_err(|why| anyhow!(words::cannot_draw(&why)))?;
    let mut title = args.title.clone().unwrap_or_else(|| usual_title(&libraries, args.seed));
    if let Some(version) = version {
        title = words::with_version(&title, VERSIONS[version]);
    }
    // Paper is the same whatever terminal the command is typed in.
    let page = Page { width: 80, colour: false, spoken: false, ..console.page() };
    console::write(written(&sheet, &title, args, page))?;
    for note in &sheet.notes {
        console.note(console.page().paragraph(words::note(note)));
    }
    Ok(Status::Done)
}

/// Each lesson once. A built-in one brings the bank's exercises on its topic.
fn sources(libraries: &[Library]) -> Vec<Source<'_>> {
    let mut sources: Vec<Source> = Vec::new();
    for library in libraries {
        let origin = library.origin;
        for lesson in library.lessons.iter().filter(|lesson| library.practises(lesson)) {
            let is_side_trip = origin == Origin::BuiltIn && library.chosen.is_none() && lesson.is_optional();
            let is_repeated = origin == Origin::BuiltIn
                && sources.iter().any(|known| known.origin == origin && known.lesson.id() == lesson.id());
            if !is_side_trip && !is_repeated {
                sources.push(Source { lesson, origin });
            }
        }
    }
    sources
}

fn usual_title(libraries: &[Library], seed: u64) -> String {
    let named: Vec<_> = libraries.iter().flat_map(Library::asked_for).collect();
    match named[..] {
        [(_, only)] if libraries[0].origin == Origin::File => only.title().into(),
        [(_, only)] => words::title(Some(only.title()), seed),
        _ => words::title(None, seed),
    }
}

fn written(sheet: &Worksheet, title: &str, args: &Args, page: Page) -> String {
    let pages = if args.key {
        Pages::Key
    } else if args.answers {
        Pages::Both
    } else {
        Pages::Questions
    };
    match args.format {
        SheetFormat::Markdown => {
            markdown::worksheet(document(&WorksheetView::of(sheet), title, pages, page), page)
        }
        SheetFormat::Html => {
            html::worksheet::page(document(&WorksheetView::of(sheet), title, pages, page), page)
        }
        SheetFormat::Moodle => {
            moodle::quiz(title, &sheet.questions.iter().map(QuizView::of).collect::<Vec<_>>(), page)
        }
    }
}
