//! All that a seat can do, and the canonical text of each.

use std::fmt;
use std::sync::Arc;

use crate::board::Spot;
use crate::lineup::{Lineup, Post};
use crate::men::Army;
use crate::site::Site;

/// One thing that a seat does: a change to its deployment, an act of a man, or the end of its part of a turn.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Action(pub(crate) Order);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Order {
    Change(Change),
    Confirm,
    Act(Act),
    End,
}

/// A change to a deployment that is not yet confirmed.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Place(Post),
    Build(Army, Site),
    Shift {
        from: Spot,
        to: Spot,
    },
    Lift(Spot),
    /// All of the seat's armies at once, in place of what there was of them.
    Replace(Arc<Lineup>),
}

/// What a man does in his turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Act {
    Move(Move),
    Shot {
        from: Spot,
        to: Spot,
    },
    /// FE-37
    Rebuild {
        bridge: Spot,
        mover: Spot,
        given: Spot,
    },
    /// FE-38: `first` is the man beside the bridge.
    Force {
        bridge: Spot,
        first: Spot,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub(crate) from: Spot,
    /// FE-15: the duke that an axeman bounces off.
    pub(crate) duke: Option<Spot>,
    pub(crate) to: Spot,
    /// FE-34: where the man who fells a bridge lands, if he has a choice.
    pub(crate) landing: Option<Spot>,
}

impl Move {
    #[inline]
    pub(crate) fn new(from: Spot, to: Spot) -> Self {
        Self { from, duke: None, to, landing: None }
    }

    /// The cells that a player points at for it.
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        [Some(self.from), self.duke, Some(self.to), self.landing].into_iter().flatten()
    }
}

impl From<Act> for Action {
    #[inline]
    fn from(act: Act) -> Self {
        Self(Order::Act(act))
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self(Order::Change(change))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Order::Change(change) => change.fmt(f),
            Order::Confirm => f.write_str("confirm"),
            Order::Act(act) => act.fmt(f),
            Order::End => f.write_str("end"),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(Post { at, kind, army }) => write!(f, "{} {kind} {at}", army.word()),
            Self::Build(army, Site { keep, green }) => {
                write!(f, "{} castle {keep} {green}", army.word())
            }
            Self::Shift { from, to } => write!(f, "{from}-{to}"),
            Self::Lift(at) => write!(f, "lift {at}"),
            Self::Replace(lineup) if lineup.is_empty() => f.write_str("clear"),
            Self::Replace(lineup) => write!(f, "deploy {}", lineup.rolls().join(" ")),
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(made) => {
                write!(f, "{}", made.from)?;
                made.spots().skip(1).try_for_each(|spot| write!(f, "-{spot}"))
            }
            Self::Shot { from, to } => write!(f, "{from}*{to}"),
            Self::Rebuild { bridge, mover, given } => write!(f, "rebuild {bridge} {mover} {given}"),
            Self::Force { bridge, first } => write!(f, "rebuild {bridge} {first}"),
        }
    }
}
