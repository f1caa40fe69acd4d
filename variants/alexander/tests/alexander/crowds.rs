//! Positions with any number of pieces at one density. The benchmark `growth` uses them too.

use std::fmt::Write;

use strata_alexander::{Alexander, Options, State};
use strata_sdk::{Cell, Dice, Game, Level, Log, Secrets, Seed};

/// Squares of the map for each piece of one side, and for each city.
const ROOM: usize = 20;
const CITY_ROOM: usize = 400;

#[derive(Clone, Copy)]
pub(crate) struct Crowd {
    pub(crate) name: &'static str,
    /// They take turns.
    kinds: &'static str,
    /// Whether each side keeps to its half of the map.
    is_apart: bool,
    is_charted: bool,
    has_sea: bool,
}

impl Crowd {
    const ARMIES: Self =
        Self { name: "", kinds: "army", is_apart: false, is_charted: true, has_sea: false };
    const FLEETS: Self = Self { has_sea: true, ..Self::ARMIES };
    const ALL_ARMS: &str = "army army army army army army infantry infantry artillery ranger engineer \
        fighter fighter helicopter bomber transport destroyer destroyer submarine battleship";

    pub(crate) const ALL: [Self; 7] = [
        Self { name: "armies, mingled", ..Self::ARMIES },
        Self { name: "armies, in two halves", is_apart: true, ..Self::ARMIES },
        Self { name: "the same, in fog", is_apart: true, is_charted: false, ..Self::ARMIES },
        Self { name: "armies and fighters", kinds: "army fighter", ..Self::ARMIES },
        Self { name: "warships", kinds: "destroyer submarine", is_apart: true, ..Self::FLEETS },
        Self { name: "all arms on islands, mingled", kinds: Self::ALL_ARMS, ..Self::FLEETS },
        Self {
            name: "the same, in two halves",
            kinds: Self::ALL_ARMS,
            is_apart: true,
            ..Self::FLEETS
        },
    ];

    /// With so many `pieces` a side.
    pub(crate) fn game(self, pieces: usize) -> (Alexander, State) {
        let (side, mut dice) = ((pieces * ROOM).isqrt().min(250), Dice::new(Seed(1)));
        let is_sea = |(x, y): (usize, usize)| self.has_sea && (x % 20 >= 14 || y % 20 >= 14);
        let mut free: Vec<_> = (0..side * side).map(|at| (at % side, at / side)).collect();
        dice.shuffle(&mut free);
        let (mut sea, mut land): (Vec<_>, Vec<_>) = free.into_iter().partition(|&at| is_sea(at));
        let mut take = |is_afloat: bool, owner: usize| {
            let free = if is_afloat { &mut sea } else { &mut land };
            let is_fit = |&(x, _): &(usize, usize)| !self.is_apart || 2 * x / side == owner % 2;
            free.remove(free.iter().rposition(is_fit).expect("there is room"))
        };

        let sign = |x, y| if is_sea((x, y)) { '~' } else { '.' };
        let mut rows: Vec<Vec<_>> =
            (0..side).map(|y| (0..side).map(|x| sign(x, y)).collect()).collect();
        for city in 0..side * side / CITY_ROOM {
            let (x, y) = take(false, city % 3);
            rows[y][x] = ['R', 'B', 'O'][city % 3];
        }
        let rows: Vec<String> = rows.into_iter().rev().map(String::from_iter).collect();
        let mut text = format!("map {}\n", rows.join(" "));
        for (owner, name) in ["red", "blue"].into_iter().enumerate() {
            if self.is_charted {
                writeln!(text, "{name} knows all").expect("it is a string");
            }
            for kind in self.kinds.split_whitespace().cycle().take(pieces) {
                let is_afloat =
                    ["transport", "destroyer", "submarine", "battleship"].contains(&kind);
                let flies = ["fighter", "helicopter", "bomber"].contains(&kind);
                let ((x, y), place) = (take(is_afloat, owner), if flies { "aloft" } else { "" });
                let at = Cell::new(x as i16, y as i16, 0);
                writeln!(text, "{name} {kind} {at} {place}").expect("it is a string");
            }
        }
        let game = Alexander::new(Options::default()).expect("the defaults are sound");
        let state = game.read_position(&text).expect("the position is sound");
        (game, state)
    }
}

/// `normal` plays a day, by text and with a log as at a table. Returns the number of its actions.
pub(crate) fn play_day(game: &Alexander, state: &mut State) -> usize {
    let (status, mut dice) = (game.status(state), Dice::new(Seed(1)));
    let seat = status.seats().first().expect("the game goes on");
    let mut player = game.player(Level::Normal).expect("it has its own");
    let mut count = 0;
    while game.status(state) == status {
        let view = game.view(state, seat.into());
        let action = player.choose(game, &view, seat, &mut dice, None).expect("it can act");
        let action =
            game.read_action(&view, seat, &game.write_action(&action)).expect("it is legal");
        game.apply(state, seat, &action, &mut dice, &mut Log::listening());
        count += 1;
    }
    count
}
