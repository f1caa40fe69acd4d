//! What a chess program may say to an engine.

use std::time::Duration;

use strata_referee::Allowance;
use strata_variant::Seat;

use crate::lines::split_at_word;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    /// All that follows the word.
    Position(String),
    Go(Go),
    Perft(u32),
    Stop,
    PonderHit,
    Quit,
    /// `debug` and `register`, which change nothing.
    Ignored,
    Unknown(String),
    EndOfInput,
}

/// The limits of a search.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Go {
    /// What White has left, and Black.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_control: Option<u32>,
    move_time: Option<Duration>,
    pub(super) depth: Option<u8>,
    pub(super) nodes: Option<u64>,
    pub(super) is_infinite: bool,
    pub(super) ponders: bool,
    /// The moves to choose among, if not all.
    pub(super) moves: Vec<String>,
}

impl Command {
    /// As the protocol asks, words before the first known one are skipped.
    pub(super) fn read(line: &str) -> Self {
        let known = line.split_whitespace().find_map(|word| {
            let rest = || split_at_word(line, word).1.unwrap_or_default();
            Some(match word.to_ascii_lowercase().as_str() {
                "uci" => Self::Uci,
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "setoption" => Self::set_option(rest()),
                "position" => Self::Position(rest().to_owned()),
                "go" => split_at_word(line, "perft")
                    .1
                    .map_or_else(|| Self::Go(Go::read(rest())), Self::perft),
                "perft" => Self::perft(rest()),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "quit" => Self::Quit,
                "debug" | "register" => Self::Ignored,
                _ => return None,
            })
        });
        known.unwrap_or_else(|| match line.split_whitespace().next() {
            Some(word) => Self::Unknown(word.to_owned()),
            None => Self::Ignored,
        })
    }

    fn set_option(text: &str) -> Self {
        let (name, value) = split_at_word(split_at_word(text, "name").1.unwrap_or(text), "value");
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        Self::SetOption { name, value: value.unwrap_or_default().to_owned() }
    }

    fn perft(text: &str) -> Self {
        Self::Perft(text.split_whitespace().next().and_then(|it| it.parse().ok()).unwrap_or(0))
    }
}

impl Go {
    fn read(text: &str) -> Self {
        let (mut go, mut lists_moves) = (Self::default(), false);
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            // A clock that has run out may be below zero, and some programs write a fraction.
            let number = words.next_if_map(|next| next.parse::<f64>().map_err(|_| next));
            let time = number.map(|millis| Duration::from_millis((millis as u32).into()));
            // Some programs write 0 for no limit.
            let count = number.filter(|&count| count >= 1.0);
            match word.to_ascii_lowercase().as_str() {
                "wtime" => go.clocks[0] = time,
                "btime" => go.clocks[1] = time,
                "winc" => go.increments[0] = time.unwrap_or_default(),
                "binc" => go.increments[1] = time.unwrap_or_default(),
                "movestogo" => go.moves_to_control = count.map(|it| it as u32),
                "movetime" => go.move_time = time,
                "depth" => go.depth = number.map(|it| (it as u8).max(1)),
                "nodes" => go.nodes = count.map(|it| it as u64),
                // A search needs up to twice a mate's plies to be sure of it.
                "mate" => go.depth = go.depth.or(count.map(|moves| (4.0 * moves) as u8)),
                "infinite" => go.is_infinite = true,
                "ponder" => go.ponders = true,
                "searchmoves" => lists_moves = true,
                _ if lists_moves => go.moves.push(word.to_owned()),
                _ => {}
            }
        }
        go
    }

    /// How long `seat` may think, if there is a limit. `overhead` is what a move loses on its way.
    pub(super) fn time(&self, seat: Seat, overhead: Duration) -> Option<Duration> {
        /// The overhead of this many moves is kept back, as the last ones of a game still lose it.
        const MOVES_IN_RESERVE: u32 = 10;
        let reserved = self.moves_to_control.unwrap_or(u32::MAX).min(MOVES_IN_RESERVE);
        let left =
            self.clocks[seat.index()].unwrap_or_default().saturating_sub(overhead * reserved);
        let allowance = Allowance::new(left, self.increments[seat.index()]);
        // Half is kept for thought, or a short increment would never be used.
        let net = |time: Duration| time.saturating_sub(overhead).max(time / 2);
        let by_clock = net(allowance.turns_to_go(self.moves_to_control).for_turn());
        let by_clock = self.clocks.iter().any(Option::is_some).then_some(by_clock);
        by_clock.into_iter().chain(self.move_time.map(net)).min().filter(|_| !self.is_infinite)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(line: &str, seat: Seat, overhead: u64) -> Option<u128> {
        let Command::Go(go) = Command::read(line) else { panic!("{line}") };
        go.time(seat, Duration::from_millis(overhead)).map(|time| time.as_millis())
    }

    #[test]
    fn the_time_is_that_of_the_side_to_move_less_the_overhead() {
        let line = "go wtime 10200 btime 5200 winc 0 binc 400";
        assert_eq!(millis(line, Seat::FIRST, 10), Some(390));
        assert_eq!(millis(line, Seat::SECOND, 10), Some(490));
        assert_eq!(millis(&format!("{line} movestogo 4"), Seat::FIRST, 10), Some(2_002));
        assert_eq!(millis(&format!("{line} movetime 50"), Seat::FIRST, 10), Some(40));
        assert_eq!(millis("go wtime 900 winc 5000", Seat::FIRST, 1_000), Some(0));
        assert_eq!(millis("go wtime -20 btime 1e4", Seat::FIRST, 0), Some(1));
        assert_eq!(millis("go depth 3", Seat::FIRST, 10), None);
        assert_eq!(millis("go infinite wtime 100", Seat::FIRST, 10), None);
    }

    #[test]
    fn unknown_words_are_skipped_and_a_value_keeps_its_spaces() {
        assert_eq!(Command::read("joho\tISREADY now"), Command::IsReady);
        let (name, value) = ("rules file".to_owned(), "my  value/go.toml".to_owned());
        assert_eq!(
            Command::read("setoption NAME rules   file Value my  value/go.toml"),
            Command::SetOption { name, value }
        );
        let moves = vec!["e2e4".to_owned(), "d2d4".to_owned()];
        assert_eq!(
            Command::read("go quickly searchmoves e2e4 d2d4 depth 300 ponder"),
            Command::Go(Go { moves, depth: Some(255), ponders: true, ..Go::default() })
        );
    }
}
