//! Generated worlds, judged from their text alone.

use serde_json::json;
use strata_alexander::Alexander;
use strata_sdk::{Dice, Game, Seed};

use crate::options;

/// The signs of a map, row after row.
struct Map {
    columns: usize,
    signs: Vec<char>,
}

impl Map {
    fn of(position: &str) -> Self {
        let rows = position.lines().skip_while(|line| *line != "map").skip(1);
        let rows: Vec<&str> = rows.take_while(|line| !line.contains(' ')).collect();
        Self { columns: rows[0].len(), signs: rows.concat().chars().collect() }
    }

    fn around(&self, square: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (square % self.columns, square / self.columns);
        let span = |middle: usize, count: usize| middle.saturating_sub(1)..count.min(middle + 2);
        span(y, self.signs.len() / self.columns)
            .flat_map(move |y| span(x, self.columns).map(move |x| y * self.columns + x))
    }

    /// The signs of the squares that steps from one sign to another lead to.
    fn flood(&self, start: usize, can_step: impl Fn(char, char) -> bool) -> Vec<char> {
        let (mut reached, mut open, mut signs) =
            (vec![false; self.signs.len()], vec![start], Vec::new());
        reached[start] = true;
        while let Some(from) = open.pop() {
            signs.push(self.signs[from]);
            for to in self.around(from) {
                if !reached[to] && can_step(self.signs[from], self.signs[to]) {
                    reached[to] = true;
                    open.push(to);
                }
            }
        }
        signs
    }
}

fn cities(signs: &[char]) -> usize {
    signs.iter().filter(|sign| sign.is_ascii_uppercase()).count()
}

/// An army walks on open land, and sails only from a city.
fn army_can_step(from: char, to: char) -> bool {
    !"%^".contains(to) && (from, to) != ('.', '~')
}

fn check(name: &str, size: (usize, usize, usize), seeds: u32) {
    check_for(2, name, size, seeds);
}

fn check_for(sides: usize, name: &str, (columns, rows, count): (usize, usize, usize), seeds: u32) {
    let game = Alexander::new(options(&json!({"map": name, "sides": sides}))).unwrap();
    for seed in 0..seeds {
        let text = game.write_position(&game.start(&mut Dice::new(Seed(seed.into()))));
        let (map, case) = (Map::of(&text), format!("{name}, {sides} sides, seed {seed}"));
        assert_eq!(
            (map.columns, map.signs.len(), cities(&map.signs)),
            (columns, columns * rows, count),
            "{case}"
        );
        let homes = "RBYWKT"[..sides].chars().map(|own| {
            let start = map.signs.iter().position(|&sign| sign == own).expect(&case);
            assert!(map.around(start).any(|by| map.signs[by] == '~'), "{case}: no port");
            assert_eq!(cities(&map.flood(start, army_can_step)), count, "{case}");
            let island = map.flood(start, |_, to| to != '~');
            assert!(
                island.iter().all(|&sign| sign == own || ".%^O".contains(sign)),
                "{case}: one island"
            );
            (island.len(), cities(&island))
        });
        let homes: Vec<_> = homes.collect();
        assert!(homes.iter().all(|home| *home == homes[0]), "{case}: {homes:?}");
    }
}

#[test]
fn skirmish_worlds_are_fair_and_within_reach() {
    check("skirmish", (32, 20, 12), 250);
}

#[test]
fn small_worlds_are_fair_and_within_reach() {
    check("small", (48, 32, 25), 650);
}

#[test]
fn big_worlds_are_fair_and_within_reach() {
    check("medium", (96, 64, 60), 60);
    check("large", (124, 96, 100), 40);
}

#[test]
fn a_map_file_may_ask_for_the_extremes() {
    check("generate 16 16 2\n", (16, 16, 2), 100);
    check("generate 16 16 5\n", (16, 16, 5), 100);
    check("generate 16 250 80\n", (16, 250, 80), 10);
    check("generate 40 40 32\n", (40, 40, 32), 50);
}

#[test]
fn worlds_for_more_sides_are_fair_and_within_reach() {
    for sides in 3..=6 {
        check_for(sides, "skirmish", (32, 20, 12), 60);
        check_for(sides, "small", (48, 32, 25), 60);
        check_for(sides, "medium", (96, 64, 60), 4);
        check_for(sides, "large", (124, 96, 100), 2);
        check_for(sides, "generate 16 19 6\n", (16, 19, 6), 60);
        check_for(sides, "generate 16 250 80\n", (16, 250, 80), 4);
        check_for(sides, "generate 16 250 6\n", (16, 250, 6), 4);
    }
}
