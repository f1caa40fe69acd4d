//! Reading one line of a position, and above all that of a craft.

use std::ops::RangeInclusive;
use std::vec;

use strata_sdk::geometry::hex::Point;
use strata_sdk::words::Keyword;
use strata_sdk::{PositionError, files, names};

use crate::craft::{Climb, Craft, Launch, Way};
use crate::name::Name;
use crate::points::Points;
use crate::ships::{ClassId, Role};
use crate::space::{SPACE, read_facing, read_point};
use crate::{StarCruiser, State};

const SHIP_KEYS: &[&str] = &[
    "hull", "power", "screen", "drill", "out", "stores", "launches", "fired", "still", "roused",
    "active", "switched", "holding",
];
const MISSILE_KEYS: &[&str] = &["from", "age", "home", "holding"];
const DRONE_KEYS: &[&str] = &["from", "age", "active", "switched"];
const COMMON_KEYS: &[&str] = &["climb", "dive", "spent", "identified"];

/// The words of a line, each of which can be blamed by its place in the whole text.
pub(super) struct Words<'a> {
    pub(super) game: &'a StarCruiser,
    text: &'a str,
    pub(super) line: &'a str,
    rest: vec::IntoIter<&'a str>,
}

impl<'a> Words<'a> {
    /// The first word of `line`, and the others.
    pub(super) fn of(game: &'a StarCruiser, text: &'a str, line: &'a str) -> (&'a str, Self) {
        let (first, value) = files::key_and_value(line);
        let rest = if first.eq_ignore_ascii_case("score") || first.eq_ignore_ascii_case("turn") {
            value
                .split(|c: char| c.is_whitespace() || c == ',')
                .filter(|word| !word.is_empty())
                .collect()
        } else {
            files::words(value, ",=:/")
        };
        (first, Self { game, text, line, rest: rest.into_iter() })
    }

    pub(super) fn fault(&self, part: &str, cause: impl Into<String>) -> PositionError {
        PositionError::at(self.text, part, cause)
    }

    pub(super) fn optional(&mut self) -> Option<&'a str> {
        self.rest.next()
    }

    pub(super) fn next(&mut self, expected: &str) -> Result<&'a str, PositionError> {
        let end = &self.line[self.line.len()..];
        self.optional().ok_or_else(|| self.fault(end, format!("expected {expected}")))
    }

    pub(super) fn finish(&mut self) -> Result<(), PositionError> {
        self.optional().map_or(Ok(()), |word| Err(self.fault(word, "expected the end of the line")))
    }

    pub(super) fn number(
        &self,
        word: &str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, PositionError> {
        let number = word.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.fault(word, format!("expected a number from {} to {}", range.start(), range.end()))
        })
    }

    /// Where `word` is among `known`.
    pub(super) fn choose<S: AsRef<str>>(
        &self,
        word: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Result<usize, PositionError> {
        let known: Vec<S> = known.into_iter().collect();
        names::find(word, &known).ok_or_else(|| {
            let advice = names::suggest(word, &known);
            self.fault(word, format!("`{}` does not belong here; {advice}", word.escape_debug()))
        })
    }

    pub(super) fn class(&mut self) -> Result<ClassId, PositionError> {
        let (word, ships) = (self.next("a class")?, &self.game.ships);
        let classes: Vec<_> = ships.ids().collect();
        Ok(classes[self.choose(word, classes.iter().map(|&class| &ships[class].id))?])
    }

    pub(super) fn point(&mut self) -> Result<Point, PositionError> {
        let word = self.next("a hex and a level, such as `8,-2,+1`")?;
        read_point(word).map_err(|cause| self.fault(word, cause))
    }

    fn count(&self, word: &str, least: u8, most: u8) -> Result<u8, PositionError> {
        Ok(self.number(word, least.into()..=most.into())? as u8)
    }

    fn points(&self, word: &str, most: Points) -> Result<Points, PositionError> {
        let halves = word.split_once('/');
        let (mp, mv) =
            halves.ok_or_else(|| self.fault(word, "expected MP and MV, such as `3/1`"))?;
        Ok(Points { mp: self.count(mp, 0, most.mp)?, mv: self.count(mv, 0, most.mv)? })
    }

    fn name(&self, word: &str) -> Result<Name, PositionError> {
        Name::read(word).ok_or_else(|| self.fault(word, "expected a letter"))
    }
}

