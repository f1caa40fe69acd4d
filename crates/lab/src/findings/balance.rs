//! Who wins: a seat's edge, draws, and whether skill tells.

use strata_variant::rulebook::quantity;

use super::{Review, so_many};
use crate::statistics::Confidence;
use crate::tables::Unit;

/// A seat whose score is nearer than this to an even share has no edge worth telling of.
const LEAST_EDGE: f64 = 0.02;
/// An edge of this size must be ruled out before the seats are called even.
const PLAIN_EDGE: f64 = 0.15;
const MANY_DRAWS: f64 = 1.0 / 3.0;
/// A stronger player is expected to score at least this against a weaker.
const TELLING_SCORE: f64 = 0.6;

impl Review<'_> {
    pub(super) fn seat_edge(&mut self) {
        let (tally, names) = (self.tally, self.experiment.seats());
        let (even, is_equal) = (1.0 / names.len() as f64, self.experiment.has_equal_players());
        // Unequal players cancel out only over a whole rotation.
        let score = |seat: usize, confidence| {
            if is_equal {
                tally.score_at(&tally.seats[seat], confidence)
            } else {
                tally.rotations.seat_score(seat, confidence)
            }
        };
        let games = if is_equal { tally.games } else { tally.rotations.games() };
        let strict = Confidence::missing(self.risk(if names.len() == 2 { 1 } else { names.len() }));
        let (mut is_found, mut is_open) = (false, false);
        for (seat, name) in names.iter().enumerate() {
            let Some((usual, sure)) = score(seat, Confidence::USUAL).zip(score(seat, strict))
            else {
                return self.too_few("a seat's edge");
            };
            is_open |= usual.high > even + PLAIN_EDGE || usual.low < even - PLAIN_EDGE;
            let is_first = tally.opened[seat] == tally.games;
            let claim = match (sure.low > even, sure.high < even && names.len() > 2) {
                _ if (usual.value - even).abs() < LEAST_EDGE => continue,
                (true, _) if is_first => format!("{name}, who moves first, has an edge"),
                (true, _) => format!("{name} has an edge"),
                (_, true) => format!("{name} is at a disadvantage"),
                _ => continue,
            };
            let evidence = format!(
                "It scored {} in {} {}, where an even share is {}.",
                Unit::Share.estimate(Some(usual)),
                quantity(games, "game"),
                if is_equal {
                    "between equal players"
                } else {
                    "with the players in each seat in turn"
                },
                Unit::Share.figure(even)
            );
            self.report("seat-edge", vec![name.clone()], &claim, evidence);
            is_found = true;
        }
        if !is_found && is_open {
            self.too_few("a seat's edge");
        } else if !is_found && !is_equal {
            self.untested(
                "Unequal players can hide a seat's edge: to judge the seats, name one player.",
            );
        }
    }

    pub(super) fn draws(&mut self) {
        let tally = self.tally;
        let (draws, games) = (tally.draws - tally.cut_off, tally.games - tally.cut_off);
        if games == 0 || !self.exceeds((draws, games), MANY_DRAWS, "draws") {
            return;
        }
        let ended = tally.endings.iter().filter(|(_, ending)| !ending.is_cut_off);
        let Some((reason, ending)) = ended.max_by_key(|(_, ending)| ending.draws()) else { return };
        let evidence = format!(
            "Nobody won {}. The commonest cause was `{reason}`, in {}.",
            so_many(draws, games, "finished game"),
            ending.draws()
        );
        self.report("draws", vec![reason.clone()], "many games are drawn", evidence);
    }

    pub(super) fn skill(&mut self) {
        let (players, names) = (&self.experiment.players, self.experiment.player_names());
        let pairs = (0..players.len()).flat_map(|a| (0..players.len()).map(move |b| (a, b)));
        let pairs: Vec<_> = pairs.filter(|&(a, b)| players[a].outranks(&players[b])).collect();
        if pairs.is_empty() {
            self.untested(
                "To see whether skill tells, name two levels with the same budget, such as `normal` and `easy`.",
            );
        }
        let strict = self.confidence(pairs.len());
        for (stronger, weaker) in pairs {
            let score = |confidence| self.tally.score_against(stronger, weaker, confidence);
            match score(Confidence::USUAL).zip(score(strict)) {
                Some((usual, sure)) if sure.high < TELLING_SCORE => {
                    let [a, b] = [stronger, weaker].map(|player| names[player].clone());
                    let how = if sure.low > 0.5 { "barely beats" } else { "does not beat" };
                    let claim = format!("skill does not tell, as {a} {how} {b}");
                    let evidence = format!(
                        "It scored {} against it in {}. Chance, the seats or draws may decide the game, \
                         or the computer may not understand it.",
                        Unit::Share.estimate(Some(usual)),
                        quantity(self.tally.meetings(stronger, weaker), "game")
                    );
                    self.report("skill", vec![a, b], &claim, evidence);
                }
                Some((usual, _)) if usual.low > 0.5 => {}
                _ => self.too_few("skill"),
            }
        }
    }
}
