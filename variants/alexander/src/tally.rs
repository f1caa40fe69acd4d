//! What a side has done, for self-play to report.

use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Project};
use crate::piece::Id;
use crate::words::{Worded, worded};

/// The same transport makes a new landing on an island only after this many days.
const DAYS_BETWEEN_LANDINGS: u16 = 6;

worded! {
    Feat {
        Capture = "cities captured",
        NeutralCapture = "cities captured: neutral",
        EnemyCapture = "cities captured: enemy",
        FailedCapture = "captures failed",
        Landing = "landings",
        SecondLanding = "second landings",
        EscortedLanding = "escorted landings",
        AircraftBuilt = "aircraft built",
        AircraftLost = "aircraft lost",
        OutOfFuel = "aircraft lost for lack of fuel",
        AirKill = "kills by aircraft",
        Airlift = "pieces landed by helicopter",
        DeckLanding = "landings on carriers",
        Drop = "parachute drops",
        Inspection = "inspections",
        Shell = "shells fired by pieces",
        Salvo = "shells fired by batteries",
        Bombing = "bombs dropped",
        Demolition = "charges set off",
        Refuelling = "refuellings in the air",
        FuelPassed = "fuel passed in the air",
        RefuelledAttack = "attacks after refuelling",
        DumpUse = "refuellings at dumps",
        RoadStep = "steps on roads",
        BridgeStep = "steps onto bridges",
        MineStrike = "mines struck",
        FlakKill = "aircraft downed by guns",
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Tally {
    built: [u32; Kind::COUNT],
    /// With the cargo that went down. An army that enters a city is not lost, nor a store that is used.
    lost: [u32; Kind::COUNT],
    /// The enemy's pieces that each kind has destroyed, with their cargo.
    kills: [u32; Kind::COUNT],
    works: [u32; Project::ALL.len()],
    feats: [u32; Feat::ALL.len()],
    /// The aircraft that have taken fuel on their present flight.
    refuelled: Vec<Id>,
    /// The first square of each island that was landed on, with the transport and the day.
    landings: Vec<(Spot, Id, u16)>,
}

impl Tally {
    pub(crate) fn count(&mut self, feat: Feat) {
        self.feats[feat as usize] += 1;
    }

    pub(crate) fn count_piece(&mut self, kind: Kind) {
        self.built[kind as usize] += 1;
        self.count_if_aircraft(kind, Feat::AircraftBuilt, 1);
    }

    pub(crate) fn count_loss(&mut self, kind: Kind) {
        self.lost[kind as usize] += 1;
        self.count_if_aircraft(kind, Feat::AircraftLost, 1);
    }

    pub(crate) fn count_kills(&mut self, killer: Kind, kills: u32) {
        self.kills[killer as usize] += kills;
        self.count_if_aircraft(killer, Feat::AirKill, kills);
    }

    fn count_if_aircraft(&mut self, kind: Kind, feat: Feat, times: u32) {
        if kind.domain() == Domain::Air {
            self.feats[feat as usize] += times;
        }
    }

    pub(crate) fn losses(&self) -> u32 {
        self.lost.iter().sum()
    }

    pub(crate) fn count_refuelling(&mut self, receiver: Id, fuel: u8) {
        self.count(Feat::Refuelling);
        self.feats[Feat::FuelPassed as usize] += u32::from(fuel);
        self.refuelled.push(receiver);
    }

    pub(crate) fn count_attack(&mut self, attacker: Id) {
        if self.refuelled.contains(&attacker) {
            self.count(Feat::RefuelledAttack);
        }
    }

    pub(crate) fn end_flight(&mut self, aircraft: Id) {
        self.refuelled.retain(|&id| id != aircraft);
    }

    pub(crate) fn count_work(&mut self, project: Project) {
        self.works[project as usize] += 1;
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
        self.count(Feat::Landing);
        if self.landings.iter().any(|&(other, _, then)| other == island && then < day) {
            self.count(Feat::SecondLanding);
        }
        if escorted {
            self.count(Feat::EscortedLanding);
        }
        self.landings.push((island, transport, day));
    }

    /// `products` are the kinds that cities can build in this game.
    pub(crate) fn counters(
        &self,
        products: impl Iterator<Item = Kind> + Clone,
    ) -> Vec<(String, u64)> {
        let by_kind = |title: &'static str, counts: [u32; Kind::COUNT]| {
            move |kind: Kind| (format!("{title}: {}", kind.name()), counts[kind as usize])
        };
        let lost = products.clone().map(by_kind("lost", self.lost));
        let armed = products.clone().filter(|kind| kind.domain() != Domain::Store);
        let kills = armed.map(by_kind("kills by", self.kills));
        let pieces = products.map(|kind| (kind.name(), self.built[kind as usize]));
        let works = Project::all().map(|work| (work.name(), self.works[work as usize]));
        let built = pieces.chain(works).map(|(name, count)| (format!("built: {name}"), count));
        let feats = Feat::all().map(|feat| (feat.to_string(), self.feats[feat as usize]));
        built
            .chain(lost)
            .chain(kills)
            .chain(feats)
            .map(|(name, count)| (name, count.into()))
            .collect()
    }
}
