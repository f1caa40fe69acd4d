//! The requests about the page's game.

use serde::Deserialize;
use serde_json::json;
use strata_api::computer::{self, Decision, Memory, Task};
use strata_api::play::{
    Acting, Answering, Checking, Hinting, Offering, Passing, Picking, Rematching, Resigning,
};
use strata_api::watch::{Moment, Watch};
use strata_api::{Error, ErrorKind, Result, StoredGame, pgn, rules};
use strata_catalog::Catalog;
use strata_room::{Rights, Room, Secret, Time};
use strata_variant::Instant;

use crate::HAS_EXTRAS;
use crate::messages::{Change, Mirror, Request, Response};

pub(crate) const HTML: &str = "text/html; charset=utf-8";
/// The way up from a rulebook's page to the lobby.
pub(crate) const TO_ROOT: &str = "../";

const SEE_CONSOLE: &str =
    "the browser's console says why; it is not shown here, as it may give secrets away";

/// Whoever has the browser is every game's host, so all games have one key. `keys.js` has it too.
pub(crate) fn key() -> Secret {
    Secret::claimed("local")
}

pub(crate) fn take_change(room: &mut Room) -> Result<Option<Change>> {
    Ok(room.take_unsaved()?.map(|unsaved| Change {
        id: room.id().to_owned(),
        started: None,
        unsaved,
    }))
}

pub(crate) struct Game {
    room: Room,
    /// The computer's, since its last decision was made.
    memory: Option<Memory>,
    /// The same, until it is known whether that decision is made.
    pending: Option<Memory>,
}

#[derive(Deserialize)]
struct Trouble {
    cause: String,
}

impl Game {
    /// The game that the request's body stores, or else the response that says why there is none.
    pub(crate) fn open(
        catalog: &Catalog,
        id: &str,
        request: &Request<'_>,
    ) -> Result<(Option<Self>, Response)> {
        Ok(match request.json::<StoredGame>()?.open_revised(catalog, id) {
            Ok(room) => {
                let mut game = Self { room, memory: None, pending: None };
                let response = game.run(request, |_| Ok(Response::empty()));
                (Some(game), response)
            }
            Err(cause) => {
                let fault = Error::fault(format!(
                    "this game is stored, but is damaged or needs rules that this site no longer has: {SEE_CONSOLE}"
                ));
                (None, Response { status: 503, log: Some(cause), ..fault.into() })
            }
        })
    }

    pub(crate) fn id(&self) -> &str {
        self.room.id()
    }

    pub(crate) fn with_rights(&self) -> Result<(&Room, Rights)> {
        Ok((&self.room, self.room.rights(Some(&key()))?))
    }

    pub(crate) fn answer(
        &mut self,
        catalog: &Catalog,
        parts: &[&str],
        request: &Request<'_>,
    ) -> Response {
        self.run(request, |game| game.route(catalog, parts, request))
    }

    /// Does `work` at the request's time, and adds what the page must know of the game afterwards.
    fn run(
        &mut self,
        request: &Request<'_>,
        work: impl FnOnce(&mut Self) -> Result<Response>,
    ) -> Response {
        let advanced = self.room.advance(Time { arrived: request.now, now: request.now });
        let mut response =
            advanced.and_then(|()| work(self)).unwrap_or_else(|error| self.redact(error));
        match take_change(&mut self.room) {
            Ok(None) => {}
            Ok(Some(change)) => {
                response.changes.push(change);
                response.mirror = Some(Mirror::Next);
            }
            Err(error) => return self.redact(error),
        }
        let room = &self.room;
        let position =
            |(seat, _)| format!("{}.{}", room.referee().seating().name(seat), room.stamp(seat));
        Response {
            computer: room.computer_to_act().map(position),
            deadline: room.deadline(),
            ..response
        }
    }

    fn redact(&self, error: Error) -> Response {
        if error.kind != ErrorKind::Fault || !self.room.referee().description().secrets {
            return error.into();
        }
        let shown = Error::fault(format!("the game has a bug: {SEE_CONSOLE}"));
        Response { log: Some(error.message), ..shown.into() }
    }

