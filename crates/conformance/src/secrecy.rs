//! A seat cannot tell apart two games that differ only in what is hidden from it.

use strata_registry::{Play, Thinking};
use strata_variant::{Event, Level, Seat, Seed, Viewer};

use crate::actions::Strangers;
use crate::failure::{Fault, same};
use crate::probe::{Attempt, Probe};

const CHECK: &str = "secrecy";

/// Returns whether scrambling changed anything.
pub(crate) fn check(
    probe: &mut Probe<'_>,
    seat: Seat,
    strangers: &Strangers,
) -> Result<bool, Fault> {
    let (play, viewer) = (probe.play, Viewer::Seat(seat));
    let seed = Seed(probe.dice.word().into());
    let name = probe.name(seat).to_owned();
    let leak =
        |what: &str| format!("{what} changes when only what is hidden from {name} is scrambled");

    let other = play.scramble(seat, seed)?;
    let other = other.as_ref();
    same(CHECK, leak("the view"), &play.view(viewer)?, &other.view(viewer)?)?;
    same(CHECK, leak("the scene"), &play.scene(viewer)?, &other.scene(viewer)?)?;
    same(
        CHECK,
        leak("a spectator's view"),
        &play.view(Viewer::Spectator)?,
        &other.view(Viewer::Spectator)?,
    )?;
    same(CHECK, leak("the status or the turn"), &play.status()?, &other.status()?)?;
    same(CHECK, leak("who is out"), &play.out()?, &other.out()?)?;
    for ally in (probe.seating.sees_with(seat) - seat).iter() {
        let what = format!("the team has shared sight, but the view of {}", probe.name(ally));
        same(CHECK, leak(&what), &play.view(ally.into())?, &other.view(ally.into())?)?;
    }
    same(CHECK, leak("the list of actions"), &play.actions(seat)?, &other.actions(seat)?)?;

    let to_act = play.status()?.0.seats();
    if to_act.contains(seat) {
        let sampled = play.sample(seat, seed)?;
        let claim = format_args!("`sample` gives a state that does not fit the view of {name}");
        same(CHECK, claim, &play.view(viewer)?, &sampled.view(viewer)?)?;

        let mut words = Vec::new();
        loop {
            let steps = play.steps(seat, &words)?;
            same(CHECK, leak("a step or its preview"), &steps, &other.steps(seat, &words)?)?;
            let Some(step) = probe.dice.pick(&steps).filter(|step| step.more) else { break };
            words.push(step.pick.word.clone());
        }
        for text in strangers.draw(&play.scene(viewer)?, probe.dice) {
            let refusal = |play| probe.attempt(play, seat, &text).map(|tried| tried.result.err());
            same(
                CHECK,
                leak(&format!("the answer to `{text}`")),
                &refusal(play)?,
                &refusal(other)?,
            )?;
        }
        let think =
            |play: &dyn Play| play.fork()?.suggest(seat, &Thinking::new(Level::Easy, 0, None));
        same(CHECK, leak("the computer's move"), &think(play)?, &think(other)?)?;
    }

    for actor in to_act.iter() {
        let actions = probe.sample(&play.actions(actor)?);
        let mut last: Option<Attempt> = None;
        for action in actions {
            let made = probe.attempt(play, actor, &action.text)?;
            // The same action in the other world, and another action in this one.
            let twin = probe.attempt(other, actor, &action.text)?;
            logs_agree(&made, &twin, viewer, &name)?;
            if [&made, &twin].iter().all(|one| one.result.as_ref().is_ok_and(|one| !one.revealed)) {
                let claim =
                    format_args!("`{}` tells {name} a secret, but `reveals` is false", action.text);
                same(CHECK, claim, &made.after.view(viewer)?, &twin.after.view(viewer)?)?;
            }
            if let Some(last) = last.filter(|_| actor != seat) {
                logs_agree(&made, &last, viewer, &name)?;
            }
            last = Some(made);
        }
    }
    Ok(play.position()? != other.position()?)
}

/// If two actions end in different positions that look the same to `viewer`, its log must not tell
/// which it was.
fn logs_agree(one: &Attempt, other: &Attempt, viewer: Viewer, name: &str) -> Result<(), Fault> {
    let heard = |attempt: &Attempt| -> Option<Vec<Event>> {
        let events = attempt.result.as_ref().ok()?.events.iter();
        let heard = events.filter(|(audience, _)| audience.includes(viewer));
        heard.map(|(_, event)| (!event.reveals).then(|| event.clone())).collect()
    };
    let (Some(first), Some(second)) = (heard(one), heard(other)) else { return Ok(()) };
    if one.after.position()? == other.after.position()?
        || one.after.view(viewer)? != other.after.view(viewer)?
    {
        return Ok(());
    }
    let text =
        |attempt: &Attempt| attempt.result.as_ref().map(|it| it.text.clone()).unwrap_or_default();
    let claim = format!(
        "the log of {name} tells what its view does not. After `{}`, and after `{}` or with other secrets, \
         its view is the same and its log is not. Narrow the event's audience, or mark it `revealing()` \
         if the rules mean it to tell",
        text(one),
        text(other)
    );
    let words = |events: &[Event]| events.iter().map(|it| it.text.clone()).collect::<Vec<_>>();
    same(CHECK, &claim, &words(&first), &words(&second))?;
    same(CHECK, &claim, &first, &second)
}
