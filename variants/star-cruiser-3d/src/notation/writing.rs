//! A position as text. What is as on a new ship is left out.

use strata_sdk::TwoSides;
use strata_sdk::words::Keyword;

use super::gun_word;
use crate::action::Gun;
use crate::craft::Craft;
use crate::points::Points;
use crate::{Side, StarCruiser, State};

pub(crate) fn write_position(game: &StarCruiser, state: &State) -> String {
    let standing = &state.standing;
    let mut lines =
        vec![format!("turn {} {} {}", standing.turn, standing.phase.word(), state.stage)];
    let [intruder, native] = Side::BOTH.map(|side| standing.scores[side]);
    lines.extend((intruder + native > 0).then(|| format!("score {intruder} {native}")));
    lines.extend(state.crafts.iter().map(|craft| line(game, state, craft)));
    lines.extend(standing.gone.iter().map(|gone| {
        let fate = if gone.has_arrived { "arrived" } else { "lost" };
        format!("{fate} {} {} {}", gone.name, game.ships[gone.class].id, gone.at)
    }));
    lines.extend(
        state
            .aims
            .iter()
            .map(|aim| format!("aim {} {} {}", aim.by, gun_word(game, aim.gun), aim.at)),
    );
    lines.join("\n")
}

fn line(game: &StarCruiser, state: &State, craft: &Craft) -> String {
    let (body, class) = (&craft.body, &game.ships[craft.body.class]);
    let mut words = vec![body.name.to_string(), class.id.clone(), body.at.to_string()];
    words.extend(body.facing.map(|facing| facing.to_string()));

    let points = |Points { mp, mv }| format!("{mp}/{mv}");
    let unless = |value: u8, usual: u8| (value != usual).then(|| value.to_string());
    let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(","));
    let out = game.systems(body).filter(|&system| body.is_out(system));
    let stores = class.stores.iter().zip(craft.stores).filter(|(full, left)| full.1 != *left);
    let stores = stores.map(|(full, left)| format!("{}:{left}", game.ships.store(full.0).0));
    let fired = class.mounts.iter().filter(|(mount, _)| craft.used.mounts.contains(*mount));
    let values = [
        ("from", body.launch.map(|launch| launch.by.to_string())),
        ("age", body.launch.and_then(|launch| unless(launch.age, 0))),
        ("home", craft.quarry.map(|quarry| quarry.to_string())),
        (
            body.climb.map_or("", |climb| climb.way.word()),
            body.climb.map(|climb| points(climb.paid)),
        ),
        ("hull", unless(class.hull - body.damage.hull, class.hull)),
        ("power", unless(class.power - body.damage.power, class.power)),
        ("screen", unless(body.screen, class.screen)),
        ("drill", unless(body.drill, 0)),
        ("launches", unless(body.launches, 0)),
        ("out", list(out.map(|system| system.to_string()).collect())),
        ("stores", list(stores.collect())),
        ("spent", (craft.used.points != Points::NONE).then(|| points(craft.used.points))),
        ("fired", list(fired.map(|&(mount, _)| gun_word(game, Gun::Mount(mount))).collect())),
    ];
    words.extend(values.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?))));

    let flags = [
        ("active", body.is_active),
        ("still", body.is_still),
        ("roused", craft.is_roused),
        ("switched", craft.used.switch),
        ("holding", craft.used.hold),
        ("identified", state.identified.contains(body.name)),
    ];
    words.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| flag.to_owned()));
    words.join(" ")
}
