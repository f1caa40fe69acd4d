//! FC-16: how good a quiet position is, where an army is not the orthodox one.
//!
//! The network takes each piece for the orthodox one whose place it has, which is about right for pawns,
//! kings and development. What a piece is worth and how freely it moves are then counted as they are.

use strata_sdk::geometry::bits::{Bitboard, Portable, attacks};

use super::network::Memory;
use super::reach::Reach;
use super::{Army, Ledger, OPENING, Score, Total, Weights, endgames, stage, terms};
use crate::armies::Kind;
use crate::pieces::{Role, Side};
use crate::rules::endings::QUIET_PLIES;
use crate::rules::ground::pawn_attacks;
use crate::rules::position::Position;

/// For each army, round figures by role. Each army adds up to about the same.
const WORTHS: [[i32; 6]; 4] = [
    [100, 320, 330, 500, 950, 0],
    [100, 300, 440, 500, 860, 0],
    [100, 310, 390, 480, 900, 0],
    [100, 300, 440, 430, 910, 0],
];

pub(crate) fn worth(kind: Kind) -> i32 {
    WORTHS[kind.army as usize][kind.role as usize]
}

/// In hundredths of a pawn, for the side to move.
pub(crate) fn evaluate(position: &Position, weights: &Weights, memory: &mut Memory) -> i32 {
    let (mut total, mut lead, none) =
        (Total(&weights.scores, Score::default()), 0, Reach::default());
    for us in [!position.turn, position.turn] {
        total.turn_over();
        lead = officers(position, us) - lead;
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            total.count(terms::MATERIAL, role as usize, position.ground.pieces(us, role));
        }
        if position.sky.has_aircraft(us) {
            Army { position, us, ours: &none, theirs: &none }.air_power(Portable, &mut total);
        }
    }
    let stage = stage(position);
    lead += (total.1.early() * stage + total.1.late() * (OPENING - stage)) / OPENING
        + super::rout(position)
            .unwrap_or_else(|| memory.judge(&weights.network, &position.ground, position.turn));
    let leader = if lead > 0 { position.turn } else { !position.turn };
    // A lead fades as the draw for lack of progress nears, which makes the leader get on with it.
    let left = (2 * QUIET_PLIES - position.quiet_plies.min(QUIET_PLIES)) as i32;
    (lead + lead.signum() * endgames::cornering(position, leader)) * left / (2 * QUIET_PLIES) as i32
}

/// What the pieces of `us` are worth beyond the orthodox ones, with their freedom and their threats.
fn officers(position: &Position, us: Side) -> i32 {
    let ground = &position.ground;
    let open = !ground.side(us) & !pawn_attacks(!us, ground.pieces(!us, Role::Pawn));
    let around_king = attacks::king(ground.king(!us));
    let mut score = 0;
    position.each_kind(us, !(ground.role(Role::Pawn) | ground.role(Role::King)), |kind, pieces| {
        for from in pieces {
            let attacks = Bitboard(kind.table(us).attacks(from.index(), ground.occupied().0));
            score += worth(kind) - WORTHS[0][kind.role as usize];
            score += 4 * ((attacks & open).len().min(12) as i32 - 5)
                + 6 * (attacks & around_king).len() as i32;
        }
    });
    score
}
