//! Reading a position: its lines, and whether they make a whole.

use strata_sdk::words::Keyword;
use strata_sdk::{PositionError, TwoSides, files};

use super::entry::{self, Words};
use crate::action::{Aim, Deed, Gun, Order};
use crate::name::Name;
use crate::state::{Gone, Stage};
use crate::{Side, StarCruiser, State};

/// A score cannot get near this.
const MOST_POINTS: u32 = 1_000_000;

pub(crate) fn read_position(game: &StarCruiser, text: &str) -> Result<State, PositionError> {
    let mut state = State::empty();
    let (mut entries, mut aims, mut once) = (Vec::new(), Vec::new(), Vec::new());
    for line in files::lines(text) {
        let (first, mut words) = Words::of(game, text, line);
        // Only a craft's letter minds its case.
        let key = first.to_lowercase();
        if once.contains(&key) {
            return Err(words.fault(first, format!("there are two `{key}` lines")));
        }
        match key.as_str() {
            "turn" => {
                once.push(key);
                turn(&mut words, &mut state)?;
            }
            "score" => {
                once.push(key);
                for side in Side::BOTH {
                    let word = words.next("a score for each side")?;
                    state.standing.scores[side] = words.number(word, 0..=MOST_POINTS)?;
                }
            }
            "lost" | "arrived" => {
                let word = words.next("a letter")?;
                let (name, class) = (fresh_name(&words, word, &state)?, words.class()?);
                if !game.ships[class].is_ship() {
                    return Err(words.fault(word, "only ships are listed as lost or arrived"));
                }
                if key == "arrived" && game.scenario.fleets[name.side].destination.is_none() {
                    return Err(words.fault(first, format!("the {} has no destination", name.side)));
                }
                state.standing.gone.push(Gone {
                    name,
                    class,
                    at: words.point()?,
                    has_arrived: key == "arrived",
                });
            }
            "aim" => {
                aims.push(words);
                continue;
            }
            _ => {
                let name = fresh_name(&words, first, &state)?;
                entry::read(&mut words, name, &mut state)?;
                entries.push((name, first));
            }
        }
        words.finish()?;
    }
    if entries.is_empty() && state.standing.gone.is_empty() {
        return Err(PositionError::new(
            "there is no ship; a line such as `A courser 0,0,0 e` adds one",
        ));
    }
    for (name, word) in entries {
        check_ties(game, &state, name).map_err(|cause| PositionError::at(text, word, cause))?;
    }
    game.note_locks(&mut state);
    for words in aims {
        aim(words, &mut state)?;
    }
    Ok(state)
}

fn turn(words: &mut Words<'_>, state: &mut State) -> Result<(), PositionError> {
    let number = words.next("the number of the turn")?;
    state.standing.turn = words.number(number, 1..=words.game.scenario.turns + 1)?;
    if let Some(word) = words.optional() {
        state.standing.phase = Side::BOTH[words.choose(word, Side::BOTH.map(Side::word))?];
    }
    if let Some(word) = words.optional() {
        state.stage = Stage::ALL[words.choose(word, Stage::all().map(Stage::word))?];
    }
    Ok(())
}

fn fresh_name(words: &Words<'_>, word: &str, state: &State) -> Result<Name, PositionError> {
    let name = Name::read(word).ok_or_else(|| {
        let expected = "expected `turn`, `score`, `lost`, `arrived`, `aim` or a letter: `A` to `M` \
                        for the Native, `N` to `Z` for the Intruder";
        words.fault(word, expected)
    })?;
    if state.craft(name).is_some() || state.standing.gone.iter().any(|gone| gone.name == name) {
        return Err(words.fault(word, format!("two things are called {name}")));
    }
    Ok(name)
}

/// Whether what a craft says of others is so.
fn check_ties(game: &StarCruiser, state: &State, name: Name) -> Result<(), String> {
    let craft = &state[name];
    if let Some(quarry) =
        craft.quarry.filter(|&quarry| quarry.side == name.side || state.craft(quarry).is_none())
    {
        return Err(format!("{name} homes on {quarry}, which is no enemy in play"));
    }
    let Some(by) = craft.body.launch.map(|launch| launch.by) else { return Ok(()) };
    let ship = state.of(name.side).find(|ship| ship.name() == by && ship.body.is_ship());
    let ship = ship.ok_or_else(|| format!("{name} is from {by}, which is no ship of its side"))?;
    let out =
        state.of(name.side).filter(|other| other.body.master() == by && other.name() != by).count();
    let channels = game.ships[ship.body.class].channels;
    if channels > 0 && game.slot(ship, craft.body.class).is_none() {
        return Err(format!("{by} carries no {}", game.ships[craft.body.class].name));
    }
    if out > channels.into() {
        return Err(format!(
            "{by} controls {out} missiles and drones, but has channels for {channels}"
        ));
    }
    Ok(())
}

/// A fire order, which must be one that could have been given.
fn aim(mut words: Words<'_>, state: &mut State) -> Result<(), PositionError> {
    let (by, gun, at) = (words.next("who fires")?, words.next("a mount")?, words.next("a target")?);
    words.finish()?;
    let (game, plot) = (words.game, words.game.plot(state, Some(state.standing.phase)));
    if Name::read(by).and_then(|name| plot.craft(name)).is_none() {
        return Err(words.fault(by, "expected the letter of something of the side in phase"));
    }
    let text = if gun.eq_ignore_ascii_case("warhead") {
        format!("{by} fire {at}")
    } else {
        format!("{by} fire {gun} {at}")
    };
    let deed = super::read_action(game, &plot, &text)
        .and_then(|deed| game.check(&plot, deed).map(|()| deed));
    if let Deed::Order(by, Order::Fire { gun, at }) =
        deed.map_err(|refusal| words.fault(by, refusal.to_string()))?
    {
        let gun = gun.unwrap_or(Gun::Warhead);
        if game.attack(&state[by].body, gun).is_none() {
            return Err(words.fault(words.line, format!("{by} has no warhead")));
        }
        state.aims.push(Aim { by, gun, at });
    }
    Ok(())
}
