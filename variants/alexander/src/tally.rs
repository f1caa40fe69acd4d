//! What a side has done, for self-play to report.

use strata_sdk::Tally;
use strata_sdk::words::Words;

use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Project};
use crate::piece::Id;

/// The same transport makes a new landing on an island only after this many days.
const DAYS_BETWEEN_LANDINGS: u16 = 6;

/// The word of each is the name of its counter.
#[derive(Debug, Clone, Copy, Words)]
pub(crate) enum Feat {
    CitiesCaptured,
    #[words("cities-captured:-neutral")]
    CitiesCapturedNeutral,
    #[words("cities-captured:-enemy")]
    CitiesCapturedEnemy,
    CapturesFailed,
    Landings,
    SecondLandings,
    EscortedLandings,
    AircraftBuilt,
    AircraftLost,
    AircraftLostForLackOfFuel,
    KillsByAircraft,
    PiecesLandedByHelicopter,
    LandingsOnCarriers,
    ParachuteDrops,
    Inspections,
    ShellsFiredByPieces,
    ShellsFiredByBatteries,
    BombsDropped,
    ChargesSetOff,
    RefuellingsInTheAir,
    FuelPassedInTheAir,
    AttacksAfterRefuelling,
    RefuellingsAtDumps,
    StepsOnRoads,
    StepsOntoBridges,
    MinesStruck,
    AircraftDownedByGuns,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Tallies {
    built: Tally<Kind>,
    /// With the cargo that went down. An army that enters a city is not lost, nor a store that is used.
    lost: Tally<Kind>,
    /// The enemy's pieces that each kind has destroyed, with their cargo.
    kills: Tally<Kind>,
    works: Tally<Project>,
    feats: Tally<Feat>,
    /// The aircraft that have taken fuel on their present flight.
    refuelled: Vec<Id>,
    /// The first square of each island that was landed on, with the transport and the day.
    landings: Vec<(Spot, Id, u16)>,
}

impl Tallies {
    pub(crate) fn count(&mut self, feat: Feat) {
        self.feats[feat] += 1;
    }

    pub(crate) fn count_piece(&mut self, kind: Kind) {
        self.built[kind] += 1;
        self.count_if_aircraft(kind, Feat::AircraftBuilt, 1);
    }

    pub(crate) fn count_loss(&mut self, kind: Kind) {
        self.lost[kind] += 1;
        self.count_if_aircraft(kind, Feat::AircraftLost, 1);
    }

    pub(crate) fn count_kills(&mut self, killer: Kind, kills: u32) {
        self.kills[killer] += kills;
        self.count_if_aircraft(killer, Feat::KillsByAircraft, kills);
    }

    fn count_if_aircraft(&mut self, kind: Kind, feat: Feat, times: u32) {
        if kind.domain() == Domain::Air {
            self.feats[feat] += times;
        }
    }

    pub(crate) fn losses(&self) -> u32 {
        self.lost.total() as u32
    }

    pub(crate) fn count_refuelling(&mut self, receiver: Id, fuel: u8) {
        self.count(Feat::RefuellingsInTheAir);
        self.feats[Feat::FuelPassedInTheAir] += u32::from(fuel);
        self.refuelled.push(receiver);
    }

    pub(crate) fn count_attack(&mut self, attacker: Id) {
        if self.refuelled.contains(&attacker) {
            self.count(Feat::AttacksAfterRefuelling);
        }
    }

    pub(crate) fn end_flight(&mut self, aircraft: Id) {
        self.refuelled.retain(|&id| id != aircraft);
    }

    pub(crate) fn count_work(&mut self, project: Project) {
        self.works[project] += 1;
    }

    /// Whether `transport` is still busy with its last landing.
    pub(crate) fn is_landing(&self, transport: Id, day: u16) -> bool {
        let mut lately =
            self.landings.iter().rev().take_while(|(.., then)| day < then + DAYS_BETWEEN_LANDINGS);
        lately.any(|&(_, id, _)| id == transport)
    }

    /// Troops have gone ashore on an island where the enemy has a city. It is a second landing if others
    /// did so on an earlier day.
    pub(crate) fn count_landing(&mut self, island: Spot, transport: Id, day: u16, escorted: bool) {
        self.count(Feat::Landings);
        if self.landings.iter().any(|&(other, _, then)| other == island && then < day) {
            self.count(Feat::SecondLandings);
        }
        if escorted {
            self.count(Feat::EscortedLandings);
        }
        self.landings.push((island, transport, day));
    }

    /// `products` are the kinds that cities can build in this game.
    pub(crate) fn counters(
        &self,
        products: impl Iterator<Item = Kind> + Clone,
    ) -> Vec<(String, u64)> {
        let by_kind = |title: &str, counts: &Tally<Kind>, kind: Kind| {
            (format!("{title}: {}", kind.name()), counts[kind].into())
        };
        let built = products.clone().map(|kind| by_kind("built", &self.built, kind));
        let works = self.works.counters_as(|work| Some(format!("built: {}", work.name())));
        let lost = products.clone().map(|kind| by_kind("lost", &self.lost, kind));
        let armed = products.filter(|kind| kind.domain() != Domain::Store);
        let kills = armed.map(|kind| by_kind("kills by", &self.kills, kind));
        built.chain(works).chain(lost).chain(kills).chain(self.feats.counters()).collect()
    }
}
