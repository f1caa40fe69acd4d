//! A file of ships.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use strata_sdk::PositionError;
use strata_sdk::words::Keyword;
use toml::Spanned;

use super::{
    Arc, Attack, ByAspect, Class, KINDS_OF_STORE, Mount, Picture, Role, STOCK, Ships, Store,
    Weapon, WeaponId,
};
use crate::file::{File, Title, Within, id_of};
use crate::points::Points;

/// Of weapons and classes together.
const MOST_ENTRIES: usize = 200;

type Modifier = Within<-12, 12>;
type Reach = Within<0, 40>;
type Speed = Within<0, 20>;
type Few = Within<1, 20>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheets {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(default)]
    weapon: Vec<WeaponSheet>,
    #[serde(default)]
    missile: Vec<MissileSheet>,
    #[serde(default)]
    drone: Vec<DroneSheet>,
    ship: Vec<ShipSheet>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WeaponSheet {
    name: Spanned<Title>,
    range: Within<0, 20>,
    shots: Few,
    damage: Few,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MissileSheet {
    name: Spanned<Title>,
    mp: Speed,
    mv: Speed,
    moves: Few,
    shots: Few,
    damage: Few,
    targeting: Modifier,
    radiated: Modifier,
    reflected: Modifier,
    profile: Modifier,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DroneSheet {
    name: Spanned<Title>,
    mp: Speed,
    mv: Speed,
    passive: Reach,
    active: Option<Reach>,
    radiated: Modifier,
    reflected: Modifier,
    profile: Modifier,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipSheet {
    name: Spanned<Title>,
    picture: Option<Spanned<String>>,
    mp: Speed,
    mv: Speed,
    passive: Reach,
    active: Option<Reach>,
    radiated: Modifier,
    reflected: Spanned<Vec<Modifier>>,
    profile: Spanned<Vec<Modifier>>,
    #[serde(default)]
    targeting: Modifier,
    #[serde(default)]
    crew: Modifier,
    #[serde(default)]
    alien: bool,
    #[serde(default)]
    armour: Within<0, 10>,
    #[serde(default)]
    screen: Within<0, 10>,
    hull: Within<1, 120>,
    power: Within<1, 120>,
    #[serde(default)]
    parties: Within<0, 12>,
    #[serde(default)]
    mounts: MountSheet,
    #[serde(default)]
    stores: BTreeMap<Spanned<String>, Within<0, 99>>,
    #[serde(default)]
    channels: Within<0, 12>,
    #[serde(default)]
    points: Within<0, 120>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MountSheet {
    bow: Vec<Spanned<String>>,
    port: Vec<Spanned<String>>,
    starboard: Vec<Spanned<String>>,
    stern: Vec<Spanned<String>>,
}

impl Ships {
    /// The stock file that `option` names, or the file that it is the text of.
    pub(crate) fn load(option: &str) -> Result<Self, PositionError> {
        let mut reader = Reader { file: File::of(option, &STOCK), ships: Self::default() };
        let sheets: Sheets = reader.file.parse()?;
        sheets.weapon.iter().try_for_each(|sheet| reader.weapon(sheet))?;
        sheets.missile.iter().try_for_each(|sheet| reader.missile(sheet))?;
        sheets.drone.iter().try_for_each(|sheet| reader.drone(sheet))?;
        sheets.ship.iter().try_for_each(|sheet| reader.ship(sheet))?;
        Ok(reader.ships)
    }
}

struct Reader<'a> {
    file: File<'a>,
    ships: Ships,
}

impl Reader<'_> {
    /// The id and the name of a new entry.
    fn christen(&self, title: &Spanned<Title>) -> Result<(String, String), PositionError> {
        let (Ships { weapons, classes }, name) = (&self.ships, &title.get_ref().0);
        let id = id_of(name);
        let taken = weapons.iter().map(|weapon| &weapon.id);
        let mut taken = taken.chain(classes.iter().map(|class| &class.id));
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit());
        let cause = if weapons.len() + classes.len() >= MOST_ENTRIES {
            format!("a file has {MOST_ENTRIES} entries at most")
        } else if taken.any(|other| *other == id) {
            format!("two entries are called `{name}`")
        } else if Arc::all().any(|arc| arc.word() == stem) || ["warhead", "hold"].contains(&&*id) {
            format!("`{name}` is a word of the fire orders; choose another name")
        } else {
            return Ok((id, name.clone()));
        };
        Err(self.file.fault(title.span(), cause))
    }

    fn weapon(&mut self, sheet: &WeaponSheet) -> Result<(), PositionError> {
        let (id, name) = self.christen(&sheet.name)?;
        let (range, shots, damage) =
            (sheet.range.count(), sheet.shots.count(), sheet.damage.count());
        self.ships.weapons.push(Weapon { id, name, attack: Attack { range, shots, damage } });
        Ok(())
    }

    fn missile(&mut self, sheet: &MissileSheet) -> Result<(), PositionError> {
        let (id, name) = self.christen(&sheet.name)?;
        // SC-21
        let warhead = Attack { range: 1, shots: sheet.shots.count(), damage: sheet.damage.count() };
        self.ships.classes.push(Class {
            id,
            name,
            role: Role::Missile { moves: sheet.moves.count(), warhead },
            targeting: sheet.targeting.0,
            ..remote([sheet.mp, sheet.mv], [sheet.radiated, sheet.reflected, sheet.profile])
        });
        Ok(())
    }

    fn drone(&mut self, sheet: &DroneSheet) -> Result<(), PositionError> {
        let (id, name) = self.christen(&sheet.name)?;
        self.ships.classes.push(Class {
            id,
            name,
            role: Role::Drone,
            passive: Some(sheet.passive.0),
            active: sheet.active.map(|reach| reach.0),
            ..remote([sheet.mp, sheet.mv], [sheet.radiated, sheet.reflected, sheet.profile])
        });
        Ok(())
    }

    fn ship(&mut self, sheet: &ShipSheet) -> Result<(), PositionError> {
        let (id, name) = self.christen(&sheet.name)?;
        let class = Class {
            id,
            name,
            role: Role::Ship,
            picture: self.picture(sheet)?,
            allowance: Points { mp: sheet.mp.count(), mv: sheet.mv.count() },
            passive: Some(sheet.passive.0),
            active: sheet.active.map(|reach| reach.0),
            radiated: sheet.radiated.0,
            reflected: self.pair(&sheet.reflected)?,
            profile: self.pair(&sheet.profile)?,
            targeting: sheet.targeting.0,
            crew: sheet.crew.0,
            is_alien: sheet.alien,
            armour: sheet.armour.count(),
            screen: sheet.screen.count(),
            hull: sheet.hull.count(),
            power: sheet.power.count(),
            parties: sheet.parties.count(),
            mounts: self.mounts(&sheet.mounts)?,
            stores: self.stores(sheet)?,
            channels: sheet.channels.count(),
            points: sheet.points.count(),
        };
        self.ships.classes.push(class);
        Ok(())
    }

    fn picture(&self, sheet: &ShipSheet) -> Result<Picture, PositionError> {
        let Some(name) = &sheet.picture else { return Ok(Picture::default()) };
        Ok(Picture::ALL[self.file.find(name, "picture", Picture::all().map(Picture::word))?])
    }

    fn pair(&self, numbers: &Spanned<Vec<Modifier>>) -> Result<ByAspect, PositionError> {
        match numbers.get_ref()[..] {
            [radial, lateral] => Ok(ByAspect { radial: radial.0, lateral: lateral.0 }),
            _ => Err(self.file.fault(numbers.span(), "expected two numbers: radial, then lateral")),
        }
    }

    fn mounts(&self, sheet: &MountSheet) -> Result<Vec<(Mount, WeaponId)>, PositionError> {
        let MountSheet { bow, port, starboard, stern } = sheet;
        let mut mounts = Vec::new();
        for (arc, names) in Arc::all().zip([bow, port, starboard, stern]) {
            if let Some(extra) = names.get(Mount::PER_ARC) {
                let cause = format!("an arc has {} mounts at most", Mount::PER_ARC);
                return Err(self.file.fault(extra.span(), cause));
            }
            for (number, name) in (0..).zip(names) {
                let ids = self.ships.weapons.iter().map(|weapon| weapon.id.as_str());
                let weapon = WeaponId(self.file.find(name, "weapon", ids)? as u8);
                mounts.push((Mount { arc, number }, weapon));
            }
        }
        Ok(mounts)
    }

    fn stores(&self, sheet: &ShipSheet) -> Result<Vec<(Store, u8)>, PositionError> {
        let ships = &self.ships;
        let remotes = ships.ids().filter(|&class| !ships[class].is_ship()).map(Store::Remote);
        let weapons = (0..ships.weapons.len()).map(|index| Store::Weapon(WeaponId(index as u8)));
        let kinds: Vec<Store> = remotes.chain(weapons).collect();

        let mut listed: Vec<_> = sheet.stores.iter().collect();
        listed.sort_by_key(|(name, _)| name.span().start);
        let mut stores: Vec<(Store, u8)> = Vec::new();
        for (name, count) in listed {
            let ids = kinds.iter().map(|&kind| ships.store(kind).0);
            let kind = kinds[self.file.find(name, "missile, drone or weapon", ids)?];
            let cause = if stores.len() == KINDS_OF_STORE {
                format!("a ship has {KINDS_OF_STORE} kinds of store at most")
            } else if stores.iter().any(|&(other, _)| other == kind) {
                "this store is listed twice".to_owned()
            } else if matches!(kind, Store::Remote(_)) && sheet.channels.0 == 0 {
                "the ship needs `channels` to launch this".to_owned()
            } else {
                stores.push((kind, count.count()));
                continue;
            };
            return Err(self.file.fault(name.span(), cause));
        }
        Ok(stores)
    }
}

/// What missiles and drones have alike. They look the same from every side.
fn remote([mp, mv]: [Speed; 2], [radiated, reflected, profile]: [Modifier; 3]) -> Class {
    let even = |value: Modifier| ByAspect { radial: value.0, lateral: value.0 };
    Class {
        allowance: Points { mp: mp.count(), mv: mv.count() },
        radiated: radiated.0,
        reflected: even(reflected),
        profile: even(profile),
        ..Class::default()
    }
}
