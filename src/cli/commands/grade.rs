//! `hanoi grade`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use indicatif::{ProgressFinish, ProgressStyle};

use crate::classroom::{self, Download, Roster, Sheet, Student, most_bytes_of};
use crate::cli::Status;
use crate::cli::storage::assignment::AssignmentFile;
use crate::cli::system::outside::ThisComputer;
use crate::cli::system::scratch::Elsewhere;
use crate::cli::system::{cores, files, submissions};
use crate::cli::terminal::console::{self, Console};
use crate::cli::terminal::output;
use crate::layout::{self, Page};
use crate::lesson::Library;
use crate::marking::{Assignment, Mark};
use crate::render::feedback::{Feedback, gradescope};
use crate::render::{json, marks};
use crate::view::gradebook::GradebookView;
use crate::view::marks::{MarkView, SkippedView};
use crate::words::marking as words;
use crate::words::system::NO_TEMPORARY_FOLDER;

const MAX_ROSTER_BYTES: usize = 16 << 20;
const FEEDBACK_WIDTH: usize = 80;

/// Grade a class's homework, with a row for each student
///
/// Code runs on the tutor's own machine, where it cannot touch this computer.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi grade hanoi class/\n  hanoi grade week3.yaml submissions.zip --feedback feedback\n  \
                        hanoi grade week3.yaml submissions.zip --roster sheet.csv --format csv"
)]
pub struct Args {
    /// A lesson, whose `write` exercises are the tasks, or `hanoi` for the classic homework
    assignment: String,
    /// A folder, or the zip from Moodle, Canvas or Blackboard
    submissions: PathBuf,
    /// Really run what the machine cannot, with your rights. This is no sandbox
    #[arg(long)]
    run: bool,
    /// The class's list. If it is the platform's grade sheet, --format csv fills it in
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Write a file of feedback for each student in this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// What to write. For gradescope, SUBMISSIONS is one student's folder
    #[arg(long, default_value = "text", ignore_case = true)]
    format: GradeFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum GradeFormat {
    Text,
    Json,
    Csv,
    Gradescope,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let (file, assignment) = AssignmentFile::open(&args.assignment, console)?;
    let title = assignment.title.as_deref().unwrap_or(words::HANOI_TITLE);
    let roster = args.roster.as_deref().map(read_roster).transpose()?;
    let sheet = args.sheet(roster.as_ref(), title, &assignment)?;
    let download = args.download()?;
    let nobodys: Vec<SkippedView> = download.skipped.iter().map(SkippedView::of).collect();
    let students = classroom::students(
        download.hand_ins,
        roster.as_ref().filter(|_| args.format != GradeFormat::Gradescope),
    );
    ensure!(!students.is_empty(), words::no_submissions(&args.submissions));
    if let Some(folder) = &args.feedback {
        ensure!(!files::is_same(folder, &args.submissions), words::feedback_among_submissions(folder));
        fs::create_dir_all(folder).with_context(|| words::cannot_write_feedback(folder))?;
    }

    let (marks, feedback): (Vec<MarkView>, Vec<Feedback>) =
        mark_all(&students, &file, title, args.run, console)?.into_iter().unzip();
    // First, since a pipe that is closed ends the command.
    if let Some(folder) = &args.feedback {
        write_feedback(folder, &students, &feedback)?;
        console.note(console.page().paragraph(words::wrote_feedback(students.len(), folder)));
    }
    match args.format {
        GradeFormat::Text => console
            .print(layout::marks::table(&GradebookView::of(title, &marks, &nobodys), console.page()))?,
        GradeFormat::Json => {
            console::write(marks.iter().map(|mark| json::line(&serde_json::json!(mark))).collect::<String>())?
        }
        GradeFormat::Gradescope => console::write(json::line(&gradescope(&marks[0], &feedback[0])))?,
        GradeFormat::Csv => write_csv(sheet, &students, &marks, console)?,
    }
    if args.format != GradeFormat::Text {
        console.note(layout::marks::skipped(&GradebookView::of(title, &[], &nobodys), console.page()));
    }
    Ok(Status::Done)
}

fn read_roster(path: &Path) -> Result<Roster> {
    ensure!(most_bytes_of(&path.to_string_lossy()).is_some(), words::roster_is_not_text(path));
    Roster::parse(&files::read_text(path, MAX_ROSTER_BYTES)?)
        .map_err(|why| anyhow!(words::bad_roster(path, &why)))
}

impl Args {
    fn sheet<'a>(
        &self,
        roster: Option<&'a Roster>,
        title: &str,
        assignment: &Assignment,
    ) -> Result<Option<Sheet<'a>>> {
        let (Some(roster), Some(path), GradeFormat::Csv) = (roster, &self.roster, self.format) else {
            return Ok(None);
        };
        let sheet = roster.platform.map(|platform| Sheet::new(roster, platform, title, assignment.points()));
        sheet.transpose().map_err(|why| anyhow!(words::bad_sheet(path, &why)))
    }

    fn download(&self) -> Result<Download> {
        let named = [
            Some(Path::new(&self.assignment)).filter(|path| path.is_file()),
            self.roster.as_deref(),
            self.feedback.as_deref(),
            output::path(),
        ];
        let teachers: Vec<&Path> = named.into_iter().flatten().collect();
        let (name, entries) =
            (submissions::name_of(&self.submissions), submissions::entries(&self.submissions, &teachers)?);
        if self.format != GradeFormat::Gradescope {
            return Ok(Download::of_class(&name, entries));
        }
        let class = Download::of_class(&name, entries.clone());
        let accounts = class.hand_ins.iter().filter(|hand_in| hand_in.account.is_some()).count();
        ensure!(accounts <= 1, words::gradescope_is_for_one(&self.submissions, accounts));
        Ok(Download::of_one(&name, entries))
    }
}

