//! Each level's budget of work, and its failings.

use strata_sdk::Level;

#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// How many turns it drafts, to keep the best.
    pub(super) drafts: usize,
    /// How many of a man's likeliest acts it judges in full.
    pub(super) breadth: usize,
    /// How far it may misjudge an act, against 100 for a pikeman.
    pub(super) blur: u32,
    /// One man in so many is left where he stands, whatever threatens him; 0 for none.
    pub(super) forgets: u32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Random | Level::Easy => Self { drafts: 1, breadth: 1, blur: 30, forgets: 4 },
            Level::Normal => Self { drafts: 1, breadth: 4, blur: 3, forgets: 0 },
            Level::Hard => Self { drafts: 16, breadth: 4, blur: 5, forgets: 0 },
        }
    }
}
