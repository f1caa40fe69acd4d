//! The table, as one side sees it.

use strata_sdk::geometry::hex::Facing;
use strata_sdk::scene::{Colour, Icon, Measure, Panel, Theme, Token, Tone, Zone};
use strata_sdk::words::Keyword;
use strata_sdk::{Scene, TwoSides, names};

use super::words::listed;
use super::{CONTACT, icon, measures, objective, sheets};
use crate::craft::{Body, Climb, Craft};
use crate::plot::Contact;
use crate::scenario::Scenario;
use crate::ships::Arc;
use crate::space::SPACE;
use crate::state::Stage;
use crate::{Plot, Side, StarCruiser};

pub(crate) fn scene(game: &StarCruiser, plot: &Plot) -> Scene {
    let mut scene = space();
    scene.objective = Some(objective::standing(game, plot));
    let briefing = &game.scenario.briefing;
    let opening = || (plot.standing.turn == 1 && !briefing.is_empty()).then(|| briefing.clone());
    scene.advice = plot.stage.map(|stage| advice(game, plot, stage)).or_else(opening);
    scene.public = game.outcome(&plot.standing, &plot.fleets).is_some();
    scene.tokens = plot.everything().map(|contact| token(game, plot, &contact)).collect();
    for gone in plot.standing.gone.iter().filter(|gone| gone.has_arrived) {
        let class = &game.ships[gone.class];
        let mut token = Token::new(
            SPACE.cell(gone.at),
            gone.name.side.seat(),
            &class.name,
            icon(class),
            gone.name.letter(),
        );
        (token.spent, token.tag, token.detail) =
            (true, Some(gone.name.to_string()), Some("arrived".to_owned()));
        scene.tokens.push(token);
    }

    scene.zones = regions(&game.scenario);
    scene.zones.extend(
        plot.everything()
            .filter_map(|contact| contact.lock)
            .flat_map(|body| arcs(game, plot, &body)),
    );
    scene.zones.extend(plot.own.iter().flat_map(|craft| sensor_reach(game, plot, craft)));

    for (craft, contact) in
        plot.own.iter().flat_map(|craft| plot.contacts.iter().map(move |contact| (craft, contact)))
    {
        let panel = measures::between(game, plot, craft, contact);
        scene.measures.push(Measure::new(
            craft.name().to_string(),
            contact.name.to_string(),
            panel,
        ));
    }
    scene.panels.extend(fleets(game, plot));
    scene
}

/// Space with nothing in it.
pub(crate) fn space() -> Scene {
    let mut scene = Scene::of_hexes(SPACE);
    (scene.theme, scene.colours) = (Theme::Space, vec![Colour::Yellow, Colour::Blue]);
    scene
}

/// The destinations and the zones that score.
pub(crate) fn regions(scenario: &Scenario) -> Vec<Zone> {
    let goals =
        Side::BOTH.into_iter().filter_map(|side| scenario.fleets[side].destination.as_ref());
    let regions =
        goals.map(|goal| &goal.region).chain(scenario.zones.iter().map(|zone| &zone.region));
    regions.map(|it| Zone::new(Tone::Note, &it.name, SPACE.cell(it.at), it.range.into())).collect()
}

fn advice(game: &StarCruiser, plot: &Plot, stage: Stage) -> String {
    let briefing = game.scenario.briefing.as_str();
    let text = match stage {
        Stage::Upkeep if plot.standing.turn == 1 && !briefing.is_empty() => briefing,
        Stage::Upkeep if plot.own.iter().any(|craft| craft.body.climb.is_some()) => {
            "Set any sensors first. A ship that is between levels must climb or dive again to pay the rest."
        }
        Stage::Upkeep => "Set any sensors first. Then move and launch, in any order.",
        Stage::Movement if !game.can_engage(plot) => "Move and launch, and then end the phase.",
        Stage::Movement => {
            "A target is in reach. Engage to give fire orders, or end the phase to fire at will."
        }
        Stage::Fire if plot.own.iter().all(|craft| game.orders(plot, craft).is_empty()) => {
            "There are no more fire orders to give. End the phase."
        }
        Stage::Fire => {
            "Give fire orders. Whatever has none takes its best target as the phase ends."
        }
    };
    text.to_owned()
}

