//! How good a quiet position is.
//!
//! A network judges where the ground pieces stand, by `network.bin`. The code counts what that sees
//! poorly, such as threats and all that is in the air, and `weights.txt` says what each is worth.
//! Self-play tunes both.

mod air_power;
pub(super) mod armies;
mod endgames;
pub(super) mod network;
mod reach;
pub(super) mod terms;
mod threats;
mod weights;

use strata_sdk::geometry::bits::{Bitboard, Cpu};

use self::network::Memory;
use self::reach::Reach;
use self::terms::Term;
pub(super) use self::weights::{Score, Weights};
use crate::pieces::{Role, Side};
use crate::rules::position::Position;

/// How much material the opening has, counting 1 for a minor piece, 2 a rook and 4 a queen.
pub(super) const OPENING: i32 = 24;
pub(super) use self::endgames::{FULL_CHANCES, chances, rout};

/// Takes what is counted.
pub(super) trait Ledger {
    /// Counts the weight at `place` so many `times`.
    fn enter(&mut self, place: usize, times: i32);

    /// Makes all that was counted so far count against, for the other side's turn to be counted.
    fn turn_over(&mut self);

    #[inline(always)]
    fn note(&mut self, term: Term, index: impl Into<usize>) {
        self.enter(term.at(index.into()), 1);
    }

    #[inline(always)]
    fn count(&mut self, term: Term, index: usize, squares: Bitboard) {
        self.enter(term.at(index), squares.len() as i32);
    }

    #[inline(always)]
    fn note_if(&mut self, term: Term, index: usize, condition: bool) {
        self.enter(term.at(index), condition.into());
    }
}

struct Total<'a>(&'a [Score; terms::COUNT], Score);

impl Ledger for Total<'_> {
    #[inline(always)]
    fn enter(&mut self, place: usize, times: i32) {
        self.1.0 += self.0[place].0 * i64::from(times);
    }

    #[inline(always)]
    fn turn_over(&mut self) {
        self.1.0 = -self.1.0;
    }
}

/// In hundredths of a pawn, for the side to move.
#[inline(always)]
pub(super) fn evaluate(
    cpu: impl Cpu,
    position: &Position,
    weights: &Weights,
    memory: &mut Memory,
) -> i32 {
    let mut total = Total(&weights.scores, Score::default());
    survey(cpu, position, &mut total);
    let stage = stage(position);
    let lead = (total.1.early() * stage + total.1.late() * (OPENING - stage)) / OPENING
        + match rout(position) {
            Some(lead) => lead,
            None => memory.judge(&weights.network, &position.ground, position.turn),
        };
    let leader = if lead > 0 { position.turn } else { !position.turn };
    (lead + lead.signum() * endgames::cornering(position, leader)) * chances(position, leader)
        / FULL_CHANCES
}

/// From [`OPENING`] down to 0.
#[inline(always)]
pub(super) fn stage(position: &Position) -> i32 {
    let count = |role| position.ground.role(role).len() as i32;
    (count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen))
        .min(OPENING)
}

/// Counts everything for the side to move, and against the other.
#[inline(always)]
pub(super) fn survey(cpu: impl Cpu, position: &Position, ledger: &mut impl Ledger) {
    let white = Reach::survey(cpu, &position.ground, Side::White, ledger);
    ledger.turn_over();
    let black = Reach::survey(cpu, &position.ground, Side::Black, ledger);
    Army { position, us: Side::Black, ours: &black, theirs: &white }.survey(cpu, ledger);
    ledger.turn_over();
    Army { position, us: Side::White, ours: &white, theirs: &black }.survey(cpu, ledger);
    if position.turn == Side::Black {
        ledger.turn_over();
    }
}

/// One side, once it is known what both attack.
#[derive(Clone, Copy)]
struct Army<'a> {
    position: &'a Position,
    us: Side,
    ours: &'a Reach,
    theirs: &'a Reach,
}

impl Army<'_> {
    #[inline(always)]
    fn survey(self, cpu: impl Cpu, ledger: &mut impl Ledger) {
        // A count of the material keeps the evaluation sensible where the network has never been.
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            ledger.count(
                terms::MATERIAL,
                role as usize,
                self.position.ground.pieces(self.us, role),
            );
        }
        self.captures(ledger);
        self.passed_pawns(ledger);
        self.assault(cpu, ledger);
        if self.position.sky.has_aircraft(self.us) {
            self.air_power(cpu, ledger);
        }
    }

    /// Where this side's half starts, of a term that has its row twice.
    #[inline(always)]
    fn half(self, term: Term) -> usize {
        usize::from(self.position.turn == self.us) * term.len / 2
    }
}

/// The squares one step in front of `squares`.
#[inline(always)]
fn step(side: Side, squares: Bitboard) -> Bitboard {
    Bitboard(if side == Side::White { squares.0 << 8 } else { squares.0 >> 8 })
}

#[cfg(test)]
mod tests {
    use strata_sdk::geometry::bits::Portable;

    use super::*;
    use crate::computer::random_game;
    use crate::{Options, notation};

    fn read(text: &str) -> Position {
        notation::read_position(text, Options::default()).unwrap()
    }

    /// The same position with the colours changed, and the board turned to match.
    fn reversed(position: &Position) -> Position {
        let swap = |letter: char| match letter.to_ascii_uppercase() {
            upper if upper == letter => letter.to_ascii_lowercase(),
            upper => upper,
        };
        let flip =
            |square: &str| format!("{}{}", &square[..1], 9 - square[1..2].parse::<u8>().unwrap());
        let text = notation::write_position(position);
        let mut fields: Vec<_> = text.split(' ').map(str::to_owned).collect();
        fields[0] = fields[0].rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap).collect();
        fields[1] = if position.turn == Side::White { "b" } else { "w" }.to_owned();
        let mut rights: Vec<_> = fields[2].chars().map(swap).collect();
        rights.sort_unstable();
        (fields[2], fields[3]) = (rights.into_iter().collect(), "-".to_owned());
        let aircraft = fields[6].split(',').filter(|&craft| craft != "-").map(|craft| {
            format!("{}{}{}", swap(craft.chars().next().unwrap()), flip(&craft[1..]), &craft[3..])
        });
        fields[6] = aircraft.collect::<Vec<_>>().join(",");
        read(fields.join(" ").trim())
    }

    fn worth(position: &Position, memory: &mut Memory) -> i32 {
        evaluate(Portable, position, Weights::stock(), memory)
    }

    fn no_memory() -> Memory {
        Memory::new(&Weights::stock().network)
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let memory = &mut no_memory();
        for position in (0..20).flat_map(random_game) {
            let text = notation::write_position(&position);
            assert_eq!(worth(&position, memory), worth(&reversed(&position), memory), "{text}");
        }
    }

    #[test]
    fn what_was_judged_before_makes_no_difference() {
        let memory = &mut no_memory();
        for position in (0..20).flat_map(random_game) {
            assert_eq!(worth(&position, memory), worth(&position, &mut no_memory()));
        }
    }
}
