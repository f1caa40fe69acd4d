//! The men on the land, the marks on it, and the figures beside it.

use std::sync::Arc;

use strata_sdk::scene::{Icon, Land, Overlay, Panel, Theme, Token, Tone};
use strata_sdk::words::Keyword;
use strata_sdk::{Cell, Scene, Seat, TwoSides, Viewer, names};

use super::land::land;
use super::teams;
use crate::Feudal;
use crate::armies::Armies;
use crate::board::{Spot, Spots};
use crate::castles::Castle;
use crate::lineup::Lineup;
use crate::map::Map;
use crate::men::{Army, Kind, Man};
use crate::rules::deployment::Terms;
use crate::rules::{Battle, QUIET_TURNS, Square};
use crate::side::Side;
use crate::state::{Known, Screened, Sight};
use crate::teams::Teams;

/// The count towards a draw is shown from this many quiet turns on.
const NOTABLY_QUIET: u8 = 20;

pub(crate) fn scene(game: &Feudal, view: &Known, viewer: Viewer) -> Scene {
    let (mut scene, teams) = match &view.0 {
        Sight::Deploying(screened) => (deployment(game, screened), screened.teams),
        Sight::Fighting(battle) => (fight(game, battle, viewer.seat()), battle.teams),
    };
    scene.colours = teams::colours(teams);
    scene
        .overlays
        .extend(viewer.seat().and_then(|seat| teams::own_men(teams, seat, &scene.tokens)));
    scene.flipped = Side::viewing(viewer) == Some(Side::Brown);
    scene
}

pub(crate) fn icon(kind: Kind) -> Icon {
    match kind {
        Kind::King => Icon::King,
        Kind::Prince => Icon::Queen,
        Kind::Duke => Icon::Banner,
        Kind::Knight => Icon::Knight,
        Kind::Axeman => Icon::Axe,
        Kind::Pikeman => Icon::Spear,
        Kind::Squire => Icon::Shield,
        Kind::Archer => Icon::Bow,
    }
}

/// The land with these castles and men on it, whatever the rules say of them.
pub(crate) fn arranged(map: &Map, teams: Teams, castles: &[Castle], men: &[(Spot, Man)]) -> Scene {
    let mut scene = bare(map, land(map, teams, castles, |_| None));
    scene.tokens.extend(men.iter().map(|&(at, man)| token(teams, at, man)));
    scene.colours = teams::colours(teams);
    scene
}

/// The land of a battle, with its fallen castles and bridges.
pub(crate) fn battlefield(battle: &Battle) -> Land {
    let possessor = |spot| match battle.square(spot) {
        Square::Gap(side) => Some(side),
        _ => None,
    };
    land(&battle.map, battle.teams, &battle.castles, possessor)
}

fn bare(map: &Map, land: Land) -> Scene {
    let mut scene = Scene::new(map.size.grid());
    scene.levels = vec![map.name.clone()];
    (scene.theme, scene.land) = (Theme::Land, Some(land));
    scene
}

pub(crate) fn token(teams: Teams, at: Spot, man: Man) -> Token {
    let letter = man.side.cased(man.kind.letter());
    let mut token = Token::new(
        at.cell(),
        teams.holder(man.side, man.army),
        man.kind.word(),
        icon(man.kind),
        letter,
    );
    token.spent = man.is_spent;
    if !man.kind.is_royal() {
        token.detail = Some(format!("{} army", man.army));
        token.badge = teams::badge(teams, man.army);
    }
    token
}

fn deployment(game: &Feudal, screened: &Screened) -> Scene {
    let map = &screened.map;
    let Some((terms, camp)) = game.camp(screened) else {
        return bare(map, land(map, screened.teams, &[], |_| None));
    };
    let (side, lineup) = (camp.side, &camp.lineup);
    let castles: Vec<_> =
        lineup.castles().map(|(army, site)| Castle { site, owner: Some((side, army)) }).collect();
    let mut scene = bare(map, land(map, screened.teams, &castles, |_| None));
    scene.tokens.extend(
        lineup
            .posts()
            .map(|post| token(terms.teams, post.at, Man::new(side, post.kind, post.army))),
    );
    let stranded = Terms { armies: Armies::ALL, ..terms }.out_of_reach(lineup);
    let cells = stranded.iter().map(|stranded| stranded.at.cell());
    let alarm = Overlay::new(Tone::Alarm, "out of the enemy's reach", cells);
    scene.overlays.extend(Some(alarm).filter(|alarm| !alarm.cells.is_empty()));
    scene.focus =
        map.size.half(side).next().map(Spot::cell).zip(map.size.half(side).last().map(Spot::cell));
    scene.panels.push(roster(terms, lineup));
    scene.advice = match terms.lack(lineup) {
        _ if terms.armies.is_empty() => None,
        Some(_) if terms.teams.are_shared() => Some(format!(
            "Place {} in your side's half, or have it done automatically.",
            terms.armies
        )),
        Some(_) => {
            Some("Place your three armies in your half, or have it done automatically.".to_owned())
        }
        None => Some(match stranded.iter().find(|it| terms.armies.contains(it.army)) {
            Some(it) => format!("You cannot confirm yet: {} (FE-5).", it.cause),
            None => "Change what you like, and then confirm.".to_owned(),
        }),
    };
    scene
}

