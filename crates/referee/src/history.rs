//! The actions of a game, and the way back to any point in it.

use std::collections::VecDeque;
use std::ops::Range;

use strata_registry::{Applied, Error, Play};
use strata_variant::{Audience, Effect, Event, RESIGNS, Seat, Seats, Status, Viewer};

/// A copy of the play is kept every so many actions, so that undo replays only a few.
const CHECKPOINT_SPACING: usize = 64;
/// Only the latest copies are kept, since a large game's are large.
const CHECKPOINTS: usize = 8;

/// An action that was made. It may be a secret of its seat: show others only the log.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// Who made it.
    pub seat: Seat,
    /// Its canonical text.
    pub text: String,
    /// The turn in which it was made.
    pub turn: u32,
    /// Whether it rolled dice.
    pub rolled: bool,
    /// Whether it may have told anyone a secret.
    pub revealed: bool,
    /// The seats that were to act when it was made.
    pub alongside: Seats,
    /// Whether the computer made it for a seat that had resigned.
    pub by_stand_in: bool,
    /// The seats that were out when it was made.
    pub(crate) out: Seats,
    events: Vec<(Audience, Event)>,
}

impl Made {
    /// Whether it is a resignation or a loss on time, after which the others played on.
    pub fn is_resignation(&self) -> bool {
        self.text == RESIGNS
    }

    /// About how much memory it takes.
    fn bytes(&self) -> usize {
        /// What the allocator adds to each text and list.
        const OVERHEAD: usize = 16;
        let events = self.events.iter().map(|entry @ (_, Event { text, detail, effects, .. })| {
            let owned = text.capacity() + detail.as_ref().map_or(0, String::capacity);
            size_of_val(entry) + owned + effects.capacity() * size_of::<Effect>() + 3 * OVERHEAD
        });
        size_of::<Self>() + self.text.capacity() + 2 * OVERHEAD + events.sum::<usize>()
    }

    /// What happened, and who learnt of it.
    pub fn events(&self) -> &[(Audience, Event)] {
        &self.events
    }

    /// What `viewer` was told of it.
    pub fn told(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = Logged<'_>> {
        let heard = self.events.iter().filter(move |(audience, _)| audience.includes(viewer));
        heard.map(|(_, event)| {
            let (seat, turn) = event.during.unwrap_or((self.seat, self.turn));
            Logged { turn, seat, event }
        })
    }
}

/// One line of a viewer's log.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Logged<'a> {
    /// The turn in which it happened.
    pub turn: u32,
    /// Whose action caused it.
    pub seat: Seat,
    /// What happened.
    pub event: &'a Event,
}

/// What the rules say of a position.
#[derive(Clone)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    pub(crate) turn: u32,
    pub(crate) out: Seats,
}

/// A play, and the actions that led to it.
pub(crate) struct History {
    pub(crate) play: Box<dyn Play>,
    pub(crate) made: Vec<Made>,
    /// The seats with a resignation in `made`.
    pub(crate) resigned: Seats,
    /// The seats whose resignation, if they have one, is a loss on time.
    pub(crate) flagged: Seats,
    /// About how much memory `made` takes.
    pub(crate) bytes: usize,
    /// How many of `made` each seat made.
    counts: [u64; Seat::LIMIT],
    /// How many lines each seat's log has, and last the spectators'.
    lines: [usize; Seat::LIMIT + 1],
    /// How many actions came before `start`, which the dice go on counting from.
    pub(crate) skipped: u64,
    start: Box<dyn Play>,
    /// Copies of the play, each with the number of actions that it has had.
    checkpoints: VecDeque<(usize, Box<dyn Play>)>,
}

impl History {
    pub(crate) fn new(start: Box<dyn Play>, skipped: u64) -> Result<Self, Error> {
        let (play, counts, lines) = (start.fork()?, [0; Seat::LIMIT], [0; Seat::LIMIT + 1]);
        Ok(Self {
            play,
            made: Vec::new(),
            resigned: Seats::NONE,
            flagged: Seats::NONE,
            bytes: 0,
            counts,
            lines,
            skipped,
            start,
            checkpoints: VecDeque::new(),
        })
    }

