//! Reading a position: rolls or drawings of the men, on the game's map or on land of its own.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use strata_sdk::words::Keyword;
use strata_sdk::{PositionError, TwoSides, names};

use super::actions::lineup_of;
use super::rolls::{Entries, Entry, read_rolls, read_site};
use super::seats::{read_command, read_teams};
use crate::Feudal;
use crate::armies::Armies;
use crate::board::Spot;
use crate::castles::Castle;
use crate::lineup::Lineup;
use crate::map::{self, Map};
use crate::men::{Army, Kind, Man};
use crate::rules::deployment::{Camp, Muster, Terms};
use crate::rules::{Battle, QUIET_TURNS, Square, Turn};
use crate::sheet::Sheet;
use crate::side::{BySide, Side};
use crate::state::{Phase, State};
use crate::teams::Teams;

const OF_BOTH: [&str; 2] = ["blue", "brown"];
const OF_A_BATTLE: [&str; 5] = ["turn", "acted", "quiet", "fallen", "down"];
const OF_A_DEPLOYMENT: [&str; 3] = ["deploying", "confirmed", "luck"];
/// No game has more men on one side, or more castles.
const MOST_MEN: usize = 102;
const MOST_CASTLES: usize = 4;

type Read<T = ()> = Result<T, PositionError>;
/// The command whose part of the turn it is, with the word that names it.
type Part<'a> = (&'a str, Armies);

pub(crate) fn sheet_of(text: &str) -> Read<Sheet<'_>> {
    let words = [&OF_BOTH[..], &["resigned"], &OF_A_BATTLE, &OF_A_DEPLOYMENT, &map::WORDS].concat();
    Sheet::read(text, &words, &["ground", "levels", "men"])
}

/// The land that a position brings, or else the game's.
pub(crate) fn land_of(game: &Feudal, sheet: &Sheet<'_>) -> Read<Arc<Map>> {
    match (sheet.drawing("ground"), sheet.drawing("levels")) {
        (Some(_), _) => Map::sketched(sheet).map(Arc::new),
        (None, Some(levels)) => Err(sheet.fault(levels.title, "`levels` needs a `ground` drawing")),
        (None, None) => {
            forbid(sheet, &map::WORDS, "needs a `ground` drawing").map(|()| Arc::clone(&game.map))
        }
    }
}

fn forbid(sheet: &Sheet<'_>, words: &[&str], cause: &str) -> Read {
    let stray = sheet.lines.iter().find(|line| words.contains(&line.key));
    stray.map_or(Ok(()), |line| Err(sheet.fault(line.word, format!("`{}` {cause}", line.key))))
}

pub(crate) fn read_position(game: &Feudal, text: &str) -> Read<State> {
    let sheet = &sheet_of(text)?;
    let map = land_of(game, sheet)?;
    let entries = [entries(sheet, &map, Side::Blue)?, entries(sheet, &map, Side::Brown)?];
    Ok(State::new(if sheet.flag("deploying")? {
        forbid(sheet, &OF_A_BATTLE, "has no place in a deployment")?;
        read_deployment(game, sheet, map, entries)?
    } else {
        forbid(sheet, &OF_A_DEPLOYMENT, "needs a line `deploying`")?;
        Phase::Fighting(Arc::new(read_battle(game, sheet, &map, &entries)?))
    }))
}

/// A side's rolls, and its drawn men that they leave out. Those are of the king's army unless royal.
pub(crate) fn entries<'a>(sheet: &'a Sheet<'a>, map: &Map, side: Side) -> Read<Entries<'a>> {
    let mut entries = Vec::new();
    for line in sheet.lines.iter().filter(|line| line.key == side.word()) {
        entries.extend(
            read_rolls(map.size, &line.rest).map_err(|(word, cause)| sheet.fault(word, cause))?,
        );
    }
    let (listed, men) = (entries.len(), sheet.drawing_of_size("men", map.size)?);
    for drawing in sheet.drawing("ground").into_iter().chain(men) {
        for at in drawing.size.spots() {
            let (sign, place) = drawing.at(at);
            let Some(kind) = Kind::with_letter(sign) else {
                if drawing.name == "men" && sign != '.' {
                    let known: Vec<_> = Kind::all().map(|kind| kind.letter().to_string()).collect();
                    return Err(sheet.fault(
                        place,
                        format!(
                            "expected `.` or a man ({}), found `{sign}`",
                            names::one_of(&known)
                        ),
                    ));
                }
                continue;
            };
            let is_listed = |(_, _, entry): &(_, _, Entry)| matches!(*entry, Entry::Man { kind: same, at: there, .. } if (same, there) == (kind, at));
            if sign == side.cased(kind.letter()) && !entries[..listed].iter().any(is_listed) {
                entries.push((
                    place,
                    kind.leads().unwrap_or(Army::King),
                    Entry::Man { kind, at, is_spent: false },
                ));
            }
        }
    }
    Ok(entries)
}

