//! What a viewer is sent of a game. All of it is built from what the viewer may know.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use schemars::{JsonSchema, SchemaGenerator};
use serde::Serialize;
use serde_json::value::RawValue;
use strata_referee::{Name, Occupant, Report};
use strata_registry::OptionKind;
use strata_variant::{Event, OptionValues, Scene, Seat, Seats, Step, Viewer};

use super::hints::Hints;
use super::rematch::Rematch;
use super::{Message, OfferKind};
use crate::control::TimeControl;
use crate::error::{Error, Result};
use crate::holders::Rights;
use crate::replies::{Key, Reply};
use crate::room::Room;
use crate::secret::Secret;

/// A game as the lobby lists it.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Summary<'a> {
    id: &'a str,
    variant: &'a str,
    title: &'a str,
    seats: Vec<SeatView<'a>>,
    /// The kind of clock, if the game has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<TimeControl>,
    #[serde(flatten)]
    status: Report,
}

#[derive(Serialize, JsonSchema)]
struct SeatView<'a> {
    seat: &'a str,
    #[schemars(with = "String")]
    player: Occupant,
    #[schemars(with = "Option<String>")]
    name: Option<&'a Name>,
    /// The name of its team, if it is in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    /// Whether it has resigned.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    resigned: bool,
    /// Whether it has lost on time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    out_of_time: bool,
    /// Its clock, if the game has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<TimeView>,
    /// Whether the seat is for a friend who has not joined.
    vacant: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    invitation: Option<Secret>,
}

/// A seat's clock, in milliseconds.
#[derive(Serialize, JsonSchema)]
struct TimeView {
    /// What it had when it last started or stopped.
    left: u64,
    /// The server's time when it started, if it is running.
    since: Option<u64>,
}

impl<'a> Summary<'a> {
    pub(crate) fn of(room: &'a Room, rights: Rights) -> Self {
        let (referee, holders) = (&room.referee, &room.notes.holders);
        let is_closed = |seat| room.is_over() && holders.is_vacant(seat);
        let seat_view = |(seat, player)| SeatView {
            seat: referee.seating().name(seat),
            player,
            name: referee.name(seat),
            team: referee.seating().team_of(seat).map(|team| team.name.as_str()),
            resigned: (referee.resigned() - referee.out_of_time()).contains(seat),
            out_of_time: referee.out_of_time().contains(seat),
            time: room.notes.clock.as_ref().map(|clock| {
                let timer = clock.timer(seat);
                TimeView { left: timer.left, since: timer.since }
            }),
            vacant: holders.is_vacant(seat),
            invitation: holders.invitation(seat, rights).filter(|_| !is_closed(seat)),
        };
        Self {
            id: &room.id,
            variant: referee.id(),
            title: referee.title(),
            seats: referee.occupants().map(seat_view).collect(),
            clock: room.time_control(),
            status: referee.report(),
        }
    }
}

/// A game as one viewer sees it, and what is new in that viewer's log.
#[derive(Serialize, JsonSchema)]
struct Sight<'a> {
    /// Changes when, and only when, anything here does.
    tag: &'a str,
    // It was written already to make the tag.
    #[schemars(with = "GameView")]
    game: Box<RawValue>,
    log: Log<'a>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Game")]
struct GameView<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    secrets: bool,
    options: OptionValues,
    host: bool,
    yours: Vec<&'a str>,
    viewer: Option<&'a str>,
    /// The other seats from which the rules hide nothing that the viewer knows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sees_with: Vec<&'a str>,
    at: Option<String>,
    scene: Scene,
    steps: Vec<Step>,
    offer: Option<OpenOffer<'a>>,
    notices: Vec<&'a str>,
    /// How many lines of the log come before what is news to the viewer.
    old_lines: usize,
    hints: Hints,
    /// Whether a person's clock runs only while that seat has the screen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    waits_for_screen: bool,
    /// How many messages the chat has had, if the key may read them.
    #[serde(skip_serializing_if = "Option::is_none")]
    messages: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<RematchView<'a>>,
}

/// A rematch that has been offered, or has started.
#[derive(Serialize, JsonSchema)]
struct RematchView<'a> {
    /// The seats that have yet to accept.
    awaiting: Vec<&'a str>,
    /// The new game, once there is one.
    id: Option<&'a str>,
}

#[derive(Serialize, JsonSchema)]
struct OpenOffer<'a> {
    kind: OfferKind,
    by: &'a str,
    awaiting: Vec<&'a str>,
}

#[derive(Serialize, JsonSchema)]
struct Log<'a> {
    /// How many lines come before these.
    from: usize,
    lines: Vec<Line<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Line<'a> {
    turn: u32,
    seat: &'a str,
    #[serde(flatten)]
    event: &'a Event,
}

