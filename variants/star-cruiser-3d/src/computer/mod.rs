//! The computer player. It guesses at what it cannot see, and then decides one craft at a time.

mod doctrine;
mod forecast;
mod gunner;
mod helm;
mod ordnance;
mod posts;
mod situation;
mod tasks;
mod watch;

use strata_sdk::{Dice, Instant, Level, Player, Seat, Secrets, TwoSides};

use self::doctrine::Doctrine;
pub(crate) use self::forecast::forecast;
use self::situation::Situation;
use crate::action::Deed;
use crate::name::Names;
use crate::state::Stage;
use crate::{Action, Plot, Side, StarCruiser};

pub(crate) struct Admiral {
    level: Level,
    /// With the turn that it is for.
    plan: Option<(u32, Plan)>,
}

impl Admiral {
    pub(crate) fn new(level: Level) -> Self {
        Self { level, plan: None }
    }

    fn doctrine(&self, game: &StarCruiser, side: Side) -> Doctrine {
        match self.level {
            Level::Random | Level::Easy => Doctrine::EASY,
            Level::Normal => Doctrine::NORMAL,
            Level::Hard => Doctrine::veteran(game, side),
        }
    }
}

impl Player<StarCruiser> for Admiral {
    fn choose(
        &mut self,
        game: &StarCruiser,
        plot: &Plot,
        seat: Seat,
        dice: &mut Dice,
        _: Option<Instant>,
    ) -> Option<Action> {
        let turn = plot.standing.turn;
        let begun = self.plan.take().filter(|(planned, _)| *planned == turn);
        let mut plan =
            begun.map_or_else(|| Plan::new(self.doctrine(game, Side::of(seat))), |(_, plan)| plan);
        let action = plan.next(game, plot, seat, dice);
        self.plan = (action.0 != Deed::End).then_some((turn, plan));
        Some(action)
    }
}

/// One phase, played by one doctrine.
struct Plan {
    doctrine: Doctrine,
    /// The crafts that have been thought about, and stay as they are.
    settled: Names,
}

impl Plan {
    fn new(doctrine: Doctrine) -> Self {
        Self { doctrine, settled: Names::default() }
    }

    /// Sensors come first by the rules. Ships move before they launch, which carries a missile further.
    fn next(&mut self, game: &StarCruiser, plot: &Plot, seat: Seat, dice: &mut Dice) -> Action {
        let world = game.sample(plot, seat, dice);
        let situation = Situation::new(game, plot, &world, self.doctrine);
        if plot.stage == Some(Stage::Fire) {
            return situation.fire_order().unwrap_or(Action(Deed::End));
        }
        if let Some(action) = situation.sensor_order() {
            return action;
        }
        for craft in situation.order_of_movement() {
            if self.settled.contains(craft.name()) || !game.can_move(plot, craft) {
                continue;
            }
            let order = if craft.body.is_ship() {
                situation.helm(craft, dice)
            } else {
                situation.steer(craft)
            };
            match order.filter(|&order| game.allows(plot, craft.name(), order)) {
                Some(order) => return order.to(craft.name()),
                None => self.settled.set(craft.name(), true),
            }
        }
        let close = || Action(if situation.has_a_target() { Deed::Engage } else { Deed::End });
        situation.launch_order().unwrap_or_else(close)
    }
}
