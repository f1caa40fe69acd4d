//! FC-5 to FC-9: the moves of bombers and interceptors.

use std::ops::ControlFlow::{self, Continue};

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::{Mover, Sink, only_if};
use crate::pieces::{Craft, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::moves::{Kind, MoveSet};
use crate::rules::sky::Sky;

impl<C: Cpu> Mover<'_, C> {
    /// FC-6, FC-7
    #[inline(always)]
    pub(super) fn stoops(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        for victim in self.sky.stoop_threats(self.us) & self.ground.side(!self.us) {
            // FC-10: the stoop may remove a checking piece, or open a line to our own king.
            let safe = self.king_is_safe_among(self.ground.occupied() ^ victim.bit());
            let kind = Kind::Stoops { top: self.sky.top() };
            sink(MoveSet { kind, to: only_if(safe, victim.bit()) })?;
        }
        Continue(())
    }

    #[inline(always)]
    pub(crate) fn flights(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        let confined = self.confined();
        for level in self.sky.levels_flown(self.us) {
            let layer = self.sky.layer(level);
            for square in layer.side(self.us) {
                self.flights_of(
                    layer.craft(square),
                    AirCell { square, level },
                    confined,
                    #[inline(always)]
                    |set| sink(set),
                )?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn flights_of(
        &self,
        craft: Craft,
        from: AirCell,
        confined: Bitboard,
        mut sink: impl Sink,
    ) -> ControlFlow<()> {
        let allowed = if confined.has(from.square) { self.king.bit() } else { Bitboard::FULL };
        flight_targets(
            self.cpu,
            self.sky,
            (self.us, craft),
            from,
            #[inline(always)]
            |level, to| {
                sink(MoveSet { kind: Kind::Flight { craft, from, level }, to: to & allowed })
            },
        )
    }

    /// FC-10: the squares whose aircraft may end a move only in the king's column, where they either
    /// shield the king or shoot the bomber. That is all of them in a bomber's check, and the king's
    /// own if it has just one shield.
    #[inline(always)]
    pub(super) fn confined(&self) -> Bitboard {
        let top = self.sky.layer(self.sky.top());
        if !(top.bombers & top.side(!self.us)).has(self.king) {
            return Bitboard::EMPTY;
        }
        match self.sky.shields(self.king).count() {
            0 => Bitboard::FULL,
            1 => self.king.bit(),
            _ => Bitboard::EMPTY,
        }
    }
}

/// Hands `each` the squares that an aircraft can fly to on each level, whatever that does to its king.
#[inline(always)]
pub(crate) fn flight_targets(
    cpu: impl Cpu,
    sky: &Sky,
    (side, craft): (Side, Craft),
    from: AirCell,
    mut each: impl FnMut(u8, Bitboard) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (options, square) = (sky.options, from.square);
    let intercepts = craft == Craft::Interceptor;
    let open = |level| !sky.closed((side, craft), level);
    let around = attacks::king(square);

    let mut cruise = around;
    if options.cruise > 1 {
        let blockers = sky.layer(from.level).occupied();
        cruise = (2..=options.cruise).fold(cruise, |all, steps| all | attacks::ring(square, steps))
            & (cpu.rook(square, blockers) | cpu.bishop(square, blockers));
    }
    each(from.level, cruise & open(from.level))?;

    if from.level < sky.top() {
        let mut level = from.level + 1;
        each(level, (square.bit() | only_if(intercepts, around)) & open(level))?;
        let ceiling = sky.top().min(from.level.saturating_add(options.climb));
        while level < ceiling && !sky.layer(level).occupied().has(square) {
            level += 1;
            each(level, square.bit() & open(level))?;
        }
    }

    // The nine downward lines, seen from above, are a queen's eight and the square itself.
    let mut lines = square.bit() | around;
    let longest = if intercepts { options.dive } else { 1 };
    let mut steps = 1;
    while steps <= longest.min(from.level - 1) {
        let level = from.level - steps;
        each(level, lines & open(level))?;
        let blockers = lines & sky.layer(level).occupied();
        steps += 1;
        lines = further(square, lines & !blockers, steps);
    }
    Continue(())
}

/// Moves each of `lines` a step away from `centre`, to where it is `steps` from it.
#[inline(always)]
fn further(centre: Square, lines: Bitboard, steps: u8) -> Bitboard {
    let mut reached = attacks::ring(centre, steps) | lines & centre.bit();
    for closed in attacks::ring(centre, steps - 1) & !lines {
        reached &= !attacks::ray(centre, closed);
    }
    reached
}
