//! What the API shows of a game. All of it is built from what the viewer may know.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;
use serde_json::value::RawValue;
use strata_referee::{Name, Occupant, Report};
use strata_registry::OptionKind;
use strata_variant::{Event, OptionValues, Scene, Seat, Step, Viewer};

use crate::game::Game;
use crate::offer::Kind;
use crate::problem::{Problem, Result};
use crate::replies::{Key, Reply};
use crate::seating::Rights;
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
    name: Option<&'a Name>,
    /// Whether the seat is for a friend who has not joined.
    vacant: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    invitation: Option<Secret>,
}

impl<'a> Summary<'a> {
    pub(crate) fn of(game: &'a Game, rights: Rights) -> Self {
        let (referee, seating) = (&game.referee, &game.notes.seating);
        let is_closed = |seat| game.is_over() && seating.is_vacant(seat);
        let sitter = |(seat, player)| Sitter {
            seat: referee.description().info.seat_name(seat),
            player,
            name: referee.name(seat),
            vacant: seating.is_vacant(seat),
            invitation: seating.invitation(seat, rights).filter(|_| !is_closed(seat)),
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
struct Sight<'a> {
    /// Changes when, and only when, anything here does.
    tag: &'a str,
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

/// What a request asks to see.
pub(crate) struct Asking<'a> {
    pub(crate) rights: Rights,
    pub(crate) viewer: Viewer,
    /// The tag of an earlier sight, whose log is then not sent again.
    pub(crate) since: Option<&'a str>,
}

impl Asking<'_> {
    /// Whether the sight is known to be the one that the client has.
    pub(crate) fn is_unchanged(&self, game: &Game) -> bool {
        self.since.is_some() && game.replies.tag(self.key(game)) == self.since
    }

    /// The sight, if it has been written already.
    pub(crate) fn cached(&self, game: &Game) -> Option<Reply> {
        game.replies.get(self.key(game)).cloned()
    }

    pub(crate) fn reply(&self, game: &mut Game) -> Result<Reply> {
        if let Some(reply) = self.cached(game) {
            return Ok(reply);
        }
        let (key, referee) = (self.key(game), &game.referee);
        let table = Table::of(game, self.rights, self.viewer)?;
        let written = serde_json::value::to_raw_value(&table).map_err(Problem::fault)?;
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(written.get());
        let tag = format!("{}{}.{digest:x}", self.run(game), referee.log_length(self.viewer));
        let lines = referee.log_after(self.viewer, key.from).into_iter().map(|line| Line {
            turn: line.turn,
            seat: referee.description().info.seat_name(line.seat),
            event: line.event,
        });
        let log = Log { from: key.from, lines: lines.collect() };
        let json = serde_json::to_vec(&Sight { tag: &tag, game: written, log });
        let reply = Reply { json: json.map_err(Problem::fault)?.into(), tag };
        game.replies.insert(key, reply.clone());
        Ok(reply)
    }

    /// How a tag starts. It names a run of play between take-backs, in which a viewer's log only grows.
    fn run(&self, game: &Game) -> String {
        let seat = match self.viewer {
            Viewer::Seat(seat) => game.referee.description().info.seat_name(seat),
            Viewer::Spectator => "",
        };
        format!("{seat}.{}.", game.undos(self.viewer))
    }

    fn key(&self, game: &Game) -> Key {
        let Self { rights, viewer, since } = *self;
        let known = since.and_then(|tag| tag.strip_prefix(&self.run(game))?.split('.').next());
        let known = known.and_then(|count| count.parse().ok());
        let from = known.filter(|&known| known <= game.referee.log_length(viewer)).unwrap_or(0);
        Key { seats: rights.seats, is_host: rights.is_host(), viewer, from }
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
            host: rights.is_host(),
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
            notices: game.notes.notices.iter().chain(game.trouble()).map(String::as_str).collect(),
        })
    }
}
