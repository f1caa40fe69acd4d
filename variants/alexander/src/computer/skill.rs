//! How the levels differ. None gets anything that the rules do not give a person.

use strata_sdk::Level;

#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// The chance in a hundred that it overlooks a land piece or a ship for the moment.
    pub(super) lapses: u32,
    /// Whether it escorts its transports, guards threatened cities, and builds more than the basics.
    pub(super) is_thorough: bool,
    /// It has a transport for every so many cities.
    pub(super) cities_per_transport: usize,
    /// The troops that it gathers in a transport before it invades.
    pub(super) wave: usize,
    /// The most of its cities, in a hundred, that build anything but troops and transports.
    pub(super) support: usize,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        let normal =
            Self { lapses: 0, is_thorough: true, cities_per_transport: 4, wave: 6, support: 40 };
        match level {
            Level::Random | Level::Easy => Self {
                lapses: 55,
                is_thorough: false,
                cities_per_transport: 12,
                wave: 3,
                support: 30,
            },
            Level::Normal => normal,
            Level::Hard => Self { cities_per_transport: 3, support: 22, ..normal },
        }
    }
}