fn token(game: &StarCruiser, plot: &Plot, contact: &Contact) -> Token {
    let Contact { name, at, lock, .. } = *contact;
    let (kind, picture) = match lock.map(|body| &game.ships[body.class]) {
        Some(class) => (class.name.as_str(), icon(class)),
        None => ("contact", Icon::Path(CONTACT.to_owned())),
    };
    let mut token = Token::new(SPACE.cell(at), name.side.seat(), kind, picture, name.letter());
    (token.tag, token.small) = (Some(name.to_string()), contact.launch.is_some());
    let own = plot.craft(name);
    let mut details = Vec::new();
    if let Some(body) = lock {
        token.facing = body.facing.map(Facing::degrees);
        token.rising = body.climb.map(|climb| rising(game, climb));
        token.sheet = Some(sheets::sheet(game, plot, &body));
        details.extend(body.climb.map(|climb| game.progress(climb)));
        details.extend(body.is_active.then(|| "active".to_owned()));
        details
            .extend(body.is_at_all_stop().then(|| "at all stop, so its screen is down".to_owned()));
        details
            .extend(own.and_then(|craft| craft.quarry).map(|quarry| format!("homing on {quarry}")));
    } else {
        details.extend(plot.side.map(|_| "no lock".to_owned()));
        details.extend(
            contact.class.map(|class| format!("last seen to be a {}", game.ships[class].name)),
        );
        details.extend(contact.launch.map(|launch| format!("launched by {}", launch.by)));
    }
    let launches = Some(contact.launches).filter(|&count| count > 0 && own.is_none());
    details.extend(launches.map(|count| format!("has launched {count}")));
    let is_moving = plot.stage.is_some_and(|stage| stage != Stage::Fire);
    token.spent =
        is_moving && own.is_some_and(|craft| craft.used.points.mp > 0 && game.left(craft).mp == 0);
    token.detail = (!details.is_empty()).then(|| details.join(", "));
    token
}

fn rising(game: &StarCruiser, Climb { way, paid }: Climb) -> i8 {
    let share = 100 * i16::from(paid.mp + paid.mv) / i16::from(game.climb.mp + game.climb.mv);
    (share * way.sign()) as i8
}

fn arcs(game: &StarCruiser, plot: &Plot, body: &Body) -> Vec<Zone> {
    let tone = if Some(body.name.side) == plot.side { Tone::Threat } else { Tone::Alarm };
    let mounts = &game.ships[body.class].mounts;
    let zone = |arc: Arc| {
        let working = mounts
            .iter()
            .filter(|(mount, _)| mount.arc == arc && !body.damage.mounts.contains(*mount));
        let ranges: Vec<u8> = working.map(|&(_, weapon)| game.ships[weapon].attack.range).collect();
        let (first, count) = arc.span();
        let start = body.facing?.turned(first).degrees() + 330;
        let label = format!("{} {arc}", ranges.len());
        let zone = Zone::new(tone, label, SPACE.cell(body.at), (*ranges.iter().max()?).into());
        Some(zone.arc(start, 60 * count as u16).of(body.name.to_string()))
    };
    Arc::all().filter_map(zone).collect()
}

/// For each kind of sensor, how far it locks the faintest and the brightest of the enemy's ships.
fn sensor_reach(game: &StarCruiser, plot: &Plot, craft: &Craft) -> Vec<Zone> {
    let (body, class) = (&craft.body, &game.ships[craft.body.class]);
    let enemies = || plot.fleets[body.name.side.enemy()].iter().map(|&class| &game.ships[class]);
    let passive = class.passive.into_iter().flat_map(|rating| {
        enemies().map(move |enemy| (rating + enemy.radiated, format!("passive: {}", enemy.name)))
    });
    let mode = if body.is_active { "active" } else { "if active" };
    let active = class.active.filter(|_| !body.damage.sensors).into_iter().flat_map(|rating| {
        enemies().flat_map(move |enemy| {
            [(enemy.reflected.radial, "radial"), (enemy.reflected.lateral, "lateral")]
                .map(|(echo, aspect)| (rating + echo, format!("{mode}: {} {aspect}", enemy.name)))
        })
    });
    let mut zones = Vec::new();
    for mut reaches in [passive.collect::<Vec<_>>(), active.collect()] {
        reaches.sort();
        reaches.dedup_by_key(|(range, _)| *range);
        let ends = reaches.first().into_iter().chain(reaches.iter().skip(1).next_back());
        zones.extend(ends.map(|(range, label)| {
            Zone::new(Tone::Note, label, SPACE.cell(body.at), (*range).max(0) as u16)
                .of(body.name.to_string())
                .optional()
        }));
    }
    zones
}

/// What the viewer cannot read off the board: which classes are out there, and which ships are lost.
fn fleets(game: &StarCruiser, plot: &Plot) -> Option<Panel> {
    let mut panel = Panel::new("Fleets");
    for side in Side::BOTH {
        let is_unsure = plot.contacts.iter().any(|contact| {
            contact.name.side == side && contact.launch.is_none() && contact.lock.is_none()
        });
        if is_unsure {
            let classes = plot.fleets[side].iter().map(|&class| game.ships[class].name.as_str());
            panel = panel.row(names::capitalized(side.word()), listed(classes));
        }
        let lost =
            plot.standing.gone.iter().filter(|gone| gone.name.side == side && !gone.has_arrived);
        let lost: Vec<_> = lost.map(|gone| game.ships[gone.class].name.as_str()).collect();
        if !lost.is_empty() {
            panel = panel.row(format!("{side} has lost"), listed(lost));
        }
    }
    (!panel.rows.is_empty()).then_some(panel)
}
