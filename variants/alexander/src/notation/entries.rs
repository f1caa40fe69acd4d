//! The line of one piece or structure in a position: its square, and then keys in any order.

use std::ops::RangeInclusive;

use strata_sdk::words::{Keyword, is_word};
use strata_sdk::{PositionError, names};

use crate::grid::{Size, Spot, Way};
use crate::holdings::{Battery, City, Post, Production};
use crate::kinds::{Domain, Kind, Project};
use crate::piece::{Berth, Exposure, Id, Job, MOST_ATTACKS, MOVE, Order, Piece, Task, Today};
use crate::sheet::Sheet;
use crate::side::Side;
use crate::specs::Specs;

type Read<T> = Result<T, PositionError>;

/// The keys that each give a piece its standing order.
const ORDERS: [&str; 7] = ["go", "road", "patrol", "home", "explore", "sentry", "load"];

pub(super) struct Entry<'s, 'a> {
    sheet: &'s Sheet<'a>,
    size: Size,
    pub(super) at: Spot,
    /// The words that have not been taken yet.
    words: Vec<&'a str>,
    /// The keys that were looked for, to suggest in place of one that is left over.
    keys: Vec<&'static str>,
    /// Those that were found.
    taken: Vec<&'static str>,
}

impl<'s, 'a> Entry<'s, 'a> {
    /// `words` starts with the word before the square.
    pub(super) fn new(sheet: &'s Sheet<'a>, size: Size, words: &[&'a str]) -> Read<Self> {
        let [_, square, rest @ ..] = words else {
            return Err(sheet.fault(words[0], "a square must follow this, such as `b3`"));
        };
        let at = size.read(square).map_err(|cause| sheet.fault(square, cause))?;
        Ok(Self { sheet, size, at, words: rest.to_vec(), keys: Vec::new(), taken: Vec::new() })
    }

    /// Fails on any word that nothing has taken.
    pub(super) fn finish(&self) -> Read<()> {
        let Some(word) = self.words.first() else { return Ok(()) };
        let key = word.split('=').next().unwrap_or(word);
        let is_among = |keys: &[&str]| keys.iter().any(|known| is_word(key, known));
        let advice = if is_among(&self.taken) {
            "it is given twice".to_owned()
        } else if is_among(&ORDERS) && self.taken.iter().any(|key| ORDERS.contains(key)) {
            "a piece has one order".to_owned()
        } else if self.keys.is_empty() {
            "nothing follows the square".to_owned()
        } else {
            names::suggest(key, &self.keys)
        };
        Err(self.sheet.fault(word, format!("`{}` is out of place; {advice}", word.escape_debug())))
    }

    fn flag(&mut self, key: &'static str) -> bool {
        self.keys.push(key);
        let index = self.words.iter().position(|word| is_word(word, key));
        index.map(|index| self.take(key, index)).is_some()
    }

    fn value(&mut self, key: &'static str) -> Option<&'a str> {
        self.keys.push(key);
        let has_key =
            |word: &&str| word.split_once('=').is_some_and(|(first, _)| is_word(first, key));
        let index = self.words.iter().position(has_key)?;
        Some(&self.take(key, index)[key.len() + 1..])
    }

    fn take(&mut self, key: &'static str, index: usize) -> &'a str {
        self.taken.push(key);
        self.words.remove(index)
    }

    pub(super) fn number<N>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<N>,
        usual: N,
    ) -> Read<N>
    where
        N: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        self.value(key).map_or(Ok(usual), |word| self.sheet.number(word, range))
    }

    /// Values with commas between them; none if the key is left out.
    fn list<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Read<Vec<T>> {
        let words = self.value(key).into_iter().flat_map(|value| value.split(','));
        words.map(|word| read(word).map_err(|cause| self.sheet.fault(word, cause))).collect()
    }

    fn one<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Read<Option<T>> {
        self.value(key)
            .map(|word| read(word).map_err(|cause| self.sheet.fault(word, cause)))
            .transpose()
    }

    pub(super) fn kind(&mut self, key: &'static str) -> Read<Option<Kind>> {
        self.one(key, |word| Kind::lookup(word, "kind of piece"))
    }

    pub(super) fn kinds(&mut self, key: &'static str) -> Read<Vec<Kind>> {
        self.list(key, |word| Kind::lookup(word, "kind of piece"))
    }

    /// Whose the thing is that `viewer` remembers. With one enemy, that need not be said. An error that it is
    /// missing points at `topic`.
    pub(super) fn enemy(&mut self, viewer: Side, sides: usize, topic: &str) -> Read<Side> {
        let mut enemies = Side::first(sides).filter(|&side| side != viewer);
        let named = self.one("of", |word| {
            let side = read_side(word, sides)?;
            if side == viewer { Err(format!("expected an enemy of {viewer}'s")) } else { Ok(side) }
        })?;
        let missing = || self.sheet.fault(topic, "`of=` is missing: say which side's it is");
        named.or(enemies.next().filter(|_| sides == 2)).ok_or_else(missing)
    }

    pub(super) fn id(&mut self, key: &'static str) -> Read<Option<Id>> {
        self.one(key, |word| {
            Id::named(word).ok_or(format!("expected a number from 1 to {}", Id::MOST))
        })
    }

    fn spot(&mut self, key: &'static str) -> Read<Option<Spot>> {
        let size = self.size;
        self.one(key, |word| size.read(word))
    }

    fn facing(&mut self) -> Read<Option<Way>> {
        self.one("facing", |word| Way::lookup(word, "facing"))
    }

    pub(super) fn city(mut self) -> Read<City> {
        let city = City {
            production: self.one("builds", read_production)?,
            done: self.number("done", 0..=200, 0)?,
            rally: self.spot("rally")?.filter(|&rally| rally != self.at),
        };
        self.finish().map(|()| city)
    }

    /// `None` for what has no owner.
    pub(super) fn post(mut self, specs: &Specs, project: Project) -> Read<Option<Post>> {
        let (least, most) = (specs.battery_range, specs.battery_longest_range);
        let post = match project {
            Project::Dump => {
                Post::Dump { fuel: self.number("fuel", 1..=u8::MAX, specs.dump_fuel)? }
            }
            Project::Battery => Post::Battery(Battery {
                facing: self.facing()?.unwrap_or(Way::North),
                range: self.number("range", least..=most, least)?,
                holds: self.flag("holds"),
                has_fired: self.flag("fired"),
            }),
            Project::Radar => Post::Radar,
            Project::Flak => Post::Flak,
            _ => return self.finish().map(|()| None),
        };
        self.finish().map(|()| Some(post))
    }

    pub(super) fn piece(mut self, specs: &Specs, id: Id, kind: Kind) -> Read<Piece> {
        let (class, mut piece) = (&specs[kind], Piece::new(specs, id, kind, self.at));
        piece.berth = match self.id("in")? {
            Some(container) => Berth::Aboard(container),
            None if kind.domain() == Domain::Air && self.flag("aloft") => Berth::Aloft,
            None => Berth::Surface,
        };
        piece.hits = self.number("hits", 1..=class.hits, class.hits)?;
        piece.fuel = self.number("fuel", piece.is_aloft().into()..=class.fuel, class.fuel)?;
        piece.spare = self.number("spare", 0..=class.spare_fuel, class.spare_fuel)?;
        piece.today = Today {
            spent: self.number("spent", 0..=u8::MAX, 0)?.min(MOVE * (class.moves + 1)),
            steps: self.number("steps", 0..=u8::MAX, 0)?,
            attacks: self.number("attacks", 0..=MOST_ATTACKS, 0)?,
            has_shelled: self.flag("shelled"),
            rests: self.flag("rests"),
        };
        piece.exposure = Exposure {
            is_shown: kind.is_stealthy() && self.flag("shown"),
            has_dropped: matches!(kind, Kind::Ranger | Kind::Spy) && self.flag("dropped"),
        };
        if kind == Kind::Engineer && piece.berth == Berth::Surface {
            piece.job = self.job()?;
        }
        if kind.domain() != Domain::Store {
            piece.leader = self.id("with")?.unwrap_or(id);
            piece.order = if piece.is_leader() { self.order()? } else { None };
        }
        self.finish().map(|()| piece)
    }

    fn job(&mut self) -> Read<Option<Job>> {
        let project = self.one("builds", |word| Project::lookup(word, "work of an engineer"))?;
        let job = |project| {
            Ok(Job { project, facing: self.facing()?, done: self.number("done", 0..=200, 0)? })
        };
        project.map(job).transpose()
    }

    fn order(&mut self) -> Read<Option<Order>> {
        let size = self.size;
        let patrol = |word: &str| {
            let (to, back) = word.split_once(',').ok_or("expected two squares, such as `b3,f3`")?;
            Ok(Task::Patrol { to: size.read(to)?, back: size.read(back)? })
        };
        let task = if let Some(to) = self.spot("go")? {
            Task::Go(to)
        } else if let Some(to) = self.spot("road")? {
            Task::Road(to)
        } else if let Some(patrol) = self.one("patrol", patrol)? {
            patrol
        } else {
            let plain = [
                ("home", Task::Home),
                ("explore", Task::Explore),
                ("sentry", Task::Sentry),
                ("load", Task::Load),
            ];
            let Some((_, task)) = plain.into_iter().find(|(key, _)| self.flag(key)) else {
                return Ok(None);
            };
            task
        };
        let mut route = self.list("via", |word| size.read(word))?;
        route.reverse();
        Ok(Some(Order { task, route, is_halted: self.flag("halted") }))
    }
}

/// One of the first `sides`.
pub(super) fn read_side(word: &str, sides: usize) -> Result<Side, String> {
    match Side::lookup(word, "side")? {
        side if (side as usize) < sides => Ok(side),
        side => Err(format!("{side} does not play, since `sides` is {sides}")),
    }
}

fn read_production(word: &str) -> Result<Production, String> {
    word.parse().or_else(|_| Kind::lookup(word, "product of a city").map(Production::Of))
}
