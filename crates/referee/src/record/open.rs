//! Opening a record: replaying its actions, and checking where they lead.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use strata_document::{Document, FileError};
use strata_registry::{Error, Play, Setup, Variant, Variants};
use strata_variant::{OptionValues, Outcome, RESIGNS, Seat, Seating, Seats, names};
use toml::Spanned;

use super::actions::{Actions, List};
use super::write::HEADING;
use super::{File, RECORD_FORMAT, Reached};
use crate::part::Part;
use crate::ranking::OUT_OF_TIME;
use crate::referee::{Ending, Terms, check_length};
use crate::{Occupant, Referee};

/// A game that was opened from its record.
#[non_exhaustive]
pub struct Opened {
    /// The game, where the record left it.
    pub referee: Referee,
    /// What the players should be told, if the rules have changed and the actions no longer replay.
    pub notice: Option<String>,
}

impl Referee {
    /// Opens a record of any of the `variants`.
    ///
    /// Actions that do not lead to the stored position are an error under the rules version that
    /// wrote them. Under another, the game opens from the stored position, with a notice.
    pub fn open(variants: &impl Variants, document: &Document) -> Result<Opened, FileError> {
        Self::open_record(variants, document, false)
    }

    /// The same, where an author may have changed the rules and not their version. The game then opens from the
    /// stored position under any version.
    pub fn open_revised(
        variants: &impl Variants,
        document: &Document,
    ) -> Result<Opened, FileError> {
        Self::open_record(variants, document, true)
    }

    fn open_record(
        variants: &impl Variants,
        document: &Document,
        may_be_revised: bool,
    ) -> Result<Opened, FileError> {
        let actions = Actions::take_from(document)?;
        let file = parse(document, &actions.rest)?;
        let id = file.variant.get_ref();
        let variant = variants.game(id).ok_or_else(|| {
            let advice = names::suggest(id, variants.ids());
            let cause = format!("there is no game `{id}`; {advice} (a plugin needs `strata plugin add` or `--plugin`)");
            document.error(file.variant.span().start, cause)
        })?;
        let options = options(document, &file, variant.as_ref())?;
        let start = variant
            .start(&Setup::new(options.clone(), file.seed).position(file.start.get_ref().clone()));
        // Rules that have changed may no longer read the first position.
        let seating =
            start.as_ref().map_or_else(|_| variant.seating(&options), |play| play.seating());
        let seating = seating
            .map_err(|error| document.error(file.variant.span().start, error.to_string()))?;
        let reader = Reader { document, file: &file, actions, variant, seating };
        let terms = reader.terms(options)?;

        let version = variant.description().info.rules_version;
        match reader.replay(terms.clone(), start) {
            Ok(referee) => Ok(Opened { referee, notice: None }),
            Err(error) if file.rules_version == version && !may_be_revised => Err(error),
            Err(error) => {
                let notice = format!(
                    "this game was played under version {} of the rules, and does not replay under \
                     version {version} ({error}); it opens from its stored position",
                    file.rules_version
                );
                Ok(Opened { referee: reader.stored(terms)?, notice: Some(notice) })
            }
        }
    }
}

/// Reads `rest`, which is the text of `document` less the actions that were taken out.
fn parse(document: &Document, rest: &str) -> Result<File, FileError> {
    #[derive(Deserialize)]
    struct Head {
        format: Option<Spanned<u32>>,
        variant: Option<String>,
        reached: Option<Tail>,
    }

    #[derive(Deserialize)]
    struct Tail {
        position: Option<IgnoredAny>,
    }

    let is_known = |format: &u32| (1..=RECORD_FORMAT).contains(format);
    let whole = match toml::from_str::<File>(rest) {
        Ok(file) if is_known(&file.format) => return Ok(file),
        other => other,
    };
    // A later format may differ in any way, so its number says more than the parser's complaint.
    let text = document.text().trim_end();
    let incomplete =
        |cause: &str| document.error(text.len(), format!("the record is incomplete: {cause}"));
    let head: Head = toml::from_str(rest).map_err(|error| {
        let is_at_end = error.span().is_some_and(|at| text.rfind('\n') < Some(at.end));
        if is_at_end && text.starts_with(HEADING) {
            incomplete("the file is cut short here")
        } else {
            document.toml_error(&error)
        }
    })?;
    if let Some(format) = head.format.filter(|format| !is_known(format.get_ref())) {
        let cause = format!("this Strata reads records up to format {RECORD_FORMAT}, not {format}");
        return Err(document.error(format.span().start, cause));
    }
    if head.variant.is_none() {
        return Err(document.error(0, "this is not a Strata game record"));
    }
    if head.reached.is_none_or(|tail| tail.position.is_none()) {
        return Err(incomplete("it does not end with `[reached]` and a `position`"));
    }
    whole.map_err(|error| document.toml_error(&error))
}

