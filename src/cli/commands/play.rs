//! `hanoi play`.

use anyhow::{Result, anyhow, ensure};
use crossterm::event::KeyCode;

use crate::cli::Status;
use crate::cli::flags::puzzle_args::{DisksArg, PegArgs};
use crate::cli::terminal::console::Console;
use crate::cli::terminal::full_screen::{FullScreen, Input};
use crate::cli::terminal::prompt::Prompter;
use crate::interact::{Game, GameAction, GameKey, GameReply, KeyGame, LessonAction, Message};
use crate::layout::blocks;
use crate::layout::screen;
use crate::puzzle::{Peg, PegNames, Position, Puzzle};
use crate::view::block::{BlockView, Tone};
use crate::words;

/// Solve the puzzle by hand
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi play 4\n  hanoi play --position AAB")]
pub struct Args {
    #[command(flatten)]
    disks: DisksArg,
    #[command(flatten)]
    pegs: PegArgs,
    /// Start here: each disk's peg, smallest disk first
    #[arg(long, value_name = "AAB", conflicts_with = "from")]
    position: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let puzzle = args.pegs.puzzle(args.disks.given)?;
    let given = args.position.as_ref().map(|text| Position::parse(text, &puzzle.names)).transpose();
    let opening =
        given.map_err(|why| anyhow!(words::puzzle::bad_position(&why)))?.unwrap_or(puzzle.opening());
    let disks = opening.disks();
    ensure!(args.disks.given.is_none_or(|asked| asked == disks), words::flags::position_disagrees(disks));
    let mut game = Game::new(Puzzle { disks, ..puzzle }, opening);
    if game.is_solved() {
        show(&game.state(), console)?;
    } else if console.can_take_the_screen() {
        game = with_keys(game, console)?;
        show(&game.state(), console)?;
    } else {
        with_lines(&mut game, console)?;
    }
    Ok(Status::wrong_if(!game.is_solved()))
}

fn show(messages: &[Message], console: &Console) -> Result<()> {
    console.print(messages.iter().flat_map(|message| blocks::lines(&BlockView::of(message), console.page())))
}

fn with_lines(game: &mut Game, console: &Console) -> Result<()> {
    let help = blocks::lines(&Tone::Plain.say(words::game::how_to_play(&game.puzzle)), console.page());
    console.print(help.clone())?;
    show(&game.state(), console)?;
    let mut prompter = Prompter::new(console)?;
    while !game.is_solved() {
        match prompter.line("> ")?.map_or(LessonAction::Quit, |line| LessonAction::read(&line)) {
            LessonAction::Quit | LessonAction::Skip => {
                return console
                    .print(blocks::lines(&Tone::Aside.say(words::game::NOT_SOLVED), console.page()));
            }
            LessonAction::Answer(line) => match GameAction::read(&line, &game.puzzle.names) {
                Some(action) => show(&game.act(action), console)?,
                None => show(&[game.message(GameReply::CannotRead)], console)?,
            },
            LessonAction::Back => show(&game.act(GameAction::Undo), console)?,
            LessonAction::Hint => show(&[game.message(game.hint())], console)?,
            LessonAction::Enter => {}
            _ => console.print(help.clone())?,
        }
    }
    Ok(())
}

fn with_keys(game: Game, console: &Console) -> Result<Game> {
    let keys = peg_keys(&game.puzzle.names);
    let mut screen = FullScreen::open(console)?;
    let mut state = KeyGame::new(game);
    while !state.game.is_solved() {
        screen.draw(|page, height| screen::game::panes(&state, keys, page, height))?;
        let key = match screen.input(None)? {
            Input::Interrupt => break,
            Input::Key(KeyCode::Char(key)) => key.to_ascii_lowercase(),
            Input::Key(KeyCode::Esc | KeyCode::Backspace) => {
                state.act(GameKey::LetGo);
                continue;
            }
            _ => continue,
        };
        let peg = [keys, DIGITS].iter().find_map(|keys| keys.iter().position(|&known| known == key));
        match (peg, key) {
            (Some(index), _) => state.act(GameKey::Peg(Peg::ALL[index])),
            (_, 'u') => state.act(GameKey::Undo),
            (_, 'r') => state.act(GameKey::Redo),
            (_, 'h' | '?') => state.act(GameKey::Hint),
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