/// Adds the schema of a sight, and of all that is in one, to `generator`.
pub fn describe_sight(generator: &mut SchemaGenerator) {
    generator.subschema_for::<Sight<'_>>();
    generator.subschema_for::<Summary<'_>>();
    generator.subschema_for::<Message>();
}

/// What a request asks to see.
pub struct SightRequest<'a> {
    /// Those of whoever asks.
    pub rights: Rights,
    /// As [`Room::viewer`] allows.
    pub viewer: Viewer,
    /// The tag of an earlier sight, whose log is then not sent again.
    pub since: Option<&'a str>,
}

impl SightRequest<'_> {
    /// Whether the sight is known to be the one that the client has.
    pub fn is_unchanged(&self, room: &Room) -> bool {
        self.since.is_some() && room.replies.tag(self.key(room)) == self.since
    }

    /// The sight, if it has been written already.
    pub fn cached(&self, room: &Room) -> Option<Reply> {
        room.replies.get(self.key(room)).cloned()
    }

    /// The sight, which is kept for others who ask for the same.
    pub fn reply(&self, room: &mut Room) -> Result<Reply> {
        if let Some(reply) = self.cached(room) {
            return Ok(reply);
        }
        let (key, referee) = (self.key(room), &room.referee);
        let view = GameView::of(room, self.rights, self.viewer)?;
        let written = serde_json::value::to_raw_value(&view).map_err(Error::fault)?;
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(written.get());
        let tag = format!("{}{}.{digest:x}", self.run(room), referee.log_length(self.viewer));
        let lines = referee.log_after(self.viewer, key.from).into_iter().map(|line| Line {
            turn: line.turn,
            seat: referee.seating().name(line.seat),
            event: line.event,
        });
        let log = Log { from: key.from, lines: lines.collect() };
        let json = serde_json::to_vec(&Sight { tag: &tag, game: written, log });
        let reply = Reply { json: json.map_err(Error::fault)?.into(), tag };
        room.replies.insert(key, reply.clone());
        Ok(reply)
    }

    /// How a tag starts. It names a run of play between take-backs, in which a viewer's log only grows.
    fn run(&self, room: &Room) -> String {
        let seat = match self.viewer {
            Viewer::Seat(seat) => room.referee.seating().name(seat),
            Viewer::Spectator => "",
        };
        format!("{seat}.{}.", room.undos(self.viewer))
    }

    fn key(&self, room: &Room) -> Key {
        let Self { rights, viewer, since } = *self;
        let known = since.and_then(|tag| tag.strip_prefix(&self.run(room))?.split('.').next());
        let known = known.and_then(|count| count.parse().ok());
        let from = known.filter(|&known| known <= room.referee.log_length(viewer)).unwrap_or(0);
        Key { seats: rights.seats, is_host: rights.is_host(), viewer, from }
    }
}

impl<'a> GameView<'a> {
    fn of(room: &'a Room, rights: Rights, viewer: Viewer) -> Result<Self> {
        let (referee, description) = (&room.referee, room.referee.description());
        let name = |seat: Seat| referee.seating().name(seat);
        let seat = viewer.seat();
        let sees_with = seat.map(|seat| referee.seating().sees_with(seat) - seat);
        let own = seat.filter(|&seat| rights.seats.contains(seat));
        // A text or a table may be a whole map, which is large and may be under fog.
        let changed = description
            .changed(referee.rules().1)
            .filter(|(option, _)| !matches!(option.kind, OptionKind::Text | OptionKind::Structured))
            // The title already tells which file of rules it is.
            .filter(|(option, _)| Some(&option.name) != description.info.rules_option.as_ref())
            .map(|(option, value)| (option.name.clone(), value));
        Ok(Self {
            summary: Summary::of(room, rights),
            secrets: description.secrets,
            options: changed.collect(),
            host: rights.is_host(),
            yours: rights.seats.iter().map(name).collect(),
            viewer: seat.map(name),
            sees_with: sees_with.unwrap_or_default().iter().map(name).collect(),
            at: seat.map(|seat| room.stamp(seat)),
            scene: referee.scene(viewer)?,
            steps: own.map_or(Ok(Vec::new()), |seat| referee.steps(seat, &[]))?,
            offer: room.notes.offer.map(|offer| OpenOffer {
                kind: offer.kind,
                by: name(offer.by),
                awaiting: offer.awaiting.iter().map(name).collect(),
            }),
            notices: room.notes.notices.iter().chain(room.trouble()).map(String::as_str).collect(),
            old_lines: referee.old_lines(viewer),
            hints: room.hints(),
            waits_for_screen: room.waits_for_screen(),
            messages: room.message_count(rights),
            rematch: room.notes.rematch.as_ref().map(|rematch| {
                let awaiting = match *rematch {
                    Rematch::Offered(agreed) => referee.people() - agreed,
                    Rematch::Started(_) => Seats::NONE,
                };
                RematchView { awaiting: awaiting.iter().map(name).collect(), id: room.rematch_id() }
            }),
        })
    }
}
