//! The referee of one game.

use std::sync::Arc;

use strata_registry::{
    Description, Error, Listed, Play, Reading, Selection, Setup, Thinking, Variant,
};
use strata_variant::{Level, OptionValues, Outcome, Refusal, Seat, Seats, Seed, Status, Step};

use crate::history::History;
use crate::part::Part;
use crate::{Made, Name, Occupant, Report, Verdict};

/// No action's text is longer, in bytes.
const LONGEST_ACTION: usize = 1_000;

/// One game in progress. A call that fails leaves it as it was.
pub struct Referee {
    pub(crate) terms: Terms,
    pub(crate) history: History,
    /// What the rules say, and the turn.
    pub(crate) standing: (Status, u32),
    pub(crate) ending: Option<Ending>,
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
        let (options, seats) = (variant.resolve(&options)?, variant.description().info.seats.len());
        let setup = Setup::new(options.clone(), seed).position(position.map(str::to_owned));
        let play = variant.start(&setup)?;
        let terms = Terms {
            variant,
            id,
            title,
            options,
            seed,
            occupants: vec![Occupant::Human; seats],
            names: vec![None; seats],
            start: play.position()?,
            earlier: Vec::new(),
        };
        Self::under(terms, play)
    }

    pub(crate) fn under(terms: Terms, play: Box<dyn Play>) -> Result<Self, Error> {
        let skipped = terms.earlier.iter().map(Part::len).sum();
        let standing = standing(play.as_ref(), &terms)?;
        Ok(Self { terms, history: History::new(play, skipped)?, standing, ending: None })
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

    /// Who sits in each seat.
    pub fn occupants(&self) -> impl Iterator<Item = (Seat, Occupant)> {
        self.description().info.all_seats().zip(self.terms.occupants.iter().copied())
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
        let is_duel = self.terms.occupants.len() == 2;
        match &self.ending {
            None => self.standing.0.clone(),
            Some(Ending::Resigned(seat)) => {
                Status::Over(Outcome::new(is_duel.then(|| seat.opponent()), "resignation"))
            }
            Some(Ending::Agreed) => Status::drawn("agreement"),
            Some(Ending::Recorded(outcome)) => Status::Over(outcome.clone()),
        }
    }

    /// The round, from 1.
    pub fn turn(&self) -> u32 {
        self.standing.1
    }

    /// The status, with seats by name.
    pub fn report(&self) -> Report {
        let name = |seat| self.description().info.seat_name(seat).to_owned();
        let status = self.status();
        Report {
            to_act: status.seats().iter().map(name).collect(),
            turn: self.turn(),
            result: status.outcome().map(|outcome| Verdict {
                winner: outcome.winner.map(name),
                reason: outcome.reason.to_string(),
            }),
        }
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

    /// Makes the action that `text` stands for.
    pub fn apply(&mut self, seat: Seat, text: &str) -> Result<&Made, Error> {
        self.check_turn(seat)?;
        check_length(text)?;
        let count = self.history.made.len();
        self.history.apply(seat, text, self.turn(), self.standing.0.seats())?;
        match standing(self.history.play.as_ref(), &self.terms) {
            Ok(standing) => self.standing = standing,
            Err(fault) => return self.history.rewind(count).and(Err(fault)),
        }
        Ok(&self.history.made[count])
    }

    /// What the computer would do in `seat`, knowing only what that seat knows.
    pub fn suggest(
        &mut self,
        seat: Seat,
        level: Level,
        millis: Option<u32>,
    ) -> Result<Listed, Error> {
        self.check_turn(seat)?;
        let thinking = Thinking::new(level, self.history.made_by(seat), millis);
        self.history.play.suggest(seat, &thinking)
    }

    /// Lets the computer make one action in `seat`.
    pub fn apply_suggestion(&mut self, seat: Seat, level: Level) -> Result<&Made, Error> {
        let (text, id) = (self.suggest(seat, level, None)?.text, self.terms.id.clone());
        self.apply(seat, &text).map_err(|error| match error {
            Error::Fault(_) => error,
            _ => Error::Fault(format!("`{id}` refused its own player's `{text}`: {error}")),
        })
    }

    /// Ends the game, whoever is to act. Of two seats the other wins; of more, nobody does.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Error> {
        self.end(Ending::Resigned(seat))
    }

    /// Ends the game in a draw. The caller has every seat's consent.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        self.end(Ending::Agreed)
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

    fn end(&mut self, ending: Ending) -> Result<(), Error> {
        if self.status().outcome().is_some() {
            return Err(Refusal::new("the game is over").into());
        }
        self.ending = Some(ending);
        Ok(())
    }

    /// Says why, if `seat` is not to act.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        let info = &self.description().info;
        match self.status() {
            Status::ToAct(seats) if seats.contains(seat) => Ok(()),
            Status::ToAct(_) => {
                Err(Refusal::new(format!("it is not {}'s turn", info.seat_name(seat))))
            }
            Status::Over(outcome) => {
                Err(Refusal::new(format!("the game is over: {}", outcome.reason)))
            }
        }
    }
}

fn check_length(text: &str) -> Result<(), Refusal> {
    if text.len() > LONGEST_ACTION {
        return Err(Refusal::new(format!("no action is over {LONGEST_ACTION} bytes long")));
    }
    Ok(())
}

/// The play's status, if it names only seats that the game has.
pub(crate) fn standing(play: &dyn Play, terms: &Terms) -> Result<(Status, u32), Error> {
    let (status, turn) = play.status()?;
    let exists = |seat: Seat| seat.index() < terms.occupants.len();
    let cause = match &status {
        Status::ToAct(seats) if seats.first().is_none() => "nobody is to act, but the game goes on",
        Status::ToAct(seats) if !seats.iter().all(exists) => "a seat that it lacks is to act",
        Status::Over(outcome) if !outcome.winner.is_none_or(exists) => {
            "a seat that it lacks has won"
        }
        _ => return Ok((status, turn)),
    };
    Err(Error::Fault(format!("`{}` is stuck: {cause}", terms.id)))
}
