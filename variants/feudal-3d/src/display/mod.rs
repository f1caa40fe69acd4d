//! What the players see and point at.

mod deploying;
pub(crate) mod events;
mod fighting;
mod land;
mod scene;
mod teams;

use strata_sdk::Pick;

pub(crate) use self::deploying::deployment_steps;
pub(crate) use self::fighting::{explained, narrow};
pub(crate) use self::land::look;
pub(crate) use self::scene::{arranged, battlefield, icon, scene, token};
use crate::Feudal;
use crate::action::{Act, Action, Change, Order};
use crate::board::Spot;
use crate::state::{Known, Sight};

/// Whether `action` is the automatic set-up that is on offer.
pub(crate) fn is_the_offer(game: &Feudal, view: &Known, action: &Action) -> bool {
    let (Sight::Deploying(screened), Order::Change(Change::Replace(lineup))) = (&view.0, &action.0)
    else {
        return false;
    };
    game.camp(screened).is_some_and(|(terms, camp)| camp.offer(terms) == **lineup)
}

pub(crate) fn picks(game: &Feudal, view: &Known, action: &Action) -> Vec<Pick> {
    let rebuild = || Pick::button("rebuild", "Rebuild a bridge");
    match action.0 {
        Order::Act(Act::Move(made)) => made.spots().map(pick).collect(),
        Order::Act(Act::Shot { from, to }) | Order::Change(Change::Shift { from, to }) => {
            vec![pick(from), pick(to)]
        }
        Order::Act(Act::Rebuild { bridge, mover, given }) => {
            vec![rebuild(), pick(bridge), pick(mover), pick(given)]
        }
        Order::Act(Act::Force { bridge, first }) => vec![rebuild(), pick(bridge), pick(first)],
        Order::End => {
            let goes_on = matches!(&view.0, Sight::Fighting(battle) if battle.later_commands().next().is_some());
            vec![Pick::button("end", if goes_on { "End your part" } else { "End the turn" })]
        }
        Order::Change(Change::Lift(at)) => vec![pick(at), Pick::from_word("lift")],
        _ if is_the_offer(game, view, action) => vec![Pick::from_word("auto")],
        Order::Change(Change::Replace(ref lineup)) if !lineup.is_empty() => Vec::new(),
        _ => action.to_string().split(' ').map(Pick::from_word).collect(),
    }
}

fn pick(spot: Spot) -> Pick {
    Pick::cell(spot.cell())
}