fn roster(terms: Terms<'_>, lineup: &Lineup) -> Panel {
    Army::ALL.into_iter().fold(Panel::new("Placed"), |panel, army| {
        let royal = (lineup.count(army, army.royal()) == 0).then(|| army.word());
        let castle = (army != Army::Prince && lineup.castle(army).is_none()).then_some("castle");
        let lacks = lacking(royal.into_iter().chain(castle));
        panel.row(
            names::capitalized(&army.to_string()),
            format!("{}/{}{lacks}", lineup.strength(army), terms.men_per_army),
        )
    })
}

fn fight(game: &Feudal, battle: &Battle, seat: Option<Seat>) -> Scene {
    let (viewer, teams) = (seat.map(Side::of), battle.teams);
    let mut scene = bare(&battle.map, battlefield(battle));
    for (at, man) in Side::BOTH.into_iter().flat_map(|side| battle.men(side)) {
        let mut token = token(teams, at, man);
        if viewer == Some(man.side.enemy()) {
            // Dimming tells a player which men are left to move, and would only hide the enemy's.
            token.spent = false;
            let mut reach = Spots::none(battle.map.size);
            battle.strikes(at, man, &mut |spot| _ = reach.insert(spot));
            token.reach = threatened(battle, man.side, &reach);
        }
        scene.tokens.push(token);
    }
    scene.public = true;
    // On a scrap of land the men are counted at a glance.
    scene.panels.extend(Arc::ptr_eq(&battle.map, &game.map).then(|| strengths(battle)));
    if battle.status().outcome().is_none() {
        scene.overlays.extend(alarms(battle).chain(viewer.map(|side| reach(battle, side.enemy()))));
        scene.advice = advice(battle).filter(|_| seat == Some(battle.seat()));
        scene.panels.extend(counts(game, battle));
    }
    scene
}

fn advice(battle: &Battle) -> Option<String> {
    const MOVE: &str = "Move one or more of your men, each once, and then end the turn.";
    const AIM: &str = "To win, enter the enemy king's keep, or take both king and prince.";
    let how = if battle.teams.are_shared() { teams::advice(battle) } else { None };
    match battle.turn.number {
        1 => Some(format!("{} {AIM}", how.as_deref().unwrap_or(MOVE))),
        _ => how,
    }
}

fn strengths(battle: &Battle) -> Panel {
    let teams = battle.teams;
    let seats =
        Side::BOTH.into_iter().flat_map(|side| (teams.seats(side) - teams.resigned()).iter());
    seats.fold(Panel::new("Men"), |panel, seat| {
        let (side, armies) = (Side::of(seat), teams.held(seat));
        let men = battle.men(side).filter(|(_, man)| armies.contains(man.army)).count();
        let dead = armies.iter().filter(|&army| battle.royal(side, army).is_none());
        panel.row(teams.name(seat), format!("{men}{}", lacking(dead.map(Army::word))))
    })
}

/// What is running out, if anything is.
fn counts(game: &Feudal, battle: &Battle) -> Option<Panel> {
    let mut panel = Panel::new("Left");
    if let Some(most) = game.options.acts_per_turn {
        let label =
            if battle.teams.are_shared() { "acts in this part" } else { "acts in this turn" };
        panel = panel.row(label, most.saturating_sub(battle.turn.acts));
    }
    if battle.turn.quiet >= NOTABLY_QUIET {
        panel = panel.row("turns to a draw", (QUIET_TURNS + 2 - battle.turn.quiet) / 2);
    }
    (!panel.rows.is_empty()).then_some(panel)
}

/// " (no prince or duke)", or nothing.
fn lacking(missing: impl Iterator<Item = &'static str>) -> String {
    let missing: Vec<&str> = missing.collect();
    if missing.is_empty() { String::new() } else { format!(" (no {})", missing.join(" or ")) }
}

fn reach(battle: &Battle, enemy: Side) -> Overlay {
    let cells = threatened(battle, enemy, &battle.reach(enemy));
    Overlay::new(Tone::Threat, format!("{enemy}'s reach"), cells).optional()
}

/// The cells of `reach` that the `enemy` does not hold itself.
fn threatened(battle: &Battle, enemy: Side, reach: &Spots) -> Vec<Cell> {
    let is_open = |&spot: &Spot| battle.man(spot).is_none_or(|man| man.side != enemy);
    reach.iter().filter(is_open).map(Spot::cell).collect()
}

/// A man on a green who could enter its keep.
fn alarms(battle: &Battle) -> impl Iterator<Item = Overlay> {
    battle.castles.iter().filter_map(|&Castle { site, owner }| {
        let ((side, army), man) = (owner?, battle.man(site.green)?);
        let may_enter = battle.terrain.plot(site.keep).holds(man.kind).is_ok()
            && battle.man(site.keep).is_none_or(|garrison| man.kind.can_take(garrison.kind));
        let label = format!("{} at the gate of {side}'s {}", man.side, army.word());
        (man.side != side && may_enter)
            .then(|| Overlay::new(Tone::Alarm, label, [site.green.cell()]))
    })
}
