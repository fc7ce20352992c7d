//! The stepper and the game, in a pseudo-terminal.

use std::fmt::Write;

use crate::sandbox::{Sandbox, classic_with, project, read};
use crate::terminal::{LEFT, RIGHT, Terminal};

const USUAL: (u16, u16) = (80, 24);

/// The screen once these keys have been dealt with. Opening and closing the help marks that point.
fn after(stepper: &mut Terminal, keys: &str) -> String {
    stepper.press(keys).press("?").frame_with("Press any key");
    stepper.press("x").frame_with("q quit")
}

fn stepper(sandbox: &Sandbox, flags: &str, size: (u16, u16)) -> Terminal {
    let mut stepper = sandbox.terminal(&format!("step {flags}"), &[], size);
    stepper.frame_with("q quit");
    stepper
}

#[test]
fn going_forward_and_back_returns_the_same_screen() {
    let sandbox = Sandbox::with("wrong.py", classic_with("spare, target, source)", "spare, source, target)"));
    for (flags, size, events) in [
        ("2", USUAL, 12),
        ("3 --solver factorial", (140, 30), 9),
        ("64 --at 999999999999", (90, 50), 6),
        ("3 --solver wrong.py", USUAL, 15),
    ] {
        let stepper = &mut stepper(&sandbox, flags, size);
        let forwards: Vec<_> =
            (0..=events).map(|step| after(stepper, if step == 0 { "" } else { RIGHT })).collect();
        assert!(forwards.windows(2).all(|pair| pair[0] != pair[1]), "{flags}");
        assert_eq!(forwards[1].contains("┌ Trace "), size != USUAL);
        forwards.iter().rev().skip(1).for_each(|screen| assert_eq!(&after(stepper, LEFT), screen));
    }
}

#[test]
fn each_key_goes_where_it_says() {
    let stepper = &mut stepper(&Sandbox::new(), "3", USUAL);
    for (keys, shown) in [
        (RIGHT.repeat(2).as_str(), "n == 1? No, n is 3."),
        ("o", "◀ move(2, A, B, C)  has returned"),
        ("O", "n == 1? No, n is 3."),
        ("mmm", "move 3 of 7, 3 frames deep"),
        ("", "spare     target     source"),
        ("", "=1="),
        ("", "---3---     --2--"),
        ("U", "Call move(1, C, B, A)."),
        ("U", "Call move(2, A, B, C)."),
        ("u", "move(2, A, B, C) returns."),
        ("M", "Disk 1 goes from C to B."),
        ("M", "move 2 of 7"),
        ("g65\x7f\r", "move 6 of 7"),
        ("e", "Disks 1-3 are on C."),
        ("\x1b[H", "Nothing has run yet."),
    ] {
        let screen = after(stepper, keys);
        assert!(screen.contains(shown), "{keys:?}:\n{screen}");
    }
    stepper.press("g8\r").frame_with("There is no such move: the last is 7.");
}

#[test]
fn a_tall_tower_a_deep_stack_and_a_fault_are_legible() {
    let sandbox = Sandbox::new();
    let screen = after(&mut stepper(&sandbox, "64 --at 1", USUAL), "");
    assert!(
        ["(59 more)", "57 more frames", "move(64, A, C, B)", "▶ move(1, A, B, C)"]
            .iter()
            .all(|text| screen.contains(text)),
        "{screen}"
    );
    let mut runaway = stepper(&sandbox, "--solver countdown --call countdown(-1)", USUAL);
    assert!(after(&mut runaway, "e").contains("The recursion never stops."));
    assert_eq!(runaway.press("q").finish().exit_code(), 1);
}

