//! Each comparison runs its two sides in turn, and reports the ratio of their medians.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
const BASELINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines");
const ROUNDS: usize = 15;
const FEW_ROUNDS: usize = 5;

pub fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(Stdio::null()).env_remove("COLUMNS").env_remove("PYTHONUNBUFFERED");
    command
}

pub fn output(words: &[&str]) -> String {
    let output = command(words).output().unwrap();
    assert!(output.status.success(), "{words:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

pub fn into_pipe(mut command: Command) -> f64 {
    let mut buffer = vec![0; 1 << 17];
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    while pipe.read(&mut buffer).unwrap() > 0 {}
    assert!(child.wait().unwrap().success());
    started.elapsed().as_secs_f64()
}

fn into_null(mut command: Command) -> f64 {
    let started = Instant::now();
    assert!(command.stdout(File::create("/dev/null").unwrap()).status().unwrap().success());
    started.elapsed().as_secs_f64()
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn report(work: &str, figures: String, is_met: bool) {
    println!("{work:<46}{figures:<52}{}", if is_met { "met" } else { "MISSED" });
}

pub fn compare(work: &str, most: f64, ours: impl Fn() -> f64, theirs: impl Fn() -> f64) {
    let (ours, theirs): (Vec<f64>, Vec<f64>) = (0..ROUNDS).map(|_| (ours(), theirs())).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    let figures =
        format!("{:6.1} ms / {:6.1} ms = {:.2} (at most {most:.2})", ours * 1e3, theirs * 1e3, ours / theirs);
    report(work, figures, ours / theirs <= most);
}

/// The `disk 1: A → B` of each move in a trace.
fn traced_moves(trace: &str) -> Vec<String> {
    let moved = |line: &str| {
        let (before, after) = line.split_once(" → ")?;
        Some(format!("{} {}", before.rsplit_once("disk ")?.1, &after[..1]))
    };
    trace.lines().filter_map(moved).collect()
}

pub fn all() {
    let folder = tempfile::tempdir().unwrap();
    let [limit, printf, tuned, peak] = ["limit", "printf", "tuned", "peak"].map(|name| {
        let built = folder.path().join(name).display().to_string();
        output(&["cc", "-O2", "-o", &built, &format!("{BASELINES}/{name}.c")]);
        built
    });
    // `python3` on the PATH may be a slow wrapper, which would flatter the comparison.
    let python = output(&["python3", "-c", "import sys; print(sys.executable, end='')"]);
    let [textbook, traced] = ["textbook", "traced"].map(|name| format!("{BASELINES}/{name}.py"));

    let moves = output(&[HANOI, "solve", "24"]);
    assert!(
        moves == output(&[&tuned, "24"]) && moves == output(&[&printf, "24"]),
        "solve differs from the C"
    );
    assert!(
        output(&[HANOI, "solve", "18"]) == output(&[&python, &textbook, "18"]),
        "solve differs from the Python"
    );
    let [ours, theirs] =
        [[HANOI, "trace", "18"], [&python, &traced, "18"]].map(|words| traced_moves(&output(&words)));
    assert!(ours.len() == (1 << 18) - 1 && ours == theirs, "the traces make different moves");
    let bytes = moves.len().to_string();
    drop(moves);

    let solve = || command(&[HANOI, "solve", "24"]);
    compare(
        "solve 24 into a pipe / limit.c",
        1.15,
        || into_pipe(solve()),
        || into_pipe(command(&[&limit, &bytes])),
    );
    compare(
        "solve 24 into /dev/null / tuned.c",
        1.0 / 3.0,
        || into_null(solve()),
        || into_null(command(&[&tuned, "24"])),
    );
    let trace = || into_pipe(command(&[HANOI, "trace", "18"]));
    compare("trace 18 into a pipe / traced.py", 1.0 / 3.0, trace, || {
        into_pipe(command(&[&python, &traced, "18"]))
    });
    for words in [
        &[HANOI, "show", "64", "--at", "12345678901234567890"][..],
        &[HANOI, "solve", "64", "--summary"],
        &[HANOI],
    ] {
        let fresh = || {
            let (mut command, home) = (command(words), tempfile::tempdir().unwrap());
            command.env("HANOI_HOME", home.path());
            into_pipe(command)
        };
        let work = if words.len() > 1 { words[1..4].join(" ") } else { "first screen".into() };
        compare(&format!("{work} / python3 -c pass"), 1.0, fresh, || {
            into_pipe(command(&[&python, "-c", "pass"]))
        });
    }

    first_year(&python, folder.path());
    other_languages(folder.path());

    let saved = |disks: &str| {
        let file = folder.path().join(disks).display().to_string();
        std::fs::write(&file, output(&[&tuned, disks])).unwrap();
        file
    };
    let (million, four_million) = (saved("20"), saved("22"));
    let seconds = median((0..FEW_ROUNDS).map(|_| into_pipe(command(&[HANOI, "check", &million]))).collect());
    report("check of 1,048,575 moves / 1 s", format!("{seconds:.2} (at most 1)"), seconds < 1.0);
    // The usual window, and one large enough for all five panes.
    for (columns, rows) in [(80, 24), (160, 48)] {
        let jump = slowest_jump(folder.path(), (columns, rows)) * 1e3;
        let name = format!("slowest jump in step 64, {columns}x{rows} / 1 ms");
        report(&name, format!("{jump:.2} (at most 1)"), jump <= 1.0);
    }

    // One reading varies by a megabyte, with the pages of the binary that happen to be mapped.
    let megabytes = |words: [&str; 2]| {
        let kilobytes = |_| output(&[&peak, HANOI, words[0], words[1]]).trim().parse::<f64>().unwrap();
        median((0..FEW_ROUNDS).map(kilobytes).collect()) / 1024.0
    };
    for (work, large, small) in [
        ("peak memory, trace 22 and trace 10", ["trace", "22"], ["trace", "10"]),
        ("peak memory, solve 28 and solve 10", ["solve", "28"], ["solve", "10"]),
        ("peak memory, check of 4 and 1 million", ["check", &four_million], ["check", &million]),
    ] {
        let (large, small) = (megabytes(large), megabytes(small));
        report(
            work,
            format!("{large:.1} MB and {small:.1} MB (within 2, under 20)"),
            large - small <= 2.0 && large < 20.0,
        );
    }
}

/// Programs with lists and loops, against CPython running the same file with no trace.
fn first_year(python: &str, home: &Path) {
    let traced = |file: &str| into_pipe(command(&[HANOI, "trace", file, "--depth", "1"]));
    for name in ["queens", "merge_sort"] {
        let file = format!("{BASELINES}/{name}.py");
        let printed = format!("print: {}", output(&[python, &file]).trim());
        assert!(output(&[HANOI, "trace", &file, "--depth", "1"]).contains(&printed));
        compare(
            &format!("trace {name}.py / python3"),
            1.0,
            || traced(&file),
            || into_pipe(command(&[python, &file])),
        );
        let step = slowest_step_back(&file, home) * 1e3;
        report(
            &format!("slowest step back in {name}.py / 10 ms"),
            format!("{step:.1} ms = {:.2} (at most 1)", step / 10.0),
            step <= 10.0,
        );
    }
    let (small, large) = (format!("{BASELINES}/merge_sort.py"), home.join("large.py").display().to_string());
    std::fs::write(&large, std::fs::read_to_string(&small).unwrap().replace("10_000", "100_000")).unwrap();
    // Ten times the numbers take 12.5 times the comparisons.
    compare("merge sort of 100,000 / of 10,000", 15.0, || traced(&large), || traced(&small));
}

/// A whole trace, against compiling and running the same file with no tracer.
fn other_languages(home: &Path) {
    let [java, javascript] = ["Textbook.java", "textbook.js"].map(|name| format!("{BASELINES}/{name}"));
    let classes = home.join("classes").display().to_string();
    let timed = |words: &[&str], home: &Path| {
        let mut command = command(words);
        // Loading certificates would slow both sides, and flatter the comparison.
        command.env("HANOI_HOME", home).env_remove("NODE_EXTRA_CA_CERTS");
        into_pipe(command)
    };
    let java_alone = || {
        timed(&["javac", "-d", &classes, &java], home)
            + timed(&["java", "-cp", &classes, "Textbook", "10"], home)
    };
    let node_alone = || timed(&["node", &javascript, "10"], home);
    let wanted = traced_moves(&output(&[HANOI, "trace", "10"]));
    for (file, name, alone) in [
        (&java, "Java / javac and java", &java_alone as &dyn Fn() -> f64),
        (&javascript, "JavaScript / node", &node_alone),
    ] {
        let trace = [HANOI, "trace", "10", "--run", file];
        let first = timed(&trace, home);
        let traced = command(&trace).env("HANOI_HOME", home).output().unwrap().stdout;
        assert!(traced_moves(&String::from_utf8_lossy(&traced)) == wanted, "{file} makes other moves");
        compare(&format!("trace 10 of {name}"), 2.0, || timed(&trace, home), alone);
        println!("  its first run, which fills the cache: {:.2}", first / alone());
    }
}

/// Goes back one event at a time from the end. Each step runs again from a checkpoint.
fn slowest_step_back(file: &str, home: &Path) -> f64 {
    let mut stepper = terminal::Terminal::run(HANOI, &["step", file], &[], home, (160, 48));
    stepper.frame_with("go to  space");
    let mut slowest: f64 = 0.0;
    for key in ["e"].into_iter().chain(["\x1b[D"; 40]) {
        slowest = slowest.max(stepper.time_frame(key).as_secs_f64());
    }
    slowest
}

/// From the key to the whole frame.
fn slowest_jump(home: &Path, window: (u16, u16)) -> f64 {
    let mut stepper = terminal::Terminal::run(HANOI, &["step", "64"], &[], home, window);
    stepper.frame_with("move 0");
    let mut random = fastrand::Rng::with_seed(1);
    let mut slowest: f64 = 0.0;
    for _ in 0..50 {
        let number = random.u64(1..);
        let mut times = Vec::new();
        for _ in 0..FEW_ROUNDS {
            // A jump to another place first, so that nothing of this one is still at hand.
            jump(&mut stepper, random.u64(1..));
            times.push(jump(&mut stepper, number));
        }
        slowest = slowest.max(median(times));
    }
    slowest
}

fn jump(stepper: &mut terminal::Terminal, number: u64) -> f64 {
    stepper.press(&format!("g{number}")).frame_with(&format!("{number}_"));
    let time = stepper.time_frame("\r");
    assert!(stepper.text().replace(',', "").contains(&format!("move {number} ")), "it is not at {number}");
    time.as_secs_f64()
}
