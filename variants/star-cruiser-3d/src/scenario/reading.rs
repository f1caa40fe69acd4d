//! A file of a scenario.

use serde::Deserialize;
use serde::de::IgnoredAny;
use strata_sdk::PositionError;
use strata_sdk::geometry::hex::{Facing, Hex, Point};
use toml::Spanned;

use super::{Destination, Fleet, Region, STOCK, Scenario, Zone};
use crate::file::{File, Prose, Title, Within};
use crate::name::Name;
use crate::ships::{ClassId, Ships};
use crate::side::BySide;
use crate::space::{read_facing, read_point};

const MOST_ZONES: usize = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Sheet {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    title: Title,
    #[serde(default)]
    briefing: Prose,
    turns: Within<1, 100>,
    winning_score: Option<Spanned<Within<1, 120>>>,
    #[serde(default)]
    losses_score: bool,
    intruder: FleetSheet,
    native: FleetSheet,
    #[serde(default)]
    zone: Vec<Spanned<ZoneSheet>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FleetSheet {
    ships: Spanned<Vec<Spanned<String>>>,
    places: Spanned<Vec<Spanned<String>>>,
    facing: Option<Spanned<String>>,
    destination: Option<Spanned<DestinationSheet>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct DestinationSheet {
    name: Title,
    at: Spanned<String>,
    range: Within<0, 12>,
    class: Option<Spanned<String>>,
    ships: Option<Within<1, 26>>,
    #[serde(default)]
    or_last_afloat: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ZoneSheet {
    name: Title,
    at: Spanned<String>,
    range: Within<0, 12>,
    points: Within<1, 20>,
    #[serde(default)]
    except: Vec<Spanned<String>>,
}

impl Scenario {
    /// The stock file that `option` names, or the file that it is the text of.
    pub(crate) fn load(option: &str, ships: &Ships) -> Result<Self, PositionError> {
        let reader = Reader { file: File::of(option, &STOCK), ships };
        let sheet: Sheet = reader.file.parse()?;
        if let Some(extra) = sheet.zone.get(MOST_ZONES) {
            let cause = format!("a scenario has {MOST_ZONES} zones at most");
            return Err(reader.file.fault(extra.span(), cause));
        }
        let (intruder, native) = (&sheet.intruder, &sheet.native);
        let scenario = Self {
            title: sheet.title.0,
            briefing: sheet.briefing.0,
            turns: sheet.turns.count().into(),
            winning_score: sheet.winning_score.as_ref().map(|score| score.get_ref().count().into()),
            losses_score: sheet.losses_score,
            fleets: BySide::from([
                reader.fleet(intruder, native)?,
                reader.fleet(native, intruder)?,
            ]),
            zones: sheet
                .zone
                .iter()
                .map(|zone| reader.zone(zone.get_ref()))
                .collect::<Result<_, _>>()?,
        };
        match sheet.winning_score.filter(|_| !scenario.has_scores()) {
            Some(score) => Err(reader
                .file
                .fault(score.span(), "nothing scores; add a `[[zone]]` or `losses-score = true`")),
            None => Ok(scenario),
        }
    }
}

struct Reader<'a> {
    file: File<'a>,
    ships: &'a Ships,
}

impl Reader<'_> {
    fn fleet(&self, sheet: &FleetSheet, enemy: &FleetSheet) -> Result<Fleet, PositionError> {
        let (ships, places) = (self.classes(sheet.ships.get_ref())?, self.places(sheet)?);
        let letters: usize =
            ships.iter().map(|&class| 1 + usize::from(self.ships[class].channels)).sum();
        if !(1..=Name::PER_SIDE).contains(&letters) {
            let most = Name::PER_SIDE;
            let cause = format!("a side has 1 to {most} ships and channels in all, not {letters}");
            return Err(self.file.fault(sheet.ships.span(), cause));
        }
        if places.len() != ships.len() {
            let (wanted, found) = (ships.len(), places.len());
            let cause = format!("expected a place for each ship: {wanted}, not {found}");
            return Err(self.file.fault(sheet.places.span(), cause));
        }
        let facing: Facing = match &sheet.facing {
            Some(word) => {
                read_facing(word.get_ref()).map_err(|cause| self.file.fault(word.span(), cause))?
            }
            None => middle(&places).bearing(middle(&self.places(enemy)?)),
        };
        let destination = sheet.destination.as_ref().map(|sheet| self.destination(sheet, &ships));
        Ok(Fleet { destination: destination.transpose()?, ships, places, facing })
    }

    fn destination(
        &self,
        spanned: &Spanned<DestinationSheet>,
        fleet: &[ClassId],
    ) -> Result<Destination, PositionError> {
        let sheet = spanned.get_ref();
        let destination = Destination {
            region: self.region(&sheet.name, &sheet.at, sheet.range)?,
            class: self.classes(sheet.class.as_slice())?.pop(),
            ships: sheet.ships.map_or(1, Within::count).into(),
            or_last_afloat: sheet.or_last_afloat,
        };
        let able = fleet.iter().filter(|&&ship| destination.awaits(ship)).count();
        if able < destination.ships {
            let cause = format!("{} must arrive, but the side has {able}", destination.ships);
            return Err(self.file.fault(spanned.span(), cause));
        }
        Ok(destination)
    }

    fn zone(&self, sheet: &ZoneSheet) -> Result<Zone, PositionError> {
        Ok(Zone {
            region: self.region(&sheet.name, &sheet.at, sheet.range)?,
            points: sheet.points.count().into(),
            except: self.classes(&sheet.except)?,
        })
    }

    fn region(
        &self,
        name: &Title,
        at: &Spanned<String>,
        range: Within<0, 12>,
    ) -> Result<Region, PositionError> {
        Ok(Region { name: name.0.clone(), at: self.point(at)?, range: range.count() })
    }

    fn classes(&self, names: &[Spanned<String>]) -> Result<Vec<ClassId>, PositionError> {
        let known: Vec<_> = self.ships.ids().filter(|&class| self.ships[class].is_ship()).collect();
        let ids = known.iter().map(|&class| self.ships[class].id.as_str());
        let find = |name| self.file.find(name, "ship in the `ships` file called", ids.clone());
        names.iter().map(|name| Ok(known[find(name)?])).collect()
    }

    fn places(&self, sheet: &FleetSheet) -> Result<Vec<Point>, PositionError> {
        sheet.places.get_ref().iter().map(|place| self.point(place)).collect()
    }

    fn point(&self, text: &Spanned<String>) -> Result<Point, PositionError> {
        let tight = text.get_ref().replace(' ', "");
        read_point(&tight).map_err(|cause| self.file.fault(text.span(), cause))
    }
}

fn middle(places: &[Point]) -> Hex {
    let mean = |part: fn(Hex) -> i16| {
        let sum: i64 = places.iter().map(|place| i64::from(part(place.hex))).sum();
        (sum / places.len().max(1) as i64) as i16
    };
    Hex::new(mean(|hex| hex.q), mean(|hex| hex.r))
}
