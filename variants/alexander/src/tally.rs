//! What a side has done, for self-play to report.

use crate::grid::Spot;
use crate::kinds::{Kind, Project};
use crate::piece::Id;
use crate::words::{Worded, worded};

/// The same transport makes a new landing on an island only after this many days.
const DAYS_BETWEEN_LANDINGS: u16 = 6;

worded! {
    Feat {
        Capture = "cities captured",
        Landing = "landings",
        SecondLanding = "second landings",
        EscortedLanding = "escorted landings",
        AircraftLost = "aircraft lost",
        OutOfFuel = "aircraft lost for lack of fuel",
        Airlift = "pieces landed by helicopter",
        DeckLanding = "landings on carriers",
        Drop = "parachute drops",
        Inspection = "inspections",
        Shell = "shells fired by pieces",
        Salvo = "shells fired by batteries",
        Bombing = "bombs dropped",
        Demolition = "charges set off",
        Refuelling = "refuellings in the air",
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
    works: [u32; Project::ALL.len()],
    feats: [u32; Feat::ALL.len()],
    /// The first square of each island that was landed on, with the transport and the day.
    landings: Vec<(Spot, Id, u16)>,
}

impl Tally {
    pub(crate) fn count(&mut self, feat: Feat) {
        self.feats[feat as usize] += 1;
    }

    pub(crate) fn count_piece(&mut self, kind: Kind) {
        self.built[kind as usize] += 1;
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
    pub(crate) fn counters(&self, products: impl Iterator<Item = Kind>) -> Vec<(String, u64)> {
        let pieces = products.map(|kind| (kind.name(), self.built[kind as usize]));
        let works = Project::all().map(|work| (work.name(), self.works[work as usize]));
        let built = pieces.chain(works).map(|(name, count)| (format!("built: {name}"), count));
        let feats = Feat::all().map(|feat| (feat.to_string(), self.feats[feat as usize]));
        built.chain(feats).map(|(name, count)| (name, count.into())).collect()
    }
}
