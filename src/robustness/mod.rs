//! No input makes a reader panic or hang. Each function here takes any text; the property
//! tests feed them damaged copies of good input.

mod properties;

use std::collections::HashSet;

use crate::check::{self, Ending, Expected};
use crate::classroom::{self, Contents, Download, Entry, Roster, Sheet};
use crate::interact::schedule::Mode;
use crate::interact::{Game, GameAction, LessonAction, Message, Prompt, Schedule, Session};
use crate::interact::{Stepper, StepperAction};
use crate::judging::Task;
use crate::layout::{self, Line, Page};
use crate::lesson::progress::Progress;
use crate::lesson::{Block, CannotOpen, Lesson, Library, add_checked};
use crate::machine::{Machine, Setup};
use crate::marking::{self, Assignment};
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::recording::{self, Given, Homework, Recording, Request};
use crate::render;
use crate::run::{Changes, Excerpt, Mark, Run, Wishes, study};
use crate::view::{assessment::AssessmentView, progress::ProgressView};
use crate::view::{block::BlockView, fault::FaultView, moment::MomentView, report::ReportView};
use crate::view::{gradebook::GradebookView, marks::MarkView};
use crate::words::code::Remark;

fn pages() -> [Page; 2] {
    [(80, false), (20, true)].map(|(width, ascii)| Page { width, ascii, spoken: false, colour: ascii })
}

fn is_harmless(lines: Vec<Line>) {
    assert!(lines.iter().all(|line| !line.text().contains(char::is_control)));
}

fn show_views(views: impl Iterator<Item = BlockView>) {
    for view in views {
        assert!(serde_json::to_string(&view).is_ok());
        for page in pages() {
            is_harmless(layout::blocks::lines(&view, page));
        }
    }
}

fn show(blocks: &[Block]) {
    show_views(blocks.iter().map(BlockView::of_block));
}

fn tell(messages: &[Message]) {
    show_views(messages.iter().map(BlockView::of));
}

fn show_trace(run: &mut dyn Run, excerpt: Excerpt) {
    let layout = layout::trace::Layout::measure(run, excerpt, pages()[0], false);
    for row in crate::view::trace::rows(run, excerpt) {
        is_harmless(layout.row(&row));
    }
    is_harmless(layout::fault::report(FaultView::of(run.subject(), run.end()).as_ref(), pages()[0]));
}

fn lesson_code(source: &str) {
    let program = match Program::parse(source) {
        Ok(program) => program,
        Err(problem) => return show(&[Block::Problem(problem, source.into())]),
    };
    let setup = Setup::new(program, Puzzle::standard(3));
    setup.allowance.set(Some(100_000));
    let mut run = Machine::run(setup);
    let start = Excerpt { to: Mark::event(60), ..Excerpt::WHOLE };
    show(&[
        Block::Code(run.clone()),
        Block::Trace(run.clone(), start),
        Block::Trace(run.clone(), Excerpt { depth: 1, ..start }),
    ]);
    for mark in [Mark::event(4), Mark::END] {
        run.seek(mark);
        show(&[Block::Stepper(run.clone()), Block::Fault(run.clone())]);
        is_harmless(layout::code::at_moment(&MomentView::of(&run).code, pages()[0], 5));
    }
}

/// As `check`, `trace` and `step` take it.
fn whole_program(source: &str) {
    let given = Given { disks: 3, input: &[], call: None, may_guess: true };
    let request = Request { offered: 3, ..Request::default() };
    let report = recording::examine_homework("main.py", source, &given, &request);
    is_harmless(layout::report::lines(&ReportView::of(&report, &[]), pages()[1]));

    let Ok(program) = Program::parse_whole(source) else { return };
    let Ok(homework) = Homework::run(&program, "main.py", source, &given) else { return };
    let Ok(mut run) = homework.into_run(&request, true) else { unreachable!("no goal was asked for") };
    study(&*run, Wishes { hidden: Vec::new(), folds_constructors: true, changes: Changes::Lasting });
    show_trace(&mut *run, Excerpt { to: Mark::event(60), ..Excerpt::WHOLE });
    run.restart();
    let mut stepper = Stepper::new(run, 1.0);
    use StepperAction::{Assignments, Back, BackOut, End, Next, Over};
    for action in [Next, Next, Assignments, Next, Next, Over, End, Back, BackOut] {
        stepper.act(action);
        layout::screen::stepper::panes(&stepper, "main.py", pages()[0], 24, &mut Default::default());
    }
}

/// Tests, one on each line, then a reference, then answers. A line that starts with `####` comes between them.
fn tested_functions(text: &str) {
    let mut sections = text.split("####");
    let tests: Vec<String> = sections.next().unwrap_or_default().lines().map(String::from).collect();
    let mut sources = sections.map(|section| section.split_once('\n').unwrap_or_default().1);
    match Task::new(&tests, sources.next().filter(|reference| !reference.is_empty())) {
        Ok(task) => {
            for answer in sources {
                let view = AssessmentView::of(&task.judge(answer), &[]);
                is_harmless(layout::assessment::lines(&view, pages()[1]));
            }
        }
        Err(bad) => assert!(!crate::words::judging::bad_task(&bad).is_empty()),
    }
}

fn progress_file(course: &Library, text: &str) {
    let Ok(mut progress) = Progress::parse(text) else { return };
    if let Ok(saved) = progress.to_yaml() {
        assert_eq!(Progress::parse(&saved).unwrap().to_yaml(), Ok(saved));
    }
    progress.merge(&progress.clone());
    let view = ProgressView::of(course, progress.records(course.origin));
    is_harmless(layout::progress::of_student(&view, None, pages()[1]));
}

