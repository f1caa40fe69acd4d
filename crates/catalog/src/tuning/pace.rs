//! How much less work the computer does in a game whose rules are slow on this machine.
//!
//! A timing varies, and a seeded game must not. So the share changes only in powers of two, and stays as it was
//! last time unless the timing is far from that.

use std::fs;
use std::path::Path;

/// A timing within this factor of the remembered one changes nothing.
const TOLERANCE: f32 = 3.0;
const SLOWEST: f32 = 4_096.0;

/// What to divide the work by, for rules that were `timed` at so many times the usual. `memory` is the file that keeps it.
pub(super) fn divisor(timed: f32, memory: &Path) -> f32 {
    let remembered = fs::read_to_string(memory).ok().and_then(|text| text.trim().parse().ok());
    let remembered = remembered.filter(|it| (1.0..=SLOWEST).contains(it)).unwrap_or(1.0);
    let divisor = settled(timed, remembered);
    if divisor.total_cmp(&remembered).is_ne() {
        // Without the file, a later run only settles anew.
        _ = memory.parent().map(fs::create_dir_all);
        _ = fs::write(memory, format!("{divisor}\n"));
    }
    divisor
}

fn settled(timed: f32, remembered: f32) -> f32 {
    let timed = timed.clamp(1.0, SLOWEST);
    match timed / remembered {
        ratio if (1.0 / TOLERANCE..=TOLERANCE).contains(&ratio) => remembered,
        _ if timed < TOLERANCE => 1.0,
        _ => timed.log2().round().exp2(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timings_that_vary_give_one_divisor_until_the_rules_change() {
        let directory = tempfile::tempdir().unwrap();
        let memory = directory.path().join("paces/game");
        let divisors = |timings: &[f32]| {
            timings.iter().map(|&timed| divisor(timed, &memory) as u32).collect::<Vec<_>>()
        };
        assert_eq!(divisors(&[0.2, 1.0, 2.9]), [1, 1, 1]);
        assert!(!memory.exists());
        assert_eq!(divisors(&[11.0, 11.5, 5.0, 22.0]), [8, 8, 8, 8]);
        assert_eq!(divisors(&[100.0, 1.5, 2.5]), [128, 1, 1]);
    }
}
