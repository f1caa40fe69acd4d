//! One random game: it ends, it is looked into on the way, and it replays and undoes exactly.

use strata_catalog::{Catalog, Entry, Sources};
use strata_document::Document;
use strata_referee::Referee;
use strata_variant::{Dice, Level, Seed, Viewer};

use crate::actions::Strangers;
use crate::failure::{Fault, same};
use crate::probe::Probe;
use crate::rules::Citations;
use crate::{Effort, Summary, actions, positions, secrecy};

/// Of a game that does not end, the record shows this many actions.
const SHOWN_OF_ENDLESS: usize = 200;
/// A resignation comes after fewer actions than this.
const RESIGNS_WITHIN: u32 = 24;

pub(crate) fn play(
    entry: &Entry,
    seed: Seed,
    effort: Effort,
    citations: &Citations,
    summary: &mut Summary,
) -> Result<(), Fault> {
    let referee = Referee::new(entry, seed, None)?;
    let mut dice = Dice::new(seed.of_game(0));
    // In every other game of three seats or more, one resigns early on.
    let resigns = referee.seating().count() > 2 && summary.games % 2 == 1;
    let resigns_at = resigns.then(|| dice.below(RESIGNS_WITHIN) as usize);
    let mut game = Game { entry, seed, effort, referee, dice, resigns_at, milestones: Vec::new() };
    let done =
        game.play_out(citations, summary).and_then(|()| game.replay()).and_then(|()| game.undo());
    done.map_err(|mut fault| {
        fault.record = game.referee.record().ok();
        fault
    })
}

struct Game<'a> {
    entry: &'a Entry,
    seed: Seed,
    effort: Effort,
    referee: Referee,
    dice: Dice,
    /// After how many actions a seat is to resign.
    resigns_at: Option<usize>,
    /// The positions that were looked into, each with the number of actions before it.
    milestones: Vec<(usize, String)>,
}

impl Game<'_> {
    fn play_out(&mut self, citations: &Citations, summary: &mut Summary) -> Result<(), Fault> {
        let again = Referee::new(self.entry, self.seed, None)?;
        same(
            "determinism",
            "one seed gives two openings",
            &self.referee.position()?,
            &again.position()?,
        )?;

        let longest = if self.effort == Effort::Quick { 200_000 } else { 2_000_000 };
        let (mut strangers, mut next_probe) = (Strangers::default(), 0);
        loop {
            let playing: Vec<_> = self.referee.playing().iter().collect();
            if self.resigns_at.take_if(|at| *at <= self.referee.history().len()).is_some()
                && let Some(&seat) = self.dice.pick(&playing)
                && self.referee.check_playing(seat).is_ok()
            {
                self.referee.resign(seat)?;
                next_probe = 0;
            }
            let (count, seats) = (self.referee.history().len(), self.referee.status().seats());
            let seats: Vec<_> = seats.iter().collect();
            if count >= next_probe || seats.is_empty() {
                self.look_into(&mut strangers, citations, summary)?;
                // The gaps grow, so that the work grows only with the logarithm of a game's length.
                let gap = if self.effort == Effort::Quick {
                    self.dice.below(count as u32 / 2 + 1)
                } else {
                    0
                };
                next_probe = count + 1 + gap as usize;
            }
            let Some(&seat) = self.dice.pick(&seats) else { return Ok(()) };
            if count >= longest {
                self.referee.rewind(SHOWN_OF_ENDLESS)?;
                return Err(Fault::new(
                    "ending",
                    format!("a random game has not ended after {longest} actions"),
                ));
            }
            if let Err(error) = self.referee.apply_suggestion(seat, Level::Random) {
                // A closer look usually names the cause better.
                self.look_into(&mut strangers, citations, summary)?;
                return Err(error.into());
            }
        }
    }

    fn look_into(
        &mut self,
        strangers: &mut Strangers,
        citations: &Citations,
        summary: &mut Summary,
    ) -> Result<(), Fault> {
        let (play, count) = (self.referee.fork()?, self.referee.history().len());
        let Self { entry, seed, effort, .. } = *self;
        let mut probe = Probe {
            entry,
            seating: self.referee.seating(),
            play: play.as_ref(),
            seed,
            number: count as u64,
            effort,
            dice: &mut self.dice,
        };
        summary.positions += 1;
        self.milestones.push((count, play.position()?));
        for seat in self.referee.status().seats().iter() {
            summary.actions += actions::check(&mut probe, seat, strangers, citations)?;
        }
        positions::check(&probe)?;
        // Who has won may well depend on secrets, and the end of the game lifts them anyway.
        if entry.description().secrets && self.referee.status().outcome().is_none() {
            for seat in self.referee.seating().seats() {
                summary.scrambles += usize::from(secrecy::check(&mut probe, seat, strangers)?);
            }
        }
        Ok(())
    }

    fn replay(&self) -> Result<(), Fault> {
        let fault = |error: &dyn std::fmt::Display| Fault::new("replay", error.to_string());
        let catalog = Catalog::load(vec![self.entry.variant.clone()], &Sources::default());
        let (catalog, record) = (catalog.map_err(|error| fault(&error))?, self.referee.record()?);
        let opened = Referee::open(&catalog, &Document::new("record", &record));
        let copy = opened.map_err(|error| fault(&error))?.referee;
        same("replay", "the record changes when it is opened and saved", &record, &copy.record()?)?;
        let seats = self.referee.seating().seats();
        for viewer in seats.map(Viewer::Seat).chain([Viewer::Spectator]) {
            let [played, replayed] =
                [&self.referee, &copy].map(|game| game.log(viewer).collect::<Vec<_>>());
            same("replay", "the replayed game has another log", &played, &replayed)?;
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Fault> {
        while let Some((count, position)) = self.milestones.pop() {
            self.referee.rewind(count)?;
            same(
                "undo",
                "going back gives another position",
                &position,
                &self.referee.position()?,
            )?;
        }
        Ok(())
    }
}
