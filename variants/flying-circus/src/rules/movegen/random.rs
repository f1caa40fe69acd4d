//! Drawing one legal move, each as likely as the others, without finding them all.
//!
//! Each piece and aircraft holds a ticket for every move that it might have, by a count that is quick and
//! never too low. Only the move whose ticket is drawn is looked into. If there is none, or it is not
//! legal, the ticket is a blank and the draw is made again.

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

use strata_sdk::Dice;
use strata_sdk::geometry::bits::{Bitboard, Cpu, attacks};

use super::{FlightPaths, Mover, Pressure, Sink, only_if};
use crate::options::MOST_LEVELS;
use crate::pieces::{Craft, Role};
use crate::rules::air_cell::AirCell;
use crate::rules::moves::{Move, MoveSet};

/// After this many blanks, the legal moves are so few that counting them is quicker.
const MOST_BLANKS: u32 = 16;
/// By role, the most moves that one piece can have. The pawns' and the king's are counted.
const MOST_MOVES: [u32; 6] = [0, 8, 13, 14, 27, 0];

/// Where each group's tickets start.
struct Tickets {
    /// By role. The stoops are with the pawns.
    ground: [u32; 6],
    /// By level from the lowest, and by craft.
    air: [[u32; 2]; MOST_LEVELS as usize],
    all: u32,
}

impl<C: Cpu> Mover<'_, C> {
    #[inline(always)]
    pub(crate) fn random(
        &self,
        pressure: Pressure,
        paths: &FlightPaths,
        dice: &mut Dice,
    ) -> Option<Move> {
        // In check, nearly every ticket would be a blank.
        if pressure.checkers.any() || self.under_bomber() {
            return self.random_by_count(dice);
        }
        let mut tickets = Tickets { ground: [0; 6], air: Default::default(), all: 0 };
        self.issue(paths, &mut tickets);
        for _ in 0..MOST_BLANKS {
            let ticket = dice.below(tickets.all);
            let drawn = if ticket >= tickets.air[0][0] {
                self.flight(paths, &tickets, ticket)
            } else if (tickets.ground[Role::Knight as usize]..tickets.ground[Role::King as usize])
                .contains(&ticket)
            {
                self.officer_move(pressure.pinned, &tickets, ticket)
            } else if ticket < tickets.ground[Role::Knight as usize] {
                self.nth_counted(pressure.pinned, ticket)
            } else {
                self.nth_king_move(ticket - tickets.ground[Role::King as usize])
            };
            if drawn.is_some() {
                return drawn;
            }
        }
        self.random_by_count(dice)
    }

    #[inline(always)]
    fn issue(&self, paths: &FlightPaths, tickets: &mut Tickets) {
        let mut all = 0;
        let _ = self.counted_moves(
            Bitboard::EMPTY,
            #[inline(always)]
            |set| {
                all += set.to.len();
                Continue(())
            },
        );
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            tickets.ground[role as usize] = all;
            all += self.ground.pieces(self.us, role).len() * MOST_MOVES[role as usize];
        }
        tickets.ground[Role::King as usize] = all;
        all += self.king_targets().len();
        for below in 0..self.sky.top() {
            for craft in [Craft::Bomber, Craft::Interceptor] {
                tickets.air[usize::from(below % MOST_LEVELS)][craft as usize] = all;
                all += self.aircraft(craft, below + 1).len() * paths.count(craft, below + 1);
            }
        }
        tickets.all = all;
    }

    /// The pawns' moves and the stoops, when the king is not in check.
    #[inline(always)]
    fn counted_moves(&self, pinned: Bitboard, mut sink: impl Sink) -> ControlFlow<()> {
        self.pawn_moves(Bitboard::FULL, pinned, &mut sink)?;
        self.en_passant_moves(&mut sink)?;
        self.stoops(&mut sink)
    }

    /// Like the others that are seldom called, this would slow [`Self::random`] if it were inlined there.
    #[inline(never)]
    fn nth_counted(&self, pinned: Bitboard, n: u32) -> Option<Move> {
        let mut countdown = Countdown { left: n, found: None };
        let _ = self.cpu.run(
            #[inline(always)]
            || {
                self.counted_moves(
                    pinned,
                    #[inline(always)]
                    |set| countdown.pass(self.cpu, set),
                )
            },
        );
        countdown.found
    }

    #[inline(never)]
    fn nth_king_move(&self, n: u32) -> Option<Move> {
        self.cpu.run(
            #[inline(always)]
            || {
                let to = self.cpu.nth(self.king_targets(), n)?;
                self.allows_king(to).then_some(Move::Ground {
                    role: Role::King,
                    from: self.king,
                    to,
                    promotion: None,
                })
            },
        )
    }

    #[inline(always)]
    fn officer_move(&self, pinned: Bitboard, tickets: &Tickets, ticket: u32) -> Option<Move> {
        let Self { cpu, ground, us, king, .. } = *self;
        let mut role = Role::Knight;
        for next in [Role::Bishop, Role::Rook, Role::Queen] {
            role = select_unpredictable(ticket >= tickets.ground[next as usize], next, role);
        }
        let n = ticket - tickets.ground[role as usize];
        let each = MOST_MOVES[role as usize];
        let from = cpu.nth(ground.pieces(us, role), n / each)?;
        // The role is a matter of chance, so a branch on it would be guessed wrongly.
        let mut targets = only_if(role == Role::Knight, attacks::knight(from))
            | only_if(ground.diagonal().has(from), attacks::bishop(from, ground.occupied()))
            | only_if(ground.orthogonal().has(from), attacks::rook(from, ground.occupied()));
        if pinned.has(from) {
            targets &= attacks::ray(king, from);
        }
        let to = cpu.nth(targets & !ground.side(us), n % each)?;
        Some(Move::Ground { role, from, to, promotion: None })
    }

    #[inline(always)]
    fn flight(&self, paths: &FlightPaths, tickets: &Tickets, ticket: u32) -> Option<Move> {
        let firsts = |below: u8| &tickets.air[usize::from(below % MOST_LEVELS)];
        let mut below = 0;
        for _ in 1..self.sky.top() {
            below += u8::from(ticket >= firsts(below + 1)[0]);
        }
        let craft =
            select_unpredictable(ticket < firsts(below)[1], Craft::Bomber, Craft::Interceptor);
        let (level, n) = (below + 1, ticket - firsts(below)[craft as usize]);
        let each = paths.count(craft, level);
        let square = self.cpu.nth(self.aircraft(craft, level), n / each)?;
        self.flight_along(craft, AirCell { square, level }, paths.nth(craft, level, n % each))
    }

    #[inline(always)]
    fn aircraft(&self, craft: Craft, level: u8) -> Bitboard {
        let layer = self.sky.layer(level);
        layer.side(self.us)
            & select_unpredictable(craft == Craft::Bomber, layer.bombers, !layer.bombers)
    }

    #[inline(never)]
    fn random_by_count(&self, dice: &mut Dice) -> Option<Move> {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut countdown = Countdown { left: dice.below(self.count()), found: None };
                let _ = self.each_set(
                    #[inline(always)]
                    |set| countdown.pass(self.cpu, set),
                );
                countdown.found
            },
        )
    }
}

/// Finds the move that has so many others before it.
struct Countdown {
    left: u32,
    found: Option<Move>,
}

impl Countdown {
    #[inline(always)]
    fn pass(&mut self, cpu: impl Cpu, set: MoveSet) -> ControlFlow<()> {
        if let Some(left) = self.left.checked_sub(set.to.len()) {
            self.left = left;
            return Continue(());
        }
        self.found = set.nth(cpu, self.left);
        Break(())
    }
}
