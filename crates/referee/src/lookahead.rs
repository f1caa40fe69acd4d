//! What a seat may be able to do once its turn comes, for a move that is entered in advance.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use strata_registry::{Error, Play, Thinking};
use strata_variant::{Level, Refusal, Seat, Step};

use crate::Referee;

/// The most actions of the next seat that are tried.
const MOST_REPLIES: usize = 256;
/// The most actions that are made for one request, over all the replies.
const MOST_ACTIONS: u64 = 1_024;
/// Actions are numbered from here, so that their dice are not those that the game will roll.
const UNUSED_NUMBERS: u64 = 1 << 62;

/// A copy of an open game, for a seat that waits for its turn.
pub struct Lookahead {
    play: Box<dyn Play>,
    seat: Seat,
}

impl Referee {
    /// Refuses in a game with secrets, where what the others could do would give those away.
    pub fn lookahead(&self, seat: Seat) -> Result<Lookahead, Error> {
        if self.description().secrets {
            return Err(Refusal::new("a game with secrets has no moves in advance").into());
        }
        self.check_playing(seat)?;
        Ok(Lookahead { play: self.fork()?, seat })
    }
}

impl Lookahead {
    /// The choices after `words` that the seat has after any listed action of the next to act, with random
    /// ones from there to the seat's turn. So it includes a recapture on a cell that is now the seat's own.
    pub fn steps(&self, words: &[String]) -> Result<Vec<Step>, Error> {
        let to_act = self.play.status()?.0.seats();
        let Some(next) = to_act.first().filter(|_| !to_act.contains(self.seat)) else {
            return self.play.steps(self.seat, words);
        };
        let replies = self.play.actions(next)?;
        let (mut steps, mut made) = (Steps::default(), 0);
        for reply in replies.iter().step_by(replies.len().div_ceil(MOST_REPLIES).max(1)) {
            let (mut play, mut due) = (self.play.fork()?, Some((next, reply.text.clone())));
            while let Some((seat, action)) = due.take() {
                if made == MOST_ACTIONS {
                    return Ok(steps.all);
                }
                made += 1;
                play.apply(seat, &action, UNUSED_NUMBERS + made)?;
                let to_act = play.status()?.0.seats();
                if to_act.contains(self.seat) {
                    play.steps(self.seat, words)?.into_iter().for_each(|step| steps.add(step));
                } else if let Some(seat) = to_act.first() {
                    let random = Thinking::new(Level::Random, UNUSED_NUMBERS + made, None);
                    due = Some((seat, play.suggest(seat, &random)?.text));
                }
            }
        }
        Ok(steps.all)
    }
}

/// The steps of several positions, with each word once.
#[derive(Default)]
struct Steps {
    all: Vec<Step>,
    by_word: HashMap<String, usize>,
}

impl Steps {
    fn add(&mut self, mut step: Step) {
        match self.by_word.entry(step.pick.word.clone()) {
            Entry::Occupied(index) => {
                let known = &mut self.all[*index.get()];
                known.more |= step.more;
                known.action = known.action.take().or(step.action);
                known.warning = known.warning.take().or(step.warning);
            }
            Entry::Vacant(index) => {
                // These hold only for the one position.
                (step.preview, step.due, step.again) = (None, false, None);
                index.insert(self.all.len());
                self.all.push(step);
            }
        }
    }
}
