//! How well `hard` plays with an empty sky, on one thread: chess problems, and a match.
//!
//! `STRATA_TACTICS` names a file of problems in EPD, and `STRATA_STOCKFISH` the opponent if it is
//! not where Debian puts it. A row whose file is missing is left out. Words on the command line pick
//! the rows that have them. Both sides think by the clock, so run it on a quiet machine.

use std::path::Path;
use std::time::{Duration, Instant};

use strata_flying_circus::{Action, FlyingCircus, Options, State};
use strata_sdk::{Dice, Game, Level, Log, Player, Seat, Seed, search};
use strata_uci::{Client, Limit, Program};

const CHESS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const A_PROBLEM: Duration = Duration::from_secs(1);
const A_MOVE: Duration = Duration::from_millis(100);
/// A line for each opening: its name, a colon and its moves.
const OPENINGS: &str = include_str!("openings.txt");
const ELO: u32 = 2600;

/// Gives a row's result, or why it is left out.
type Measure = fn(&FlyingCircus) -> Result<String, String>;

fn main() {
    let game = FlyingCircus::new(Options::default()).expect("the defaults are valid");
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let rows: [(&str, Measure, &str); 2] = [
        ("chess problems at 1 s each", problems, "280"),
        ("games against Stockfish at 100 ms a move", stockfish_match, "50%"),
    ];
    let mut heading = "\n| work | result | target |\n|---|---|--:|\n";
    for (work, run, target) in rows {
        if words.iter().all(|word| work.contains(word)) {
            match run(&game) {
                Ok(result) => {
                    println!("{}| {work} | {result} | {target} |", std::mem::take(&mut heading));
                }
                Err(reason) => eprintln!("{work}: left out, {reason}"),
            }
        }
    }
}

/// `hard`, in one game or on one problem.
struct Hard(Box<dyn Player<FlyingCircus>>, Dice);

impl Hard {
    fn new(game: &FlyingCircus, seed: u32) -> Self {
        Self(search::player(game, Level::Hard), Dice::new(Seed(seed.into())))
    }

    fn choose(&mut self, game: &FlyingCircus, state: &State, time: Duration) -> Action {
        let deadline = Some(Instant::now() + time);
        self.0.choose(game, state, mover(game, state), &mut self.1, deadline).expect("a move")
    }
}

fn mover(game: &FlyingCircus, state: &State) -> Seat {
    game.status(state).seats().first().expect("the game goes on")
}

fn problems(game: &FlyingCircus) -> Result<String, String> {
    let path = std::env::var("STRATA_TACTICS").map_err(|_| "`STRATA_TACTICS` is not set")?;
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let (mut solved, mut posed) = (0, 0);
    for (position, rest) in text.lines().filter_map(|line| line.split_once(" bm ")) {
        // Other operations may stand between the four fields and the best moves.
        let fields: Vec<_> = position.split_whitespace().take(4).collect();
        let state = game.read_position(&fields.join(" ")).expect("a valid position");
        let read =
            |text| game.read_action(&state, mover(game, &state), text).expect("a legal move");
        let answers = rest.split(';').next().unwrap_or(rest);
        let answers: Vec<_> = answers.split_whitespace().map(read).collect();
        solved += u32::from(answers.contains(&Hard::new(game, 1).choose(game, &state, A_PROBLEM)));
        posed += 1;
    }
    Ok(format!("{solved} of {posed}"))
}

/// Each opening is played with both colours, and each game to its end.
fn stockfish_match(game: &FlyingCircus) -> Result<String, String> {
    let path = std::env::var("STRATA_STOCKFISH").unwrap_or("/usr/games/stockfish".to_owned());
    let program = Program::new("stockfish", &path, Path::new(""))?.option("UCI_Elo", ELO);
    let mut stockfish = Client::start(&program).map_err(|error| error.to_string())?;
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for (number, line) in (0..).zip(OPENINGS.lines().flat_map(|line| [line; 2])) {
        let mut opening = line.split_once(':').expect("a name").1.split_whitespace();
        let (ours, mut hard) = (Seat::new(number as usize % 2), Hard::new(game, number));
        let mut state = game.read_position(CHESS).expect("a valid position");
        let mut moves = Vec::<String>::new();
        stockfish.new_game("chess").expect("it plays chess");
        let winner = loop {
            if let Some(outcome) = game.status(&state).outcome() {
                break outcome.winner;
            }
            let seat = mover(game, &state);
            let action = if let Some(text) = opening.next() {
                game.read_action(&state, seat, text).expect("a legal move")
            } else if seat == ours {
                hard.choose(game, &state, A_MOVE)
            } else {
                stockfish.set_position(CHESS, moves.iter().map(String::as_str));
                let answer = stockfish.best_move(Limit::Time(A_MOVE.as_millis() as u32));
                game.read_action(&state, seat, &answer.expect("it answers").text)
                    .expect("a legal move")
            };
            moves.push(action.to_string());
            game.apply(&mut state, seat, &action, &mut Dice::new(Seed(0)), &mut Log::silent());
        };
        *winner.map_or(&mut drawn, |seat| if seat == ours { &mut won } else { &mut lost }) += 1;
        eprint!("\r{won} won, {drawn} drawn, {lost} lost");
    }
    eprintln!();
    let (name, score) =
        (stockfish.title(), f64::from(100 * won + 50 * drawn) / f64::from(won + drawn + lost));
    Ok(format!("{score:.1}% against {name} at Elo {ELO}: {won} won, {drawn} drawn, {lost} lost"))
}
