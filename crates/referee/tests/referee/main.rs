//! The referee, on an open game and on one with secrets, dice and simultaneous turns.

mod auction;
mod records;
mod refereeing;
mod relay;
mod seats;

use strata_catalog::{Catalog, Sources};
use strata_referee::Referee;
use strata_variant::{Level, Seed};

fn catalog() -> Catalog {
    let mut games = strata_builtin::variants().unwrap();
    games.push(strata_registry::erase::<auction::Auction>().unwrap());
    games.push(strata_registry::erase::<relay::Relay>().unwrap());
    Catalog::load(games, &Sources::default()).unwrap()
}

fn start(id: &str, seed: u64) -> Referee {
    Referee::new(catalog().get(id).unwrap(), Seed(seed.into()), None).unwrap()
}

/// Makes up to `count` random actions.
fn play_on(referee: &mut Referee, count: usize) {
    for _ in 0..count {
        let Some(seat) = referee.status().seats().iter().last() else { return };
        referee.apply_suggestion(seat, Level::Random).unwrap();
    }
}
