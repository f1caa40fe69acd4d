//! The referee of one game.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use strata_registry::{
    Budget, Description, Error, Listed, Play, Reading, Selection, Setup, Variant,
};
use strata_variant::{
    OptionValues, Outcome, RESIGNS, Refusal, Seat, Seating, Seats, Seed, Status, Step,
};

use crate::history::{History, Standing};
use crate::part::Part;
use crate::{Made, Name, Occupant};

/// No action's text is longer, in bytes.
const LONGEST_ACTION: usize = 1_000;

/// One game in progress. A call that fails leaves it as it was.
pub struct Referee {
    pub(crate) terms: Terms,
    pub(crate) history: History,
    pub(crate) standing: Standing,
    pub(crate) ending: Option<Ending>,
    /// How much the computer may think in each seat. A record does not keep it.
    pub(crate) budgets: BTreeMap<Seat, Budget>,
    /// How many threads a long search may use.
    pub(crate) threads: usize,
    pub(crate) pace: OnceLock<f32>,
}

/// What a game is played under.
#[derive(Clone)]
pub(crate) struct Terms {
    pub(crate) variant: Arc<dyn Variant>,
    /// The id that the game was asked for by, which may be a preset's.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) options: OptionValues,
    pub(crate) seed: Seed,
    pub(crate) seating: Seating,
    pub(crate) occupants: Vec<Occupant>,
    /// The name of the person in each seat.
    pub(crate) names: Vec<Option<Name>>,
    /// The position text that the actions start from.
    pub(crate) start: String,
    /// What was played before `start`, under rules that have since been corrected.
    pub(crate) earlier: Vec<Part>,
}

/// An end that the position does not show.
#[derive(Clone)]
pub(crate) enum Ending {
    Resigned(Seat),
    Agreed,
    /// All who were still playing ran out of time at the same moment.
    AllFlagged,
    /// Reached under rules that have since been corrected.
    Recorded(Outcome),
}

impl Referee {
    /// Starts a game of `selection`, from `position` or else the opening, with a human in every seat.
    pub fn new(
        selection: impl Into<Selection>,
        seed: Seed,
        position: Option<&str>,
    ) -> Result<Self, Error> {
        let Selection { variant, id, title, options } = selection.into();
        let options = variant.resolve(&options)?;
        let setup = Setup::new(options.clone(), seed).position(position.map(str::to_owned));
        let play = variant.start(&setup)?;
        let seating = play.seating()?;
        let terms = Terms {
            variant,
            id,
            title,
            options,
            seed,
            occupants: vec![Occupant::Human; seating.count()],
            names: vec![None; seating.count()],
            seating,
            start: play.position()?,
            earlier: Vec::new(),
        };
        Self::under(terms, play)
    }

    pub(crate) fn under(terms: Terms, play: Box<dyn Play>) -> Result<Self, Error> {
        let skipped = terms.earlier.iter().map(Part::len).sum();
        let standing = standing(play.as_ref(), &terms)?;
        let history = History::new(play, skipped)?;
        Ok(Self {
            terms,
            history,
            standing,
            ending: None,
            budgets: BTreeMap::new(),
            threads: 1,
            pace: OnceLock::new(),
        })
    }

    /// What the game says of itself.
    pub fn description(&self) -> &Description {
        self.terms.variant.description()
    }

    /// The id that the game was asked for by, which may be a preset's.
    pub fn id(&self) -> &str {
        &self.terms.id
    }

    /// The name that people see.
    pub fn title(&self) -> &str {
        &self.terms.title
    }

    /// The game, and every option that it is played under.
    pub fn rules(&self) -> (&Arc<dyn Variant>, &OptionValues) {
        (&self.terms.variant, &self.terms.options)
    }

    /// The seats and their teams.
    pub fn seating(&self) -> &Seating {
        &self.terms.seating
    }

    /// Who sits in each seat.
    pub fn occupants(&self) -> impl Iterator<Item = (Seat, Occupant)> {
        self.seating().seats().zip(self.terms.occupants.iter().copied())
    }

    /// The seats that have a human in them.
    pub fn people(&self) -> Seats {
        let people = self.occupants().filter(|(_, occupant)| *occupant == Occupant::Human);
        people.map(|(seat, _)| seat).collect()
    }

    /// Puts `occupant` in `seat`. The referee only keeps note: the caller makes the computer's moves.
    pub fn seat(&mut self, seat: Seat, occupant: Occupant) {
        if let Some(place) = self.terms.occupants.get_mut(seat.index()) {
            *place = occupant;
            self.terms.names[seat.index()].take_if(|_| occupant != Occupant::Human);
        }
    }