/// Adds the craft that the rest of a line describes.
pub(super) fn read(
    words: &mut Words<'_>,
    name: Name,
    state: &mut State,
) -> Result<(), PositionError> {
    let ships = &words.game.ships;
    let (class, at) = (words.class()?, words.point()?);
    let mut craft = Craft::new(ships, name, class, at);
    let own_keys = match ships[class].role {
        Role::Ship => SHIP_KEYS,
        Role::Missile { .. } => MISSILE_KEYS,
        Role::Drone => DRONE_KEYS,
    };
    if ships[class].is_ship() {
        let word = words.next("a facing, such as `e`")?;
        craft.body.facing = Some(read_facing(word).map_err(|cause| words.fault(word, cause))?);
    }
    let (keys, mut seen) = ([own_keys, COMMON_KEYS].concat(), Vec::new());
    while let Some(word) = words.optional() {
        let (typed, value) = word
            .split_once('=')
            .map_or((word, None), |(key, value)| (key.trim(), Some(value.trim())));
        let key = keys[words.choose(typed, &keys)?];
        if seen.contains(&key) {
            return Err(words.fault(typed, format!("`{key}` is given twice")));
        }
        seen.push(key);
        match (flag(&mut craft, key), value) {
            (Some(flag), None) => *flag = true,
            (None, None) if key == "identified" => state.identified.set(name, true),
            (None, Some(value)) if key != "identified" => set(words, &mut craft, key, value)?,
            (_, Some(_)) => return Err(words.fault(typed, format!("`{key}` takes no value"))),
            (None, None) => {
                return Err(words.fault(typed, format!("expected `{key}=` and a value")));
            }
        }
    }
    if !ships[class].is_ship() && !seen.contains(&"from") {
        return Err(words
            .fault(words.line, "a missile or a drone needs `from=` and the letter of its ship"));
    }
    if craft.body.is_active && (ships[class].active.is_none() || craft.body.damage.sensors) {
        return Err(
            words.fault(words.line, format!("{name} is active, but has no working active sensors"))
        );
    }
    if craft.body.is_still && craft.used.points.mp > 0 {
        return Err(words.fault(words.line, format!("{name} has spent MP, so it is not still")));
    }
    state.add(craft);
    Ok(())
}

fn flag<'a>(craft: &'a mut Craft, key: &str) -> Option<&'a mut bool> {
    match key {
        "active" => Some(&mut craft.body.is_active),
        "still" => Some(&mut craft.body.is_still),
        "roused" => Some(&mut craft.is_roused),
        "switched" => Some(&mut craft.used.switch),
        "holding" => Some(&mut craft.used.hold),
        _ => None,
    }
}

fn set(words: &Words<'_>, craft: &mut Craft, key: &str, value: &str) -> Result<(), PositionError> {
    let (game, body) = (words.game, &mut craft.body);
    let class = &game.ships[body.class];
    let launch = body.launch.unwrap_or(Launch { by: body.name, age: 0 });
    match key {
        "from" => body.launch = Some(Launch { by: words.name(value)?, ..launch }),
        "age" => {
            let oldest = game.moves(body.class).map_or(u8::MAX, |moves| moves - 1);
            body.launch = Some(Launch { age: words.count(value, 0, oldest)?, ..launch });
        }
        "home" => craft.quarry = Some(words.name(value)?),
        "hull" => body.damage.hull = class.hull - words.count(value, 1, class.hull)?,
        "power" => body.damage.power = class.power - words.count(value, 1, class.power)?,
        "screen" => body.screen = words.count(value, 0, class.screen)?,
        "drill" => body.drill = words.count(value, 0, game.most_drill(body))?,
        "launches" => body.launches = words.count(value, 0, u8::MAX)?,
        "spent" => craft.used.points = words.points(value, class.allowance)?,
        "out" => {
            let (systems, is_active) = (game.systems(body).collect::<Vec<_>>(), body.is_active);
            for item in value.split(',') {
                body.set_out(
                    systems[words.choose(item, systems.iter().map(ToString::to_string))?],
                    true,
                );
            }
            // So that the contradiction is reported, whichever word comes first.
            body.is_active = is_active;
        }
        "fired" => {
            for item in value.split(',') {
                let index =
                    words.choose(item, class.mounts.iter().map(|(mount, _)| mount.to_string()))?;
                craft.used.mounts.set(class.mounts[index].0, true);
            }
        }
        "stores" => {
            let mut listed = Vec::new();
            for item in value.split(',') {
                let halves = item.split_once(':');
                let (kind, count) =
                    halves.ok_or_else(|| words.fault(item, "expected `KIND:COUNT`"))?;
                let slot = words
                    .choose(kind, class.stores.iter().map(|store| game.ships.store(store.0).0))?;
                if listed.contains(&slot) {
                    return Err(words.fault(kind, format!("`{kind}` is given twice")));
                }
                listed.push(slot);
                craft.stores[slot] = words.count(count, 0, class.stores[slot].1)?;
            }
        }
        _ => {
            let way = Way::named(key).unwrap_or(Way::Down);
            let paid = words.points(value, game.climb)?;
            let cause = if body.climb.is_some() {
                "it cannot both climb and dive".to_owned()
            } else if paid.mp == 0 || paid == game.climb {
                format!("a {key} under way has 1 MP paid at least, but not all of {}", game.climb)
            } else if !SPACE.levels().contains(&(body.at.level + way.sign())) {
                format!("it would {key} out of space")
            } else {
                body.climb = Some(Climb { way, paid });
                return Ok(());
            };
            return Err(words.fault(value, cause));
        }
    }
    Ok(())
}
