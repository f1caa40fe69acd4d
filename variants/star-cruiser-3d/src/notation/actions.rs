//! An action is the letter of a craft and its order, or else `engage` or `end`.

use strata_sdk::geometry::hex::{Facing, Point};
use strata_sdk::words::Keyword;
use strata_sdk::{Refusal, names};

use crate::action::{Deed, Errand, Gun, Order};
use crate::craft::{Craft, Way};
use crate::name::Name;
use crate::ships::{Arc, Store};
use crate::space::{SPACE, read_facing};
use crate::{Plot, StarCruiser};

pub(crate) fn write_action(game: &StarCruiser, deed: Deed) -> String {
    let (name, order) = match deed {
        Deed::Order(name, order) => (name, order),
        Deed::Engage => return "engage".to_owned(),
        Deed::End => return "end".to_owned(),
    };
    match order {
        Order::Sensors { active } => {
            format!("{name} {}", if active { "active" } else { "passive" })
        }
        Order::Move { to, facing: Some(facing) } => format!("{name} {to} {facing}"),
        Order::Move { to, facing: None } => format!("{name} {to}"),
        Order::Climb(way) => format!("{name} {way}"),
        Order::Level => format!("{name} level"),
        Order::Launch { class, errand } => {
            let launch = format!("{name} launch {}", game.ships[class].id);
            match errand {
                Some(Errand::Home(quarry)) => format!("{launch} {quarry}"),
                Some(Errand::Fly(to)) => format!("{launch} {to}"),
                None => launch,
            }
        }
        Order::Home(quarry) => format!("{name} home {quarry}"),
        Order::Fire { gun: Some(gun), at } => format!("{name} fire {} {at}", gun_word(game, gun)),
        Order::Fire { gun: None, at } => format!("{name} fire {at}"),
        Order::Hold => format!("{name} hold"),
    }
}

pub(crate) fn gun_word(game: &StarCruiser, gun: Gun) -> String {
    match gun {
        Gun::Mount(mount) => mount.to_string(),
        Gun::Stored(weapon) => game.ships[weapon].id.clone(),
        Gun::Warhead => "warhead".to_owned(),
    }
}

/// What `text` asks for, legal or not.
pub(crate) fn read_action(game: &StarCruiser, plot: &Plot, text: &str) -> Result<Deed, Refusal> {
    // `( 3, 0, +1 )` is one word. A refusal may quote a word, so none keeps a control character.
    let tight = text
        .replace(|c: char| c.is_control() || "()".contains(c), " ")
        .split(',')
        .map(str::trim)
        .collect::<Vec<_>>()
        .join(",");
    let words: Vec<&str> = tight.split_whitespace().collect();
    match names::find(&tight, ["engage", "end"]) {
        Some(0) => return Ok(Deed::Engage),
        Some(_) => return Ok(Deed::End),
        None => {}
    }
    let own = || plot.own.iter().map(|craft| craft.name().to_string());
    let found =
        words.split_first().and_then(|(first, rest)| Some((names::find(first, own())?, rest)));
    let Some((index, rest)) = found else {
        let letters = names::one_of(&own().collect::<Vec<_>>());
        return Err(Refusal::new(format!(
            "an action is `engage`, `end`, or an order that starts with {letters}"
        )));
    };
    let craft = &plot.own[index];
    Ok(Deed::Order(craft.name(), Reader { game, plot, craft }.order(rest)?))
}

struct Reader<'a> {
    game: &'a StarCruiser,
    plot: &'a Plot,
    craft: &'a Craft,
}

