//! The lines of a log that follow from the difference between two plots.

use strata_sdk::{Effect, Event, TwoSides, names};

use super::words::{compass, listed};
use crate::craft::Body;
use crate::name::Names;
use crate::plot::Contact;
use crate::points::Points;
use crate::scenario::Zone;
use crate::space::SPACE;
use crate::{Plot, Side, StarCruiser};

/// What has changed, but for the end of the missiles and drones that are `accounted` for.
pub(super) fn between(
    game: &StarCruiser,
    before: &Plot,
    after: &Plot,
    accounted: Names,
) -> Vec<Event> {
    let mut events = Vec::new();
    let (mut gained, mut lost) = (Vec::new(), Vec::new());
    for new in after.everything() {
        let Some(old) = before.everything().find(|old| old.name == new.name) else {
            events.extend(launch(game, after, &new));
            continue;
        };
        events.extend(change(game, [before, after], &old, &new));
        match (old.lock, new.lock) {
            (None, Some(_)) => gained.push(game.label(new)),
            (Some(_), None) => lost.push(game.label(new)),
            (Some(was), Some(is))
                if is.is_at_all_stop() && !was.is_at_all_stop() && is.screen > 0 =>
            {
                let text = format!("{} is at all stop", names::capitalized(&game.label(new)));
                events.push(Event::new(text).detail("its screen is down"));
            }
            _ => {}
        }
    }
    for old in before.everything().filter(|old| !accounted.contains(old.name)) {
        if after.everything().all(|new| new.name != old.name) {
            events.push(departure(game, after, &old));
        }
    }
    for (news, labels) in [("Lock on", gained), ("Lock lost on", lost)] {
        let labels = listed(labels.iter().map(String::as_str));
        events.extend((!labels.is_empty()).then(|| Event::new(format!("{news} {labels}"))));
    }
    events
}

fn launch(game: &StarCruiser, plot: &Plot, remote: &Contact) -> Option<Event> {
    let ship = plot
        .everything()
        .find(|ship| remote.launch.is_some_and(|launch| launch.by == ship.name))?;
    let text =
        format!("{} launches {}", names::capitalized(&game.label(ship)), game.label(*remote));
    Some(Event::new(text).effect(Effect::Place { at: SPACE.cell(remote.at) }))
}

fn change(game: &StarCruiser, plots: [&Plot; 2], old: &Contact, new: &Contact) -> Option<Event> {
    let [was, is] = plots.map(|plot| plot.craft(new.name));
    let has_moved = old.at != new.at;
    let mut deeds = Vec::new();
    deeds.extend(has_moved.then(|| format!("to {}", new.at)));
    match (old.lock, new.lock) {
        (Some(old), Some(new)) => deeds.extend(seen_through_a_lock(game, &old, &new)),
        (None, Some(new)) if has_moved => {
            deeds.extend(new.facing.map(|facing| format!("facing {}", compass(facing))));
        }
        _ => {}
    }
    let quarry = is
        .and_then(|is| is.quarry)
        .filter(|&quarry| has_moved || was.is_some_and(|was| was.quarry != Some(quarry)));
    deeds.extend(quarry.map(|quarry| format!("homing on {quarry}")));
    if deeds.is_empty() {
        return None;
    }
    let mut event =
        Event::new(format!("{} {}", names::capitalized(&game.label(*new)), deeds.join(", ")));
    let cost = was.zip(is).map(|(was, is)| is.used.points - was.used.points);
    event.detail = cost.filter(|&cost| cost != Points::NONE).map(|cost| cost.to_string());
    event.effects.extend(
        has_moved.then(|| Effect::Move { from: SPACE.cell(old.at), to: SPACE.cell(new.at) }),
    );
    Some(event)
}

fn seen_through_a_lock(game: &StarCruiser, old: &Body, new: &Body) -> Vec<String> {
    let mut deeds = Vec::new();
    match new.facing.map(compass) {
        Some(way) if old.at != new.at => deeds.push(format!("facing {way}")),
        Some(way) if old.facing != new.facing => deeds.push(format!("turns to face {way}")),
        _ => {}
    }
    match new.climb {
        _ if old.climb == new.climb => {}
        Some(climb) => deeds.push(game.progress(climb)),
        None if old.at.level == new.at.level => deeds.push("levels off".to_owned()),
        None => {}
    }
    if old.is_active != new.is_active && !new.damage.sensors {
        deeds.push(format!("goes {}", if new.is_active { "active" } else { "passive" }));
    }
    deeds
}

fn departure(game: &StarCruiser, after: &Plot, old: &Contact) -> Event {
    let at = SPACE.cell(old.at);
    let Some(gone) = after.standing.gone.iter().find(|gone| gone.name == old.name) else {
        let text = format!("{} is gone", names::capitalized(&game.label(*old)));
        // Its last move is told as well, and leaves no trace in the plot.
        return Event::new(text)
            .revealing()
            .effect(Effect::Remove { at })
            .loss(old.name.side.seat(), 0);
    };
    let (class, label) =
        (&game.ships[gone.class], game.label(Contact { class: Some(gone.class), ..*old }));
    if let Some(goal) =
        game.scenario.fleets[old.name.side].destination.as_ref().filter(|_| gone.has_arrived)
    {
        return Event::new(format!("{label} reaches the {}", goal.region.name));
    }
    let mut event = Event::new(format!("{label} is lost"))
        .effect(Effect::Burst { at })
        .effect(Effect::Remove { at })
        .loss(old.name.side.seat(), 1);
    event.detail = game
        .scenario
        .losses_score
        .then(|| format!("{} scores {}", old.name.side.enemy(), class.points));
    event
}

pub(super) fn score(side: Side, zones: &[&Zone]) -> Event {
    let points: u32 = zones.iter().map(|zone| zone.points).sum();
    let held = listed(zones.iter().map(|zone| zone.region.name.as_str()));
    Event::new(format!("{side} scores {points}")).detail(format!("for the {held}"))
}
