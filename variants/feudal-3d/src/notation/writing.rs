//! Writing a position, with its land only if that is not the game's map.

use std::sync::Arc;

use strata_sdk::TwoSides;

use super::seats::resignation_lines;
use crate::Feudal;
use crate::armies::Armies;
use crate::lineup::write_roll;
use crate::men::Army;
use crate::rules::deployment::Muster;
use crate::rules::{Battle, Square, Turn};
use crate::side::Side;
use crate::state::{Phase, State};

pub(crate) fn write_position(game: &Feudal, state: &State) -> String {
    let (map, mut lines) = match &state.phase {
        Phase::Deploying(muster) => (&muster.map, deployment_lines(muster)),
        Phase::Fighting(battle) => (&battle.map, battle_lines(battle)),
    };
    lines.extend(resignation_lines(state.teams()));
    if !Arc::ptr_eq(map, &game.map) {
        lines.insert(0, map.source.clone());
    }
    lines.join("\n")
}

fn deployment_lines(muster: &Muster) -> Vec<String> {
    let mut lines = vec!["deploying".to_owned()];
    for (side, camp) in Side::BOTH.map(|side| (side.word(), &muster.camps[side])) {
        lines.extend(camp.lineup.rolls().iter().map(|roll| format!("{side} {roll}")));
        lines.push(format!("luck {side} {}", camp.luck));
        if camp.confirmed == Armies::ALL {
            lines.push(format!("confirmed {side}"));
        } else {
            let done = muster.teams.commands().filter(|&it| (it - camp.confirmed).is_empty());
            lines.extend(
                done.map(|it| format!("confirmed {}", muster.teams.word_of(camp.side, it))),
            );
        }
    }
    lines
}

fn battle_lines(battle: &Battle) -> Vec<String> {
    let Turn { number, side, armies, acts, quiet } = battle.turn;
    let mut lines = vec![format!("turn {number} {}", battle.teams.word_of(side, armies))];
    lines.extend((acts > 0).then(|| format!("acted {acts}")));
    lines.extend((quiet != 1).then(|| format!("quiet {quiet}")));
    for (side, army) in Side::BOTH.into_iter().flat_map(|side| Army::ALL.map(|army| (side, army))) {
        let men = battle
            .men(side)
            .filter(|(_, man)| man.army == army)
            .map(|(at, man)| (man.kind, at, man.is_spent));
        lines.extend(
            write_roll(army, battle.castle(side, army), men)
                .map(|roll| format!("{} {roll}", side.word())),
        );
    }
    let fallen = battle.castles.iter().filter(|castle| castle.owner.is_none());
    lines.extend(fallen.map(|castle| format!("fallen {}", castle.site)));
    for bridge in &battle.map.bridges {
        if let Square::Gap(side) = battle.square(bridge.at) {
            lines.push(format!("down {} {}", side.word(), bridge.at));
        }
    }
    lines
}