fn mark_all(
    students: &[Student],
    file: &AssignmentFile,
    title: &str,
    may_run: bool,
    console: &Console,
) -> Result<Vec<(MarkView, Feedback)>> {
    let style = ProgressStyle::with_template(words::GRADING_BAR)?.progress_chars("#>-");
    let bar = console.bar(students.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let page = Page { width: FEEDBACK_WIDTH, colour: false, ..console.page() };
    // So that a file which a student's program saves does not land among the teacher's.
    let _elsewhere = if may_run { Some(Elsewhere::go().context(NO_TEMPORARY_FOLDER)?) } else { None };
    cores::map(
        students,
        || Ok((file.assignment()?, Library::course()?)),
        |(assignment, course), student| {
            let mark = Mark::of(&student.hand_in, assignment, &ThisComputer { may_run });
            let (view, diagnoses) = MarkView::of(student, &mark, assignment, &course.lessons);
            let feedback = Feedback::of(title, &view, &diagnoses, page);
            bar.inc(1);
            (view, feedback)
        },
    )
}

fn write_csv(sheet: Option<Sheet>, students: &[Student], all: &[MarkView], console: &Console) -> Result<()> {
    let mark = if console.is_terminal || output::is_redirected() { "" } else { output::BYTE_ORDER_MARK };
    let Some(mut sheet) = sheet else {
        return console::write([mark.as_bytes(), &marks::as_csv(&marks::table(all), b',')?].concat());
    };
    let left = marks::fill_in(&mut sheet, students, all);
    console::write([mark.as_bytes(), &marks::as_csv(&sheet.rows, sheet.delimiter())?].concat())?;
    console.note(console.page().paragraph(words::sheet_filled(
        sheet.heading(),
        sheet.has_new_column,
        sheet.maximum,
    )));
    console.note(layout::marks::left_off_the_sheet(&left, console.page()));
    Ok(())
}

fn write_feedback(folder: &Path, students: &[Student], feedback: &[Feedback]) -> Result<()> {
    for (name, feedback) in classroom::file_names(students).iter().zip(feedback) {
        let path = folder.join(format!("{name}.txt"));
        fs::write(&path, feedback.whole()).with_context(|| words::cannot_write_feedback(&path))?;
    }
    Ok(())
}
