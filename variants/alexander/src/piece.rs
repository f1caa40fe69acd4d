//! One piece, as its owner knows it.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use serde::Serialize;
use strata_sdk::words::Word;

use crate::grid::{Spot, Way};
use crate::kinds::{Kind, Layer, Project};
use crate::specs::Specs;
use std::cmp::Reverse;

/// Moves are counted in halves, for the sake of roads.
pub(crate) const MOVE: u8 = 2;
/// AL-2.
pub(crate) const MOST_ATTACKS: u8 = 2;

/// The number of a piece among its side's. The enemy never learns it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Id(NonZeroU16);

impl Id {
    pub(crate) const MOST: usize = 9_999;

    pub(crate) fn at(index: usize) -> Option<Self> {
        NonZeroU16::new(index as u16 + 1).filter(|_| index < Self::MOST).map(Self)
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::at(word.parse::<u16>().ok()?.checked_sub(1)?.into())
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Id {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::named(word).ok_or(())
    }
}

impl Word for Id {
    const WHAT: &str = "the number of a piece";
}

/// Where in its square a piece is. On the surface of a city, a ship is docked and an aircraft parked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Berth {
    Surface,
    Aloft,
    Aboard(Id),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Piece {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) at: Spot,
    pub(crate) berth: Berth,
    /// AL-12: the piece that leads its group, which may be itself. The leader holds the orders.
    pub(crate) leader: Id,
    pub(crate) hits: u8,
    pub(crate) fuel: u8,
    /// AL-25: the fuel that a tanker or a tank has to give.
    pub(crate) spare: u8,
    pub(crate) today: Today,
    pub(crate) exposure: Exposure,
    pub(crate) order: Option<Order>,
    pub(crate) job: Option<Job>,
}

/// What a piece has done since its side's day began.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Today {
    /// In halves of a move.
    pub(crate) spent: u8,
    pub(crate) steps: u8,
    pub(crate) attacks: u8,
    pub(crate) has_shelled: bool,
    /// It is not to ask again, or to go on with its order, before tomorrow.
    pub(crate) rests: bool,
}

/// How far a ranger's or a submarine's concealment is lifted, until its side's next day.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Exposure {
    /// AL-16, AL-17.
    pub(crate) is_shown: bool,
    /// AL-19.
    pub(crate) has_dropped: bool,
}

/// AL-40: an order that lasts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Order {
    pub(crate) task: Task,
    /// The squares ahead on the surface, the next one last. Aircraft find their way anew at each step.
    pub(crate) route: Vec<Spot>,
    /// It has stopped, and waits to be told to go on.
    pub(crate) is_halted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Task {
    Go(Spot),
    /// The base is chosen anew whenever the piece moves.
    Home,
    Patrol {
        to: Spot,
        back: Spot,
    },
    Road(Spot),
    Explore,
    Sentry,
    Load,
}

/// AL-28: what an engineer is building.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Job {
    pub(crate) project: Project,
    /// Of a battery's first build.
    pub(crate) facing: Option<Way>,
    pub(crate) done: u8,
}

impl Piece {
    /// Whole, fuelled and on the surface.
    pub(crate) fn new(specs: &Specs, id: Id, kind: Kind, at: Spot) -> Self {
        let class = &specs[kind];
        Self {
            id,
            kind,
            at,
            berth: Berth::Surface,
            leader: id,
            hits: class.hits,
            fuel: class.fuel,
            spare: class.spare_fuel,
            today: Today::default(),
            exposure: Exposure::default(),
            order: None,
            job: None,
        }
    }

    /// `None` for cargo.
    pub(crate) fn layer(&self) -> Option<Layer> {
        match self.berth {
            Berth::Surface => Some(Layer::Surface),
            Berth::Aloft => Some(Layer::Air),
            Berth::Aboard(_) => None,
        }
    }

    pub(crate) fn is_aloft(&self) -> bool {
        self.berth == Berth::Aloft
    }

    pub(crate) fn container(&self) -> Option<Id> {
        if let Berth::Aboard(id) = self.berth { Some(id) } else { None }
    }

    pub(crate) fn is_leader(&self) -> bool {
        self.leader == self.id
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.order.as_ref().map(|order| order.task)
    }

    /// Its moves in a day, in halves. AL-3: a ship at half its hits or fewer has one less.
    pub(crate) fn allowance(&self, specs: &Specs) -> u8 {
        let class = &specs[self.kind];
        let is_crippled = self.hits <= class.hits / 2 && class.moves > 1;
        MOVE * (class.moves - u8::from(is_crippled))
    }

    /// The halves of a move that it has left today.
    pub(crate) fn left(&self, specs: &Specs) -> u8 {
        if self.exposure.has_dropped {
            return 0;
        }
        self.allowance(specs).saturating_sub(self.today.spent)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, rest) = self.kind.name().split_at(1);
        write!(f, "{}{rest} {}", initial.to_ascii_uppercase(), self.id)
    }
}

impl Order {
    pub(crate) fn new(task: Task) -> Self {
        Self { task, route: Vec::new(), is_halted: false }
    }
}

impl Task {
    /// The badge for it, and what a piece at it is doing.
    pub(crate) fn describe(self) -> (char, String) {
        match self {
            Self::Go(to) => ('G', format!("going to {to}")),
            Self::Home => ('H', "going home".to_owned()),
            Self::Patrol { to, back } => ('P', format!("patrolling {back} to {to}")),
            Self::Road(to) => ('R', format!("building a road to {to}")),
            Self::Explore => ('X', "exploring".to_owned()),
            Self::Sentry => ('S', "on sentry".to_owned()),
            Self::Load => ('L', "waiting to load".to_owned()),
        }
    }
}

/// AL-11: the least is the top. Of one kind, the fittest stands in front.
pub(crate) fn cover_rank(piece: &Piece) -> impl Ord + use<> {
    let is_grounded = piece.kind == Kind::Helicopter && piece.berth == Berth::Surface;
    (!is_grounded, piece.kind, piece.exposure.has_dropped, Reverse(piece.hits), piece.id)
}
