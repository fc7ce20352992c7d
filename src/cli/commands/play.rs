//! `hanoi play`.

use anyhow::{Error, Result, ensure};
use ratatui::crossterm::event::KeyCode;

use crate::cli::Status;
use crate::cli::flags::run_args::PuzzleArgs;
use crate::cli::terminal::console::Console;
use crate::cli::terminal::full_screen::{FullScreen, Input};
use crate::cli::terminal::prompt::Prompter;
use crate::interact::{Command, Game, Table, Touch};
use crate::layout::blocks;
use crate::layout::screen::table;
use crate::lesson::{Block, Tone};
use crate::puzzle::{Peg, PegNames, Position, Puzzle};

/// Solve the puzzle by hand
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi play 4\n  hanoi play --position AAB")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Start here: each disk's peg, smallest disk first
    #[arg(long, value_name = "AAB", conflicts_with = "from")]
    position: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let puzzle = args.puzzle.puzzle()?;
    let given = args.position.as_ref().map(|text| Position::parse(text, &puzzle.names)).transpose();
    let opening = given.map_err(Error::msg)?.unwrap_or(puzzle.opening());
    let disks = opening.disks();
    ensure!(
        args.puzzle.disks.is_none_or(|asked| asked == disks),
        "the position has {disks} disks: leave N out, or make them agree"
    );
    let mut game = Game::new(Puzzle { disks, ..puzzle }, opening);
    if game.is_solved() || console.can_take_the_screen() {
        game = with_keys(game, console)?;
        show(&game.state(), console)?;
    } else {
        with_lines(&mut game, console)?;
    }
    Ok(Status::wrong_if(!game.is_solved()))
}

fn show(shown: &[Block], console: &Console) -> Result<()> {
    console.print(shown.iter().flat_map(|block| blocks::lines(block, console.page())))
}

fn with_lines(game: &mut Game, console: &Console) -> Result<()> {
    let [a, b, _] = game.puzzle.names.all();
    let help = Block::Text(format!(
        "{} Type one move a line, like `{a} {b}`, or `undo`, `redo`, `hint` or `quit`.",
        game.task()
    ));
    show(&[vec![help.clone()], game.state()].concat(), console)?;
    let mut prompter = Prompter::new(console)?;
    while !game.is_solved() {
        let reply = match prompter.line("> ")?.map_or(Command::Quit, |line| Command::read(&line)) {
            Command::Quit | Command::Skip => {
                return show(&[Tone::Aside.say("The puzzle is not solved.")], console);
            }
            Command::Answer(line) => game.take_line(&line),
            Command::Back => game.take_line("undo"),
            Command::Hint => vec![Tone::Hint.say(game.hint())],
            Command::Help | Command::Trace | Command::Step => vec![help.clone()],
            Command::Enter => Vec::new(),
        };
        show(&reply, console)?;
    }
    Ok(())
}

fn with_keys(game: Game, console: &Console) -> Result<Game> {
    if game.is_solved() {
        return Ok(game);
    }
    let keys = peg_keys(&game.puzzle.names);
    let mut screen = FullScreen::open(console)?;
    let mut state = Table::new(game);
    while !state.game.is_solved() {
        screen.draw(|page, height| table::panes(&state, keys, page, height))?;
        let key = match screen.input(None)? {
            Input::Interrupt => break,
            Input::Key(KeyCode::Char(key)) => key.to_ascii_lowercase(),
            Input::Key(KeyCode::Esc | KeyCode::Backspace) => {
                state.act(Touch::LetGo);
                continue;
            }
            _ => continue,
        };
        let peg = [keys, DIGITS].iter().find_map(|keys| keys.iter().position(|&known| known == key));
        match (peg, key) {
            (Some(index), _) => state.act(Touch::Peg(Peg::ALL[index])),
            (_, 'u') => state.act(Touch::Undo),
            (_, 'r') => state.act(Touch::Redo),
            (_, 'h' | '?') => state.act(Touch::Hint),
            (_, 'q') => break,
            _ => {}
        }
    }
    Ok(state.game)
}

const DIGITS: [char; 3] = ['1', '2', '3'];

/// The pegs' initials, unless two are alike or one is another key.
fn peg_keys(names: &PegNames) -> [char; 3] {
    let [a, b, c] = names.all().map(|name| name.chars().next().unwrap_or_default().to_ascii_lowercase());
    let are_free = [a, b, c].iter().all(|key| key.is_ascii_alphanumeric() && !"urhq".contains(*key));
    if are_free && a != b && b != c && a != c { [a, b, c] } else { DIGITS }
}
