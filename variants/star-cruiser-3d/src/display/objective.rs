//! What each side is playing for, in words made from the scenario.

use strata_sdk::rulebook::{quantity, spelled};
use strata_sdk::{TwoSides, names};

use crate::scenario::Destination;
use crate::{Plot, Side, StarCruiser};

/// How `side` wins, in full.
pub(crate) fn aims(game: &StarCruiser, side: Side) -> String {
    let (scenario, enemy) = (&game.scenario, side.enemy());
    let [own, theirs] = [side, enemy].map(|side| scenario.fleets[side].destination.as_ref());
    let mut ways = Vec::new();
    ways.extend(own.map(|goal| {
        let (name, at, range) = (&goal.region.name, goal.region.at, goal.region.range);
        format!("bringing {} within range {range} of the {name}, at {at}", cargo(game, goal))
    }));
    ways.extend(theirs.map(|_| format!("leaving the {enemy} too few ships to get through")));
    let is_implied = theirs.is_some();
    ways.extend(
        (own.is_none_or(|goal| goal.or_last_afloat) && !is_implied)
            .then(|| "being the last afloat".to_owned()),
    );
    ways.extend(scenario.winning_score.map(|score| format!("being the first to {score} points")));
    let end = format!("the end of turn {}", scenario.turns);
    ways.extend(match (own.is_some(), theirs.is_some(), side) {
        (true, false, _) => None,
        (false, true, _) => Some(format!("holding it off until {end}")),
        (.., Side::Intruder) => Some(format!("leading at {end}")),
        (.., Side::Native) => Some(format!("leading or being level at {end}")),
    });
    format!("The {side} wins by {}.", ways.join(", or by "))
}

/// The viewer's aim and how it stands, in one line.
pub(super) fn standing(game: &StarCruiser, plot: &Plot) -> String {
    let (scenario, standing) = (&game.scenario, &plot.standing);
    let mut parts =
        vec![format!("Turn {} of {}", standing.turn.min(scenario.turns), scenario.turns)];
    for side in Side::BOTH {
        let Some(goal) = &scenario.fleets[side].destination else { continue };
        let (cargo, name) = (cargo(game, goal), &goal.region.name);
        let task = match plot.side {
            Some(viewer) if viewer == side => format!("Bring {cargo} to the {name}"),
            Some(_) => format!("Keep the {side} from bringing {cargo} to the {name}"),
            None => format!("The {side} must bring {cargo} to the {name}"),
        };
        let so_far = (goal.ships > 1).then(|| format!(" ({} there)", standing.arrivals(side)));
        parts.push(task + &so_far.unwrap_or_default());
    }
    if scenario.has_scores() {
        let hold = match &scenario.zones[..] {
            [] => None,
            [zone] => Some(format!("hold the {}", zone.region.name)),
            zones => Some(format!("hold the {} zones", spelled(zones.len() as i64))),
        };
        let tasks: Vec<_> = hold
            .into_iter()
            .chain(scenario.losses_score.then(|| "destroy ships".to_owned()))
            .collect();
        let goal =
            scenario.winning_score.map(|score| format!(", first to {score}")).unwrap_or_default();
        let [intruder, native] = Side::BOTH.map(|side| format!("{side} {}", standing.scores[side]));
        parts
            .extend([names::capitalized(&tasks.join(", ")), format!("{intruder}, {native}{goal}")]);
    }
    if parts.len() == 1 {
        parts.push("Be the last afloat".to_owned());
    }
    parts.join(" · ")
}

fn cargo(game: &StarCruiser, goal: &Destination) -> String {
    match (goal.ships, goal.class) {
        (1, None) => "a ship".to_owned(),
        (count, class) => quantity(count, class.map_or("ship", |class| &game.ships[class].name)),
    }
}
