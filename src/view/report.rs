//! What `hanoi check` shows of one program, and of a class's.

use serde::Serialize;

use super::fault::QuotedLine;
use super::pegs::PegsView;
use crate::check::{Finding, Judgement, Mistake, Report, Suspect, Verdict};
use crate::lesson::Lesson;
use crate::words::{reading, remark, report as words};

const MAX_SUSPECTS_SHOWN: usize = 3;
const MAX_COMPILER_LINES: usize = 16;

#[derive(Serialize)]
pub struct ReportView {
    pub judgement: Judgement,
    pub verdict: &'static str,
    pub headline: String,
    /// The first lines of what a compiler said, as they are.
    pub compiler_said: Vec<String>,
    pub pegs: Option<PegsView>,
    /// Flags to try.
    pub advice: Vec<QuotedLine>,
    pub about_the_suspects: Option<String>,
    pub suspects: Vec<Vec<SlipView>>,
    pub illegal_line: Option<QuotedLine>,
    pub remarks: Vec<String>,
}

#[derive(Serialize)]
pub struct SlipView {
    pub mistake: &'static str,
    pub explanation: String,
    pub line: Option<QuotedLine>,
}

/// One row for each program, grouped by mistake.
#[derive(Serialize)]
pub struct ClassView {
    /// A row is a program's name, and its verdict in brief.
    pub groups: Vec<Group<(String, String)>>,
    pub summary: String,
}

/// Those of a class who have the same verdict or mistake.
#[derive(Serialize)]
pub struct Group<Row> {
    pub judgement: Judgement,
    pub name: &'static str,
    pub lesson: Option<String>,
    pub rows: Vec<Row>,
}

impl ReportView {
    pub fn of(report: &Report, lessons: &[Lesson]) -> Self {
        let (mut pegs, mut advice) = (None, Vec::new());
        match &report.finding {
            Finding::Illegal { before: position, .. }
            | Finding::Unfinished { position, .. }
            | Finding::WrongPeg { position, .. } => {
                pegs = Some(PegsView::new(*position, &report.names));
            }
            Finding::Unreadable(why) => {
                for flag in reading::advice(why) {
                    let code = format!("--pattern '{}'", flag.pattern.replace('\'', r"'\''"));
                    advice.push(QuotedLine { lead: flag.lead.into(), code });
                }
            }
            _ => {}
        }
        // A compiler's own words say more than the name of a mistake would.
        let has_run = report.compiler_said().is_none();
        let shown = report.suspects.iter().take(if has_run { MAX_SUSPECTS_SHOWN } else { 0 });
        Self {
            judgement: Judgement::of(report.verdict()),
            verdict: report.verdict().name(),
            headline: words::headline(report),
            compiler_said: first_lines(report.compiler_said().unwrap_or_default()),
            pegs,
            advice,
            about_the_suspects: words::about_the_suspects(report),
            suspects: shown.map(|suspect| slips(suspect, report, lessons)).collect(),
            illegal_line: QuotedLine::of(&report.code, report.illegal_line),
            remarks: report.remarks.iter().map(remark::remark).collect(),
        }
    }
}

fn first_lines(said: &str) -> Vec<String> {
    let mut lines: Vec<String> = said.lines().map(|line| line.replace('\t', "        ")).collect();
    if lines.len() > MAX_COMPILER_LINES + 1 {
        let more = lines.split_off(MAX_COMPILER_LINES);
        lines.push(words::more_from_the_compiler(more.len()));
    }
    lines
}

fn slips(suspect: &Suspect, report: &Report, lessons: &[Lesson]) -> Vec<SlipView> {
    let mut slips = Vec::new();
    for (index, located) in suspect.slips.iter().enumerate() {
        let (mistake, mut explanation) = (located.slip.mistakes()[0], words::slip(located.slip));
        let is_named_later =
            suspect.slips[index + 1..].iter().any(|later| later.slip.mistakes()[0] == mistake);
        if let Some(lesson) = lesson_for(mistake, lessons).filter(|_| !is_named_later) {
            explanation = format!("{explanation} {lesson}");
        }
        let line = QuotedLine::of(&report.code, located.line);
        slips.push(SlipView { mistake: mistake.name(), explanation, line });
    }
    slips
}

fn lesson_for(mistake: Mistake, lessons: &[Lesson]) -> Option<String> {
    lessons.iter().find(|lesson| lesson.explains(mistake)).map(|lesson| words::see_lesson(lesson.id()))
}

impl ClassView {
    pub fn of(reports: &[(String, Report)], lessons: &[Lesson]) -> Self {
        let mut sorted: Vec<_> = reports.iter().collect();
        sorted.sort_by_key(|(_, report)| group_of(report));
        let mut groups = Vec::new();
        for alike in sorted.chunk_by(|(_, one), (_, other)| group_of(one) == group_of(other)) {
            let (verdict, mistake) = group_of(&alike[0].1);
            groups.push(Group {
                judgement: Judgement::of(verdict),
                name: mistake.map_or(verdict.name(), Mistake::name),
                lesson: mistake.and_then(|mistake| lesson_for(mistake, lessons)),
                rows: alike.iter().map(|(name, report)| (name.clone(), words::in_brief(report))).collect(),
            });
        }
        let right = reports.iter().filter(|(_, report)| report.verdict().is_right()).count();
        Self { groups, summary: words::class_summary(right, reports.len()) }
    }
}

/// Programs with one mistake go together, whatever their verdicts.
fn group_of(report: &Report) -> (Verdict, Option<Mistake>) {
    match report.mistakes().first() {
        Some(&mistake) => (Verdict::Illegal, Some(mistake)),
        None => (report.verdict(), None),
    }
}