    fn route(
        &mut self,
        catalog: &Catalog,
        parts: &[&str],
        request: &Request<'_>,
    ) -> Result<Response> {
        let room = &mut self.room;
        let rights = room.admit(Some(&key()))?;
        match (request.method.as_str(), parts) {
            ("GET", []) => {
                let sight = request.query::<Watch>()?.look(room, rights)?;
                Ok(sight.map_or_else(Response::empty, Response::from))
            }
            ("GET", ["moments", lines]) => {
                let lines = lines.parse().map_err(Error::malformed)?;
                Response::json(&request.query::<Moment>()?.scene(room, rights, lines)?)
            }
            ("GET", ["record"]) => Ok(Response::text(room.record(rights)?)),
            ("GET", ["pgn"]) if HAS_EXTRAS => {
                Ok(Response::text(pgn::write(catalog, &pgn::of_room(room, rights)?)?))
            }
            ("GET", ["formats"]) => Response::json(&pgn::formats(room)),
            ("GET", ["rules"]) if HAS_EXTRAS => {
                Ok(Response::content(HTML, rules::page(&rules::of_room(room), TO_ROOT)?))
            }
            ("POST", ["lessons"]) if HAS_EXTRAS => {
                Response::json(&request.json::<rules::GameLesson>()?.answer(&rules::of_room(room))?)
            }
            ("GET", ["terms"]) => Response::json(&room.terms(rights)?),
            ("GET", ["time"]) => Response::json(&json!({ "now": request.now })),
            ("POST", ["steps"]) => Response::json(&request.json::<Picking>()?.steps(room, rights)?),
            ("POST", ["check"]) => Response::json(&request.json::<Checking>()?.read(room, rights)?),
            ("POST", ["hint"]) => {
                let hinting: Hinting = request.json()?;
                let seat = room.own_seat(rights, &hinting.seat)?;
                Response::json(&hinting.adviser(room, seat)?.think()?)
            }
            ("POST", ["actions"]) => Ok(request.json::<Acting>()?.make(room, rights)?.into()),
            ("POST", ["resign"]) => Ok(request.json::<Resigning>()?.make(room, rights)?.into()),
            ("POST", ["answer"]) => Ok(request.json::<Answering>()?.make(room, rights)?.into()),
            ("POST", ["offer"]) => {
                let offering: Offering = request.json()?;
                let decide = || room.jury(room.own_seat(rights, &offering.seat)?)?.decide();
                let consent = offering.needs_consent().then(decide).transpose()?;
                Ok(offering.make(room, rights, consent)?.into())
            }
            ("POST", ["screen"]) => {
                request.json::<Passing>()?.make(room, rights).map(|()| Response::empty())
            }
            ("POST", ["rematch"]) => rematch((room, rights), catalog, request),
            ("POST", ["thought"]) => self.think(),
            ("POST", ["decision"]) => self.decide(&request.json()?),
            ("POST", ["trouble"]) => {
                computer::report_failure(room, &request.json::<Trouble>()?.cause);
                Ok(Response::empty())
            }
            _ => Err(request.unknown()),
        }
    }

    /// The decision of the computer that is to act, if one is. The game stays as it is.
    fn think(&mut self) -> Result<Response> {
        self.pending = None;
        let Some(due) = self.room.computer_to_act() else { return Ok(Response::empty()) };
        let (task, began) = (Task::new(&self.room, due, self.memory.take(), 1)?, Instant::now());
        let (decision, memory) = task.think(|| began.elapsed().as_millis() as u64)?;
        self.pending = Some(memory);
        Response::json(&decision)
    }

    fn decide(&mut self, decision: &Decision) -> Result<Response> {
        let pending = self.pending.take();
        let verdict = decision.make(&mut self.room)?;
        self.memory = pending.filter(|_| verdict.is_made);
        Response::json(&json!({ "pause": verdict.pause.as_millis() as u64 }))
    }
}

fn rematch(
    (room, rights): (&mut Room, Rights),
    catalog: &Catalog,
    request: &Request<'_>,
) -> Result<Response> {
    let mut changes = Vec::new();
    if let Some(mut new) =
        request.json::<Rematching>()?.make((room, rights), catalog, &request.random())?
    {
        changes.extend(take_change(&mut new)?);
        room.link_rematch(new.id().to_owned());
    }
    Ok(Response { changes, ..Response::json(&json!({ "id": room.rematch_id() }))? })
}
