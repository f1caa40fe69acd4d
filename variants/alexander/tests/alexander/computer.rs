//! The computer player, and how little a person with standing orders is asked.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use strata_alexander::Alexander;
use strata_sdk::{Dice, Game, Level, Log, Player, Secrets, Seed, Step, search};

use crate::{BLUE, Match, RED, at, options, under};

impl Match {
    pub(crate) fn generated(changes: &Value, seed: u32) -> Self {
        let (game, mut dice) =
            (Alexander::new(options(changes)).unwrap(), Dice::new(Seed(seed.into())));
        Self { state: game.start(&mut dice), game, dice, events: Vec::new() }
    }

    /// `player` plays out the day of the side to move.
    pub(crate) fn leave_to(&mut self, player: &mut dyn Player<Alexander>) {
        let seat = self.seat();
        while !self.is_over() && self.seat() == seat {
            let view = self.game.view(&self.state, seat.into());
            let action = player.choose(&self.game, &view, seat, &mut self.dice, None).unwrap();
            let text = self.game.write_action(&action);
            assert_eq!(self.game.read_action(&view, seat, &text), Ok(action), "{text}");
            drop(view);
            self.game.apply(&mut self.state, seat, &action, &mut self.dice, &mut Log::silent());
        }
    }

    pub(crate) fn play_until(
        mut self,
        levels: [Level; 2],
        is_done: impl Fn(&Self) -> bool,
    ) -> Self {
        let mut players = levels.map(|level| search::player(&self.game, level));
        while !self.is_over() && !is_done(&self) {
            self.leave_to(players[self.seat().index()].as_mut());
        }
        self
    }

    fn red_pieces(&self) -> usize {
        self.scene(RED).tokens.iter().filter(|token| token.side == Some(RED)).count()
    }
}

fn wins(changes: &Value, levels: [Level; 2], games: u32) -> usize {
    let ends = (0..games).map(|seed| Match::generated(changes, seed).play_until(levels, |_| false));
    let outcomes = ends.map(|table| table.game.status(&table.state).outcome().cloned().unwrap());
    outcomes.filter(|outcome| outcome.winner == Some(RED) && outcome.reason == "conquest").count()
}

#[test]
fn each_level_conquers_the_one_below() {
    let skirmish = json!({ "map": "skirmish" });
    assert_eq!(wins(&skirmish, [Level::Easy, Level::Random], 5), 5);
    assert!(wins(&skirmish, [Level::Normal, Level::Easy], 10) >= 7);
    assert!(wins(&json!({}), [Level::Hard, Level::Normal], 12) >= 10);
}

#[test]
fn hard_gathers_its_troops_at_the_port_that_faces_the_enemy() {
    let lines = "map ~R.....R~~~B~ ~.......~~~~~ ~~~~~~~~~~~~~; red knows all; red army e3";
    for (level, column) in [(Level::Normal, 'c'), (Level::Hard, 'g')] {
        let mut table = at(lines);
        table.leave_to(search::player(&table.game, level).as_mut());
        assert!(table.piece(1).starts_with(column), "{level:?}: {}", table.piece(1));
    }
}

/// Red's day at `level` from the position of `lines`, with twenty seeds.
pub(crate) fn days_from(lines: &str, level: Level) -> Vec<Match> {
    let play = |seed| {
        let mut table = at(lines).seeded(seed);
        table.leave_to(search::player(&table.game, level).as_mut());
        table
    };
    (0..20).map(play).collect()
}

#[test]
fn easy_forgets_one_of_many_pieces_but_never_one_beside_a_city() {
    let crowd = "; red infantry d5".repeat(6);
    let idlers = |others: &str, level| {
        let days = days_from(&format!("red army d2{others}"), level);
        days.iter().filter(|table| table.piece(1) == "d2").count()
    };
    assert!((1..15).contains(&idlers(&crowd, Level::Easy)));
    assert_eq!([idlers("", Level::Easy), idlers(&crowd, Level::Normal)], [0, 0]);
    let days = days_from(&format!("red army a2{crowd}"), Level::Easy);
    assert!(days.iter().all(|table| table.count(RED, "cities captured") == 1));
}

#[test]
fn easy_throws_a_fighter_at_a_destroyer() {
    for (level, attacks) in [(Level::Easy, true), (Level::Normal, false)] {
        let days = days_from("red fighter d4 aloft; blue destroyer e4", level);
        let is_lost = |table: &Match| table.count(RED, "lost: fighter") == 1;
        assert_eq!(days.iter().any(is_lost), attacks, "{level:?}");
    }
}

#[test]
fn easy_may_leave_a_city_at_what_it_no_longer_needs() {
    for (level, goes_on) in [(Level::Easy, true), (Level::Normal, false)] {
        let days = days_from("red city a5 builds=spy", level);
        assert_eq!(days.iter().any(|table| table.position().contains("builds=spy")), goes_on);
    }
}

