//! Reading a position.

use std::collections::BTreeSet;

use strata_sdk::words::{Keyword, Words, is_word};
use strata_sdk::{Memory, PositionError, Seats, names};

use super::entries::{Entry, read_side};
use super::soundness;
use crate::contacts::{Contact, Report, Seen};
use crate::grid::{Plane, Spot};
use crate::kinds::{Kind, Layer, Project};
use crate::options::MOST_DAYS;
use crate::piece::Id;
use crate::rules::DAYS_WITHOUT_A_CITY;
use crate::sheet::{Sheet, read_drawing};
use crate::side::Side;
use crate::square::Square;
use crate::{Alexander, State};

type Read<T = ()> = Result<T, PositionError>;

/// What may follow a side's name, besides a kind of piece or structure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Words)]
enum Topic {
    City,
    Knows,
    Chart,
    Recalls,
    Saw,
    Met,
    Inspected,
    Homeless,
    Numbered,
}

/// The world that a position draws, or else the one that the game's map does.
pub(crate) fn world_of(game: &Alexander, sheet: &Sheet<'_>) -> Read<Plane<Square>> {
    match (sheet.once("map")?, game.world.drawn()) {
        (Some(line), _) => read_drawing(sheet, line[0], &line[1..], None, game.sides()),
        (None, Some(world)) => Ok(world.clone()),
        (None, None) => Err(PositionError::new("a position needs a `map`, with its rows under it")),
    }
}

pub(crate) fn read_position(game: &Alexander, text: &str) -> Read<State> {
    let sheet = Sheet::new(text);
    sheet.check_format()?;
    let world = world_of(game, &sheet)?;
    let mut reader = Reader {
        game,
        sheet: &sheet,
        state: State::new(world, game.sides()),
        pieces: Vec::new(),
        numbered: vec![None; game.sides()],
    };
    reader.time()?;
    let is_general = |line: &&Vec<&str>| {
        ["format", "map", "day"].iter().any(|word| Sheet::starts_with(line, word))
    };
    let lines = sheet.lines.iter().filter(|line| !is_general(line)).map(|line| reader.split(line));
    let mut lines = lines.collect::<Read<Vec<_>>>()?;
    refuse_repeats(&sheet, &lines)?;
    // What there is comes before what is remembered of it.
    lines.sort_by_key(|&(_, topic, _)| topic);
    for &(side, topic, words) in lines.iter().filter(|(_, topic, _)| *topic != Some(Topic::Met)) {
        reader.line(side, topic, words)?;
    }
    reader.place_pieces()?;
    reader.state.survey(&game.specs);
    reader.date_contacts(lines.iter().filter(|(_, topic, _)| *topic == Some(Topic::Met)))?;
    reader.find_who_is_out(&lines)?;
    let mut state = reader.state;
    state.outcome = game.judge(&state);
    Ok(state)
}

/// A side, a topic unless it is a piece or a structure, and the words from that on.
type Line<'s, 'a> = (Side, Option<Topic>, &'s [&'a str]);

/// A second line on the same matter would overrule the first without a word.
fn refuse_repeats(sheet: &Sheet<'_>, lines: &[Line<'_, '_>]) -> Read {
    let mut matters = BTreeSet::new();
    for &(side, topic, words) in lines {
        let (topic, particulars) = match topic {
            Some(Topic::Knows | Topic::Chart) => (Topic::Chart, 0),
            Some(topic @ (Topic::Homeless | Topic::Numbered)) => (topic, 0),
            Some(Topic::City) => (Topic::City, 1),
            Some(Topic::Saw) => (Topic::Saw, 2),
            _ => continue,
        };
        let which: Vec<_> = words[1..].iter().take(particulars).map(|w| w.to_lowercase()).collect();
        if !matters.insert((side.seat(), topic, which)) {
            return Err(sheet.fault(words[0], "an earlier line gives this already"));
        }
    }
    Ok(())
}

struct Reader<'s, 'a> {
    game: &'s Alexander,
    sheet: &'s Sheet<'a>,
    state: State,
    /// Each with the word that an error points at.
    pieces: Vec<(Side, Kind, Entry<'s, 'a>, &'a str)>,
    numbered: Vec<Option<u16>>,
}

impl<'s, 'a> Reader<'s, 'a> {
    fn time(&mut self) -> Read {
        let (day, side) = match self.sheet.once("day")? {
            None => return Ok(()),
            Some([_, day]) => (day, Side::Red),
            Some([_, day, side]) => (day, self.side(side)?),
            Some(line) => return Err(self.sheet.fault(line[0], "expected such as `day 12 red`")),
        };
        self.state.set_time(self.sheet.number(day, 1..=MOST_DAYS + 1)?, side);
        Ok(())
    }

    fn word<W: Keyword>(&self, word: &str, what: &str) -> Read<W> {
        W::lookup(word, what).map_err(|cause| self.sheet.fault(word, cause))
    }

    fn side(&self, word: &str) -> Read<Side> {
        read_side(word, self.game.sides()).map_err(|cause| self.sheet.fault(word, cause))
    }

