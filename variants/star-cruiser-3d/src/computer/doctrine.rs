//! How the computer weighs one thing against another.

use strata_sdk::TwoSides;

use crate::{Side, StarCruiser};

/// What a commander knows of the trade.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Training {
    /// It chases the nearest contact, lets missiles home one at a time and mounts fire at will, and
    /// switches its sensors on too late to see a missile come.
    Cadet,
    /// It picks its targets and its missiles' approach, launches salvos, saves its sensors, escorts and
    /// flies drones.
    Officer,
    /// It also reckons with where the enemy will be, and keeps the locks that its missiles need.
    Veteran,
}

/// Weights, each against the worth of the damage that a ship does in this phase.
#[derive(Debug, Clone, Copy)]
pub(super) struct Doctrine {
    pub(super) training: Training,
    /// Of the damage that it takes in this phase.
    pub(super) care: f32,
    /// Of the damage that beams may do to it in the enemy's phase.
    pub(super) caution: f32,
    /// The same for missiles in flight.
    pub(super) wariness: f32,
    /// The same for missiles that are yet to be launched.
    pub(super) dread: f32,
    /// Of zones and destinations.
    pub(super) duty: f32,
    /// Of closing on the enemy.
    pub(super) zeal: f32,
    /// Of each MP that lies between it and a ship that it goes with.
    pub(super) cohesion: f32,
    /// Of each phase that it is away from a ship that must get through.
    pub(super) escort: f32,
    /// Of a further ship at a zone, beside the first.
    pub(super) backing: f32,
    /// Of shooting a missile or a drone down.
    pub(super) interception: f32,
    /// Of the chance to launch.
    pub(super) opening: f32,
    /// Of each level that it climbs or dives.
    pub(super) inertia: f32,
    /// Of each level that its missiles would have to climb or dive to the enemy.
    pub(super) alignment: f32,
    /// Of each level that the enemy's missiles would have to climb or dive to it.
    pub(super) aloofness: f32,
    /// The share of a missile's best use that it takes to launch one.
    pub(super) thrift: f32,
    /// How much it trusts a missile that needs more than one phase to arrive.
    pub(super) optimism: f32,
    /// The share of its missiles' reach that it closes to.
    pub(super) standoff: f32,
    /// The share of its speed that an enemy with no destination is expected to close at.
    pub(super) onset: f32,
    /// How much an enemy is taken to mind the fire that it draws.
    pub(super) deterrence: f32,
    /// How much more a shot is worth at a ship that the other shots may finish.
    pub(super) focus: f32,
    /// How much it prefers heavy ships as targets: at 1, in proportion to their hulls.
    pub(super) ambition: f32,
}

impl Doctrine {
    pub(super) const NORMAL: Self = Self {
        training: Training::Officer,
        care: 1.2,
        caution: 0.45,
        wariness: 0.4,
        dread: 0.4,
        duty: 1.0,
        zeal: 1.0,
        cohesion: 1.5,
        escort: 4.0,
        backing: 0.25,
        interception: 2.0,
        opening: 0.35,
        inertia: 0.2,
        alignment: 0.0,
        aloofness: 0.0,
        thrift: 0.6,
        optimism: 1.0,
        standoff: 1.0,
        onset: 0.0,
        deterrence: 0.7,
        focus: 0.0,
        ambition: 0.0,
    };

    /// A beginner. It gives no thought to return fire or to keeping together, wastes missiles at long
    /// range, and is slow to leave its level.
    pub(super) const EASY: Self = Self {
        training: Training::Cadet,
        care: 0.0,
        caution: 0.0,
        wariness: 0.0,
        dread: 0.0,
        zeal: 0.5,
        cohesion: 0.0,
        opening: 1.0,
        inertia: 0.8,
        thrift: 0.0,
        optimism: 3.0,
        standoff: 0.5,
        ..Self::NORMAL
    };

    /// Warships that must get through keep levels away from missiles, and launch only at close range.
    const BREAKTHROUGH: Self = Self {
        training: Training::Veteran,
        care: 0.5,
        wariness: 0.7,
        dread: 2.4,
        duty: 1.6,
        zeal: 1.3,
        cohesion: 0.4,
        inertia: 0.8,
        aloofness: 5.0,
        optimism: 0.3,
        deterrence: 1.0,
        ..Self::NORMAL
    };

