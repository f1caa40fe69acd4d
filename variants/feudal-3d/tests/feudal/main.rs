//! Feudal 3D through its public face: texts in, texts out.

mod armies;
mod bridges;
mod castles;
mod computer;
mod counters;
mod maps;
mod men;
mod notation;
mod plain;
mod rosters;
mod teams;
mod teams_deploying;
mod terrain;

use strata_feudal_3d::{Feudal, Options, State};
use strata_sdk::scene::Token;
use strata_sdk::{Dice, Game, Log, Seat, Secrets, Seed, Status, Step, Viewer};

/// A game in progress, in which the first seat that is to act does everything.
#[derive(Clone)]
struct Play {
    game: Feudal,
    state: State,
}

/// Options with a map that loads at once, for positions that bring their own land.
fn small() -> Options {
    let mut options = Options::default();
    options.map = "ground".to_owned() + &"\n......".repeat(8);
    options.men_per_army = 4;
    options
}

/// A position on these rows of ground, with spaces between them. Men are drawn in.
fn on(ground: &str) -> Play {
    with(ground, "", "")
}

/// The same with `levels`, if not empty, and further `lines`. A king that is missing is walled in
/// beyond the last row, so that the game goes on.
fn with(ground: &str, levels: &str, lines: &str) -> Play {
    let width = ground.split_whitespace().next().unwrap().len();
    let has = |king: char, side: &str| {
        let rolls = lines.split(';').filter(|line| line.trim().starts_with(side));
        ground.contains(king) || rolls.into_iter().any(|roll| roll.contains(" K"))
    };
    let [blue, brown] = [("blue", 'K'), ("brown", 'k')]
        .map(|(side, king)| if has(king, side) { '^' } else { king });
    let walls = "^".repeat(width);
    let mut text = format!(
        "ground {blue}{} {walls} {walls} {brown}{} {walls} {walls} {ground}",
        &walls[1..],
        &walls[1..]
    );
    if !levels.is_empty() {
        text = format!("{text} levels {}{levels}", (".".repeat(width) + " ").repeat(6));
    }
    Play::at(
        small(),
        &format!("{}\n{lines}", text.split_whitespace().collect::<Vec<_>>().join("\n")),
    )
}

impl Play {
    #[track_caller]
    fn at(options: Options, position: &str) -> Self {
        let game = Feudal::new(options).unwrap();
        let state =
            game.read_position(position).unwrap_or_else(|error| panic!("{error}\n{position}"));
        Self { game, state }
    }

    fn new(options: Options, seed: u64) -> Self {
        let game = Feudal::new(options).unwrap();
        Self { state: game.start(&mut Dice::new(Seed(seed.into()))), game }
    }

    fn seat(&self) -> Seat {
        self.game.status(&self.state).seats().first().expect("the game goes on")
    }

    /// Makes each action of a list with commas between.
    #[track_caller]
    fn play(&self, actions: &str) -> Self {
        actions.split(',').fold(self.clone(), |play, text| play.play_as(play.seat(), text))
    }

    #[track_caller]
    fn play_as(&self, seat: Seat, text: &str) -> Self {
        let Self { game, mut state } = self.clone();
        let action = game.read_action(&game.view(&state, seat.into()), seat, text.trim());
        let action = action.unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        game.apply(&mut state, seat, &action, &mut Dice::new(Seed(0)), &mut Log::silent());
        Self { game, state }
    }

    /// The refusal of an action, which must not be listed either.
    #[track_caller]
    fn refusal(&self, text: &str) -> String {
        assert!(!self.actions().iter().any(|listed| listed == text), "{text} is listed");
        let view = self.game.view(&self.state, self.seat().into());
        self.game.read_action(&view, self.seat(), text).expect_err(text).to_string()
    }

    #[track_caller]
    fn refuses(&self, text: &str, rule: &str) {
        let refusal = self.refusal(text);
        assert!(refusal.starts_with(&format!("{rule}: ")), "{text}: {refusal}");
    }

    fn actions(&self) -> Vec<String> {
        let mut actions = Vec::new();
        self.game.actions(
            &self.game.view(&self.state, self.seat().into()),
            self.seat(),
            &mut actions,
        );
        actions.iter().map(|action| self.game.write_action(action)).collect()
    }

    /// What follows `start` in each listed action that has it, sorted.
    fn after(&self, start: &str) -> String {
        let actions = self.actions();
        let mut ends: Vec<&str> =
            actions.iter().filter_map(|action| action.strip_prefix(start)).collect();
        ends.sort_unstable_by_key(|end| (end.len(), *end));
        ends.join(" ")
    }

    fn steps(&self, words: &str) -> Vec<Step> {
        let words: Vec<String> = words.split_whitespace().map(Into::into).collect();
        self.game.steps(&self.game.view(&self.state, self.seat().into()), self.seat(), &words)
    }

    /// The men as Blue sees them.
    fn tokens(&self) -> Vec<Token> {
        let viewer = Viewer::Seat(Seat::FIRST);
        self.game.scene(&self.game.view(&self.state, viewer), viewer).tokens
    }

    /// The letter of the man on each of `cells`, or `.`.
    fn letters(&self, cells: &str) -> String {
        let tokens = self.tokens();
        let letter = |cell| {
            tokens
                .iter()
                .find(|token| token.at.to_string() == cell)
                .map_or('.', |token| token.letter)
        };
        cells.split(' ').map(letter).collect()
    }

    fn position(&self) -> String {
        self.game.write_position(&self.state)
    }

    #[track_caller]
    fn has_line(&self, line: &str) {
        assert!(
            self.position().lines().any(|other| other == line),
            "no `{line}` in\n{}",
            self.position()
        );
    }

    fn result(&self) -> String {
        match self.game.status(&self.state) {
            Status::ToAct(_) => "goes on".to_owned(),
            Status::Over(outcome) => format!(
                "{}: {}",
                outcome.winner.map_or("drawn", |seat| ["blue", "brown"][seat.index()]),
                outcome.reason
            ),
        }
    }
}
