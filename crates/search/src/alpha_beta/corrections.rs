//! How far the evaluation has been off in positions with the same parts, such as the same pawns.

/// The keys of a position's parts, from [`Duel::traits`](super::Duel::traits).
pub(super) type Traits = [u64; 3];

/// A record counts in this many parts of a point.
const GRAIN: i32 = 64;
/// No record goes beyond this many points, either way.
const LIMIT: i32 = 160;

#[derive(Default)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    /// Gets ready for a search of about `nodes` positions.
    pub(super) fn prepare(&mut self, nodes: u64) {
        let size = nodes.clamp(1 << 10, 1 << 15).next_power_of_two() as usize;
        if size > self.0.len() {
            self.0 = vec![0; size];
        }
    }

    /// What to add to the evaluation.
    #[inline]
    pub(super) fn of(&self, traits: Traits) -> i32 {
        let records = traits.map(|key| i32::from(self.0[self.index(key)]));
        records.iter().sum::<i32>() * 7 / (16 * GRAIN)
    }

    /// Notes that a search to `depth` came out `error` above the corrected evaluation.
    pub(super) fn learn(&mut self, traits: Traits, depth: i32, error: i32) {
        let change =
            (error * depth.min(12) * GRAIN / 68).clamp(-LIMIT * GRAIN / 8, LIMIT * GRAIN / 8);
        for key in traits {
            let index = self.index(key);
            let record = i32::from(self.0[index]);
            self.0[index] = (record + change - record * change.abs() / (LIMIT * GRAIN)) as i16;
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
