//! The checks that every variant must pass, over seeded random games.
//!
//! A variant's own tests run them by the `kit!` macro, behind the `kit` feature. `strata check` runs the
//! same on a plugin.

mod actions;
mod editing;
mod failure;
mod games;
#[cfg(feature = "kit")]
pub mod kit;
mod picking;
mod positions;
mod probe;
mod rules;
mod secrecy;
mod settings;

use strata_catalog::Entry;
use strata_variant::Seed;

#[doc(hidden)]
pub use failure::Failure;

use crate::failure::Fault;
use crate::rules::Citations;

/// Past this many sets of options, a quick check plays one game under each.
const MANY_SETTINGS: usize = 16;

/// How much work the checks do.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A few games for each setting, looked into at fewer positions the longer they go, and at a sample
    /// of a wide list of actions.
    Quick,
    /// More games, at every position and every action.
    Thorough,
}

/// What was checked.
#[doc(hidden)]
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Sets of options.
    pub settings: usize,
    /// Examples of the rulebook, counted under each set.
    pub examples: usize,
    /// Games that were played to their end.
    pub games: usize,
    /// Positions that were looked into.
    pub positions: usize,
    /// Actions that were tried in them.
    pub actions: usize,
    /// Scrambles that changed something.
    pub scrambles: usize,
    /// What the rulebook's examples leave untested under the variant's own options, a line for each kind.
    pub gaps: Option<Vec<String>>,
}

/// Checks `entry` under its own options, and with each option at each end of its range.
#[doc(hidden)]
pub fn check(entry: &Entry, effort: Effort, seed: Seed) -> Result<Summary, Box<Failure>> {
    check_under(settings::of(entry), entry, effort, seed)
}

fn check_under(
    settings: Vec<(Option<String>, Entry)>,
    entry: &Entry,
    effort: Effort,
    seed: Seed,
) -> Result<Summary, Box<Failure>> {
    let mut summary = Summary::default();
    settings::check_seats(entry).map_err(|fault| Failure::new(&entry.id, seed, None, fault))?;
    let are_many = settings.len() > MANY_SETTINGS;
    for (index, (changed, entry)) in settings.into_iter().enumerate() {
        let fail = |fault: Fault| Box::new(Failure::new(&entry.id, seed, changed.clone(), fault));
        let citations = Citations::of(&entry, &mut summary).map_err(fail)?;
        let games = match (effort, index) {
            (Effort::Quick, 0) => 6,
            (Effort::Quick, _) if are_many => 1,
            (Effort::Quick, _) => 2,
            (Effort::Thorough, 0) => 24,
            (Effort::Thorough, _) => 4,
        };
        for _ in 0..games {
            let seed = seed.of_game(summary.games as u64);
            games::play(&entry, seed, effort, &citations, &mut summary).map_err(fail)?;
            summary.games += 1;
        }
        if index == 0 || effort == Effort::Thorough {
            editing::check(&entry, effort, seed).map_err(fail)?;
        }
        summary.settings += 1;
    }
    if entry.description().secrets && summary.scrambles == 0 {
        let fault =
            Fault::new("secrecy", "`scramble` never changed anything, so nothing was tested");
        return Err(Box::new(Failure::new(&entry.id, seed, None, fault)));
    }
    Ok(summary)
}