    /// Escorts shoot missiles down, and spend their own early.
    const ESCORT: Self = Self {
        training: Training::Veteran,
        care: 0.6,
        caution: 1.0,
        dread: 0.2,
        duty: 0.65,
        zeal: 1.15,
        cohesion: 1.3,
        escort: 2.4,
        interception: 5.3,
        opening: 0.45,
        thrift: 0.3,
        standoff: 0.6,
        deterrence: 0.55,
        focus: 1.15,
        ..Self::NORMAL
    };

    /// Ships that must stop others make for their level, and save their missiles for short flights.
    const BLOCKADE: Self = Self {
        training: Training::Veteran,
        care: 2.5,
        caution: 0.2,
        wariness: 0.25,
        dread: 0.15,
        zeal: 1.35,
        cohesion: 0.55,
        interception: 1.25,
        alignment: 3.8,
        aloofness: 1.7,
        thrift: 0.8,
        optimism: 0.65,
        standoff: 1.2,
        onset: 0.5,
        deterrence: 0.45,
        focus: 0.85,
        ..Self::NORMAL
    };

    /// A raider makes for the level of a convoy and launches early, wary of its escorts' missiles.
    const RAID: Self = Self {
        training: Training::Veteran,
        care: 1.7,
        caution: 0.25,
        wariness: 0.4,
        dread: 0.7,
        zeal: 0.3,
        interception: 3.7,
        opening: 0.3,
        inertia: 0.15,
        alignment: 3.6,
        thrift: 0.75,
        optimism: 1.25,
        standoff: 0.7,
        onset: 0.3,
        deterrence: 1.0,
        focus: 0.8,
        ..Self::NORMAL
    };

    /// With several zones to hold, the zones come before the enemy.
    const PATROL: Self = Self {
        training: Training::Veteran,
        care: 1.1,
        caution: 0.25,
        wariness: 0.2,
        dread: 0.15,
        duty: 1.45,
        zeal: 0.6,
        cohesion: 0.55,
        backing: 0.5,
        interception: 3.3,
        opening: 0.2,
        inertia: 0.4,
        optimism: 0.6,
        standoff: 0.45,
        onset: 0.85,
        deterrence: 0.6,
        ..Self::NORMAL
    };

    /// A fleet keeps close together, and goes for the heaviest of the enemy.
    const BATTLE: Self = Self {
        training: Training::Veteran,
        care: 1.5,
        caution: 0.5,
        wariness: 1.1,
        dread: 0.15,
        duty: 0.85,
        zeal: 0.4,
        cohesion: 7.4,
        backing: 0.4,
        interception: 2.7,
        opening: 0.2,
        inertia: 0.25,
        alignment: 1.5,
        thrift: 0.8,
        optimism: 0.7,
        onset: 0.35,
        deterrence: 0.5,
        focus: 0.7,
        ambition: 1.0,
        ..Self::NORMAL
    };

    /// What `hard` plays by: the doctrine for the side's mission. The weights of each were fitted in
    /// matches against `NORMAL` in the stock scenarios.
    pub(super) fn veteran(game: &StarCruiser, side: Side) -> Self {
        // `None` for a side with no destination.
        let has_escorts = |side| {
            let fleet = &game.scenario.fleets[side];
            let goal = fleet.destination.as_ref()?;
            Some(fleet.ships.iter().any(|&class| !goal.awaits(class)))
        };
        match [side, side.enemy()].map(has_escorts) {
            [Some(false), _] => Self::BREAKTHROUGH,
            [Some(true), _] => Self::ESCORT,
            [None, Some(false)] => Self::BLOCKADE,
            [None, Some(true)] => Self::RAID,
            [None, None] if game.scenario.zones.len() > 1 => Self::PATROL,
            [None, None] => Self::BATTLE,
        }
    }

    pub(super) fn is_trained(&self) -> bool {
        self.training > Training::Cadet
    }

    pub(super) fn is_veteran(&self) -> bool {
        self.training == Training::Veteran
    }
}
