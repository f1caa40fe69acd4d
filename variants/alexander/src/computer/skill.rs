//! How the levels differ. None gets anything that the rules do not give a person.

use strata_sdk::Level;

use crate::kinds::Kind;

/// Each kind of support: the cities that a side has before its first, and for each further one.
type Arsenal = &'static [(Kind, usize, usize)];

/// In the order of urgency. Early cities are worth more building armies, and bombs go by the bombers.
const EXPERT: Arsenal = &[
    (Kind::Fighter, 3, 5),
    (Kind::Bomb, 0, 1),
    (Kind::Destroyer, 7, 6),
    (Kind::Submarine, 8, 6),
    (Kind::Helicopter, 9, 8),
    (Kind::Bomber, 13, 10),
    (Kind::Tanker, 9, 20),
    (Kind::Engineer, 10, 10),
];
/// A beginner wants the biggest ship long before it can afford one.
const SHOWY: Arsenal = &[(Kind::Fighter, 3, 5), (Kind::Battleship, 4, 6), (Kind::Destroyer, 6, 4)];
const FULL: Arsenal = &[
    (Kind::Fighter, 3, 5),
    (Kind::Destroyer, 5, 4),
    (Kind::Engineer, 7, 12),
    (Kind::Submarine, 7, 7),
    (Kind::Helicopter, 8, 8),
    (Kind::Bomber, 9, 8),
    (Kind::Bomb, 9, 5),
    (Kind::Artillery, 9, 9),
    (Kind::Spy, 10, 20),
    (Kind::Charge, 11, 20),
    (Kind::Tank, 12, 30),
    (Kind::Battleship, 13, 12),
    (Kind::Carrier, 14, 20),
];

/// Each kind of troops that goes with the armies, and the armies that a side has for each one.
type Mix = &'static [(Kind, usize)];

#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// Whether it makes the mistakes of [`super::mistakes`]. A beginner also sends its transports out with
    /// no escort, and guards no city.
    pub(super) is_beginner: bool,
    /// Whether it plans by [`super::ferries`], [`super::prospects`], [`super::needs`], [`super::strikes`]
    /// and [`super::airlift`].
    pub(super) is_expert: bool,
    /// Far from the enemy an order lasts this many days, which saves thinking and keeps records short.
    pub(super) quiet_days: usize,
    /// The cities that it takes before it builds a transport, if its island has a use for all its armies.
    pub(super) cities_before_ships: usize,
    /// It has a transport for every so many cities.
    pub(super) cities_per_transport: usize,
    /// The troops that it gathers in a transport before it invades.
    pub(super) wave: usize,
    /// The most of its cities, in a hundred, that build anything but troops and transports.
    pub(super) support: usize,
    /// The kinds of support that it builds.
    pub(super) arsenal: Arsenal,
    /// The troops that it builds besides armies.
    pub(super) mix: Mix,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        let normal = Self {
            is_beginner: false,
            is_expert: false,
            quiet_days: 4,
            cities_before_ships: 1,
            cities_per_transport: 4,
            wave: 6,
            support: 40,
            arsenal: FULL,
            mix: &[(Kind::Ranger, 8), (Kind::Infantry, 4)],
        };
        match level {
            Level::Random | Level::Easy => Self {
                is_beginner: true,
                cities_per_transport: 12,
                wave: 3,
                arsenal: SHOWY,
                mix: &[(Kind::Infantry, 4)],
                ..normal
            },
            Level::Normal => normal,
            Level::Hard => Self {
                is_expert: true,
                quiet_days: 1,
                cities_before_ships: 3,
                cities_per_transport: 5,
                wave: 4,
                support: 34,
                arsenal: EXPERT,
                mix: &[],
                ..normal
            },
        }
    }
}
