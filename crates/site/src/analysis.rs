//! The requests about the page's analysis.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde_json::json;
use strata_analysis::Analysis;
use strata_api::analysis::{self, Opened};
use strata_api::{Random, Result};
use strata_catalog::Catalog;
use strata_room::Secret;

use crate::messages::{Mirror, Request, Response};

pub(crate) struct OpenAnalysis {
    id: Secret,
    analysis: Analysis,
}

impl OpenAnalysis {
    /// Puts `analysis` in `slot`, and describes it to those who have the seats `yours`.
    pub(crate) fn open(
        slot: &mut Option<Self>,
        catalog: &Catalog,
        (analysis, yours): (Analysis, Vec<String>),
        request: &Request<'_>,
    ) -> Result<Response> {
        let opened = Opened::new(catalog, &analysis, request.random().secret()?, yours)?;
        let response = Response::json(&opened)?.mirrored(Mirror::Next);
        *slot = Some(Self { id: opened.id, analysis });
        Ok(Response { status: 201, ..response })
    }

    pub(crate) fn is_called(&self, id: &str) -> bool {
        self.id.expose() == id
    }

    pub(crate) fn answer(&mut self, route: &str, request: &Request<'_>) -> Result<Response> {
        // The page stops a search by ending its worker.
        let (open, never) = (&mut self.analysis, Arc::new(AtomicBool::new(false)));
        match route {
            "moves" => {
                let added = open.add(&request.json()?)?;
                Ok(Response::json(&json!({ "moves": added }))?.mirrored(Mirror::Next))
            }
            "position" => Response::json(&open.position(&request.json()?)?),
            "text" => Response::json(&json!({ "position": open.text(&request.json()?)? })),
            "steps" => Response::json(&json!({ "steps": open.steps(&request.json()?)? })),
            "check" => Response::json(&open.check(&request.json()?)?),
            "lines" => Response::json(&open.search(&request.json()?)?.run(&never)?),
            "graph" => Response::json(&analysis::graph(open.judges(&request.json()?)?, &never)?),
            _ => Err(request.unknown()),
        }
    }
}
