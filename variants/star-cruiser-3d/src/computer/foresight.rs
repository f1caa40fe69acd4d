//! How `hard` picks its doctrine for a phase: it plays each one out for a few phases, in the same guessed
//! worlds and with the same dice.

use std::time::Instant;

use strata_sdk::{Dice, Game, Log, Seat, Secrets, Seed};

use super::situation::{VICTORY, worth};
use super::tasks::{point_worth, voyage};
use super::{Doctrine, Plan};
use crate::action::Deed;
use crate::plot::Contact;
use crate::{Plot, Side, StarCruiser, State};

/// How many ships' phases are played out in all, for each doctrine.
const WORK: usize = 1200;
const PHASES: usize = 5;
/// Nothing that is further off than this can matter within those phases.
const HORIZON: u32 = 28;

pub(super) fn best_doctrine(
    game: &StarCruiser,
    plot: &Plot,
    seat: Seat,
    dice: &mut Dice,
    deadline: Option<Instant>,
) -> Doctrine {
    let is_near =
        |contact: &Contact| plot.own.iter().any(|craft| craft.body.at.range(contact.at) <= HORIZON);
    if !plot.contacts.iter().any(is_near) {
        return Doctrine::NORMAL;
    }
    let ships = plot.fleets.0.iter().map(Vec::len).sum::<usize>().max(1);
    let mut totals = [0.0; Doctrine::REPERTOIRE.len()];
    for round in 0.. {
        if deadline.map_or(round * ships * PHASES >= WORK, |deadline| Instant::now() >= deadline) {
            break;
        }
        let (world, seed) = (game.sample(plot, seat, dice), Seed(dice.word().into()));
        for (total, doctrine) in totals.iter_mut().zip(Doctrine::REPERTOIRE) {
            *total += play_out(game, world.clone(), doctrine, seed);
        }
    }
    let ranked = totals.into_iter().zip(Doctrine::REPERTOIRE).rev();
    ranked
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map_or(Doctrine::NORMAL, |(_, doctrine)| doctrine)
}

/// How well the side in phase stands after it has kept to `doctrine` for a while.
fn play_out(game: &StarCruiser, mut world: State, doctrine: Doctrine, seed: Seed) -> f32 {
    let side = world.standing.phase;
    for number in 0..PHASES {
        if game.is_over(&world) {
            break;
        }
        let acting = world.standing.phase;
        let mut plan = Plan::new(if number == 0 { doctrine } else { Doctrine::NORMAL });
        let mut rolls = Dice::for_action(seed, number as u64);
        let mut whims = Dice::for_player(seed, acting.seat(), number as u64);
        loop {
            let action =
                plan.next(game, &game.plot(&world, Some(acting)), acting.seat(), &mut whims);
            game.apply(&mut world, acting.seat(), &action, &mut rolls, &mut Log::silent());
            if action.0 == Deed::End {
                break;
            }
        }
    }
    let winner = game.status(&world).outcome().and_then(|outcome| outcome.winner);
    let verdict =
        winner.map_or(0.0, |winner| if winner == side.seat() { VICTORY } else { -VICTORY });
    verdict + assets(game, &world, side) - assets(game, &world, side.enemy())
}

fn assets(game: &StarCruiser, world: &State, side: Side) -> f32 {
    let phases_left = game.scenario.turns.saturating_sub(world.standing.turn) as f32;
    let goal = game.scenario.fleets[side].destination.as_ref().map(|goal| &goal.region);
    let crafts = world.of(side).map(|craft| {
        let (body, class) = (&craft.body, &game.ships[craft.body.class]);
        if !body.is_ship() {
            return 0.8;
        }
        let health = 1.0 - 0.8 * f32::from(body.damage.hull) / f32::from(class.hull);
        let stores: f32 = craft.stores.iter().map(|&count| f32::from(count)).sum();
        let lateness = goal.filter(|_| game.is_awaited(body)).map_or(0.0, |goal| {
            let slack = phases_left + 1.0 - voyage(game, body, goal.at, goal.range.into());
            VICTORY / 2.0 / (1.0 + slack.max(0.0)) - slack.min(0.0)
        });
        worth(game, world, body) * health + stores * (phases_left / 5.0).min(1.0) - lateness
    });
    let arrived = world.standing.arrivals(side) as f32 * VICTORY;
    let held =
        game.scenario.zones.iter().filter(|zone| world.is_in(zone, side)).map(|zone| zone.points);
    let points =
        world.standing.scores[side] as f32 + held.sum::<u32>() as f32 * phases_left.min(2.0);
    crafts.sum::<f32>() + arrived + points * point_worth(game)
}
