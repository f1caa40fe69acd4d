//! What each side has done, for a designer to count.

use crate::pieces::{Craft, Role, Side};
use crate::rules::moves::Move;
use crate::rules::position::Position;

/// Captures are not counted as they happen, which would slow every move. They are what is missing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tally([Deeds; 2]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Deeds {
    /// By role, the pieces that the side would have if none had been taken.
    pieces: [u32; 6],
    /// The same by craft.
    aircraft: [u32; 2],
    flights: u32,
    stoops: u32,
}

const CRAFTS: [Craft; 2] = [Craft::Bomber, Craft::Interceptor];

impl Tally {
    pub(crate) fn new(position: &Position) -> Self {
        Self(Side::BOTH.map(|side| Deeds {
            pieces: Role::ALL.map(|role| position.ground.pieces(side, role).len()),
            aircraft: CRAFTS.map(|craft| position.sky.fleet(side, craft)),
            flights: 0,
            stoops: 0,
        }))
    }

    #[inline(always)]
    pub(crate) fn note(&mut self, side: Side, chosen: Move) {
        let deeds = &mut self.0[side as usize];
        deeds.flights += u32::from(matches!(chosen, Move::Flight { .. }));
        deeds.stoops += u32::from(matches!(chosen, Move::Stoop { .. }));
        if let Some(role) = chosen.promotion() {
            deeds.pieces[Role::Pawn as usize] -= 1;
            deeds.pieces[role as usize] += 1;
        }
    }

    /// What `side` has done to bring about `position`.
    pub(crate) fn counters(&self, position: &Position, side: Side) -> Vec<(String, u64)> {
        let (ours, theirs) = (self.0[side as usize], self.0[!side as usize]);
        let left = Self::new(position).0[!side as usize];
        let taken = Role::ALL.into_iter().filter(|&role| role != Role::King).map(|role| {
            let kind = position.sky.options.army(!side).kind(role);
            (format!("{kind}s taken"), theirs.pieces[role as usize] - left.pieces[role as usize])
        });
        let shot = CRAFTS.map(|craft| {
            let lost = theirs.aircraft[craft as usize] - left.aircraft[craft as usize];
            (format!("{craft}s shot down"), lost)
        });
        let moves = [("flights".to_owned(), ours.flights), ("stoops".to_owned(), ours.stoops)];
        taken.chain(shot).chain(moves).map(|(name, count)| (name, count.into())).collect()
    }
}
