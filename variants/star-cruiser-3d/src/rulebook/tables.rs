//! The parts of the rulebook that are made from the ships and the scenario.

use strata_sdk::TwoSides;
use strata_sdk::rulebook::{escape, quantity, table};
use strata_sdk::words::Keyword;

use crate::display::{listed, signed};
use crate::ships::{Arc, ByAspect, Class, Role};
use crate::{Side, StarCruiser};

pub(super) fn scenario(game: &StarCruiser) -> String {
    let scenario = &game.scenario;
    let mut text = vec![format!(
        "**{}**, {} turns. {}",
        scenario.title,
        scenario.turns,
        escape(&scenario.briefing).replace('|', "\\|")
    )];
    let fleets = Side::BOTH.map(|side| {
        let fleet = &scenario.fleets[side];
        let places: Vec<_> = fleet.places.iter().map(|place| format!("`{place}`")).collect();
        let ships = listed(fleet.ships.iter().map(|&class| game.ships[class].name.as_str()));
        vec![side.to_string(), ships, places.join(" "), format!("`{}`", fleet.facing)]
    });
    text.push(table(&["side", "ships", "places", "facing"], fleets));
    if !scenario.zones.is_empty() {
        let zones = scenario.zones.iter().map(|zone| {
            let except = listed(zone.except.iter().map(|&class| game.ships[class].name.as_str()));
            let region = &zone.region;
            vec![
                region.name.clone(),
                format!("`{}`", region.at),
                region.range.to_string(),
                zone.points.to_string(),
                except,
            ]
        });
        text.push(table(&["zone", "at", "range", "points", "not counting"], zones));
    }
    if scenario.losses_score {
        text.push("A lost ship gives its points to the enemy.".to_owned());
    }
    text.join("\n\n")
}

pub(super) fn summary(game: &StarCruiser, class: &Class) -> String {
    let speed = class.allowance.mp;
    match class.role {
        Role::Missile { moves, .. } => {
            format!("A missile that flies {speed} hexes a phase, for {moves} phases (SC-21).")
        }
        Role::Drone => format!("A pair of sensors that flies {speed} hexes a phase (SC-21)."),
        Role::Ship => {
            let weapons = class.mounts.iter().map(|&(_, weapon)| game.ships[weapon].name.as_str());
            let mounts =
                format!("{}{}", if class.mounts.len() == 1 { "1 " } else { "" }, listed(weapons));
            let arms: Vec<_> =
                [mounts, stores(game, class)].into_iter().filter(|arms| !arms.is_empty()).collect();
            let arms = if arms.is_empty() { "unarmed".to_owned() } else { arms.join(", ") };
            let origin = if class.is_alien { "An alien" } else { "A" };
            format!("{origin} ship of {speed} MP and {} hull: {arms} (SC-23).", class.hull)
        }
    }
}

pub(super) fn weapons(game: &StarCruiser) -> String {
    let rows = game.ships.weapons.iter().map(|weapon| {
        let figures = [weapon.attack.range, weapon.attack.shots, weapon.attack.damage];
        [weapon.name.clone()].into_iter().chain(figures.map(|figure| figure.to_string())).collect()
    });
    table(&["weapon", "range", "shots", "damage"], rows)
}

pub(super) fn remotes(game: &StarCruiser) -> String {
    let rows = game.ships.classes.iter().filter(|class| !class.is_ship()).map(|class| {
        let [moves, purpose] = match class.role {
            Role::Missile { moves, warhead } => [
                moves.to_string(),
                format!(
                    "{} shots of {} damage, targeting {}",
                    warhead.shots,
                    warhead.damage,
                    signed(class.targeting)
                ),
            ],
            _ => [
                "any".to_owned(),
                format!("Passive {}, Active {}", rating(class.passive), rating(class.active)),
            ],
        };
        let [mp, mv] = [class.allowance.mp, class.allowance.mv].map(|points| points.to_string());
        let looks = [class.radiated, class.reflected.lateral, class.profile.lateral]
            .map(|figure| figure.to_string());
        [class.name.clone(), mp, mv, moves, purpose].into_iter().chain(looks).collect()
    });
    table(&["kind", "MP", "MV", "moves", "carries", "Radiated", "Reflected", "Profile"], rows)
}

pub(super) fn classes(game: &StarCruiser) -> String {
    let ships = || game.ships.classes.iter().filter(|class| class.is_ship());
    let pair = |pair: ByAspect| format!("{}/{}", pair.radial, pair.lateral);
    let finding = ships().map(|class| {
        let [mp, mv] = [class.allowance.mp, class.allowance.mv].map(|points| points.to_string());
        let (passive, active, radiated) =
            (rating(class.passive), rating(class.active), class.radiated.to_string());
        let (targeting, crew) = (signed(class.targeting), signed(class.crew));
        vec![
            class.name.clone(),
            mp,
            mv,
            passive,
            active,
            radiated,
            pair(class.reflected),
            pair(class.profile),
            targeting,
            crew,
        ]
    });
    let fighting = ships().map(|class| {
        let figures = [
            class.armour,
            class.screen,
            class.hull,
            class.power,
            class.parties,
            class.channels,
            class.points,
        ];
        let figures = figures.into_iter().map(|figure| figure.to_string());
        [class.name.clone()]
            .into_iter()
            .chain(figures)
            .chain([mounts(game, class), stores(game, class)])
            .collect()
    });
    let head = [
        "class",
        "MP",
        "MV",
        "Passive",
        "Active",
        "Radiated",
        "Reflected",
        "Profile",
        "targeting",
        "crew",
    ];
    let other_head = [
        "class", "armour", "screen", "hull", "power", "parties", "channels", "points", "mounts",
        "stores",
    ];
    format!("{}\n\n{}", table(&head, finding), table(&other_head, fighting))
}

/// Such as `laser 1/2/2/1`.
fn mounts(game: &StarCruiser, class: &Class) -> String {
    let mut kinds = Vec::new();
    for &(_, weapon) in &class.mounts {
        let count = |arc| {
            class
                .mounts
                .iter()
                .filter(|&&(mount, other)| mount.arc == arc && other == weapon)
                .count()
        };
        let kind = format!(
            "{} {}",
            game.ships[weapon].name,
            Arc::all().map(|arc| count(arc).to_string()).collect::<Vec<_>>().join("/")
        );
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds.join(", ")
}

fn stores(game: &StarCruiser, class: &Class) -> String {
    let stores =
        class.stores.iter().map(|&(store, count)| quantity(count, game.ships.store(store).1));
    stores.collect::<Vec<_>>().join(", ")
}

fn rating(rating: Option<i8>) -> String {
    rating.map_or_else(|| "none".to_owned(), |rating| rating.to_string())
}
