//! What one page has open, and the routes to it.

use strata_api::{Error, Result};
use strata_catalog::Catalog;

use crate::analysis::OpenAnalysis;
use crate::game::Game;
use crate::messages::{Mirror, Request, Response};
use crate::{HAS_EXTRAS, lobby};

/// The variants on offer, with one game and one analysis at most.
pub struct Site {
    catalog: Catalog,
    game: Option<Game>,
    analysis: Option<OpenAnalysis>,
}

impl Site {
    /// With nothing open.
    pub fn new(catalog: Catalog) -> Self {
        Self { catalog, game: None, analysis: None }
    }

    /// Answers as the server would. `PUT games/ID`, with the stored game as its body, must come before any other
    /// request about that game.
    pub fn answer(&mut self, request: &Request<'_>) -> Response {
        self.route(request).unwrap_or_else(Response::from)
    }

    fn route(&mut self, request: &Request<'_>) -> Result<Response> {
        let Self { catalog, game, analysis } = self;
        let parts: Vec<&str> = request.path.split('/').collect();
        match (request.method.as_str(), &parts[..]) {
            ("PUT", ["games", id]) => {
                *game = None;
                let (opened, response) = Game::open(catalog, id, request)?;
                *game = opened;
                Ok(response.mirrored(if analysis.is_some() { Mirror::Next } else { Mirror::First }))
            }
            ("POST", ["games", id, "analysis"]) if HAS_EXTRAS => {
                let (room, rights) = loaded(game, id)?.with_rights()?;
                let (new, yours) = strata_api::analysis::of_room(room, rights)?;
                OpenAnalysis::open(analysis, catalog, (new, yours), request)
            }
            (_, ["games", id, rest @ ..]) => Ok(loaded(game, id)?.answer(catalog, rest, request)),
            ("POST", ["analyses"]) if HAS_EXTRAS => {
                let new = request.json::<strata_api::analysis::Source>()?.open(catalog)?;
                OpenAnalysis::open(analysis, catalog, (new, Vec::new()), request)
            }
            ("POST", ["analyses", id, route]) if HAS_EXTRAS => {
                let open = analysis.as_mut().filter(|open| open.is_called(id));
                open.ok_or_else(strata_api::analysis::not_open)?.answer(route, request)
            }
            _ => lobby::answer(catalog, &parts, request),
        }
    }
}

fn loaded<'a>(game: &'a mut Option<Game>, id: &str) -> Result<&'a mut Game> {
    let found = game.as_mut().filter(|game| game.id() == id);
    found.ok_or_else(|| Error::fault(format!("the game `{id}` is not loaded")))
}
