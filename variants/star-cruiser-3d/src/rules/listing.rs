//! The listed actions. A move is listed one hex, one hexside or one level at a time; the steps offer
//! every place that a craft can reach.

use strata_sdk::geometry::hex::{Facing, Point};
use strata_sdk::words::Keyword;

use crate::action::{Deed, Errand, Gun, Order};
use crate::craft::{Craft, Way};
use crate::state::Stage;
use crate::{Action, Plot, StarCruiser};

impl StarCruiser {
    pub(crate) fn list(&self, plot: &Plot, actions: &mut Vec<Action>) {
        for craft in &plot.own {
            let orders = self.orders(plot, craft).into_iter();
            // Turning a missile from one quarry to another only undoes progress, as levelling off does.
            let is_listed = |order: &Order| match *order {
                Order::Level => false,
                Order::Home(_) => craft.quarry.is_none(),
                _ => true,
            };
            actions.extend(orders.filter(is_listed).map(|order| order.to(craft.name())));
        }
        actions.extend(self.can_engage(plot).then_some(Action(Deed::Engage)));
        actions.push(Action(Deed::End));
    }

    /// Whether closing movement would leave a fire order to give. It is legal either way.
    pub(crate) fn can_engage(&self, plot: &Plot) -> bool {
        let after = self.after_homing(plot);
        let is_aimed = |craft: &Craft| {
            let mut guns = self.free_guns(&after, craft).chain(self.stored_guns(craft));
            guns.any(|gun| after.locked().any(|target| craft.body.reaches(gun, target.at)))
        };
        plot.stage != Some(Stage::Fire) && after.own.iter().any(is_aimed)
    }

    /// The legal orders for `craft`, with only the shortest of its moves.
    pub(crate) fn orders(&self, plot: &Plot, craft: &Craft) -> Vec<Order> {
        let mut orders = if plot.stage == Some(Stage::Fire) {
            self.fire_orders(plot, craft)
        } else {
            self.movement_orders(plot, craft)
        };
        orders.retain(|&order| self.allows(plot, craft.name(), order));
        orders
    }

    fn movement_orders(&self, plot: &Plot, craft: &Craft) -> Vec<Order> {
        let (body, mut orders) =
            (&craft.body, vec![Order::Sensors { active: !craft.body.is_active }]);
        let step = |way: Facing| Point { hex: body.at.hex.step(way), ..body.at };
        let moves = match body.facing {
            Some(facing) => vec![
                (step(facing), Some(facing)),
                (body.at, Some(facing.turned(-1))),
                (body.at, Some(facing.turned(1))),
            ],
            None => Facing::ALL.map(|way| (step(way), None)).into(),
        };
        orders.extend(moves.into_iter().map(|(to, facing)| Order::Move { to, facing }));
        orders.extend(Way::all().map(Order::Climb));
        orders.push(Order::Level);
        let contacts = plot.contacts.iter().map(|contact| contact.name);
        for class in self.remotes(craft) {
            let errands = [None].into_iter().chain(contacts.clone().map(Errand::Home).map(Some));
            orders.extend(errands.map(|errand| Order::Launch { class, errand }));
        }
        if self.ships[body.class].is_missile() {
            orders.extend(contacts.map(Order::Home));
        }
        orders
    }

    fn fire_orders(&self, plot: &Plot, craft: &Craft) -> Vec<Order> {
        let mounts = self.free_guns(plot, craft).filter(|&(gun, _)| gun != Gun::Warhead);
        let guns: Vec<_> =
            mounts.chain(self.stored_guns(craft)).map(|(gun, _)| Some(gun)).collect();
        let mut orders = Vec::new();
        for target in plot.locked() {
            let guns = [&None].into_iter().chain(&guns);
            orders.extend(guns.map(|&gun| Order::Fire { gun, at: target.name }));
        }
        // Holding fire means something only where there is something to fire at.
        let is_aimed = |gun| plot.locked().any(|target| craft.body.reaches(gun, target.at));
        orders.extend(self.free_guns(plot, craft).any(is_aimed).then_some(Order::Hold));
        orders
    }
}
