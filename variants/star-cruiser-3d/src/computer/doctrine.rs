//! How the computer weighs one thing against another.

/// Weights, each against the worth of the damage that a ship does in this phase.
#[derive(Debug, Clone, Copy)]
pub(super) struct Doctrine {
    /// Of the damage that it takes in this phase.
    pub(super) care: f32,
    /// Of the damage that beams may do to it in the enemy's phase.
    pub(super) caution: f32,
    /// The same for missiles.
    pub(super) wariness: f32,
    /// Of zones and destinations.
    pub(super) duty: f32,
    /// Of closing on the enemy.
    pub(super) zeal: f32,
    /// Of each MP that lies between it and a ship that it goes with.
    pub(super) cohesion: f32,
    /// The share of a missile's best use that it takes to launch one.
    pub(super) thrift: f32,
    /// The most that a course is misjudged by.
    pub(super) blur: f32,
    /// Whether it picks its targets and its missiles' approach, launches salvos, saves its sensors and
    /// flies drones.
    pub(super) is_trained: bool,
}

impl Doctrine {
    pub(super) const NORMAL: Self = Self {
        care: 1.2,
        caution: 0.45,
        wariness: 0.4,
        duty: 1.0,
        zeal: 1.0,
        cohesion: 1.5,
        thrift: 0.6,
        blur: 0.02,
        is_trained: true,
    };

    /// It looks no further than its own phase, and wastes missiles at long range.
    pub(super) const EASY: Self = Self {
        care: 0.0,
        caution: 0.0,
        wariness: 0.0,
        duty: 3.0,
        cohesion: 0.0,
        thrift: 0.05,
        blur: 2.5,
        is_trained: false,
        ..Self::NORMAL
    };

    /// What `hard` chooses among in each phase.
    pub(super) const REPERTOIRE: [Self; 8] = [
        Self::NORMAL,
        Self { care: 0.5, caution: 0.1, wariness: 0.0, zeal: 2.5, ..Self::NORMAL },
        Self { care: 2.5, caution: 1.5, wariness: 1.5, zeal: 0.3, ..Self::NORMAL },
        Self { duty: 3.0, ..Self::NORMAL },
        Self { duty: 0.2, zeal: 1.5, cohesion: 0.2, ..Self::NORMAL },
        Self { thrift: 0.95, ..Self::NORMAL },
        Self { thrift: 0.2, ..Self::NORMAL },
        Self { caution: 1.5, wariness: 0.0, duty: 2.0, ..Self::NORMAL },
    ];
}
