//! `tilemax autoplay`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use console::{Term, truncate_str};
use tilemax_engine::{Effort, Game, Grid, Hint, Language, Level, Player, PlayerKind, Size, Turn, say};

use crate::contender::ContenderOptions;
use crate::hint_text;
use crate::options::{ThreadOptions, parse_tile};
use crate::start::SizeOption;
use crate::tui::{InlineBoard, is_dumb};

const FRAME: Duration = Duration::from_millis(33);

const EXAMPLES: &str = "\
Examples:
  tilemax autoplay                            A whole game, flat out
  tilemax autoplay --delay 100 --until 2048   Slowly enough to follow
  tilemax autoplay --player greedy --seed 7   A weak player, in a game that repeats";

/// Watch a player play one game
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Autoplay {
    /// Pause after each move, on a terminal
    #[arg(long, value_name = "MS", default_value_t = 0)]
    delay: u32,
    /// Show what the net makes of each move, and why, on a terminal
    #[arg(long)]
    hints: bool,
    /// Stop once this tile is made
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    until: Option<u32>,
    /// The seed of the new tiles [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Start from this board
    #[arg(long, value_name = "BOARD")]
    from: Option<String>,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    player: ContenderOptions,
}

impl Autoplay {
    pub fn run(self, language: Language) -> Result<()> {
        let start = self.size.start(self.from.as_deref())?;
        let contender = self.threads.share(self.player.contender(start.size, Level::Strong, language)?)?;
        let mut player = contender.build()?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mut game = start.game(seed);
        let mut screen = Screen::new(start.size, self.hints);
        let watched = screen.board.is_some();
        let mut settings = contender.settings.clone();
        (settings.kind, settings.effort) = (PlayerKind::Net, Effort::Level(Level::Analyse));
        let mut hinter = (self.hints && watched).then(|| settings.build()).transpose()?;
        while self.until.is_none_or(|tile| game.board().max_tile() < tile) && !game.is_over() {
            if watched && (self.delay > 0 || screen.drawn.is_none_or(|drawn| drawn.elapsed() >= FRAME)) {
                let remarks = hinter.as_mut().map(|hinter| remarks(&mut **hinter, &game, language));
                screen.draw(&game, &remarks.transpose()?.unwrap_or_default(), language)?;
                std::thread::sleep(Duration::from_millis(self.delay.into()));
            }
            game.play_turn(&mut *player).with_context(|| contender.place_in(&game))?;
        }
        screen.draw(&game, &[], language)?;

        let tile = game.board().max_tile();
        let ending = match game.is_over() {
            true => say!(language, autoplay_over(tile, seed)),
            false => say!(language, autoplay_stopped(tile, seed)),
        };
        let ending = if game.is_won() { say!(language, autoplay_won(ending)) } else { ending };
        Ok(writeln!(io::stdout(), "{ending}")?)
    }
}

/// What a hinter makes of the move that was just played.
fn remarks(hinter: &mut dyn Player, game: &Game<Grid>, language: Language) -> Result<Vec<String>> {
    let Some((board, Turn { direction, .. })) = game.history().next_back() else { return Ok(Vec::new()) };
    let [verdict, reason] =
        hint_text::of_move(&Hint::new(&board, hinter.advise_on(&board)?), direction, language);
    Ok(vec![say!(language, just_played(direction, verdict)), reason])
}

/// A picture of the game that is redrawn in place.
struct Screen {
    terminal: Term,
    /// `None` where nothing can be redrawn: off a terminal, and on a dumb or tiny one.
    board: Option<InlineBoard>,
    lines: usize,
    /// How many of those lines are remarks, whose length varies.
    remarks: usize,
    drawn: Option<Instant>,
}

impl Screen {
    fn new(size: Size, has_remarks: bool) -> Screen {
        // A blank line, the status and the cursor, and two lines of remarks.
        let rows_below = if has_remarks { 5 } else { 3 };
        let terminal = Term::stdout();
        let (rows, columns) = terminal.size();
        let board = InlineBoard::within(size, columns, rows.saturating_sub(rows_below));
        Screen {
            board: board.filter(|_| terminal.is_term() && !is_dumb()),
            terminal,
            lines: 0,
            remarks: 0,
            drawn: None,
        }
    }

    fn draw(&mut self, game: &Game<Grid>, remarks: &[String], language: Language) -> io::Result<()> {
        let (score, moves) = (language.number(game.score().into()), language.number(game.moves() as u64));
        let status = say!(language, score_and_moves(score, moves));
        let mut picture = match &self.board {
            Some(board) => format!("{}\n\n{status}\n", board.picture(game.board())),
            None => format!("{:6}\n\n{status}\n", game.board()),
        };
        // A line that wrapped would spoil the count of lines to go back over.
        let width = usize::from(self.terminal.size().1).saturating_sub(1);
        picture.extend(remarks.iter().map(|remark| format!("{}\n", truncate_str(remark, width, "…"))));
        if self.lines > 0 {
            self.terminal.clear_last_lines(self.remarks)?;
            self.terminal.move_cursor_up(self.lines - self.remarks)?;
        }
        (self.lines, self.drawn) = (picture.lines().count(), Some(Instant::now()));
        self.remarks = remarks.len();
        self.terminal.write_all(picture.as_bytes())
    }
}