    fn split(&self, line: &'s [&'a str]) -> Read<Line<'s, 'a>> {
        Side::named(line[0]).filter(|_| line.len() > 1).ok_or_else(|| {
            self.sheet.fault(line[0], "expected `day`, `map`, or a line such as `red army b3`")
        })?;
        Ok((self.side(line[0])?, Topic::named(line[1]), &line[1..]))
    }

    fn entry(&self, words: &[&'a str]) -> Read<Entry<'s, 'a>> {
        Entry::new(self.sheet, self.state.size(), words)
    }

    /// A line such as `saw air b3`: the word after the topic, and the rest.
    fn detailed<W: Keyword>(&self, words: &[&'a str], what: &str) -> Read<(W, Entry<'s, 'a>)> {
        let word = words
            .get(1)
            .ok_or_else(|| self.sheet.fault(words[0], format!("a {what} must follow this")))?;
        Ok((self.word(word, what)?, self.entry(&words[1..])?))
    }

    fn line(&mut self, side: Side, topic: Option<Topic>, words: &[&'a str]) -> Read {
        let Some(topic) = topic else { return self.thing(side, words) };
        match (topic, &words[1..]) {
            (Topic::City, _) => self.city(side, words)?,
            (Topic::Knows, [all]) if is_word(all, "all") => {
                let world = &self.state.world;
                self.state.views[side].chart = Memory::of(Plane::new(world.grid(), |spot| {
                    Square { mine: None, ..world[spot] }
                }));
            }
            (Topic::Chart, rows) => {
                self.state.views[side].chart = Memory::of(read_drawing(
                    self.sheet,
                    words[0],
                    rows,
                    Some(self.state.size()),
                    self.game.sides(),
                )?);
            }
            (Topic::Homeless, [days]) => {
                self.state.views[side].homeless =
                    self.sheet.number(days, 0..=DAYS_WITHOUT_A_CITY)?;
            }
            (Topic::Numbered, [last]) => {
                self.numbered[side] = Some(self.sheet.number(last, 0..=Id::MOST as u16)?);
            }
            (Topic::Recalls, _) => self.recollection(side, words)?,
            (Topic::Saw | Topic::Inspected, _) => self.sighting(side, topic, words)?,
            _ => {
                return Err(self
                    .sheet
                    .fault(words[0], "expected `knows all`, or such as `homeless 3`"));
            }
        }
        let view = &self.state.views[side];
        let is_false =
            |spot| view.chart[spot].is_city_of(side) && !self.state.world[spot].is_city_of(side);
        match view.size().spots().filter(|_| topic == Topic::Chart).find(|&spot| is_false(spot)) {
            Some(spot) => Err(self
                .sheet
                .fault(words[0], format!("the map has no city of {side}'s at {spot}"))),
            None => Ok(()),
        }
    }

    fn city(&mut self, side: Side, words: &[&'a str]) -> Read {
        let entry = self.entry(words)?;
        let (at, city) = (entry.at, entry.city()?);
        if !self.state.world[at].is_city_of(side) {
            return Err(self
                .sheet
                .fault(words[1], format!("the map has no city of {side}'s there")));
        }
        let is_port = self.state.size().around(at).any(|by| self.state.world[by].is_water());
        if city.product().is_some_and(|kind| kind.domain() == crate::kinds::Domain::Sea) && !is_port
        {
            return Err(self.sheet.fault(words[1], "only a port builds ships"));
        }
        if let Some(kind) =
            city.product().filter(|&kind| self.game.options.lack(side) == Some(kind))
        {
            let cause =
                format!("AL-43: `{side}-lacks` is `{kind}`, so this city cannot build that");
            return Err(self.sheet.fault(words[1], cause));
        }
        self.state.views[side].cities.insert(at, city);
        Ok(())
    }

    fn thing(&mut self, side: Side, words: &[&'a str]) -> Read {
        let name = words[0];
        if let Some(kind) = Kind::named(name) {
            self.pieces.push((side, kind, self.entry(words)?, name));
            return Ok(());
        }
        let Some(project) = Project::named(name) else {
            let known = Kind::all().map(Kind::word).chain(Project::all().map(Project::word));
            let advice = names::suggest(name, known.chain(Topic::all().map(Topic::word)));
            return Err(self.sheet.fault(
                name,
                format!("`{}` is no piece or structure; {advice}", name.escape_debug()),
            ));
        };
        let entry = self.entry(words)?;
        let (at, post) = (entry.at, entry.post(&self.game.specs, project)?);
        let square = &mut self.state.world[at];
        match post {
            _ if square.is_city() => {
                return Err(self.sheet.fault(name, "nothing is built in a city"));
            }
            None if project == Project::Mine && square.mine.is_none() => square.mine = Some(side),
            None if project == Project::Mine => {
                return Err(self.sheet.fault(name, "the square has a mine already"));
            }
            None => {
                return Err(self
                    .sheet
                    .fault(name, "roads, bridges and canals are drawn on the map"));
            }
            Some(_) if square.is_water() || square.work.is_some() => {
                return Err(self.sheet.fault(name, "it needs land with no other structure"));
            }
            Some(post) => {
                (square.work, square.owner) = (Some(project), Some(side));
                self.state.views[side].posts.insert(at, post);
            }
        }
        Ok(())
    }

    fn recollection(&mut self, side: Side, words: &[&'a str]) -> Read {
        let (project, mut entry) = self.detailed::<Project>(words, "structure")?;
        let enemy = entry.enemy(side, self.game.sides(), words[0])?;
        entry.finish()?;
        let square = &mut self.state.views[side].chart[entry.at];
        match project {
            Project::Mine => square.mine = Some(enemy),
            Project::Dump | Project::Battery | Project::Radar | Project::Flak
                if !square.is_city() =>
            {
                (square.work, square.owner) = (Some(project), Some(enemy));
            }
            _ => {
                return Err(self
                    .sheet
                    .fault(words[1], "that cannot be a structure of the enemy's"));
            }
        }
        Ok(())
    }

    fn sighting(&mut self, side: Side, topic: Topic, words: &[&'a str]) -> Read {
        let (layer, mut entry) = self.detailed::<Layer>(words, "layer")?;
        let (at, today) = (entry.at, self.state.day());
        let day = entry.number("day", 1..=today, today)?;
        let view = &mut self.state.views[side];
        if topic == Topic::Inspected {
            let pieces = entry.kinds("found")?;
            let enemy = (!pieces.is_empty()).then(|| entry.enemy(side, view.sides, words[0]));
            view.file(Report {
                at,
                layer,
                day,
                side: enemy.transpose()?,
                pieces,
                product: entry.kind("builds")?,
            });
        } else {
            let kind = entry
                .kind("kind")?
                .ok_or_else(|| self.sheet.fault(words[0], "`kind=` is missing"))?;
            let side = entry.enemy(side, view.sides, words[0])?;
            view.contacts.set(
                at,
                layer,
                Some(Contact { side, kind, seen: Seen::On(day), has_dropped: false }),
            );
        }
        entry.finish()
    }

    /// Those without an `id` get the lowest numbers that are left, in the order of their lines.
    fn place_pieces(&mut self) -> Read {
        let mut lines = Vec::new();
        for (side, kind, mut entry, name) in std::mem::take(&mut self.pieces) {
            lines.push((entry.id("id")?, side, kind, entry, name));
        }
        lines.sort_by_key(|(id, ..)| id.is_none());
        let mut placed: Vec<(Side, Id, &str)> = Vec::new();
        for (id, side, kind, entry, name) in lines {
            let forces = &mut self.state.views[side].forces;
            let id = id.or_else(|| forces.free_id()).filter(|&id| forces.get(id).is_none());
            let id = id.ok_or_else(|| {
                self.sheet.fault(name, format!("another of {side}'s pieces has its number"))
            })?;
            forces.add(entry.piece(&self.game.specs, id, kind)?);
            placed.push((side, id, name));
        }
        for side in self.state.sides() {
            let forces = &mut self.state.views[side].forces;
            forces.numbered = self.numbered[side].unwrap_or(forces.highest_number());
        }
        soundness::check(self.game, &mut self.state, &placed)
            .map_err(|(name, cause)| self.sheet.fault(name, cause))
    }

    /// AL-47: no line says who is out, since those are the sides that are beaten.
    fn find_who_is_out(&mut self, lines: &[Line<'s, 'a>]) -> Read {
        let views = self.state.views.iter();
        let beaten = views.filter(|view| view.has_many_enemies() && view.is_beaten());
        let out: Seats = beaten.map(|view| view.side.seat()).collect();
        self.state.set_out(out);
        let mut things = lines.iter().filter(|(_, topic, _)| topic.is_none());
        if let Some((side, _, words)) = things.find(|(side, ..)| out.contains(side.seat())) {
            let cause =
                format!("AL-47: {side} is beaten (AL-7), so it is out and has nothing left");
            return Err(self.sheet.fault(words[0], cause));
        }
        let side = self.state.to_move();
        if out.contains(side.seat()) && self.game.judge(&self.state).is_none() {
            let cause = format!("AL-47: {side} is out, so a `day` line must name another side");
            return Err(match self.sheet.once("day")? {
                Some([.., last]) => self.sheet.fault(last, cause),
                _ => PositionError::new(cause),
            });
        }
        Ok(())
    }

    /// Only the contacts that a `met` line names are new.
    fn date_contacts<'l>(&mut self, lines: impl Iterator<Item = &'l Line<'s, 'a>>) -> Read
    where
        's: 'l,
    {
        let mut met: Vec<(Side, Spot, Layer)> = Vec::new();
        for &(side, _, words) in lines {
            let (layer, entry) = self.detailed::<Layer>(words, "layer")?;
            entry.finish()?;
            met.push((side, entry.at, layer));
        }
        for side in self.state.sides() {
            let contacts = &mut self.state.views[side].contacts;
            for (at, layer, contact) in
                contacts.iter().filter(|(.., one)| one.is_in_sight()).collect::<Vec<_>>()
            {
                let seen = if met.contains(&(side, at, layer)) { Seen::Newly } else { Seen::Now };
                contacts.set(at, layer, Some(Contact { seen, ..contact }));
            }
        }
        Ok(())
    }
}