fn options(
    document: &Document,
    file: &File,
    variant: &dyn Variant,
) -> Result<OptionValues, FileError> {
    let json = |value| serde_json::to_value(value).unwrap_or_default();
    let values = file.options.iter().map(|(name, value)| (name.get_ref().clone(), json(value)));
    variant.resolve_stored(&values.collect(), file.rules_version).map_err(|error| {
        let is_culprit = |name: &&Spanned<String>| {
            matches!(&error, Error::Option(error) if error.option == *name.get_ref())
        };
        let place = file.options.keys().find(is_culprit).unwrap_or(&file.variant);
        document.error(place.span().start, error.to_string())
    })
}

/// The seat's name and the action's text in a line of a record.
fn parts(line: &str) -> (&str, &str) {
    line.trim().split_once(' ').unwrap_or((line, ""))
}

struct Reader<'a> {
    document: &'a Document,
    file: &'a File,
    actions: Actions<'a>,
    variant: &'a Arc<dyn Variant>,
    seating: Seating,
}

impl Reader<'_> {
    fn terms(&self, options: OptionValues) -> Result<Terms, FileError> {
        let (file, info) = (self.file, &self.variant.description().info);
        let mut occupants = vec![Occupant::Human; self.seating.count()];
        for (name, &occupant) in &file.players {
            occupants[self.seat(name, name.get_ref())?.index()] = occupant;
        }
        let mut people = vec![None; self.seating.count()];
        for (seat, name) in &file.names {
            let index = self.seat(seat, seat.get_ref())?.index();
            people[index] = Some(name.clone()).filter(|_| occupants[index] == Occupant::Human);
        }
        if let Some(id) = file.preset.as_ref().filter(|id| !names::is_id(id.get_ref())) {
            return Err(self.error(id, &"an id is lower-case words joined by hyphens"));
        }
        Ok(Terms {
            variant: Arc::clone(self.variant),
            id: file.preset.as_ref().map_or(&info.id, Spanned::get_ref).clone(),
            title: file.title.replace(char::is_control, " "),
            options,
            seed: file.seed,
            seating: self.seating.clone(),
            occupants,
            names: people,
            start: file.start.get_ref().clone(),
            earlier: file.earlier.iter().map(|part| part.map(|list| self.lines(list))).collect(),
        })
    }

    fn lines(&self, list: &List) -> Vec<String> {
        self.actions.of(list).map(Spanned::into_inner).collect()
    }

    fn replay(
        &self,
        terms: Terms,
        play: Result<Box<dyn Play>, Error>,
    ) -> Result<Referee, FileError> {
        let File { start, actions, reached, .. } = self.file;
        let referee = play.and_then(|play| Referee::under(terms, play));
        let mut referee = referee.map_err(|error| self.error(start, &error))?;
        referee.history.flagged = self.seats(&reached.out_of_time)?;
        for (number, line) in (1..).zip(self.actions.of(actions)) {
            let line = &line;
            let (seat, text) = parts(line.get_ref());
            let seat = self.seat(line, seat)?;
            let allowed = match text {
                RESIGNS => referee.check_playing(seat),
                _ => referee.check_turn(seat).and_then(|()| check_length(text)),
            };
            let made = allowed.map_err(Error::from).and_then(|()| referee.append(seat, text));
            made.map_err(|error| self.error(line, &format!("action {number}: {error}")))?;
        }

        // A position has more than one spelling, so the stored one is read before it is compared.
        let replayed = referee.position().map_err(|error| self.error(start, &error))?;
        if replayed != *reached.position.get_ref()
            && self.set_up(referee.terms.clone(), &reached.position)?.position() != Ok(replayed)
        {
            return Err(self.error(&reached.position, &"the actions do not lead to this position"));
        }

        let goes_on = referee.status().outcome().is_none();
        let is_set_aside = referee.history().is_empty() && !self.file.earlier.is_empty();
        referee.ending = self.ending(reached, is_set_aside)?.filter(|_| goes_on || is_set_aside);
        let winner = referee.status().outcome().map(|outcome| outcome.winner);
        if winner != self.outcome(reached)?.map(|outcome| outcome.winner) {
            let place = reached.reason.as_ref().unwrap_or(&reached.position);
            return Err(self.error(place, &"the actions do not lead to the result that is stored"));
        }
        if let Some(name) = reached.out_of_time.first()
            && (referee.out_of_time() != referee.history.flagged
                || matches!(referee.ending, Some(Ending::AllFlagged))
                    && !(referee.playing() - referee.history.flagged).is_empty())
        {
            return Err(self.error(name, &"a seat that is out of time has not left the game"));
        }
        referee.stand_in(referee.history().len()).map_err(|error| self.error(start, &error))?;
        Ok(referee)
    }

    /// The game from its stored position, with its actions set aside.
    fn stored(&self, mut terms: Terms) -> Result<Referee, FileError> {
        let File { rules_version, actions, reached, .. } = self.file;
        let start = std::mem::replace(&mut terms.start, reached.position.get_ref().clone());
        let actions = self.lines(actions);
        terms.earlier.push(Part { rules_version: *rules_version, start, actions });
        let mut referee = self.set_up(terms, &reached.position)?;
        referee.history.flagged = self.seats(&reached.out_of_time)?;
        // A position may not show that the computer stands in for a seat.
        for line in self.actions.of(&self.file.actions) {
            if let (seat, RESIGNS) = parts(line.get_ref())
                && let seat = self.seat(&line, seat)?
                && reached.reason.is_none()
            {
                referee.leave_all([seat]).map_err(|error| self.error(&line, &error))?;
            }
        }
        referee.ending = self.ending(reached, true)?;
        Ok(referee)
    }

    /// The end that the actions do not bring about. A stored result counts if it is `taken_on_trust`.
    fn ending(&self, reached: &Reached, taken_on_trust: bool) -> Result<Option<Ending>, FileError> {
        let is_timed_out = !reached.out_of_time.is_empty()
            && reached.reason.as_ref().is_some_and(|reason| reason.get_ref() == OUT_OF_TIME);
        Ok(match &reached.resigned {
            // The position does not show the order in which seats left.
            _ if taken_on_trust && self.seating.count() > 2 => {
                self.outcome(reached)?.map(Ending::Recorded)
            }
            Some(name) => Some(Ending::Resigned(self.seat(name, name.get_ref())?)),
            None if reached.agreed => Some(Ending::Agreed),
            None if is_timed_out => Some(Ending::AllFlagged),
            None => self.outcome(reached)?.filter(|_| taken_on_trust).map(Ending::Recorded),
        })
    }

    fn outcome(&self, reached: &Reached) -> Result<Option<Outcome>, FileError> {
        let winner =
            reached.winner.as_ref().map(|name| self.seat(name, name.get_ref())).transpose()?;
        let reason =
            reached.reason.as_ref().map(|text| text.get_ref().replace(char::is_control, " "));
        let Some(mut outcome) = reason.map(|reason| Outcome::new(winner, reason)) else {
            return Ok(None);
        };
        outcome.ranking =
            reached.ranking.iter().map(|place| self.seats(place)).collect::<Result<_, _>>()?;
        Ok(Some(outcome))
    }

    fn set_up(&self, terms: Terms, position: &Spanned<String>) -> Result<Referee, FileError> {
        let setup =
            Setup::new(terms.options.clone(), terms.seed).position(position.get_ref().clone());
        let referee = self.variant.start(&setup).and_then(|play| Referee::under(terms, play));
        referee.map_err(|error| self.error(position, &error))
    }

    fn seats(&self, names: &[Spanned<String>]) -> Result<Seats, FileError> {
        names.iter().map(|name| self.seat(name, name.get_ref())).collect()
    }

    fn seat(&self, at: &Spanned<String>, name: &str) -> Result<Seat, FileError> {
        self.seating.find(name).map_err(|cause| self.error(at, &cause))
    }

    fn error(&self, at: &Spanned<String>, cause: &dyn std::fmt::Display) -> FileError {
        self.document.error(at.span().start, cause.to_string())
    }
}
