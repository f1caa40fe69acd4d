//! The measuring tool: all that a player at a real table would work out between two ships.

use strata_sdk::rulebook::quantity;
use strata_sdk::scene::Panel;

use super::words::signed;
use crate::action::Gun;
use crate::craft::{Body, Craft};
use crate::notation::gun_word;
use crate::plot::Contact;
use crate::rules::stops;
use crate::ships::Attack;
use crate::{Plot, StarCruiser};

pub(super) fn between(game: &StarCruiser, plot: &Plot, craft: &Craft, contact: &Contact) -> Panel {
    let (body, at) = (&craft.body, contact.at);
    let hexes = quantity(body.at.hex.distance(at.hex), "hex");
    let levels = quantity(body.at.levels_to(at), "level");
    let mut rows = vec![("Range", format!("{} ({hexes}, {levels})", body.at.range(at)))];
    if let Some(facing) = body.facing {
        rows.push(("Sector", body.at.sectors(facing, at).to_string()));
        rows.push(("Your aspect", body.aspect(at).to_string()));
    }
    rows.extend(
        contact
            .lock
            .filter(Body::is_ship)
            .map(|target| ("Its aspect", target.aspect(body.at).to_string())),
    );

    let guns: Vec<_> = game.guns(body).chain(game.stored_guns(craft)).collect();
    let bearing: Vec<_> = guns.iter().copied().filter(|&(gun, _)| body.bears(gun, at)).collect();
    if !guns.is_empty() {
        rows.push(("What bears", bearing_guns(game, body, &bearing, contact)));
    }
    match contact.lock {
        None => rows.push(("To hit", "no lock, so no attack".to_owned())),
        Some(_) if guns.is_empty() || !plot.is_commanded(body) => {}
        Some(target) => {
            let is_reached = guns.iter().any(|&gun| body.reaches(gun, at));
            rows.extend(chances(game, body, &target, is_reached));
        }
    }
    let title = format!("{} to {}", game.label(*body), game.label(*contact));
    rows.into_iter().fold(Panel::new(title), |panel, (label, value)| panel.row(label, value))
}

fn bearing_guns(
    game: &StarCruiser,
    body: &Body,
    guns: &[(Gun, Attack)],
    contact: &Contact,
) -> String {
    let names = |is_reached: bool| {
        let guns = guns.iter().filter(|&&gun| body.reaches(gun, contact.at) == is_reached);
        guns.map(|&(gun, _)| gun_word(game, gun)).collect::<Vec<_>>().join(", ")
    };
    match (names(true), names(false)) {
        (near, far) if near.is_empty() && far.is_empty() => "nothing".to_owned(),
        (near, far) if far.is_empty() => near,
        (near, far) if near.is_empty() => format!("{far} (out of range)"),
        (near, far) => format!("{near}; {far} (out of range)"),
    }
}

fn chances(
    game: &StarCruiser,
    by: &Body,
    target: &Body,
    is_reached: bool,
) -> Vec<(&'static str, String)> {
    let odds = game.odds(by, target);
    let mut modifiers = vec![format!("targeting {}", signed(odds.targeting))];
    modifiers.extend(by.is_ship().then(|| format!("crew {}", signed(odds.crew))));
    modifiers.extend([
        format!("profile {}", signed(odds.profile)),
        format!("range {}", signed(-odds.range)),
    ]);
    let proviso = if is_reached { "" } else { ", if anything reached" };
    let mut rows = vec![
        ("Modifiers", modifiers.join(", ")),
        (
            "To hit",
            format!("{}% (a roll of {}){proviso}", 10 * odds.tenths(), at_least(odds.need())),
        ),
    ];
    rows.extend(target.is_ship().then(|| {
        let [screen, armour] = [target.live_screen(), game.ships[target.class].armour]
            .map(|rating| 10 * stops(rating));
        let through = game.penetration(target);
        ("A hit harms", format!("{through}% (screen stops {screen}%, armour {armour}%)"))
    }));
    rows
}

pub(super) fn at_least(need: u8) -> String {
    if need < 10 { format!("{need}+") } else { need.to_string() }
}

/// Such as `3 shots, each 60% to hit and then 36% to harm`.
pub(super) fn forecast(game: &StarCruiser, by: &Body, shots: u32, target: &Body) -> String {
    let harm = target.is_ship().then(|| format!(" and then {}% to harm", game.penetration(target)));
    let (count, each) = (quantity(shots, "shot"), if shots > 1 { "each " } else { "" });
    format!(
        "{count}, {each}{}% to hit{}",
        10 * game.odds(by, target).tenths(),
        harm.unwrap_or_default()
    )
}

/// The point defence that a missile would meet where it is, as far as the side's locks show it.
pub(super) fn gauntlet(game: &StarCruiser, plot: &Plot, missile: &Body) -> String {
    let working = || plot.locked().filter(|enemy| !enemy.damage.computer);
    let is_seen =
        game.ships[missile.class].is_missile() && working().any(|enemy| game.locks(enemy, missile));
    let survival = if is_seen { game.survival(working(), missile) } else { 1.0 };
    if survival < 1.0 {
        format!("; alone, it has {:.0}% to get through point defence", 100.0 * survival)
    } else {
        String::new()
    }
}
