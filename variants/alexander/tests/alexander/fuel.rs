//! Under random orders and with no enemy, no aircraft is lost unless a warning was shown first.

use std::collections::BTreeSet;

use serde_json::json;
use strata_sdk::Cell;
use strata_sdk::scene::Token;

use crate::{Match, RED, under};

const GAMES: u32 = 120;
const DAYS: u32 = 12;
const ORDERS_A_DAY: u32 = 10;

/// Red's cities are in the west, so most flights depend on the carriers. Blue has no pieces.
const SEA: &str = "map \
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^B \
    R.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~^^ \
    ..~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~~~~~~~~O~~~~~~~~~~~~~ \
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~ \
    ~~~~~~~~~~~R~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ \
    ~~~~~~~~~~~~~~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ \
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~; \
    red city a6 builds=helicopter done=5; red city l3 builds=fighter done=4; \
    red carrier ad4; red carrier an2; red carrier u5; red destroyer ad4; \
    red fighter ad4 in=1; red fighter ad4 in=1; red fighter an2 in=2; red helicopter an2 in=2; \
    red fighter u5 in=3; red helicopter u5 in=3; red fighter l3; red fighter l3; red bomber l3";

/// Carriers have few places, so that they fill up. Half the games are played in fog.
fn game(seed: u32) -> Match {
    let places = format!("hits = 12\ncarries = {}", 2 + seed % 3);
    let pieces = include_str!("../../data/pieces.toml").replace("hits = 12\ncarries = 8", &places);
    let (limit, cargo_counts) = if seed % 5 == 4 { (4, true) } else { (9, false) };
    let changes = json!({ "pieces": pieces, "stack-limit": limit, "cargo-counts": cargo_counts });
    let chart = if seed.is_multiple_of(2) { "; red knows all" } else { "" };
    under(&changes, &format!("{SEA}{chart}")).seeded(seed)
}

fn pieces(table: &Match) -> Vec<Token> {
    table.scene(RED).tokens
}

fn number(piece: &Token) -> String {
    piece.tag.clone().unwrap()
}

/// A random action that may not be legal.
fn random_order(table: &mut Match) -> String {
    let pieces = pieces(table);
    let dice = &mut table.dice;
    let [piece, other] = [(); 2].map(|()| dice.pick(&pieces).unwrap());
    let mut near = |at: Cell, range: u32| {
        let x = at.x + dice.below(2 * range + 1) as i16 - range as i16;
        Cell::new(x.max(0), dice.below(7) as i16, 0)
    };
    let (id, far, rally) = (number(piece), near(piece.at, 14), near(Cell::new(20, 0, 0), 18));
    let way = *dice.pick(&["n", "e", "ne", "se", "s", "w", "nw", "sw"]).unwrap();
    match dice.below(24) {
        0..=5 => format!("{id} go {far}"),
        6 | 7 => format!("{id} go {}", other.at),
        8..=10 => format!("{id} patrol {far}"),
        11 | 12 => format!("{id} home"),
        13 | 14 => format!("{id} explore"),
        15 => format!("{id} attach all"),
        16 => format!("{id} attach {}", number(other)),
        17 | 18 => format!("{id} move {way}"),
        19 => format!("{} rally {rally}", dice.pick(&["a6", "l3"]).unwrap()),
        20 => "proceed".to_owned(),
        _ => {
            let words = ["detach", "skip", "wake", "resume", "land", "take-off", "sentry"];
            format!("{id} {}", dice.pick(&words).unwrap())
        }
    }
}

/// The warning on `action`, which is empty if there is none; `None` if the action is not on offer.
fn warning(table: &Match, action: &str) -> Option<String> {
    table.offer(action).map(|step| step.warning.unwrap_or_default())
}

/// The numbers that follow the name of an aircraft.
fn named(warning: &str) -> Vec<&str> {
    let words: Vec<_> = warning.split([' ', ',', '.']).collect();
    let is_aircraft = |pair: &&[&str]| ["Fighter", "Helicopter", "Bomber"].contains(&pair[0]);
    words.windows(2).filter(is_aircraft).map(|pair| pair[1]).collect()
}

