//! SC-1 to SC-4, SC-9 and SC-10.

use std::collections::{BTreeMap, BTreeSet};

use strata_sdk::geometry::hex::{Facing, Hex, Point};
use strata_star_cruiser_3d::Side;

use crate::{Match, NATIVE, native, options};

const FAR: &str = "Z gunboat -20,0,0 e";

/// Each move that the steps offer, with its preview.
fn offered(table: &Match) -> BTreeMap<String, String> {
    let places = table.steps("A").into_iter().filter(|step| step.pick.word.contains(','));
    let ends = places.flat_map(|step| {
        if step.more { table.steps(&format!("A {}", step.pick.word)) } else { vec![step] }
    });
    ends.map(|step| (step.action.unwrap(), step.preview.unwrap())).collect()
}

/// The same by a search of single manoeuvres, each at its price, which knows nothing of shortest paths.
fn searched(
    start: Point,
    facing: Facing,
    budget: (u8, u8),
    has_mv: bool,
) -> BTreeMap<String, String> {
    let (mut open, mut seen) = (vec![((0, 0), start, facing)], BTreeSet::new());
    while let Some(state @ ((mp, mv), at, facing)) = open.pop() {
        let is_inside = Hex::ORIGIN.distance(at.hex) <= 24 && at.level.abs() <= 6;
        if mp > budget.0 || mv > budget.1 || !is_inside || !seen.insert(state) {
            continue;
        }
        open.push(((mp + 1, mv), Point { hex: at.hex.step(facing), ..at }, facing));
        for way in [-1, 1] {
            open.push(((mp + 1, mv + u8::from(has_mv)), at, facing.turned(way.into())));
            open.push((
                (mp + 3, mv + 2 * u8::from(has_mv)),
                Point { level: at.level + way, ..at },
                facing,
            ));
        }
    }
    let cheapest_last = seen.into_iter().rev().filter(|&(_, at, way)| (at, way) != (start, facing));
    let price = |mp, mv| if mv == 0 { format!("{mp} MP") } else { format!("{mp} MP and {mv} MV") };
    cheapest_last
        .map(|((mp, mv), at, facing)| (format!("A {at} {facing}"), price(mp, mv)))
        .collect()
}

#[test]
fn the_moves_on_offer_are_those_that_single_manoeuvres_reach() {
    let classes =
        [("freighter", (2, 1)), ("bastion", (5, 2)), ("courser", (7, 3)), ("fighter", (8, 4))];
    let starts = [Point::new(0, 0, 0), Point::new(24, -3, 6), Point::new(2, 21, -5)];
    for ((class, budget), has_mv) in
        classes.into_iter().flat_map(|class| [(class, true), (class, false)])
    {
        for (start, facing) in starts.into_iter().zip([0, 1, 4].map(Facing::from)) {
            let rules = options(|options| options.manoeuvre_rules = has_mv);
            let table =
                Match::new(rules, &format!("turn 1 native; A {class} {start} {facing}; {FAR}"));
            assert_eq!(
                offered(&table),
                searched(start, facing, budget, has_mv),
                "{class} at {start}"
            );
        }
    }
}

#[test]
fn a_move_may_be_made_in_parts_and_points_do_not_carry_over() {
    let table = native(&format!("A picket 0,0,0 e; {FAR}")).play("A ahead 2; A left; A ahead 1");
    assert_eq!(table.line("A"), "picket 3,-1,0 ne spent=4/1");
    assert_eq!(table.forbids("A ahead 2"), "SC-10");
    let next = table.play("end; end");
    assert_eq!(next.forbids("A ahead 6"), "SC-10");
    assert_eq!(next.play("A ahead 5").line("A"), "picket 8,-6,0 ne spent=5/0");
}

#[test]
fn a_level_neither_advances_nor_turns_the_ship() {
    let table = native(&format!("A fighter 1,2,0 sw; {FAR}")).play("A dive; A dive");
    assert_eq!(table.line("A"), "fighter 1,2,-2 sw spent=6/4");
}

#[test]
fn mp_and_mv_of_a_climb_add_up_separately_over_turns() {
    // It has the MP but only half the MV, and flies on with the MP that it did not owe.
    let table = native(&format!("A courser 0,0,0 e; {FAR}")).play("A right 2; A climb; A ahead 2");
    assert_eq!(table.line("A"), "courser -2,2,0 sw climb=3/1 spent=7/3");
    assert_eq!(table.forbids("A climb"), "SC-4");
    assert_eq!(table.scene(NATIVE).tagged("A").unwrap().rising, Some(80));

    let next = table.play("end; end");
    assert_eq!(next.line("A"), "courser -2,2,0 sw climb=3/1");
    assert_eq!(next.clone().play("A climb").line("A"), "courser -2,2,+1 sw spent=0/1");
    assert_eq!(next.play("A -5,5,+2").line("A"), "courser -5,5,+2 sw spent=6/3");
}

#[test]
fn levelling_off_or_reversing_is_free_and_loses_the_progress() {
    let table = native(&format!("A freighter 0,0,0 e climb=2/1; {FAR}"));
    assert_eq!(table.clone().play("A level").line("A"), "freighter 0,0,0 e");
    assert_eq!(table.clone().play("A dive").line("A"), "freighter 0,0,0 e dive=2/1 spent=2/1");
    assert_eq!(table.play("A level").forbids("A level"), "SC-4");
}

#[test]
fn the_options_set_the_price_of_height() {
    let climb = |rules| {
        Match::new(rules, &format!("turn 1 native; A courser 0,0,0 e; {FAR}"))
            .play("A climb")
            .line("A")
    };
    assert_eq!(
        climb(options(|options| options.manoeuvre_rules = false)),
        "courser 0,0,+1 e spent=3/0"
    );
    assert_eq!(climb(options(|options| options.climb_mp = 1)), "courser 0,0,+1 e spent=1/2");
    assert_eq!(
        climb(options(|options| options.climb_mp = 9)),
        "courser 0,0,0 e climb=7/2 spent=7/2"
    );
    assert_eq!(
        climb(options(|options| options.climb_mv = 6)),
        "courser 0,0,0 e climb=3/3 spent=3/3"
    );
}

#[test]
fn the_handicap_holds_one_sides_ships_and_not_its_missiles() {
    let rules = options(|options| options.keep_level = Some(Side::Native));
    let table = Match::new(rules, &format!("turn 1 native; A courser 0,0,0 e; {FAR}"));
    assert_eq!([table.forbids("A climb"), table.forbids("A 1,0,-1")], ["SC-3", "SC-3"]);
    assert!(offered(&table).keys().all(|action| action.contains(",0 ")));
    let table = table.play("A launch lance; B climb; end; Z dive");
    assert!(table.line("B").contains("0,0,+1") && table.line("Z").contains("-20,0,-1"));
}

#[test]
fn the_steps_of_a_phase_come_in_order() {
    let table = native("A courser 0,0,0 e; Z raider 2,0,0 w");
    assert_eq!(table.forbids("A fire Z"), "SC-9");
    assert_eq!(table.clone().play("A active").forbids("A passive"), "SC-9");
    assert_eq!(table.clone().play("A launch drone").forbids("A active"), "SC-9");
    let engaged = table.play("engage");
    for late in ["A ahead 1", "A climb", "A launch Z", "engage"] {
        assert_eq!(engaged.forbids(late), "SC-9", "{late}");
    }
}
