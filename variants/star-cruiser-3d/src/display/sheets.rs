//! The sheet of a craft: all of it for its own side, and what a lock shows for the other.

use strata_sdk::rulebook::quantity;
use strata_sdk::scene::Panel;
use strata_sdk::words::Keyword;

use super::words::signed;
use crate::craft::Body;
use crate::rules::ACTIVE_GLARE;
use crate::ships::{Arc, Role};
use crate::{Plot, StarCruiser};

pub(super) fn sheet(game: &StarCruiser, plot: &Plot, body: &Body) -> Panel {
    let (class, own) = (&game.ships[body.class], plot.craft(body.name));
    let mut sheet = Panel::new(game.label(*body));
    if body.is_ship() {
        sheet = sheet
            .gauge("Hull", class.hull - body.damage.hull, class.hull)
            .gauge("Power", class.power - body.damage.power, class.power)
            .gauge("Screen", body.live_screen(), class.screen);
    }
    let out: Vec<_> = game
        .systems(body)
        .filter(|&system| body.is_out(system))
        .map(|system| system.to_string())
        .collect();
    let mut rows = Vec::new();
    rows.extend((!out.is_empty()).then(|| ("Out", out.join(", "))));
    rows.push(match own.filter(|_| plot.stage.is_some()) {
        Some(craft) if game.can_move(plot, craft) => {
            ("Left to spend", game.purse(game.left(craft)))
        }
        _ => ("Each phase", game.purse(game.allowance(body))),
    });
    if let Some(ship) = own.filter(|_| !class.stores.is_empty()) {
        let stores = class.stores.iter().zip(ship.stores);
        let stores: Vec<_> =
            stores.map(|(full, left)| quantity(left, game.ships.store(full.0).1)).collect();
        rows.push(("Stores", stores.join(", ")));
        rows.extend((class.channels > 0).then(|| {
            ("Channels", format!("{} of {} free", game.free_channels(plot, body), class.channels))
        }));
    }
    rows.extend(class.passive.map(|passive| {
        let active = match class.active {
            Some(active) => {
                format!("active {active} ({})", if body.is_active { "on" } else { "off" })
            }
            None => "no active".to_owned(),
        };
        ("Sensors", format!("passive {passive}, {active}"))
    }));
    let glare = body.is_active.then(|| format!(", {ACTIVE_GLARE} of it from its sensors"));
    rows.push(("Radiated", format!("{}{}", game.radiated(body), glare.unwrap_or_default())));
    match class.role {
        Role::Ship => {
            rows.push((
                "Targeting, crew",
                format!("{}, {}", signed(class.targeting), signed(game.crew(body))),
            ));
            rows.push(("Armour", class.armour.to_string()));
            rows.extend(mounts(game, body).map(|mounts| ("Mounts", mounts)));
        }
        Role::Missile { warhead, .. } => {
            let shots = quantity(warhead.shots, "shot");
            rows.push(("Warhead", format!("{shots} of {} damage", warhead.damage)));
            rows.extend(game.moves_left(body).map(|moves| ("Moves left", moves.to_string())));
        }
        Role::Drone => {}
    }
    rows.into_iter().fold(sheet, |sheet, (label, value)| sheet.row(label, value))
}

/// The working mounts, such as `laser, range 2: 1 bow, 2 port`.
fn mounts(game: &StarCruiser, body: &Body) -> Option<String> {
    let mut working = game.ships[body.class].mounts.clone();
    working.retain(|&(mount, _)| !body.damage.mounts.contains(mount));
    let mut kinds = Vec::new();
    while let Some(&(_, weapon)) = working.first() {
        let same: Vec<_> = working.extract_if(.., |(_, other)| *other == weapon).collect();
        let arcs = Arc::all().filter_map(|arc| {
            let count = same.iter().filter(|(mount, _)| mount.arc == arc).count();
            (count > 0).then(|| format!("{count} {arc}"))
        });
        let (name, range) = (&game.ships[weapon].name, game.ships[weapon].attack.range);
        kinds.push(format!("{name}, range {range}: {}", arcs.collect::<Vec<_>>().join(", ")));
    }
    (!kinds.is_empty()).then(|| kinds.join("; "))
}
