//! The lines of the log.

use strata_sdk::rulebook::counted;
use strata_sdk::words::Keyword;
use strata_sdk::{Effect, Event, Seat, TwoSides};

use crate::action::{Act, Change, Move};
use crate::lineup::Post;
use crate::men::{Army, Man};
use crate::rules::deployment::Terms;
use crate::rules::{Battle, Deed};
use crate::teams::Teams;

pub(crate) fn changed(terms: Terms<'_>, change: &Change, displaced: &[Post]) -> Event {
    let event = match change {
        Change::Place(Post { at, kind, army }) => {
            Event::new(format!("{} {at}", kind.title())).detail(format!("{army} army"))
        }
        Change::Build(army, site) => {
            Event::new(format!("Castle {site}")).detail(format!("the {army}"))
        }
        Change::Shift { .. } => Event::new(change.to_string()),
        Change::Lift(at) => Event::new(format!("Off {at}")),
        Change::Replace(_) if terms.starts_afresh(change) => {
            Event::new("Sets up the whole side afresh").detail("there was no room for the rest")
        }
        Change::Replace(lineup) if lineup.is_empty() && terms.teams.are_shared() => {
            Event::new(format!("Clears {}", terms.armies))
        }
        Change::Replace(lineup) if lineup.is_empty() => Event::new("Clears the board"),
        Change::Replace(lineup) => Event::new(format!("Sets up {} men", lineup.posts().count())),
    };
    let men: Vec<String> =
        displaced.iter().map(|post| format!("the {} on {}", post.kind, post.at)).collect();
    if men.is_empty() { event } else { event.detail(format!("takes off {}", men.join(" and "))) }
}

pub(crate) fn confirmed(is_last: bool) -> Event {
    let event = Event::new("Confirms the set-up");
    if is_last { event.detail("both armies come into view").revealing() } else { event }
}

/// `battle` is as the act has left it.
pub(crate) fn acted(battle: &Battle, act: Act, deed: &Deed) -> Event {
    let (teams, enemy) = (battle.teams, battle.turn.side.enemy());
    let holder = |man: Man| teams.holder(man.side, man.army);
    let (from, to) = (deed.from.cell(), deed.to.cell());
    let (mut effects, mut details) = (Vec::new(), Vec::new());
    let actor = deed.actor.title();
    let text = match act {
        Act::Rebuild { bridge, .. } | Act::Force { bridge, .. } => {
            details.push(format!("rebuilds the bridge on {bridge}"));
            format!("{actor} {from}-{to}")
        }
        _ => format!("{actor} {act}"),
    };
    if let Some((at, Man { kind, .. })) = deed.given {
        effects.push(Effect::Remove { at: at.cell() });
        details.push(format!("gives up the {kind} on {at}"));
    }
    let mut start = from;
    if let Act::Move(Move { duke: Some(duke), .. }) = act {
        // The two swap roles, so the one who sets out from the duke's cell is the axeman.
        effects.push(Effect::Move { from, to: duke.cell() });
        details.push("castles with the duke".to_owned());
        start = duke.cell();
    }
    if let Some((at, man)) = deed.taken {
        let is_shot = matches!(act, Act::Shot { .. });
        effects.extend(is_shot.then_some(Effect::Shot { from, to: at.cell() }));
        effects.push(Effect::Remove { at: at.cell() });
        let whom = if teams.are_shared() {
            format!("{} of {}", man.kind.one(), teams.name(holder(man)))
        } else {
            man.kind.one()
        };
        details.push(format!("{} {whom}", if is_shot { "shoots" } else { "takes" }));
    }
    effects.extend((start != to).then_some(Effect::Move { from: start, to }));
    details.extend(deed.fells_bridge.then(|| format!("fells the bridge and lands on {to}")));
    if let Some(sack) = &deed.sack {
        effects.extend(sack.removed.iter().map(|(at, _)| Effect::Remove { at: at.cell() }));
        details.push(format!(
            "takes the duke's castle and {}",
            counted(sack.prisoners as i64, "prisoner")
        ));
        details.extend(
            sack.removed.iter().map(|(at, man)| format!("removes the {} on {at}", man.kind)),
        );
    }
    let mut losers: Vec<Seat> = deed.victims().map(|(_, man)| holder(man)).collect();
    let mut event = effects.into_iter().fold(Event::new(text), Event::effect);
    // An event has one loser. A man who is given up is no loss to the other side.
    if let Some(&loser) = losers.last().or(deed.given.map(|_| enemy.seat()).as_ref()) {
        event = event.loss(loser, losers.iter().filter(|&&seat| seat == loser).count());
    }
    let has_prisoners = deed.sack.as_ref().is_some_and(|sack| sack.prisoners > 0);
    losers.extend(has_prisoners.then(|| teams.holder(enemy, Army::Duke)));
    let out = battle.out().iter().filter(|seat| losers.contains(seat));
    details.extend(out.map(|seat| format!("{} is out", teams.name(seat))));
    if details.is_empty() { event } else { event.detail(details.join(", ")) }
}

/// `battle` is as it was before.
pub(crate) fn ended(battle: &Battle) -> Event {
    match battle.later_commands().next() {
        Some(next) => Event::new(format!("Hands on to the {} army", next.first())),
        None => Event::new("Ends the turn"),
    }
}

/// `teams` are as they were before `seat` resigned.
pub(crate) fn handed_over(teams: Teams, seat: Seat, heir: Seat) -> Event {
    Event::new(format!("Leaves {} to {}", teams.held(seat), teams.name(heir)))
}