fn read_deployment(
    game: &Feudal,
    sheet: &Sheet<'_>,
    map: Arc<Map>,
    entries: [Entries<'_>; 2],
) -> Read<Phase> {
    let teams = read_teams(sheet, game.teams())?;
    let mut camps = BySide::new(|side| Camp::new(side, 0));
    for (side, entries) in Side::BOTH.into_iter().zip(entries) {
        let whole = game.terms(&map, side);
        whole.check_room()?;
        camps[side].lineup = lineup_of(whole, Lineup::default(), entries)
            .map_err(|(word, refusal)| sheet.fault(word, refusal.to_string()))?;
    }
    for line in &sheet.lines {
        match (line.key, &line.rest[..]) {
            ("luck", [side, number]) => {
                camps[read_side(sheet, side)?].luck = read_number(sheet, number, 0, u64::MAX)?;
            }
            ("confirmed", [word]) => {
                let (side, command) = read_command(sheet, teams, word)?;
                let (camp, armies) = (&mut camps[side], command.unwrap_or(Armies::ALL));
                let sound = Terms { armies, ..game.terms(&map, side) }.check_sound(&camp.lineup);
                sound.map_err(|refusal| sheet.fault(line.word, refusal.to_string()))?;
                camp.confirmed = camp.confirmed | armies;
            }
            ("luck", _) => return Err(sheet.misshapen(line, "luck blue 7")),
            ("confirmed", _) => return Err(sheet.misshapen(line, "confirmed blue")),
            _ => {}
        }
    }
    let muster = Muster { map, camps, teams };
    let is_done = muster.busy().is_empty();
    Ok(if is_done { Phase::Fighting(Arc::new(muster.battle())) } else { Phase::Deploying(muster) })
}

fn read_battle(
    game: &Feudal,
    sheet: &Sheet<'_>,
    map: &Arc<Map>,
    entries: &[Entries<'_>; 2],
) -> Read<Battle> {
    let teams = read_teams(sheet, game.teams())?;
    let mut battle = Battle::new(map, teams, read_castles(sheet, map, entries)?);
    let part;
    (battle.turn, part) = read_turn(sheet, teams)?;
    for line in sheet.lines.iter().filter(|line| line.key == "down") {
        let [side, cell] = line.rest[..] else {
            return Err(sheet.misshapen(line, "down blue c18"));
        };
        let bridge = map
            .bridge(sheet.spot(map.size, cell)?)
            .ok_or_else(|| sheet.fault(cell, "there is no bridge here"))?;
        if !battle.is_free(bridge.at) {
            return Err(sheet.fault(cell, "this bridge is given twice"));
        }
        battle.set(bridge.at, Square::Gap(read_side(sheet, side)?));
    }
    for (side, entries) in Side::BOTH.into_iter().zip(entries) {
        for &(word, army, entry) in entries {
            if let Entry::Man { kind, at, is_spent } = entry {
                let man = Man { side, kind, army, is_spent };
                check_man(&battle, man, at).map_err(|cause| sheet.fault(word, cause))?;
                battle.set(at, Square::Man(man));
            }
        }
    }
    if Side::BOTH.iter().all(|&side| battle.defeat(side).is_some()) {
        return Err(PositionError::new(
            "both sides have lost already; each needs a king or a prince (FE-8)",
        ));
    }
    settle_part(sheet, &mut battle, part, entries)?;
    match game.options.acts_per_turn {
        Some(most) if battle.turn.acts >= most && battle.winner().is_none() => {
            Err(PositionError::new(format!("the turn has had its acts: `acts-per-turn` is {most}")))
        }
        _ => Ok(battle),
    }
}

/// FE-43: gives the turn to the command that is named, or else to the first, now that the men stand.
fn settle_part(
    sheet: &Sheet<'_>,
    battle: &mut Battle,
    part: Option<Part<'_>>,
    entries: &[Entries<'_>; 2],
) -> Read {
    let side = battle.turn.side;
    battle.turn.armies = match part {
        Some((word, armies)) if !battle.has_men(side, armies) && battle.winner().is_none() => {
            return Err(sheet.fault(word, "this seat has no men, and so no part of the turn"));
        }
        Some((_, armies)) => armies,
        None => battle.first_command(side),
    };
    for &(word, army, entry) in &entries[side as usize] {
        if let Entry::Man { is_spent: true, .. } = entry {
            if battle.later_commands().any(|later| later.contains(army)) {
                let cause = format!("the {army} army has yet to have its part of the turn");
                return Err(sheet.fault(word, cause));
            }
            battle.turn.acts = battle.turn.acts.max(battle.turn.armies.contains(army).into());
        }
    }
    Ok(())
}

fn read_castles(sheet: &Sheet<'_>, map: &Map, entries: &[Entries<'_>; 2]) -> Read<Vec<Castle>> {
    let mut given = Vec::new();
    for (side, entries) in Side::BOTH.into_iter().zip(entries) {
        for &(word, army, entry) in entries {
            if let Entry::Castle(site) = entry {
                given.push((word, Castle { site, owner: Some((side, army)) }));
            }
        }
    }
    for line in sheet.lines.iter().filter(|line| line.key == "fallen") {
        let [word] = line.rest[..] else { return Err(sheet.misshapen(line, "fallen e1/e2")) };
        given.push((
            word,
            Castle {
                site: read_site(map.size, word).map_err(|cause| sheet.fault(word, cause))?,
                owner: None,
            },
        ));
    }
    let mut castles: Vec<Castle> = Vec::new();
    for (word, castle) in given {
        let cause =
            match (castle.owner, castle.site.check(map, castles.iter().map(|other| other.site))) {
                (_, Err(reason)) => reason.text,
                (Some((_, Army::Prince)), _) => "only the king and the duke have castles",
                (Some(_), _) if castles.iter().any(|other| other.owner == castle.owner) => {
                    "this army has a castle already"
                }
                _ if castles.len() == MOST_CASTLES => "there are four castles at most",
                _ => {
                    castles.push(castle);
                    continue;
                }
            };
        return Err(sheet.fault(word, cause));
    }
    Ok(castles)
}

fn read_turn<'a>(sheet: &Sheet<'a>, teams: Teams) -> Read<(Turn, Option<Part<'a>>)> {
    let (mut turn, mut part) = (Turn::FIRST, None);
    if let Some(line) = sheet.once("turn")? {
        let word = match line.rest[..] {
            [word] => word,
            [number, word] => {
                turn.number = read_number(sheet, number, 1, u32::MAX)?;
                word
            }
            _ => return Err(sheet.misshapen(line, "turn 12 brown")),
        };
        let (side, command) = read_command(sheet, teams, word)?;
        (turn.side, part) = (side, command.map(|armies| (word, armies)));
    }
    for (key, count, most) in
        [("acted", &mut turn.acts, MOST_MEN as u8), ("quiet", &mut turn.quiet, QUIET_TURNS + 1)]
    {
        if let Some(line) = sheet.once(key)? {
            let [number] = line.rest[..] else {
                return Err(sheet.misshapen(line, &format!("{key} 3")));
            };
            *count = read_number(sheet, number, 0, most)?;
        }
    }
    Ok((turn, part))
}

fn check_man(battle: &Battle, man: Man, at: Spot) -> Result<(), String> {
    battle.terrain.plot(at).holds(man.kind).map_err(|reason| {
        format!("no {} can be on {at}: {} ({})", man.kind, reason.text, reason.rule)
    })?;
    let is_in_dukes_keep =
        battle.castle(man.side.enemy(), Army::Duke).is_some_and(|site| site.keep == at);
    Err(match (battle.square(at), man.kind.leads()) {
        (Square::Man(_), _) => format!("two men stand on {at}"),
        (Square::Gap(_), _) => format!("the bridge on {at} is down"),
        (_, Some(army)) if army != man.army => format!("the {} leads his own army", man.kind),
        (_, Some(army)) if battle.royal(man.side, army).is_some() => {
            format!("{} has only one {}", man.side, man.kind)
        }
        _ if man.is_spent && man.side != battle.turn.side => {
            "only the side whose turn it is has spent men".to_owned()
        }
        _ if is_in_dukes_keep => "a duke's castle with an enemy in its keep is `fallen`".to_owned(),
        _ if battle.men(man.side).count() == MOST_MEN => {
            format!("a side has {MOST_MEN} men at most")
        }
        _ => return Ok(()),
    })
}

fn read_side(sheet: &Sheet<'_>, word: &str) -> Read<Side> {
    let found = names::find(word, OF_BOTH).map(|index| Side::BOTH[index]);
    found.ok_or_else(|| sheet.fault(word, format!("expected `blue` or `brown`, found `{word}`")))
}

fn read_number<T: Copy + FromStr + PartialOrd + Display>(
    sheet: &Sheet<'_>,
    word: &str,
    least: T,
    most: T,
) -> Read<T> {
    let number = word.parse().ok().filter(|number| *number >= least && *number <= most);
    number.ok_or_else(|| {
        sheet.fault(word, format!("expected a number from {least} to {most}, found `{word}`"))
    })
}