fn is_of_fuel(warning: &str) -> bool {
    warning.contains("fuel") || warning.contains("nowhere to land")
}

/// A game, with what is needed to tell how a failure came about.
struct Trial {
    table: Match,
    seed: u32,
    actions: Vec<String>,
}

impl Trial {
    fn new(seed: u32) -> Self {
        Self { table: game(seed), seed, actions: Vec::new() }
    }

    /// Blue ends its day at once.
    fn play(&mut self, action: &str) {
        self.table.attempt(action).unwrap();
        if action == "end" {
            self.table.attempt("end").unwrap();
        }
        self.table.events.clear();
        self.actions.push(action.to_owned());
    }

    /// Plays `action` if it is on offer and has no warning of fuel. Returns whether it had one.
    fn play_with_care(&mut self, action: &str) -> bool {
        let Some(warning) = warning(&self.table, action) else { return false };
        if !is_of_fuel(&warning) {
            self.play(action);
            assert_eq!(self.table.count(RED, "aircraft lost"), 0, "{}", self.story());
        }
        is_of_fuel(&warning)
    }

    fn story(&self) -> String {
        format!("seed {}: {}\n{}", self.seed, self.actions.join("; "), self.table.position())
    }
}

/// A warning counts for the aircraft that it names, and for their groups, until they land. One that
/// tells of too little room counts for all, since any of them may be the last to arrive.
#[test]
fn a_player_who_ignores_warnings_loses_only_aircraft_that_they_named() {
    let mut losses = 0;
    for seed in 0..GAMES {
        let (mut trial, mut warned) = (Trial::new(seed), BTreeSet::new());
        for turn in 1..=DAYS * ORDERS_A_DAY {
            let is_last = turn % ORDERS_A_DAY == 0;
            let action = if is_last { "end".to_owned() } else { random_order(&mut trial.table) };
            let Some(warning) = warning(&trial.table, &action) else { continue };
            let before = pieces(&trial.table);
            let is_named = |piece: &&Token| {
                let mut names = [&piece.tag, &piece.group].into_iter().flatten();
                is_of_fuel(&warning) && names.any(|id| named(&warning).contains(&id.as_str()))
                    || warning.contains("no room")
            };
            warned.extend(before.iter().filter(is_named).map(number));
            trial.play(&action);
            let after = pieces(&trial.table);
            for lost in before.iter().filter(|piece| after.iter().all(|one| one.tag != piece.tag)) {
                assert!(warned.contains(&number(lost)), "{} in {}", number(lost), trial.story());
                losses += 1;
            }
            warned.retain(|id| after.iter().any(|piece| piece.aloft && number(piece) == *id));
        }
    }
    assert!(losses >= GAMES, "{losses}");
}

/// So a warning comes while it can still be acted on.
#[test]
fn a_player_who_heeds_every_warning_loses_no_aircraft() {
    let (mut declined, mut recalls) = (0, 0);
    for seed in 0..GAMES {
        let mut trial = Trial::new(seed);
        for _ in 0..DAYS {
            for _ in 0..ORDERS_A_DAY {
                let action = random_order(&mut trial.table);
                declined += u32::from(trial.play_with_care(&action));
            }
            if !trial.play_with_care("end") {
                continue;
            }
            recalls += 1;
            // All that is on the surface stays there, and all that is in the air goes home.
            for piece in pieces(&trial.table) {
                let order = if piece.aloft { "home" } else { "skip" };
                trial.play_with_care(&format!("{} {order}", number(&piece)));
            }
            let is_too_late = trial.play_with_care("end");
            assert!(!is_too_late, "{} after {}", trial.table.warning("end"), trial.story());
        }
    }
    assert!(declined >= GAMES && recalls >= GAMES, "{declined}, {recalls}");
}