impl Reader<'_> {
    fn order(&self, words: &[&str]) -> Result<Order, Refusal> {
        let Some((verb, rest)) = words.split_first() else { return Err(self.usage()) };
        Ok(match (verb.to_lowercase().as_str(), rest) {
            ("active", []) => Order::Sensors { active: true },
            ("passive", []) => Order::Sensors { active: false },
            ("climb" | "up", []) => Order::Climb(Way::Up),
            ("dive" | "down", []) => Order::Climb(Way::Down),
            ("level", []) => Order::Level,
            ("launch", _) => self.launch(rest)?,
            ("home", [quarry]) => Order::Home(self.contact(quarry)?),
            ("fire", [at]) => Order::Fire { gun: None, at: self.contact(at)? },
            ("fire", [gun, at]) => Order::Fire { gun: Some(self.gun(gun)?), at: self.contact(at)? },
            ("hold", []) => Order::Hold,
            ("to" | "move", _) => self.course(rest)?,
            _ => self.course(words)?,
        })
    }

    /// A place with or without a facing, a facing alone, or one manoeuvre such as `ahead 3`.
    fn course(&self, words: &[&str]) -> Result<Order, Refusal> {
        let body = &self.craft.body;
        let facing = |word| read_facing(word).map_err(Refusal::new);
        let (to, facing) = match *words {
            [place] if place.contains(',') => (self.point(place)?, None),
            [place, way] if place.contains(',') => (self.point(place)?, Some(facing(way)?)),
            [way] if read_facing(way).is_ok() => (body.at, Some(facing(way)?)),
            [verb] => self.manoeuvre(verb, 1)?,
            [verb, count] => self.manoeuvre(verb, count.parse().map_err(|_| self.usage())?)?,
            _ => return Err(self.usage()),
        };
        let cheapest = || SPACE.contains(to).then(|| self.game.course(body, to, None).facing)?;
        Ok(Order::Move { to, facing: facing.or_else(cheapest) })
    }

    fn manoeuvre(&self, verb: &str, count: u8) -> Result<(Point, Option<Facing>), Refusal> {
        let verb = names::find(verb, ["ahead", "left", "right"]).ok_or_else(|| self.usage())?;
        let Some(facing) = self.craft.body.facing else {
            return Err(Refusal::by_rule("SC-10", "a missile or a drone has no facing"));
        };
        let at = self.craft.body.at;
        Ok(match verb {
            0 => (
                Point { hex: (0..count).fold(at.hex, |hex, _| hex.step(facing)), ..at },
                Some(facing),
            ),
            1 => (at, Some(facing.turned(-i32::from(count)))),
            _ => (at, Some(facing.turned(count.into()))),
        })
    }

    /// Without a level, it is the craft's own.
    fn point(&self, word: &str) -> Result<Point, Refusal> {
        let on_level = || format!("{word},{}", self.craft.body.at.level).parse();
        word.parse().or_else(|error| on_level().map_err(|_| Refusal::new(format!("{error}"))))
    }

    /// Without a kind, it is the first that the ship has and that will do.
    fn launch(&self, words: &[&str]) -> Result<Order, Refusal> {
        let ships = &self.game.ships;
        let remotes: Vec<_> = ships.ids().filter(|&class| !ships[class].is_ship()).collect();
        let ids = || remotes.iter().map(|&class| &ships[class].id);
        let (kind, errand) = match words.split_last() {
            Some((last, kind)) if last.contains(',') => {
                (kind, Some(Errand::Fly(self.point(last)?)))
            }
            Some((last, kind)) if last.chars().count() == 1 => {
                (kind, Some(Errand::Home(self.contact(last)?)))
            }
            _ => (words, None),
        };
        let (kind, is_homing) = (kind.join("-"), matches!(errand, Some(Errand::Home(_))));
        let class = if kind.is_empty() {
            let mut carried = self.game.remotes(self.craft);
            let lack = if is_homing { "no missile" } else { "nothing" };
            carried.find(|&class| !is_homing || ships[class].is_missile()).ok_or_else(|| {
                Refusal::by_rule("SC-21", format!("{} has {lack} to launch", self.craft.name()))
            })?
        } else {
            names::find(&kind, ids()).map(|index| remotes[index]).ok_or_else(|| {
                let advice = names::suggest(&kind, ids());
                Refusal::new(format!("`{kind}` is no missile or drone; {advice}"))
            })?
        };
        Ok(Order::Launch { class, errand })
    }

    /// An arc alone stands for its first free mount.
    fn gun(&self, word: &str) -> Result<Gun, Refusal> {
        let Self { game, plot, craft } = *self;
        let class = &game.ships[craft.body.class];
        let stored = class.stores.iter().filter_map(|&(store, _)| match store {
            Store::Weapon(weapon) => Some(Gun::Stored(weapon)),
            Store::Remote(_) => None,
        });
        let guns: Vec<Gun> =
            class.mounts.iter().map(|&(mount, _)| Gun::Mount(mount)).chain(stored).collect();
        let words = || guns.iter().map(|&gun| gun_word(game, gun));
        let mut free_first =
            game.free_guns(plot, craft).map(|(gun, _)| gun).chain(guns.iter().copied());
        let is_in_arc =
            |gun: &Gun| matches!(gun, Gun::Mount(mount) if Arc::named(word) == Some(mount.arc));
        let found = names::find(word, words())
            .map(|index| guns[index])
            .or_else(|| free_first.find(is_in_arc));
        found.ok_or_else(|| {
            Refusal::new(format!(
                "{} has no `{word}`; {}",
                craft.name(),
                names::suggest(word, words())
            ))
        })
    }

    fn contact(&self, word: &str) -> Result<Name, Refusal> {
        let letters: Vec<_> =
            self.plot.contacts.iter().map(|contact| contact.name.to_string()).collect();
        let found = names::find(word, &letters).map(|index| self.plot.contacts[index].name);
        found.ok_or_else(|| {
            Refusal::new(format!(
                "`{word}` is no enemy contact; {}",
                names::suggest(word, &letters)
            ))
        })
    }

    fn usage(&self) -> Refusal {
        let (name, at) = (self.craft.name(), self.craft.body.at);
        let orders = if self.craft.body.is_ship() {
            "and a facing, `ahead 3`, `left`, `right`, `climb`, `dive`, `level`, `active`, `passive`, \
             `launch KIND [CONTACT or PLACE]`, `fire [MOUNT] CONTACT` or `hold`"
        } else {
            "or `climb`, `dive`, `home CONTACT`, `active`, `passive`, `fire CONTACT` or `hold`"
        };
        Refusal::new(format!("after `{name}` comes a place such as `{at}` {orders}"))
    }
}
