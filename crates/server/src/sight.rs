//! What the API shows of a game. All of it is built from what the viewer may know.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;
use serde_json::value::RawValue;
use strata_referee::{Occupant, Report};
use strata_registry::OptionKind;
use strata_variant::{Event, OptionValues, Scene, Seat, Step, Viewer};

use crate::company::Rights;
use crate::game::Game;
use crate::offer::Kind;
use crate::problem::{Problem, Result};
use crate::secret::Secret;

/// A game as the lobby lists it.
#[derive(Serialize)]
pub(crate) struct Summary<'a> {
    id: &'a str,
    variant: &'a str,
    title: &'a str,
    seats: Vec<Sitter<'a>>,
    #[serde(flatten)]
    status: Report,
}

#[derive(Serialize)]
struct Sitter<'a> {
    seat: &'a str,
    player: Occupant,
    name: Option<&'a str>,
    /// Whether the seat waits for a friend to join.
    vacant: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    invitation: Option<&'a Secret>,
}

impl<'a> Summary<'a> {
    pub(crate) fn of(game: &'a Game, rights: Rights) -> Self {
        let (referee, company) = (&game.referee, &game.notes.company);
        let sitter = |(seat, player)| Sitter {
            seat: referee.description().info.seat_name(seat),
            player,
            name: company.name(seat),
            vacant: company.invitation(seat).is_some(),
            invitation: company.invitation(seat).filter(|_| rights.is_host),
        };
        Self {
            id: &game.id,
            variant: referee.id(),
            title: referee.title(),
            seats: referee.occupants().map(sitter).collect(),
            status: referee.report(),
        }
    }
}

/// A game as one viewer sees it, and what is new in that viewer's log.
#[derive(Serialize)]
pub(crate) struct Sight<'a> {
    /// Changes when, and only when, anything here does.
    pub(crate) tag: String,
    /// A [`Table`], which was written already to make the tag.
    game: Box<RawValue>,
    log: Log<'a>,
}

#[derive(Serialize)]
struct Table<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    secrets: bool,
    options: OptionValues,
    host: bool,
    yours: Vec<&'a str>,
    viewer: Option<&'a str>,
    at: Option<String>,
    scene: Scene,
    steps: Vec<Step>,
    offer: Option<OpenOffer<'a>>,
    notices: Vec<&'a str>,
}

#[derive(Serialize)]
struct OpenOffer<'a> {
    kind: Kind,
    by: &'a str,
    awaiting: Vec<&'a str>,
}

#[derive(Serialize)]
struct Log<'a> {
    /// How many lines come before these.
    from: usize,
    lines: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    turn: u32,
    seat: &'a str,
    #[serde(flatten)]
    event: &'a Event,
}

impl<'a> Sight<'a> {
    /// `since` is the tag of an earlier sight, whose log is then not sent again.
    pub(crate) fn of(
        game: &'a Game,
        rights: Rights,
        viewer: Viewer,
        since: Option<&str>,
    ) -> Result<Self> {
        let (referee, info) = (&game.referee, &game.referee.description().info);
        let table = Table::of(game, rights, viewer)?;
        let written = serde_json::value::to_raw_value(&table).map_err(Problem::fault)?;
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(written.get());

        // Within one run of play between take-backs, a viewer's log only grows.
        let run = format!("{}.{}.", table.viewer.unwrap_or_default(), game.undos(viewer));
        let length = referee.log_length(viewer);
        let known = since.and_then(|tag| tag.strip_prefix(&run)?.split('.').next()?.parse().ok());
        let from = known.filter(|&known| known <= length).unwrap_or(0);
        let lines = referee.log_after(viewer, from).into_iter();
        let lines = lines.map(|line| Line {
            turn: line.turn,
            seat: info.seat_name(line.seat),
            event: line.event,
        });
        Ok(Self {
            tag: format!("{run}{length}.{digest:x}"),
            game: written,
            log: Log { from, lines: lines.collect() },
        })
    }

    pub(crate) fn to_json(&self) -> Result<Vec<u8>> {
        serde_json::to_vec(self).map_err(Problem::fault)
    }
}

impl<'a> Table<'a> {
    fn of(game: &'a Game, rights: Rights, viewer: Viewer) -> Result<Self> {
        let (referee, description) = (&game.referee, game.referee.description());
        let name = |seat: Seat| description.info.seat_name(seat);
        let seat = match viewer {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator => None,
        };
        let own = seat.filter(|&seat| rights.seats.contains(seat));
        // A text or a table may be a whole map, which is large and may be under fog.
        let changed = description
            .changed(referee.rules().1)
            .filter(|(option, _)| !matches!(option.kind, OptionKind::Text | OptionKind::Structured))
            .map(|(option, value)| (option.name.clone(), value));
        Ok(Self {
            summary: Summary::of(game, rights),
            secrets: description.secrets,
            options: changed.collect(),
            host: rights.is_host,
            yours: rights.seats.iter().map(name).collect(),
            viewer: seat.map(name),
            at: seat.map(|seat| game.stamp(seat)),
            scene: referee.scene(viewer)?,
            steps: own.map_or(Ok(Vec::new()), |seat| referee.steps(seat, &[]))?,
            offer: game.notes.offer.map(|offer| OpenOffer {
                kind: offer.kind,
                by: name(offer.by),
                awaiting: offer.awaiting.iter().map(name).collect(),
            }),
            notices: game.notes.notices.iter().chain(&game.trouble).map(String::as_str).collect(),
        })
    }
}