#[test]
fn it_builds_everything_lands_in_waves_and_minds_its_fuel() {
    let mut totals: BTreeMap<String, u64> = BTreeMap::new();
    for (seed, refuelling) in (0..24).zip(["bomber-tank", "tanker", "shared-fuel"].iter().cycle()) {
        let table = Match::generated(&json!({ "refuelling": refuelling }), seed);
        let table = table.play_until([Level::Normal; 2], |_| false);
        for (name, count) in
            [RED, BLUE].iter().flat_map(|&seat| table.game.counters(&table.state, seat))
        {
            if name == "refuellings in the air" {
                *totals.entry(format!("built: a use for {refuelling}")).or_default() += count;
            }
            *totals.entry(name).or_default() += count;
        }
    }
    let unused: Vec<_> =
        totals.iter().filter(|(name, count)| name.starts_with("built") && **count == 0).collect();
    assert_eq!(unused, []);
    assert!(
        totals["second landings"] >= 24 && 3 * totals["escorted landings"] > totals["landings"],
        "{totals:?}"
    );
    assert!(50 * totals["aircraft lost for lack of fuel"] < totals["aircraft lost"], "{totals:?}");
}

#[test]
fn it_takes_over_a_game_in_any_state() {
    for seed in 0..6 {
        let table = Match::generated(
            &json!({ "map": "skirmish", "stack-limit": 1 + seed, "parachute": "aimed" }),
            seed,
        );
        let table = table.play_until([Level::Random; 2], |table| table.day() > 60);
        assert!(table.play_until([Level::Hard, Level::Easy], |_| false).is_over());
    }
}

#[test]
fn a_fighter_with_just_enough_fuel_flies_home_and_leaves_its_prey() {
    let mut table = at("red fighter c1 aloft fuel=4; red infantry d2; blue transport e1");
    table.leave_to(search::player(&table.game, Level::Normal).as_mut());
    let fighter = table.piece(1);
    assert!(["a5", "d5"].iter().any(|city| fighter.starts_with(city)), "{fighter}");
    assert!(!fighter.contains("aloft") && table.position().contains("blue transport e1 id=1\n"));
}

#[test]
fn a_fighter_leaves_a_bomber_the_fuel_to_get_home() {
    for (fuel, refuellings) in [(12, 0), (25, 1)] {
        let lines = format!(
            "red fighter f1 aloft fuel=8; red bomber f1 aloft fuel={fuel} spent=20 steps=10"
        );
        let mut table = under(&json!({ "refuelling": "shared-fuel" }), &lines);
        table.leave_to(search::player(&table.game, Level::Normal).as_mut());
        assert_eq!(table.count(RED, "refuellings in the air"), refuellings, "{fuel}");
    }
}

/// The kit's random games seldom come to blows, so its checks are repeated here in the thick of a war.
#[test]
fn positions_of_a_real_war_read_back_and_keep_their_secrets() {
    for seed in 0..4 {
        let mut table = Match::generated(&json!({}), seed);
        let mut players = [Level::Normal; 2].map(|level| search::player(&table.game, level));
        while !table.is_over() {
            let Match { game, state, dice, .. } = &mut table.clone();
            let copy = game.read_position(&table.position()).unwrap();
            for seat in [RED, BLUE].into_iter().filter(|_| game.turn(state) % 5 == 0) {
                let mut scrambled = state.clone();
                game.scramble(&mut scrambled, seat, dice);
                let [truth, read, other] = [&*state, &copy, &scrambled]
                    .map(|state| serde_json::to_string(&game.view(state, seat.into())).unwrap());
                assert!(truth == read && truth == other, "{}", table.position());
            }
            table.leave_to(players[table.seat().index()].as_mut());
        }
    }
}

/// A person who answers whatever asks with an order that lasts. Two pieces in three are kept moving.
fn give_lasting_order(table: &mut Match, subject: &Step) {
    let word = &subject.pick.word;
    let offers = table.steps(word);
    let far = |table: &mut Match, order: &str| {
        let squares = table.steps(&format!("{word} {order}"));
        let home = subject.pick.cell.unwrap();
        let near = squares.iter().filter(|step| {
            step.pick.cell.is_some_and(|to| (to.x - home.x).abs().max((to.y - home.y).abs()) <= 8)
        });
        table.dice.pick(&near.collect::<Vec<_>>()).and_then(|step| step.action.clone())
    };
    let plain = |wanted: &str| {
        offers.iter().find(|step| step.pick.word == wanted).and_then(|step| step.action.clone())
    };
    let moving = match table.dice.below(6) {
        0 | 1 => far(table, "patrol"),
        2 => far(table, "go"),
        3 => plain("explore"),
        _ => None,
    };
    let rest = || ["sentry", "home", "skip"].into_iter().find_map(plain);
    let action = plain("army").or_else(|| plain("resume")).or(moving).or_else(rest);
    table.attempt(&action.unwrap()).unwrap();
}

#[test]
fn with_a_hundred_pieces_under_orders_the_median_day_asks_ten_decisions_at_most() {
    let table = Match::generated(&json!({ "map": "medium" }), 1);
    let mut table = table
        .play_until([Level::Normal; 2], |table| table.seat() == RED && table.red_pieces() >= 100);
    let (mut enemy, mut days) = (search::player(&table.game, Level::Normal), Vec::new());
    for _ in 0..21 {
        assert!(table.red_pieces() >= 100);
        let mut decisions = 0;
        loop {
            match table.steps("").into_iter().find(|step| step.due) {
                Some(subject) => give_lasting_order(&mut table, &subject),
                None if table.attempt("proceed").is_ok() => continue,
                None => break,
            }
            decisions += 1;
        }
        days.push(decisions);
        table = table.play("end");
        table.leave_to(enemy.as_mut());
    }
    // On the first day, all the pieces get their orders.
    days.remove(0);
    days.sort_unstable();
    assert!(days[days.len() / 2] <= 10, "{days:?}");
}
