//! A play of the game, and FE-2: what each side knows of it.

use std::sync::Arc;

use serde::Serialize;

use crate::map::Map;
use crate::rules::Battle;
use crate::rules::deployment::{Camp, Muster};
use crate::side::BySide;
use crate::tally::Tallies;

/// A play of the game, with both sides' secrets.
#[derive(Debug, Clone)]
pub struct State {
    pub(crate) phase: Phase,
    /// Since the start, or since the position was read.
    pub(crate) tally: Tallies,
}

impl State {
    pub(crate) fn new(phase: Phase) -> Self {
        Self { phase, tally: Tallies::default() }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Phase {
    Deploying(Muster),
    /// Shared with the views, as it has no secrets.
    Fighting(Arc<Battle>),
}

/// What one side, or an onlooker, knows.
#[derive(Debug, Clone, Serialize)]
pub struct Known(pub(crate) Sight);

#[derive(Debug, Clone, Serialize)]
pub(crate) enum Sight {
    Deploying(Screened),
    Fighting(Arc<Battle>),
}

/// A deployment, from one side of the screen.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Screened {
    #[serde(skip)]
    pub(crate) map: Arc<Map>,
    /// An onlooker has none.
    pub(crate) camp: Option<Camp>,
    pub(crate) confirmed: BySide<bool>,
}
