//! Opening an analysis, and the work on its graph. `docs/analysis.md` is the reference.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strata_analysis::{Analysis, Judge, Overview, check_available};
use strata_catalog::Catalog;
use strata_room::{Rights, Room, Secret};
use strata_variant::{Instant, OptionValues};

use crate::{Error, Result, opening};

/// A request for points of the graph starts on no more after this long, so that other searches get a turn.
const GRAPH_TIME: Duration = Duration::from_millis(150);

/// A position to analyse.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    variant: String,
    #[serde(default)]
    options: OptionValues,
    position: Option<String>,
}

impl Source {
    /// Its analysis.
    pub fn open(self, catalog: &Catalog) -> Result<Analysis> {
        let entry = opening::entry(catalog, &self.variant, &self.options)?;
        Ok(Analysis::of_position(&entry, self.position)?)
    }
}

/// The analysis of a game, and the names of the seats that `rights` has in it.
pub fn of_room(room: &Room, rights: Rights) -> Result<(Analysis, Vec<String>)> {
    check_room(room)?;
    let seating = room.referee().seating();
    let yours = rights.seats.iter().map(|seat| seating.name(seat).to_owned()).collect();
    Ok((Analysis::of_game(room.referee())?, yours))
}

/// Fails if the game may not be analysed now.
pub fn check_room(room: &Room) -> Result<()> {
    check_available(room.referee()).map_err(|refusal| Error::forbidden(refusal.message))
}

/// What the client is told of a new analysis.
#[derive(Serialize)]
pub struct Opened {
    /// The key to it.
    pub id: Secret,
    /// The seats of the game that the request's key holds.
    yours: Vec<String>,
    #[serde(flatten)]
    overview: Overview,
}

impl Opened {
    /// Describes `analysis`.
    pub fn new(
        catalog: &Catalog,
        analysis: &Analysis,
        id: Secret,
        yours: Vec<String>,
    ) -> Result<Self> {
        Ok(Self {
            id,
            yours,
            overview: analysis.overview(|id| catalog.get(id).ok().map(Into::into))?,
        })
    }
}

/// The error for an analysis that is not open.
pub fn not_open() -> Error {
    Error::not_found("that analysis is not open; open it again")
}

/// The points of the first few `judges`. It ends early if `stop` is set.
pub fn graph(judges: Vec<Judge>, stop: &AtomicBool) -> Result<Value> {
    let (began, mut points) = (Instant::now(), Vec::new());
    for judge in judges {
        points.push(judge.run()?);
        if began.elapsed() > GRAPH_TIME || stop.load(Ordering::Relaxed) {
            break;
        }
    }
    Ok(json!({ "points": points }))
}
