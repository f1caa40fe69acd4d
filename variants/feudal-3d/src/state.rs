//! A play of the game, and FE-2: what each side knows of it.

use std::sync::Arc;

use serde::Serialize;

use crate::armies::Armies;
use crate::map::Map;
use crate::rules::Battle;
use crate::rules::deployment::{Camp, Muster};
use crate::side::BySide;
use crate::tally::Tallies;
use crate::teams::Teams;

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

    pub(crate) fn teams(&self) -> Teams {
        match &self.phase {
            Phase::Deploying(muster) => muster.teams,
            Phase::Fighting(battle) => battle.teams,
        }
    }

    pub(crate) fn teams_mut(&mut self) -> &mut Teams {
        match &mut self.phase {
            Phase::Deploying(muster) => &mut muster.teams,
            Phase::Fighting(battle) => &mut Arc::make_mut(battle).teams,
        }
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
    /// The armies that the viewer has yet to confirm.
    pub(crate) open: Armies,
    pub(crate) confirmed: BySide<Armies>,
    pub(crate) teams: Teams,
}
