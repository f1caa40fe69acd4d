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
    /// It overlooks any capture, by either side, from more cells away than this.
    pub(super) sight: u8,
    /// In hundredths: how much it minds leaving men open to capture.
    pub(super) caution: i32,
    /// Whether it deploys for attack, judges by `FullJudge` and goes over each draft a second time.
    pub(super) is_veteran: bool,
}

impl Skill {
    const NORMAL: Self = Self {
        drafts: 1,
        breadth: 4,
        blur: 3,
        forgets: 0,
        sight: u8::MAX,
        caution: 100,
        is_veteran: false,
    };

    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Random | Level::Easy => {
                Self { breadth: 2, forgets: 4, sight: 6, caution: 50, ..Self::NORMAL }
            }
            Level::Normal => Self::NORMAL,
            Level::Hard => {
                Self { drafts: 12, breadth: 8, caution: 110, is_veteran: true, ..Self::NORMAL }
            }
        }
    }
}