    /// How many plays it keeps.
    pub(crate) fn copies(&self) -> usize {
        2 + self.checkpoints.len()
    }

    pub(crate) fn made_by(&self, seat: Seat) -> u64 {
        self.counts.get(seat.index()).copied().unwrap_or_default()
    }

    pub(crate) fn lines(&self, viewer: Viewer) -> usize {
        viewers().zip(self.lines).find(|(one, _)| *one == viewer).map_or(0, |(_, lines)| lines)
    }

    pub(crate) fn apply(&mut self, seat: Seat, text: &str, before: &Standing) -> Result<(), Error> {
        let count = self.made.len();
        if count > 0
            && count.is_multiple_of(CHECKPOINT_SPACING)
            && self.checkpoints.back().is_none_or(|(at, _)| *at < count)
        {
            self.checkpoints.push_back((count, self.play.fork()?));
            self.checkpoints.drain(..self.checkpoints.len().saturating_sub(CHECKPOINTS));
        }
        let applied = match make(self.play.as_mut(), seat, text, self.skipped + count as u64) {
            Ok(applied) => applied,
            Err(fault @ Error::Fault(_)) => {
                // The variant may have stopped halfway through.
                self.rewind(count)?;
                return Err(fault);
            }
            Err(refusal) => return Err(refusal),
        };
        let Applied { text, rolled, revealed, mut events, .. } = applied;
        events.shrink_to_fit();
        if text == RESIGNS
            && self.flagged.contains(seat)
            && let Some((_, told)) = events.first_mut()
        {
            "runs out of time".clone_into(&mut told.text);
        }
        let (turn, alongside, out) = (before.turn, before.status.seats(), before.out);
        let by_stand_in = self.resigned.contains(seat);
        let made = Made { seat, text, turn, rolled, revealed, alongside, by_stand_in, out, events };
        if made.is_resignation() {
            self.resigned = self.resigned | seat;
        }
        for (viewer, lines) in viewers().zip(&mut self.lines) {
            *lines += made.told(viewer).count();
        }
        self.bytes += made.bytes();
        self.made.push(made);
        self.counts[seat.index()] += 1;
        Ok(())
    }

    /// The play as it was when `count` actions had been made.
    pub(crate) fn play_at(&self, count: usize) -> Result<Box<dyn Play>, Error> {
        let checkpoint = self.checkpoints.iter().rfind(|(at, _)| *at <= count);
        let (from, base) = checkpoint.map_or((0, &self.start), |(at, play)| (*at, play));
        let mut play = base.fork()?;
        self.replay(play.as_mut(), from..count)?;
        Ok(play)
    }

    /// Makes the actions with these `numbers` on a copy that has had those before them.
    pub(crate) fn replay(&self, play: &mut dyn Play, numbers: Range<usize>) -> Result<(), Error> {
        for (number, made) in self.made.iter().enumerate().take(numbers.end).skip(numbers.start) {
            make(play, made.seat, &made.text, self.skipped + number as u64)?;
        }
        Ok(())
    }

    /// Goes back to where `count` actions had been made.
    pub(crate) fn rewind(&mut self, count: usize) -> Result<(), Error> {
        self.play = self.play_at(count)?;
        self.checkpoints.retain(|(at, _)| *at <= count);
        for undone in self.made.drain(count..) {
            if undone.is_resignation() {
                self.resigned = self.resigned - undone.seat;
            }
            self.bytes -= undone.bytes();
            self.counts[undone.seat.index()] -= 1;
            for (viewer, lines) in viewers().zip(&mut self.lines) {
                *lines -= undone.told(viewer).count();
            }
        }
        Ok(())
    }
}

/// Makes an action of a game's history, which may be a resignation.
pub fn make(play: &mut dyn Play, seat: Seat, text: &str, number: u64) -> Result<Applied, Error> {
    if text == RESIGNS { play.withdraw(seat, number) } else { play.apply(seat, text, number) }
}

fn viewers() -> impl Iterator<Item = Viewer> {
    (0..Seat::LIMIT).map(|index| Seat::new(index).into()).chain([Viewer::Spectator])
}
