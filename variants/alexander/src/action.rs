//! What a side can do.

use strata_sdk::words::Words;

use crate::grid::{Spot, Way};
use crate::holdings::Production;
use crate::kinds::{Layer, Project};
use crate::piece::{Id, Piece, Task};

/// One thing that a side does. Make one with [`Game::read_action`](strata_sdk::Game::read_action).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Action(pub(crate) Deed);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
pub(crate) enum Deed {
    #[words("{0} {1}")]
    Piece(Id, Verb),
    #[words("{0} {1}")]
    Site(Spot, SiteOrder),
    /// Carries out the standing orders.
    Proceed,
    End,
}

/// What a piece is told to do. Moving, fighting and orders go for its whole group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
pub(crate) enum Verb {
    Move(Spot),
    Attack(Spot),
    Capture(Spot),
    Shell(Spot),
    Inspect(Spot, Layer),
    Demolish(Spot),
    Bomb,
    /// With the square, under the option `parachute = aimed`.
    #[words(alias = "jump {0}", alias = "parachute {0}")]
    Drop(Option<Spot>),
    Refuel(Id),
    Land,
    TakeOff,
    Embark(Id),
    Disembark,
    /// Said to a container: all its cargo that can goes to this square, which may be its own.
    Unload(Spot),
    Attach(Id),
    /// Attaches all that can be.
    #[words("attach all")]
    Gather,
    Detach,
    Build(Project, Option<Way>),
    Go(Spot),
    Home,
    Patrol(Spot),
    Road(Spot),
    Explore,
    Sentry,
    Load,
    Skip,
    Resume,
    Wake,
}

/// What a city or a battery is told to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
pub(crate) enum SiteOrder {
    Build(Production),
    /// The city's own square stands for no rally point.
    Rally(Spot),
    Fire(Spot),
    Hold,
    Free,
}

impl Verb {
    /// Whether taking a piece in hand this way ends the order that it had.
    pub(crate) fn ends_orders(self) -> bool {
        matches!(
            self,
            Self::Move(_)
                | Self::Attack(_)
                | Self::Capture(_)
                | Self::Land
                | Self::TakeOff
                | Self::Disembark
                | Self::Unload(_)
                | Self::Build(..)
        )
    }

    /// The task that it sets the group of `leader`, if any.
    pub(crate) fn task(self, leader: &Piece) -> Option<Task> {
        match self {
            Self::Go(to) => Some(Task::Go(to)),
            Self::Home => Some(Task::Home),
            Self::Patrol(to) => Some(Task::Patrol { to, back: leader.at }),
            Self::Road(to) => Some(Task::Road(to)),
            Self::Explore => Some(Task::Explore),
            Self::Sentry => Some(Task::Sentry),
            Self::Load => Some(Task::Load),
            Self::Resume => leader.task(),
            _ => None,
        }
    }

    /// The square that it names.
    pub(crate) fn spot(self) -> Option<Spot> {
        match self {
            Self::Move(spot)
            | Self::Attack(spot)
            | Self::Capture(spot)
            | Self::Shell(spot)
            | Self::Inspect(spot, _)
            | Self::Demolish(spot)
            | Self::Unload(spot)
            | Self::Go(spot)
            | Self::Patrol(spot)
            | Self::Road(spot) => Some(spot),
            Self::Drop(spot) => spot,
            _ => None,
        }
    }
}
