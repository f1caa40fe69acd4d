//! A square's ground, and what is built on it.

use serde::{Serialize, Serializer};

use crate::kinds::Project;
use crate::side::Side;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Only on a side's own chart.
    #[default]
    Unknown,
    Sea,
    Open,
    Swamp,
    Mountain,
    City,
}

/// A square as it is, or as a side last saw it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) ground: Ground,
    /// AL-29: the one structure, which is never a mine or a canal.
    pub(crate) work: Option<Project>,
    /// Whose the city or the structure is. Roads and bridges are nobody's.
    pub(crate) owner: Option<Side>,
    /// Who laid the mine. AL-38: it is armed whenever the surface layer is empty.
    pub(crate) mine: Option<Side>,
}

impl Square {
    pub(crate) const fn of(ground: Ground) -> Self {
        Self { ground, work: None, owner: None, mine: None }
    }

    pub(crate) const fn city(owner: Option<Side>) -> Self {
        Self { owner, ..Self::of(Ground::City) }
    }

    pub(crate) fn is_known(self) -> bool {
        self.ground != Ground::Unknown
    }

    /// With a bridge over it or not.
    pub(crate) fn is_water(self) -> bool {
        self.ground == Ground::Sea
    }

    pub(crate) fn is_city(self) -> bool {
        self.ground == Ground::City
    }

    pub(crate) fn is_city_of(self, side: Side) -> bool {
        self.is_city() && self.owner == Some(side)
    }

    /// Whether it is a city of any side but `side`.
    pub(crate) fn is_enemy_city(self, side: Side) -> bool {
        self.is_city() && self.enemy(side).is_some()
    }

    /// Its owner, unless that is `side`.
    pub(crate) fn enemy(self, side: Side) -> Option<Side> {
        self.owner.filter(|&owner| owner != side)
    }

    pub(crate) fn is_bridge(self) -> bool {
        self.work == Some(Project::Bridge)
    }

    /// AL-14.
    pub(crate) fn is_paved(self) -> bool {
        self.is_city() || matches!(self.work, Some(Project::Road | Project::Bridge))
    }

    /// AL-27.
    pub(crate) fn is_true_land(self) -> bool {
        self.is_known() && !self.is_water() && !self.is_bridge()
    }

    /// AL-21: whether any land piece can stand there, if it is no foreign city.
    pub(crate) fn is_firm(self) -> bool {
        matches!(self.ground, Ground::Open | Ground::City) || self.is_bridge()
    }

    /// AL-30: the dump, battery, radar or anti-aircraft gun that `side` has there.
    pub(crate) fn post_of(self, side: Side) -> Option<Project> {
        self.work.filter(|_| self.owner == Some(side))
    }

    /// The same of any side but `side`.
    pub(crate) fn enemy_post(self, side: Side) -> Option<Project> {
        self.enemy(side).and(self.work)
    }

    /// AL-47: the square once `side` is out.
    pub(crate) fn without(mut self, side: Side) -> Self {
        if self.owner == Some(side) {
            (self.owner, self.work) = (None, None);
        }
        Self { mine: self.mine.filter(|&layer| layer != side), ..self }
    }
}

/// As one number, since a view has thousands.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = |side: Option<Side>| side.map_or(0, |side| side as u16 + 1);
        let work = self.work.map_or(0, |work| work as u16 + 1);
        serializer.serialize_u16(
            self.ground as u16 | work << 3 | side(self.owner) << 7 | side(self.mine) << 10,
        )
    }
}
