//! FC-13 and FC-14: how a game ends.

use strata_sdk::Status;
use strata_sdk::geometry::bits::{Bitboard, Cpu, Portable, Processor};
use strata_sdk::geometry::with_cpu;

use crate::pieces::Role;
use crate::rules::movegen::Pressure;
use crate::rules::moves::{Action, Move};
use crate::rules::position::Position;
use crate::rules::tally::Tally;

/// The game is drawn after this many plies without a pawn move or a capture.
pub(crate) const QUIET_PLIES: u32 = 100;

/// A position, with the earlier ones that it could repeat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub(crate) position: Position,
    key: u64,
    /// Under the orthodox armies, that on the side to move. Both the status and the choice of a move need it.
    pub(crate) pressure: Pressure,
    /// The keys since the last pawn move or capture, oldest first.
    pub(crate) earlier: Vec<u64>,
    /// A bit for each of `earlier`, picked by its key. It spares nearly every search of them.
    seen: [u64; 16],
    pub(crate) tally: Tally,
}

impl State {
    pub(crate) fn new(position: &Position) -> Self {
        let earlier = Vec::with_capacity(QUIET_PLIES as usize);
        Self {
            position: *position,
            key: position.key(),
            pressure: position.mover(Portable).pressure(),
            earlier,
            seen: [0; 16],
            tally: Tally::new(position),
        }
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, cpu: impl Cpu, chosen: Move) {
        self.advance(
            chosen,
            #[inline(always)]
            |position| position.play(cpu, chosen),
        );
        self.pressure = self.position.mover(cpu).pressure();
    }

    /// As [`State::play`], under any armies.
    #[cold]
    pub(crate) fn act(&mut self, action: Action) {
        self.advance(action.chosen, |position| *position = position.next(action));
    }

    #[inline(always)]
    fn advance(&mut self, chosen: Move, play: impl FnOnce(&mut Position)) {
        self.earlier.push(self.key);
        self.seen[self.key as usize / 64 % 16] |= 1 << (self.key % 64);
        self.tally.note(self.position.turn, chosen);
        play(&mut self.position);
        self.key = self.position.key();
        if self.position.quiet_plies == 0 {
            self.earlier.clear();
            self.seen = [0; 16];
        }
    }

    #[inline(always)]
    fn is_third_occurrence(&self) -> bool {
        self.seen[self.key as usize / 64 % 16] & 1 << (self.key % 64) != 0
            && self.earlier.iter().filter(|&&key| key == self.key).count() >= 2
    }

    /// Whether the game goes on, as far as a few instructions can tell. If not, it may or may not.
    #[inline(always)]
    pub(crate) fn plainly_goes_on(&self) -> bool {
        let position = &self.position;
        position.mover(Portable).can_plainly_move(self.pressure)
            && !is_dead(position)
            && position.quiet_plies < QUIET_PLIES
            && !self.is_third_occurrence()
    }

    #[inline(never)]
    pub(crate) fn status(&self, processor: Processor) -> Status {
        let can_move =
            with_cpu!(processor, |cpu| self.position.mover(cpu).can_move_under(self.pressure));
        self.verdict(can_move, is_dead(&self.position))
    }

    /// As [`State::status`], where an army is not the orthodox one.
    #[cold]
    pub(crate) fn status_with_armies(&self) -> Status {
        self.verdict(!self.position.legal().is_empty(), is_bare(&self.position))
    }

    #[inline(always)]
    fn verdict(&self, can_move: bool, has_too_few: bool) -> Status {
        let position = &self.position;
        // FC-13 comes first, so a mate on the hundredth quiet ply stands.
        if !can_move {
            if position.in_check(position.turn) {
                Status::won((!position.turn).seat(), "checkmate")
            } else {
                Status::drawn("stalemate")
            }
        } else if has_too_few {
            Status::drawn("insufficient material")
        } else if self.is_third_occurrence() {
            Status::drawn("threefold repetition")
        } else if position.quiet_plies >= QUIET_PLIES {
            Status::drawn("fifty-move rule")
        } else {
            Status::to_act(position.turn.seat())
        }
    }
}

/// FC-16: no bomber is left, and the ground has only the kings.
pub(crate) fn is_bare(position: &Position) -> bool {
    position.ground.occupied() == position.ground.role(Role::King) && !position.sky.has_bombers()
}

/// FC-14: no bomber is left, and the ground has only the kings and either one knight, or bishops all
/// on one colour, or nothing.
#[inline(always)]
pub(crate) fn is_dead(position: &Position) -> bool {
    let ground = &position.ground;
    if (ground.role(Role::Pawn) | ground.orthogonal()).any() || position.sky.has_bombers() {
        return false;
    }
    let (knights, bishops) = (ground.role(Role::Knight), ground.role(Role::Bishop));
    let one_colour =
        (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
    !(knights | bishops).several() || knights.is_empty() && one_colour
}