    /// The name of the person in `seat`, if they gave one.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.terms.names.get(seat.index())?.as_ref()
    }

    /// Names the person in `seat`. A computer has no name.
    pub fn set_name(&mut self, seat: Seat, name: Option<Name>) {
        if self.people().contains(seat) {
            self.terms.names[seat.index()] = name;
        }
    }

    /// About how much memory the game takes. A state is taken to be a few times its position's text.
    pub fn footprint(&self) -> usize {
        const STATE_PER_TEXT: usize = 4;
        let state = STATE_PER_TEXT * self.position().map_or(0, |text| text.len());
        let earlier: usize = self.terms.earlier.iter().map(Part::bytes).sum();
        self.history.bytes + self.history.copies() * state + self.terms.start.len() + earlier
    }

    /// Who is to act, or how the game ended.
    pub fn status(&self) -> Status {
        self.outcome().map_or_else(|| self.standing.status.clone(), Status::Over)
    }

    /// The round, from 1.
    pub fn turn(&self) -> u32 {
        self.standing.turn
    }

    /// The listed actions of `seat`; none unless it is to act.
    pub fn actions(&self, seat: Seat) -> Result<Vec<Listed>, Error> {
        self.check_turn(seat).map_or(Ok(Vec::new()), |()| self.history.play.actions(seat))
    }

    /// The choices of `seat` after `words`; none unless it is to act.
    pub fn steps(&self, seat: Seat, words: &[String]) -> Result<Vec<Step>, Error> {
        self.check_turn(seat).map_or(Ok(Vec::new()), |()| self.history.play.steps(seat, words))
    }

    /// The action that `text` stands for, which is not made.
    pub fn read(&self, seat: Seat, text: &str) -> Result<Reading, Error> {
        self.check_turn(seat)?;
        check_length(text)?;
        self.history.play.read(seat, text)
    }

    /// Makes the action that `text` stands for, and then those that are due of seats that have resigned.
    pub fn apply(&mut self, seat: Seat, text: &str) -> Result<&Made, Error> {
        self.check_turn(seat)?;
        check_length(text)?;
        if text == RESIGNS {
            return Err(Refusal::new(format!("`{text}` is not an action")).into());
        }
        let count = self.history.made.len();
        self.append(seat, text)?;
        self.stand_in(count)?;
        Ok(&self.history.made[count])
    }

    /// Adds an action or a resignation to the history, and nothing after it.
    pub(crate) fn append(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        let count = self.history.made.len();
        self.history.apply(seat, text, &self.standing)?;
        match standing(self.history.play.as_ref(), &self.terms) {
            Ok(standing) => self.standing = standing,
            Err(fault) => return self.history.rewind(count).and(Err(fault)),
        }
        Ok(())
    }

    /// Ends the game in a draw between those who are still [playing](Referee::playing). The caller has
    /// their consent.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        self.end(Ending::Agreed)
    }

    /// The position that the [history](Referee::history) starts from, secrets included.
    pub fn start(&self) -> &str {
        &self.terms.start
    }

    /// Every action so far, secret ones too.
    pub fn history(&self) -> &[Made] {
        &self.history.made
    }

    /// How many actions `seat` has made.
    pub fn made_by(&self, seat: Seat) -> u64 {
        self.history.made_by(seat)
    }

    /// The whole position as text, secrets included.
    pub fn position(&self) -> Result<String, Error> {
        self.history.play.position()
    }

    /// A copy of the position to ask questions of, secrets included.
    pub fn fork(&self) -> Result<Box<dyn Play>, Error> {
        self.history.play.fork()
    }

    pub(crate) fn end(&mut self, ending: Ending) -> Result<(), Error> {
        if self.status().outcome().is_some() {
            return Err(Refusal::new("the game is over").into());
        }
        self.ending = Some(ending);
        Ok(())
    }

    /// Says why, if `seat` is not to act.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        let name = self.seating().name(seat);
        match self.status() {
            Status::ToAct(seats) if seats.contains(seat) => Ok(()),
            Status::ToAct(_) if self.playing().contains(seat) => {
                Err(Refusal::new(format!("it is not {name}'s turn")))
            }
            Status::ToAct(_) => Err(Refusal::new(format!("{name} is out of the game"))),
            Status::Over(outcome) => {
                Err(Refusal::new(format!("the game is over: {}", outcome.reason)))
            }
        }
    }
}

/// Refuses a text that is too long to be an action.
pub fn check_length(text: &str) -> Result<(), Refusal> {
    if text.len() > LONGEST_ACTION {
        return Err(Refusal::new(format!("no action is over {LONGEST_ACTION} bytes long")));
    }
    Ok(())
}

/// The play's status, if it names only seats that the game has.
pub(crate) fn standing(play: &dyn Play, terms: &Terms) -> Result<Standing, Error> {
    let ((status, turn), all) = (play.status()?, terms.seating.all());
    let out = if all.count() > 2 { play.out()? & all } else { Seats::NONE };
    let cause = match &status {
        Status::ToAct(seats) if seats.is_empty() => "nobody is to act, but the game goes on",
        Status::ToAct(seats) if !(*seats - all).is_empty() => "a seat that it lacks is to act",
        Status::ToAct(seats) if !(*seats & out).is_empty() => "a seat that is out is to act",
        Status::Over(outcome) if !outcome.winner.is_none_or(|seat| all.contains(seat)) => {
            "a seat that it lacks has won"
        }
        _ => return Ok(Standing { status, turn, out }),
    };
    Err(Error::Fault(format!("`{}` is stuck: {cause}", terms.id)))
}