fn lesson_file(text: &str) {
    let mut lessons = Vec::new();
    let flaws = match Lesson::parse(text, |name| Err(CannotOpen(name.into()))) {
        Ok(lesson) => add_checked(&mut lessons, lesson),
        Err(flaw) => vec![flaw],
    };
    if flaws.is_empty() {
        typed_lines(&Library::of_files(lessons), 0, "hint\n1\nskip\nhint\n4\nskip\nskip");
    }
    for flaw in flaws {
        let Remark { message, span, remedy } = crate::words::flaw::problem(&flaw);
        show_views([BlockView::Problem { message, remedy, span, source: text.into() }].into_iter());
    }
}

/// `|` stands for a line end inside one answer.
fn typed_lines(library: &Library, skipped: usize, typed: &str) {
    let every_part = Schedule::present(library);
    let at = skipped % every_part.visits.len();
    let mut session = Session::new(library, Schedule { at, mode: Mode::Study, ..every_part });
    let mut game = Game::new(Puzzle::standard(3), Puzzle::standard(3).opening());
    tell(&session.begin().unwrap());
    for line in typed.lines().take(12) {
        if !matches!(session.prompt(), Prompt::Over) {
            tell(&session.act(LessonAction::read(&line.replace('|', "\n"))).unwrap());
        }
        if let Some(action) = GameAction::read(line, &game.puzzle.names) {
            tell(&game.act(action));
        }
    }
}

fn program_output(bytes: &[u8]) {
    for disks in [None, Some(3)] {
        let reading = check::read(bytes, &check::Known { disks, ..Default::default() }).unwrap();
        let report = check::judge(
            reading,
            &Expected { disks, goal: disks.map(|_| "C".into()), witness: None },
            Ending::Finished,
        );
        is_harmless(layout::report::lines(&ReportView::of(&report, &[]), pages()[1]));
    }
}

/// Any bytes, as the zip of a class.
fn submissions_zip(bytes: &[u8], roster: &str) {
    let zip = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    std::fs::write(zip.path(), bytes).unwrap();
    if let Ok(entries) = crate::cli::submissions::entries(zip.path(), &[]) {
        graded(entries, roster);
    }
}

/// Each line of `paths` is a file that holds `contents`.
fn submissions(paths: &str, contents: &str, roster: &str) {
    graded(paths.lines().map(|path| Entry::new(path, Contents::of(path, contents))).collect(), roster);
}

/// Each file is used or skipped exactly once, and each student has a name and a file name of their own.
fn graded(entries: Vec<Entry>, roster: &str) {
    let files = entries.iter().filter(|entry| entry.contents != Contents::Folder).count();
    let (download, roster) = (Download::of_class("class.zip", entries), Roster::parse(roster).ok());
    let students = classroom::students(download.hand_ins, roster.as_ref());
    assert!(students.len() >= roster.as_ref().map_or(0, |roster| roster.members.len()));
    let names: HashSet<&String> = students.iter().map(|student| &student.name).collect();
    assert_eq!(names.len(), students.len());
    let file_names: HashSet<String> = classroom::file_names(&students).into_iter().collect();
    assert_eq!(file_names.len(), students.len());
    assert!(file_names.iter().all(|name| !name.contains(['/', '\\', '.', ':'])));

    let homework = "version: 1\nid: lab\ntitle: Lab\nparts:\n  - {id: f, kind: write, ask: Count., \
        code: 'def f(n):', answer: 'return n and 1 + f(n - 1)', tests: ['f(0)', 'f(2)']}";
    let lesson = Lesson::parse(homework, |name| Err(CannotOpen(name.into()))).unwrap();
    for assignment in [Assignment::of(&lesson).unwrap(), Assignment::hanoi()] {
        let mut marks = Vec::new();
        for student in &students {
            let mark = marking::Mark::of(
                &student.hand_in,
                &assignment,
                &crate::cli::ThisComputer { may_run: false },
            );
            let (view, diagnoses) = MarkView::of(student, &mark, &assignment, &[]);
            let feedback = render::feedback::Feedback::of("Lab", &view, &diagnoses, pages()[0]).whole();
            assert!(!feedback.replace('\n', "").contains(char::is_control));
            marks.push(view);
        }
        let listed: usize = marks.iter().map(|mark| mark.files.len() + mark.skipped.len()).sum();
        assert_eq!(listed + download.skipped.len(), files);
        is_harmless(layout::marks::table(&GradebookView::of("Lab", &marks, &[]), pages()[1]));
        assert!(render::marks::as_csv(&render::marks::table(&marks), b',').is_ok());
        if let Some(roster) = &roster
            && let Some(Ok(mut sheet)) =
                roster.platform.map(|platform| Sheet::new(roster, platform, "Lab", 1.0))
        {
            render::marks::fill_in(&mut sheet, &students, &marks);
            assert!(render::marks::as_csv(&sheet.rows, sheet.delimiter()).is_ok());
        }
    }
}

fn log(text: &str) {
    let (history, request) = (recording::read_log(text, None), Request { offered: 2, ..Request::default() });
    let report = recording::examine(&history, &request, |_| Err(check::Unreadable::Empty));
    is_harmless(layout::report::lines(&ReportView::of(&report, &[]), pages()[1]));
    let mut run = Recording::new(&history, &request, true).unwrap();
    show_trace(&mut run, Excerpt::WHOLE);
    run.restart();
    while run.step() {
        is_harmless(layout::moment::lines(&MomentView::of(&run), pages()[0]));
    }
}
