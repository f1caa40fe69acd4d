//! What the table tells a player about each choice in battle, before it is made.

use strata_sdk::{Cue, Step, TwoSides};

use crate::action::{Act, Action, Move, Order};
use crate::board::Spot;
use crate::men::{Army, Gait, Kind};
use crate::notation::read_act;
use crate::rules::{Battle, Square};
use crate::terrain::Stop;

/// Drops the actions that add no step after `words`. An army has a thousand, and their picks are text.
pub(crate) fn narrow(actions: &mut Vec<Action>, battle: &Battle, words: &[String]) {
    let man = |action: &Action| match action.0 {
        Order::Act(Act::Move(Move { from, .. }) | Act::Shot { from, .. }) => Some(from),
        _ => None,
    };
    match words.first().map(|word| battle.map.size.spot(word.parse().ok()?)) {
        None => actions.dedup_by(|one, other| man(one).is_some() && man(one) == man(other)),
        Some(picked) => actions.retain(|action| man(action) == picked),
    }
}

/// The listed `steps` that follow `words`, with their prompts, previews and cues.
pub(crate) fn explained(battle: &Battle, words: &[String], steps: Vec<Step>) -> Vec<Step> {
    let explain =
        |step: Step| match step.action.as_ref().and_then(|text| read_act(battle, text).ok()) {
            Some(Action(Order::Act(act))) => foretold(battle, act, step),
            Some(_) => ending(battle, step),
            None => match prompt(battle, words, &step) {
                Some(prompt) => step.prompt(prompt),
                None => step,
            },
        };
    steps.into_iter().map(explain).collect()
}

fn prompt(battle: &Battle, words: &[String], step: &Step) -> Option<&'static str> {
    let Some(cell) = step.pick.cell else { return Some("Pick the bridge.") };
    let square = battle.square(battle.map.size.spot(cell)?);
    Some(match (words.first()?.as_str(), square) {
        (_, Square::Gap(side)) if side == battle.turn.side => {
            "Pick the man who moves onto the bridge."
        }
        (_, Square::Gap(_)) => "Pick the first of the three men in line. He is given up.",
        ("rebuild", _) => "Pick the man to give up for it.",
        (_, Square::Man(man)) if man.side == battle.turn.side => {
            "Castling: pick the cell that the axeman bounces off to."
        }
        _ => "The bridge will fall. Pick where he lands.",
    })
}

fn ending(battle: &Battle, mut step: Step) -> Step {
    step.key = Some('e');
    let side = battle.turn.side;
    let is_besieged = |army| {
        let green = battle.castle(side, army).and_then(|site| battle.man(site.green));
        green.is_some_and(|man| man.side != side)
    };
    if let Some(army) = Army::WITH_CASTLES.into_iter().find(|&army| is_besieged(army)) {
        step = step.warning(format!("An enemy stands on your {army} green."));
    }
    step.preview(format!("{} unspent", battle.ready_men().count()))
}

fn foretold(battle: &Battle, act: Act, mut step: Step) -> Step {
    let mut after = battle.clone();
    let deed = after.act(act);
    let mut parts: Vec<String> =
        super::events::acted(&after, act, &deed).detail.into_iter().collect();
    if let Some(halt) = halt(battle, act, deed.actor) {
        step.cue = Some(Cue::Halt);
        parts.push(format!("must halt: {} ({})", halt.reason().text, halt.reason().rule));
    }
    if matches!(act, Act::Shot { .. }) {
        step.cue = Some(Cue::Shot);
    }
    if after.winner().is_some() {
        parts.push("wins the game".to_owned());
    } else if is_in_reach(&after, deed.to, deed.actor) {
        parts.push(format!("within {}'s reach", battle.turn.side.enemy()));
    }
    if parts.is_empty() { step } else { step.preview(parts.join("; ")) }
}

/// Why a move ends where the man could otherwise have gone on.
fn halt(battle: &Battle, act: Act, kind: Kind) -> Option<Stop> {
    let Act::Move(made) = act else { return None };
    let start = made.duke.unwrap_or(made.from);
    let (way, steps) = start
        .line_to(made.to)
        .filter(|&(way, steps)| steps < kind.range(way) && battle.is_free(made.to))?;
    let (run, stop) = battle.terrain.trace(start, way, kind.gait());
    (run == steps && matches!(stop, Stop::Halted(_))).then_some(stop)
}

fn is_in_reach(battle: &Battle, spot: Spot, kind: Kind) -> bool {
    let enemies = battle.men(battle.turn.side.enemy());
    enemies.filter(|(_, man)| kind != Kind::Prince || man.kind.gait() == Gait::Riding).any(
        |(from, man)| {
            let mut hits = false;
            battle.strikes(from, man, &mut |struck| hits |= struck == spot);
            hits
        },
    )
}
