//! The lines of the log.

use strata_sdk::rulebook::counted;
use strata_sdk::words::Keyword;
use strata_sdk::{Effect, Event, TwoSides};

use crate::action::{Act, Change, Move};
use crate::lineup::Post;
use crate::rules::Deed;
use crate::side::Side;

pub(crate) fn changed(change: &Change, displaced: &[Post]) -> Event {
    let event = match change {
        Change::Place(Post { at, kind, army }) => {
            Event::new(format!("{} {at}", kind.title())).detail(format!("{army} army"))
        }
        Change::Build(army, site) => {
            Event::new(format!("Castle {site}")).detail(format!("the {army}"))
        }
        Change::Shift { .. } => Event::new(change.to_string()),
        Change::Lift(at) => Event::new(format!("Off {at}")),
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

pub(crate) fn acted(side: Side, act: Act, deed: &Deed) -> Event {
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
    if let Some((at, kind)) = deed.given {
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
    if let Some((at, kind)) = deed.taken {
        let is_shot = matches!(act, Act::Shot { .. });
        effects.extend(is_shot.then_some(Effect::Shot { from, to: at.cell() }));
        effects.push(Effect::Remove { at: at.cell() });
        details.push(format!("{} {}", if is_shot { "shoots" } else { "takes" }, kind.one()));
    }
    effects.extend((start != to).then_some(Effect::Move { from: start, to }));
    details.extend(deed.fells_bridge.then(|| format!("fells the bridge and lands on {to}")));
    if let Some(sack) = &deed.sack {
        effects.extend(sack.removed.iter().map(|(at, _)| Effect::Remove { at: at.cell() }));
        details.push(format!(
            "takes the duke's castle and {}",
            counted(sack.prisoners as i64, "prisoner")
        ));
        details.extend(sack.removed.iter().map(|(at, kind)| format!("removes the {kind} on {at}")));
    }
    let taken =
        usize::from(deed.taken.is_some()) + deed.sack.as_ref().map_or(0, |sack| sack.removed.len());
    let mut event = effects.into_iter().fold(Event::new(text), Event::effect);
    // A man who is given up is no loss to the other side.
    if taken > 0 || deed.given.is_some() {
        event = event.loss(side.enemy().seat(), taken);
    }
    if details.is_empty() { event } else { event.detail(details.join(", ")) }
}

pub(crate) fn ended() -> Event {
    Event::new("Ends the turn")
}
