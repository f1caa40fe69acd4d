//! Between a tree of moves and a game at the table.

use strata_document::{Document, FileError};
use strata_referee::{Name, Occupant, Opened, Referee};
use strata_registry::{Error, Selection, Variants};
use strata_room::{Room, TimeControl};
use strata_variant::{Refusal, Seat, Seed};

use crate::read::read;
use crate::rules::{self, KnownRules, has_pgn};
use crate::split::{is_pgn, pick};
use crate::tree::{Game, Move, Score, Tags, Tree};

const PLAYERS: [(Seat, &str); 2] = [(Seat::FIRST, "White"), (Seat::SECOND, "Black")];
/// Words of a `Termination` tag for ends that a record has no way to state.
const OTHER_ENDS: [&str; 6] = ["abandon", "adjudicat", "infraction", "illegal", "death", "timeout"];

/// As [`Referee::open`], for a record or for PGN of one game. The warnings are those of [`Game::referee`].
pub fn open(
    variants: &impl Variants,
    document: &Document,
) -> Result<(Opened, Vec<String>), FileError> {
    if !is_pgn(document) {
        return Ok((Referee::open(variants, document)?, Vec::new()));
    }
    let text = pick(document, None, "import one at a time")?;
    let failed = |error: Error| text.error(text.offset_of(&[]), error);
    let (referee, warnings) =
        read(&KnownRules::new(variants), &text, None)?.referee().map_err(failed)?;
    let record = Document::new(document.name(), &referee.record().map_err(failed)?);
    Ok((Referee::open(variants, &record)?, warnings))
}

impl Game {
    /// The game that `referee` holds, if it can be written as PGN.
    pub fn of(referee: &Referee) -> Result<Self, Error> {
        let (variant, options) = referee.rules();
        if !has_pgn(variant.as_ref(), options) || referee.history().iter().any(|made| made.rolled) {
            return Err(Refusal::new(format!("{} has no PGN", referee.title())).into());
        }
        let (id, title) = (referee.id().to_owned(), referee.title().to_owned());
        let rules = Selection { variant: variant.clone(), id, title, options: options.clone() };
        let moves = referee.history().iter().enumerate().map(|(index, made)| Move {
            parent: index.checked_sub(1),
            seat: referee.seating().name(made.seat).to_owned(),
            action: made.text.clone(),
            ..Move::default()
        });
        let position = referee.set_up_position()?;
        let is_partial = position != referee.repeatable_position()?;
        let tree = Tree {
            variant: referee.description().info.id.clone(),
            options: rules::stated_options(&rules),
            position: position.map(str::to_owned),
            tags: tags(referee),
            comment: is_partial.then(|| "The moves before this were under older rules.".to_owned()),
            moves: moves.collect(),
            warnings: Vec::new(),
        };
        Ok(Self { rules, tree })
    }

    /// The same with the room's clock, and the time that was left after each move.
    pub fn in_room(room: &Room) -> Result<Self, Error> {
        const DAY: u64 = 24 * 60 * 60;
        let mut game = Self::of(room.referee())?;
        let control = match room.time_control() {
            Some(TimeControl::Fischer { base, increment }) => format!("{base}+{increment}"),
            Some(TimeControl::Days { days }) => format!("1/{}", u64::from(days) * DAY),
            None => return Ok(game),
        };
        game.tree.tags.set("TimeControl", control);
        for (made, left) in game.tree.moves.iter_mut().zip(room.times_left()) {
            // Programs read no finer than tenths.
            made.clock = left.map(|left| left.as_millis() as u64 / 100 * 100);
        }
        Ok(game)
    }

    /// The main line as a game at the table, and where that differs from the PGN. A result that the
    /// board does not show becomes a resignation, an agreement or a loss on time.
    pub fn referee(&self) -> Result<(Referee, Vec<String>), Error> {
        let Self { rules, tree } = self;
        let mut referee = Referee::new(rules.clone(), Seed(0), tree.position.as_deref())?;
        for made in tree.main_line() {
            referee.apply(referee.status().seats().first().unwrap_or(Seat::FIRST), &made.action)?;
        }
        for (seat, tag) in PLAYERS {
            let Some(name) = tree.tags.get(tag) else { continue };
            let is_it = |it: &Occupant| computer_name(*it).is_some_and(|it| it == name);
            referee.seat(seat, Occupant::all().find(is_it).unwrap_or(Occupant::Human));
            let short: String = name.chars().take(Name::LONGEST).collect();
            referee.set_name(seat, Name::new(&short).ok());
        }
        let mut warnings = tree.warnings.clone();
        if referee.status().outcome().is_none() {
            warnings.extend(end(&mut referee, &tree.tags)?);
        }
        Ok((referee, warnings))
    }
}

/// Ends the game as `tags` say. Returns a warning if the record gives another reason than they do.
fn end(referee: &mut Referee, tags: &Tags) -> Result<Option<String>, Error> {
    let termination = tags.get("Termination").unwrap_or_default().to_lowercase();
    let is_on_time = termination == "time forfeit" || termination.ends_with(" on time");
    let score = Score::tagged(tags);
    match score {
        Score::Open => return Ok(None),
        Score::Drawn => referee.agree_draw()?,
        Score::Won(winner) => {
            let loser = if winner == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
            if is_on_time { referee.run_out_of_time(loser.into()) } else { referee.resign(loser) }?;
        }
    }
    // Elsewhere a flag that falls against too little material is a draw.
    let is_other = is_on_time && score == Score::Drawn
        || OTHER_ENDS.iter().any(|word| termination.contains(word));
    let status = referee.status();
    Ok(status.outcome().filter(|_| is_other).map(|outcome| {
        format!("the game ended by `{termination:.64}`, which the record has as {}", outcome.reason)
    }))
}

fn tags(referee: &Referee) -> Tags {
    let (mut tags, status) = (Tags::default(), referee.status());
    for ((seat, tag), (_, occupant)) in PLAYERS.into_iter().zip(referee.occupants()) {
        if let Some(name) = computer_name(occupant).or(referee.name(seat).map(Name::to_string)) {
            tags.set(tag, name);
        }
    }
    tags.set("Result", Score::of(status.outcome()).text());
    let termination = match status.outcome() {
        None => "unterminated",
        Some(_) if referee.out_of_time().is_empty() => "normal",
        Some(_) => "time forfeit",
    };
    tags.set("Termination", termination);
    tags
}

fn computer_name(occupant: Occupant) -> Option<String> {
    (occupant != Occupant::Human).then(|| format!("Strata ({occupant})"))
}
