//! From the text of a `pieces` file to its figures, or to an error that points at its place.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use strata_sdk::PositionError;
use strata_sdk::files::TomlFile;
use strata_sdk::words::Keyword;
use toml::Spanned;

use super::{Class, FULL_STRENGTH, Shells, Specs};
use crate::kinds::{Domain, Kind};

const FORMAT: u32 = 1;

/// Any value is read as this, so that one message serves for every wrong number.
type Number = Spanned<toml::Value>;
/// Figures against a kind, or against a whole domain.
type Exceptions = BTreeMap<Spanned<String>, Number>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Number,
    pieces: BTreeMap<Spanned<String>, Entry>,
    shells: ShellsEntry,
    flight: Flight,
    works: Works,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    days: Number,
    moves: Option<Number>,
    hits: Option<Number>,
    fuel: Option<Number>,
    spare_fuel: Option<Number>,
    sight: Option<Number>,
    carries: Option<Number>,
    #[serde(default)]
    shells: bool,
    attack: Option<Number>,
    defence: Option<Number>,
    damage: Option<Number>,
    #[serde(default)]
    attack_against: Exceptions,
    #[serde(default)]
    defence_against: Exceptions,
    #[serde(default)]
    damage_to: Exceptions,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShellsEntry {
    range: Number,
    percent: Number,
    damage: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Flight {
    least_burn: Number,
    refuelling: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Works {
    road_days: Number,
    bridge_days: Number,
    mine_days: Number,
    anti_aircraft_days: Number,
    battery_days: Number,
    radar_days: Number,
    canal_days: Number,
    dump_fuel: Number,
    battery_range: Number,
    battery_longest_range: Number,
    radar_range: Number,
}

pub(super) fn read(text: &str) -> Result<Specs, PositionError> {
    let reader = Reader(TomlFile::new(text));
    let File { pieces, shells, flight, works, .. } = reader.0.parse(FORMAT)?;

    let mut classes = BTreeMap::new();
    for (name, entry) in &pieces {
        let fault = |cause| reader.fault(name.span(), cause);
        let kind = Kind::lookup(name.get_ref(), "kind of piece").map_err(fault)?;
        classes.insert(kind, reader.class(kind, name.span(), entry)?);
    }
    if let Some(kind) = Kind::all().find(|kind| !classes.contains_key(kind)) {
        return Err(PositionError::new(format!("the table `[pieces.{kind}]` is missing")));
    }
    let days = |number| reader.whole(number, 1..=200);
    let battery_range = reader.whole(&works.battery_range, 1..=12)?;
    Ok(Specs {
        classes: classes.into_values().collect(),
        shells: Shells {
            range: reader.whole(&shells.range, 1..=12)?,
            percent: reader.whole(&shells.percent, 0..=100)?,
            damage: reader.whole(&shells.damage, 1..=99)?,
        },
        least_burn: reader.whole(&flight.least_burn, 0..=20)?,
        refuelling: reader.whole(&flight.refuelling, 1..=100)?,
        work_days: [
            days(&works.road_days)?,
            days(&works.bridge_days)?,
            0,
            days(&works.mine_days)?,
            days(&works.anti_aircraft_days)?,
            days(&works.battery_days)?,
            days(&works.radar_days)?,
            days(&works.canal_days)?,
        ],
        dump_fuel: reader.whole(&works.dump_fuel, 1..=100)?,
        battery_range,
        battery_longest_range: reader.whole(&works.battery_longest_range, battery_range..=12)?,
        radar_range: reader.whole(&works.radar_range, 1..=12)?,
    })
}

#[derive(Clone, Copy)]
struct Reader<'a>(TomlFile<'a>);

impl Reader<'_> {
    fn class(self, kind: Kind, name: Range<usize>, entry: &Entry) -> Result<Class, PositionError> {
        let domain = kind.domain();
        // A key that the rules would ignore for this kind is an error, and so is one that it needs.
        let key = |key: &str, given: &Option<Number>, applies, range, usual: Option<u8>| match given
        {
            Some(number) if applies => self.whole(number, range),
            Some(number) => Err(self.fault(number.span(), format!("`{kind}` has no `{key}`"))),
            None if applies => {
                usual.ok_or_else(|| self.fault(name.clone(), format!("`{kind}` needs `{key}`")))
            }
            None => Ok(usual.unwrap_or(0)),
        };
        if entry.shells && !matches!(domain, Domain::Land | Domain::Sea) {
            return Err(self.fault(name, "only land pieces and ships fire shells"));
        }
        let is_mobile = domain != Domain::Store;
        let gives_fuel = matches!(kind, Kind::Tanker | Kind::Tank);
        let has_hold =
            matches!(kind, Kind::Transport | Kind::Submarine | Kind::Carrier | Kind::Bomber);
        let strength = |number: &Number| self.strength(number);
        let damage = |number: &Number| self.whole(number, 1..=99);
        let carries = key("carries", &entry.carries, has_hold, 1..=30, None)?;
        Ok(Class {
            days: self.whole(&entry.days, 1..=200)?,
            moves: key("moves", &entry.moves, is_mobile, 1..=60, None)?,
            hits: key("hits", &entry.hits, domain == Domain::Sea, 1..=99, Some(1))?,
            fuel: key("fuel", &entry.fuel, domain == Domain::Air, 2..=120, None)?,
            spare_fuel: key("spare-fuel", &entry.spare_fuel, gives_fuel, 1..=200, None)?,
            sight: key("sight", &entry.sight, is_mobile, 1..=8, Some(1))?,
            carries: carries.max(kind.carries(Kind::Charge).into()),
            shells: entry.shells,
            attack: self.against(entry.attack.as_ref(), 0, &entry.attack_against, strength)?,
            defence: self.against(entry.defence.as_ref(), 0, &entry.defence_against, strength)?,
            damage: self.against(entry.damage.as_ref(), 1, &entry.damage_to, damage)?,
        })
    }

    /// A figure for each kind of opponent. One for a kind beats one for its domain.
    fn against<T: Copy>(
        self,
        given: Option<&Number>,
        usual: T,
        exceptions: &Exceptions,
        read: impl Fn(&Number) -> Result<T, PositionError>,
    ) -> Result<[T; Kind::COUNT], PositionError> {
        let mut figures = [given.map_or(Ok(usual), &read)?; Kind::COUNT];
        let mut exceptions: Vec<_> = exceptions.iter().collect();
        exceptions.sort_by_key(|(name, _)| Domain::named(name.get_ref()).is_none());
        for (name, number) in exceptions {
            let (figure, word) = (read(number)?, name.get_ref());
            if let Some(domain) = Domain::named(word) {
                let kinds = Kind::all().filter(|kind| kind.domain() == domain);
                kinds.for_each(|kind| figures[kind as usize] = figure);
            } else {
                let kind = Kind::lookup(word, "kind of piece, nor `land`, `ships` or `aircraft`");
                figures[kind.map_err(|cause| self.fault(name.span(), cause))? as usize] = figure;
            }
        }
        Ok(figures)
    }

    fn whole(self, number: &Number, range: RangeInclusive<u8>) -> Result<u8, PositionError> {
        let (value, (least, most)) = (value_of(number), range.into_inner());
        if value.fract() == 0.0 && (least.into()..=most.into()).contains(&value) {
            return Ok(value as u8);
        }
        Err(self.fault(number.span(), format!("expected a whole number from {least} to {most}")))
    }

    fn strength(self, number: &Number) -> Result<u16, PositionError> {
        let hundredths = value_of(number) * f64::from(FULL_STRENGTH);
        if (0.0..=10_000.0).contains(&hundredths) && (hundredths - hundredths.round()).abs() < 1e-6
        {
            return Ok(hundredths.round() as u16);
        }
        Err(self
            .fault(number.span(), "expected a strength from 0 to 100, with two decimals at most"))
    }

    fn fault(self, span: Range<usize>, message: impl Into<String>) -> PositionError {
        self.0.fault(span, message)
    }
}

/// NaN, which is in no range, for a value that is no number.
fn value_of(number: &Number) -> f64 {
    number.get_ref().clone().try_into().unwrap_or(f64::NAN)
}
