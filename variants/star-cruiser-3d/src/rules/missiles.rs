//! Launching missiles and drones, and homing (SC-21).

use strata_sdk::geometry::hex::{Aspect, Hex, Point};

use crate::craft::{Body, Craft, Launch, Way};
use crate::name::Name;
use crate::plot::Contact;
use crate::ships::{ClassId, Role, Store};
use crate::space::SPACE;
use crate::state::Stage;
use crate::{Plot, StarCruiser};

impl StarCruiser {
    /// How many phases a missile lasts; `None` for anything else.
    pub(crate) fn moves(&self, class: ClassId) -> Option<u8> {
        match self.ships[class].role {
            Role::Missile { moves, .. } => Some(moves),
            Role::Ship | Role::Drone => None,
        }
    }

    /// The moves that a missile has left, that of a phase under way included.
    pub(crate) fn moves_left(&self, body: &Body) -> Option<u8> {
        Some(self.moves(body.class)?.saturating_sub(body.launch?.age))
    }

    /// Where in its stores a ship keeps a class of missile or drone.
    pub(crate) fn slot(&self, ship: &Craft, class: ClassId) -> Option<usize> {
        self.slot_of(ship, Store::Remote(class))
    }

    pub(crate) fn slot_of(&self, ship: &Craft, store: Store) -> Option<usize> {
        self.ships[ship.body.class].stores.iter().position(|&(kind, _)| kind == store)
    }

    /// Each kind of store that a ship has any of, and how many.
    pub(crate) fn stores<'a>(&'a self, ship: &'a Craft) -> impl Iterator<Item = (Store, u8)> + 'a {
        let kinds = self.ships[ship.body.class].stores.iter().map(|&(kind, _)| kind);
        kinds.zip(ship.stores).filter(|&(_, count)| count > 0)
    }

    /// The classes of missile and drone that a ship has any of.
    pub(crate) fn remotes<'a>(&'a self, ship: &'a Craft) -> impl Iterator<Item = ClassId> + 'a {
        self.stores(ship).filter_map(|(kind, _)| match kind {
            Store::Remote(class) => Some(class),
            Store::Weapon(_) => None,
        })
    }

    pub(crate) fn free_channels(&self, plot: &Plot, ship: &Body) -> u8 {
        let launches = plot.own.iter().filter_map(|craft| craft.body.launch);
        let taken = launches.filter(|launch| launch.by == ship.name).count();
        self.ships[ship.class].channels.saturating_sub(taken as u8)
    }

    /// What `ship` would put in space, if there is a letter left for it.
    pub(crate) fn launched(&self, plot: &Plot, ship: &Body, class: ClassId) -> Option<Craft> {
        let gone = &plot.standing.gone;
        let is_taken =
            |&name: &Name| plot.craft(name).is_some() || gone.iter().any(|ship| ship.name == name);
        let name = Name::all(ship.name.side).find(|name| !is_taken(name))?;
        let mut remote = Craft::new(&self.ships, name, class, ship.at);
        remote.body.launch = Some(Launch { by: ship.name, age: 0 });
        Some(remote)
    }

    /// The plot of the side in phase as its fire step would open, if no missile were shot down.
    pub(crate) fn after_homing(&self, plot: &Plot) -> Plot {
        let mut after = Plot { stage: Some(Stage::Fire), ..plot.clone() };
        for missile in after.own.iter_mut().filter(|craft| plot.is_commanded(&craft.body)) {
            let quarry = missile.quarry.filter(|_| plot.stage != Some(Stage::Fire));
            if let Some(quarry) = quarry.and_then(|name| plot.contact(name)) {
                self.home(missile, quarry);
            }
        }
        after
    }

    /// Spends what `missile` has left to close on `quarry`: first to within a level of it, and then to
    /// the next hex, on its flank if a lock shows where that is.
    pub(crate) fn home(&self, missile: &mut Craft, quarry: &Contact) {
        missile.quarry = Some(quarry.name);
        while let Some(way) = Way::between(missile.body.at.level, quarry.at.level)
            && missile.body.at.levels_to(quarry.at) > 1
            && self.can_pay(missile, way)
        {
            self.pay_towards(missile, way);
        }
        let from = missile.body.at;
        let rank = |&to: &Point| {
            let (hexes, Hex { q, r }) = (to.hex.distance(quarry.at.hex), to.hex - quarry.at.hex);
            let is_end_on = quarry.lock.is_some_and(|body| body.aspect(to) == Aspect::Radial);
            // Of equally near hexes, the one on the straight line.
            let square = q * q + q * r + r * r;
            (hexes.max(1), hexes == 0, hexes == 1 && is_end_on, square, from.hex.distance(to.hex))
        };
        let points = from.hex.around(self.left(missile).mp.into()).map(|hex| Point { hex, ..from });
        let to = points.filter(|&to| SPACE.contains(to)).min_by_key(rank).unwrap_or(from);
        missile.follow(self.course(&missile.body, to, None));
    }
}
