//! FE-40.

use strata_feudal_3d::{Deployment, Options, Roster};
use strata_sdk::Level;

use crate::Play;
use crate::computer::turn;

fn options(blue: Roster, brown: Roster, men: u8) -> Options {
    let mut options = Options::default();
    (options.blue_roster, options.brown_roster) = (blue, brown);
    (options.map, options.men_per_army) = ("marches".to_owned(), men);
    options
}

/// The letters of a side's men, in the order of the alphabet.
fn men(play: &Play, side: &str) -> String {
    let position = play.position();
    let words =
        position.lines().filter(|line| line.starts_with(side)).flat_map(str::split_whitespace);
    let mut letters: Vec<char> =
        words.filter_map(|word| word.chars().next().filter(char::is_ascii_uppercase)).collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}

#[test]
fn each_side_fields_its_own_roster_whatever_the_seed() {
    for seed in 1..4 {
        let mut options = options(Roster::Riders, Roster::Foot, 4);
        options.deployment = Deployment::Automatic;
        let play = Play::new(options, seed);
        assert_eq!(men(&play, "blue"), "DIKNNNNNNNNNNPX");
        assert_eq!(men(&play, "brown"), "AADIIIIIIKPXXXX");
    }
}

#[test]
fn every_roster_of_every_size_keeps_to_the_quotas() {
    for (roster, knights) in [(Roster::Riders, 18), (Roster::Mixed, 12), (Roster::Foot, 3)] {
        for size in 4..=16 {
            let play = Play::new(options(roster, Roster::Free, size), 1).play("auto, confirm");
            let free = Play::at(options(Roster::Free, Roster::Free, size), &play.position());
            assert_eq!(men(&free, "blue").len(), 3 * usize::from(size + 1));
            assert!(size < 16 || men(&free, "blue").matches('N').count() == knights, "{roster}");
        }
    }
}

#[test]
fn a_man_outside_the_roster_is_neither_offered_nor_accepted() {
    let play = Play::new(options(Roster::Foot, Roster::Riders, 8), 1);
    assert!(play.steps("duke").iter().all(|step| step.pick.word != "knight"));
    assert_eq!(
        play.refusal("duke knight l2"),
        "FE-40: in the roster `foot`, the duke's army has no knights"
    );
    play.play("duke archer l2").refuses("duke archer m2", "FE-40");
}

#[test]
fn the_computer_deploys_its_roster_and_fights_with_it() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let play = turn(&Play::new(options(Roster::Foot, Roster::Riders, 4), 1), level, 1);
        let play = turn(&play, level, 2);
        assert_eq!(men(&play, "blue"), "AADIIIIIIKPXXXX");
        assert_eq!(men(&play, "brown"), "DIKNNNNNNNNNNPX");
        turn(&play, level, 3).has_line("turn 1 brown");
    }
}