#[test]
fn the_animation_carries_the_disk_and_then_rests() {
    let stepper = &mut stepper(&Sandbox::new(), "1 --speed 0.5", USUAL);
    assert!(stepper.stays_quiet());
    // With the disk in the air, its row has none of the three pegs in it.
    let is_in_the_air = |stepper: &Terminal| {
        let is_alone = |row: &str| row.chars().skip(1).take(36).collect::<String>().trim() == "=1=";
        stepper.text().lines().any(is_alone)
    };
    stepper.press(" ").wait_until("the disk in the air", is_in_the_air);
    stepper.press("++").frame_with("Speed 2x");
    stepper.frame_with("Disk 1 is on C.");
    after(stepper, "");
    assert!(stepper.stays_quiet());
    #[cfg(target_os = "linux")]
    {
        let ticks = |stepper: &Terminal| {
            read(format!("/proc/{}/stat", stepper.process_id()))
                .split(' ')
                .skip(13)
                .take(2)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let before = ticks(stepper);
        assert!(stepper.stays_quiet() && ticks(stepper) == before);
    }
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    let sandbox = Sandbox::new();
    for (line, ending) in ["step", "play"]
        .into_iter()
        .flat_map(|line| ["q", "\x03", "TERM", "INT", "HUP"].map(|ending| (line, ending)))
    {
        let mut terminal = sandbox.terminal(line, &[], USUAL);
        terminal.frame_with("q quit");
        assert!(!terminal.is_restored());
        match ending.len() {
            1 => assert_eq!(terminal.press(ending).finish().exit_code(), u32::from(line == "play")),
            _ => {
                terminal.signal(ending);
                assert!(terminal.finish().signal().is_some());
            }
        }
        assert!(terminal.is_restored(), "{line} {ending:?}");
    }
}

#[test]
fn any_size_of_window_will_do() {
    for line in ["step 5 --at 9", "play 9"] {
        let mut terminal = Sandbox::new().terminal(line, &[], USUAL);
        let before = terminal.frame_with("q quit");
        terminal.resize(30, 10);
        terminal.frame_with("Window too small.");
        terminal.resize(1, 1);
        terminal.wait_until("the first letter", |terminal| terminal.text().trim() == "W");
        terminal.resize(80, 24);
        assert_eq!(terminal.frame_with("q quit"), before);
    }
}

#[test]
fn it_reads_without_colour_and_in_ascii() {
    let mut stepper = Sandbox::new().terminal("step 3 --at 3 --ascii", &[("NO_COLOR", "1")], (140, 30));
    assert!(stepper.frame_with("q quit").contains("> move(1, C, B, A)"));
    assert!(stepper.raw.is_ascii() && !String::from_utf8_lossy(&stepper.raw).contains("38;5"));
}

#[test]
fn the_game_takes_two_keys_a_move() {
    let mut game = Sandbox::new().terminal("play 2", &[], USUAL);
    game.frame_with("0 moves so far. The fewest possible is 3.");
    game.press("a").frame_with("Disk 1 is in the air.");
    game.press("Cac").frame_with("A larger disk may never go on a smaller");
    game.press("uh").frame_with("Disk 2 must reach C, so disk 1 must first reach B.");
    game.press("r").frame_with("1 move so far");
    assert!(game.press("321323").finish().success());
    assert!(game.is_restored() && game.text().contains("Solved in 4 moves. The fewest possible is 3."));
}

/// To draw the picture again, run this test with `REDRAW=1`.
#[test]
fn the_picture_in_the_readme_is_the_real_screen() {
    let stepper = stepper(&Sandbox::new(), "4 --at 5", USUAL);
    let mut picture = String::from(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 820 476\" font-size=\"16.6\" \
         font-family=\"Menlo, Consolas, 'DejaVu Sans Mono', monospace\">\n<rect width=\"820\" height=\"476\" rx=\"8\" fill=\"#fff\"/>\n",
    );
    for row in 0..USUAL.1 {
        let cells: Vec<_> = (0..USUAL.0)
            .map(|column| (column, stepper.screen().cell(row, column).unwrap()))
            .filter(|(_, cell)| !cell.contents().trim().is_empty())
            .collect();
        for run in cells
            .chunk_by(|(_, one), (_, other)| (one.fgcolor(), one.bold()) == (other.fgcolor(), other.bold()))
        {
            let places: Vec<_> = run.iter().map(|(column, _)| (10 + 10 * column).to_string()).collect();
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
            let [red, green, blue] = match run[0].1.fgcolor() {
                vt100::Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
                vt100::Color::Idx(cube @ 16..) => {
                    [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level)
                }
                _ => [26; 3],
            };
            let weight = if run[0].1.bold() { " font-weight=\"bold\"" } else { "" };
            let (x, y) = (places.join(" "), 24 + 19 * row);
            writeln!(
                picture,
                "<text x=\"{x}\" y=\"{y}\" fill=\"#{red:02x}{green:02x}{blue:02x}\"{weight}>{text}</text>"
            )
            .unwrap();
        }
    }
    picture += "</svg>\n";
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(project("docs/stepper.svg"), &picture).unwrap();
    }
    assert!(
        picture == read(project("docs/stepper.svg")),
        "the stepper's screen has changed:\n{}",
        stepper.text()
    );
}

#[test]
fn data_is_drawn_with_its_current_part_marked() {
    let sandbox = Sandbox::new();
    for (flags, keys, shown) in [
        ("--solver queens --event 40", "", &["board (shared by", "│  Q . . ."][..]),
        ("--solver tree --event 16", "", &["├─left 3", "└─right [5]"]),
        ("--solver subsets --event 9", "", &["chosen (shared by 3) = [2]", "Changed: chosen", "┌ Output"]),
        ("--solver fibonacci-memo --event 30", "", &["memo = {2: 1, 3: 2, 4: 3}"]),
        ("--solver binary-search --event 2", &format!("a{RIGHT}"), &["middle is now 4"]),
    ] {
        let screen = after(&mut stepper(&sandbox, flags, USUAL), keys);
        assert!(shown.iter().all(|text| screen.contains(text)), "{screen}");
    }
}

#[test]
fn going_back_over_assignments_returns_the_same_screens() {
    let stepper = &mut stepper(&Sandbox::new(), "2 --solver subsets --changes", USUAL);
    let forwards: Vec<_> = (0..=14).map(|step| after(stepper, if step == 0 { "" } else { RIGHT })).collect();
    assert!(forwards.iter().any(|screen| screen.contains("Undo: chosen")));
    forwards.iter().rev().skip(1).for_each(|screen| assert_eq!(&after(stepper, LEFT), screen));
}
