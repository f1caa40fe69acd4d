//! A game for any number of seats, with no rule for a resignation.

use strata_sdk::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Relay {
    seats: usize,
    /// Whether the odd seats play against the even ones.
    teams: bool,
}

impl Default for Relay {
    fn default() -> Self {
        Self { seats: 4, teams: false }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Track {
    laps: Vec<u8>,
    fallen: Seats,
    turn: Turn,
}

/// The first to three laps wins. Only running is listed, so it is all that the computer does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
pub(crate) enum Effort {
    Run,
    Rest,
    Fall,
    /// Ends the game, with the seats ranked by their laps.
    Count,
}

impl Game for Relay {
    type Options = Self;
    type State = Track;
    type Action = Effort;
    type Knowledge = Open;

    positions_as_json!();

    fn info() -> Info {
        Info::new("relay", "Relay", ["a", "b", "c", "d"])
    }

    fn new(options: Self) -> Result<Self, OptionError> {
        Ok(options)
    }

    fn seating(&self) -> Seating {
        let alone = Seating::new(('a'..).take(self.seats));
        let team = |first| (first..self.seats).step_by(2).map(Seat::new);
        if self.teams { alone.team("odd", team(0)).team("even", team(1)) } else { alone }
    }

    fn start(&self, _: &mut Dice) -> Track {
        Track { laps: vec![0; self.seats], fallen: Seats::NONE, turn: Turn::default() }
    }

    fn status(&self, track: &Track) -> Status {
        match track.laps.iter().position(|&laps| laps == 3) {
            Some(first) => Status::won(Seat::new(first), "three laps"),
            None if track.turn.round == 0 => Status::ranked(&track.laps, "count"),
            None => Status::to_act(track.turn.seat),
        }
    }

    fn out(&self, track: &Track) -> Seats {
        track.fallen
    }

    fn turn(&self, track: &Track) -> u32 {
        track.turn.round.max(1)
    }

    fn actions(&self, _: &Track, _: Seat, actions: &mut Vec<Effort>) {
        actions.push(Effort::Run);
    }

    fn apply(&self, track: &mut Track, seat: Seat, effort: &Effort, _: &mut Dice, _: &mut Log) {
        match effort {
            Effort::Run => track.laps[seat] += 1,
            Effort::Rest => {}
            Effort::Fall => track.fallen = track.fallen | seat,
            Effort::Count => return track.turn.round = 0,
        }
        track.turn.pass_among(self.seating().all() - track.fallen);
    }

    fn write_action(&self, effort: &Effort) -> String {
        effort.to_string()
    }

    fn read_action(&self, _: &Track, _: Seat, text: &str) -> Result<Effort, Refusal> {
        text.parse()
    }

    fn scene(&self, _: &Track, _: Viewer) -> Scene {
        Scene::new(Grid::new(1, 1, 0..=0))
    }
}
