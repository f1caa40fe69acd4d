//! The lines of a log that tell of dice: shots and repairs.

use strata_sdk::rulebook::quantity;
use strata_sdk::{Effect, Event, TwoSides, names};

use super::measures::at_least;
use crate::craft::Body;
use crate::rules::{Harm, Repair, System, Volley};
use crate::space::SPACE;
use crate::{Plot, StarCruiser};

/// Everyone sees the shots (SC-11). Both sides see the target, and so what they did. Only who sees the
/// firer is shown the rolls to hit, which would give its class away.
pub(super) fn volley(game: &StarCruiser, plot: &Plot, volley: &Volley) -> Option<Event> {
    let known = |body: &Body| plot.everything().find(|contact| contact.name == body.name);
    let (by, at) = (known(&volley.by)?, known(&volley.at)?);
    let (from, to, hits) = (SPACE.cell(by.at), SPACE.cell(at.at), volley.hits());
    let is_killed = !volley.at.is_ship() && hits > 0;

    let verb = if volley.by.is_ship() { "fires at" } else { "bursts on" };
    let shots = quantity(volley.rolls.len(), "shot");
    let result = match (at.lock, hits, volley.harms.len()) {
        _ if is_killed => "destroyed".to_owned(),
        (None, ..) => shots,
        _ if volley.is_overkill => format!("{shots} into the wreck"),
        (_, 0, _) => format!("{shots}, no hit"),
        (_, _, 0) => format!("{shots}, {}, no damage", quantity(hits, "hit")),
        (_, _, damage) => format!("{shots}, {}, {damage} damage", quantity(hits, "hit")),
    };
    let text =
        format!("{} {verb} {}: {result}", names::capitalized(&game.label(by)), game.label(at));
    let mut event = Event::new(text).revealing().effect(Effect::Shot { from, to });
    if is_killed {
        event = event.loss(at.name.side.seat(), 1);
    } else if !volley.by.is_ship() {
        // A missile that bursts is spent, and nobody's loss.
        event = event.loss(by.name.side.seat(), 0);
    }
    if !volley.by.is_ship() {
        event.effects.extend([Effect::Burst { at: from }, Effect::Remove { at: from }]);
    }
    event.effects.extend(
        (is_killed || at.lock.is_some() && !volley.harms.is_empty())
            .then_some(Effect::Burst { at: to }),
    );
    event.effects.extend(is_killed.then_some(Effect::Remove { at: to }));

    let mut dice = Vec::new();
    if by.lock.is_some() {
        dice.push(format!("to hit {}: {}", at_least(volley.odds.need()), numbers(&volley.rolls)));
    }
    if at.lock.is_some() {
        dice.extend(defence("screen", &volley.screen));
        dice.extend(defence("armour", &volley.armour));
        let harms: Vec<_> = volley
            .harms
            .iter()
            .map(|&(roll, harm)| format!("{roll} → {}", location(harm)))
            .collect();
        dice.extend((!harms.is_empty()).then(|| format!("damage: {}", harms.join(", "))));
    }
    event.detail = (!dice.is_empty()).then(|| dice.join("; "));
    Some(event)
}

/// A ship's own side sees each roll, and a lock shows what is mended.
pub(super) fn repair(game: &StarCruiser, plot: &Plot, repair: &Repair) -> Option<Event> {
    let ship = plot.everything().find(|ship| ship.name == repair.ship)?.lock?;
    let is_own = plot.craft(ship.name).is_some();
    let name = |system: &System| match system {
        System::Sensors if is_own => format!("{system} (still passive)"),
        _ => system.to_string(),
    };
    let mended: Vec<String> = repair.mended.iter().map(name).collect();
    if !is_own && mended.is_empty() {
        return None;
    }
    let what = if mended.is_empty() { "nothing".to_owned() } else { mended.join(", ") };
    let mut event = Event::new(format!("{} repairs {what}", game.label(ship))).revealing();
    event.detail =
        is_own.then(|| format!("to repair {}: {}", at_least(repair.need), numbers(&repair.rolls)));
    Some(event)
}

fn numbers(rolls: &[u8]) -> String {
    rolls.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
}

fn defence(name: &str, rolls: &[(u8, bool)]) -> Option<String> {
    let roll = |&(roll, stops): &(u8, bool)| {
        if stops { format!("{roll} → stopped") } else { roll.to_string() }
    };
    (!rolls.is_empty())
        .then(|| format!("{name}: {}", rolls.iter().map(roll).collect::<Vec<_>>().join(", ")))
}

fn location(harm: Harm) -> String {
    match harm {
        Harm::Hull(1) => "hull".to_owned(),
        Harm::Hull(points) => format!("critical ({points} hull)"),
        Harm::Power => "power".to_owned(),
        Harm::Out(system @ (System::Computer | System::Drive)) => {
            format!("critical ({system} out)")
        }
        Harm::Out(system) => format!("{system} out"),
        Harm::Missile(_) => "a stored missile".to_owned(),
    }
}
