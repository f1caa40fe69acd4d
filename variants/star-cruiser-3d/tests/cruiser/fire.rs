//! SC-7, SC-8 and SC-14 to SC-16.

use strata_sdk::geometry::hex::{Facing, Hex};

use crate::{NATIVE, assert_frequency, intruder, native};

fn percent(text: &str) -> f64 {
    text.split('%').next().unwrap().parse::<f64>().unwrap() / 100.0
}

#[test]
fn hits_and_harm_come_as_often_as_the_table_shows() {
    const TRIALS: u32 = 2500;
    let cases = [
        ("A courser 0,0,0 e; Z dreadnought 2,0,0 w", "A fire bow Z; A hold", 0.5, 0.36),
        ("A courser 0,0,0 e hull=8; Z raider 1,0,+2 w screen=1", "A fire bow Z; A hold", 0.6, 0.54),
        ("A picket 0,0,0 e; Z raider 1,0,0 se out=drive", "A fire Z", 0.6, 0.6),
        // The 10 that always hits, and the 1 that always misses.
        ("A gunboat 0,0,0 e; Z fighter 2,0,0 w", "A fire Z", 0.1, 0.7),
        ("A courser 0,0,0 e; Z freighter 0,0,+1 w", "A fire bow Z; A hold", 0.9, 1.0),
    ];
    for (position, orders, to_hit, to_harm) in cases {
        let table = native(position).play("engage");
        let shown = ["To hit", "A hit harms"].map(|label| percent(&table.measure("A", "Z", label)));
        assert!(
            (shown[0] - to_hit).abs() + (shown[1] - to_harm).abs() < 1e-9,
            "{position}: {shown:?}"
        );
        let preview = table.steps("A bow1").remove(0).preview.unwrap();
        assert_eq!(
            preview,
            format!(
                "1 shot, {:.0}% to hit and then {:.0}% to harm",
                100.0 * to_hit,
                100.0 * to_harm
            )
        );

        let (mut hits, mut harms) = (0, 0);
        for trial in table.play(orders).trials(TRIALS, "end") {
            let line =
                trial.log(NATIVE).into_iter().find(|line| line.contains(" A fires at ")).unwrap();
            hits += usize::from(line.contains("1 shot, 1 hit"));
            harms += usize::from(line.contains("1 damage"));
        }
        assert_frequency(hits, TRIALS as usize, shown[0], position);
        assert_frequency(harms, hits, shown[1], position);
    }
}

#[test]
fn each_arc_covers_its_sectors_under_every_facing_and_at_any_height() {
    let arcs = [
        ((1, 0), "bow1"),
        ((1, 1), "bow1, starboard1"),
        ((0, 1), "bow1, starboard1"),
        ((-1, 2), "bow1, starboard1, stern1"),
        ((-1, 1), "starboard1, stern1"),
        ((-1, 0), "stern1"),
        ((0, -1), "port1, stern1"),
        ((1, -2), "bow1, port1, stern1"),
        ((1, -1), "bow1, port1"),
        ((0, 0), "bow1, port1, starboard1, stern1"),
    ];
    for ((q, r), mounts) in arcs {
        for (facing, level) in Facing::ALL.into_iter().zip([0, 1, 2, -2, -1, 0]) {
            let Hex { q, r } = Hex::new(q, r).rotated(facing.into());
            let table = native(&format!("A raider 0,0,0 {facing}; Z freighter {q},{r},{level} e"));
            assert_eq!(table.measure("A", "Z", "What bears"), mounts, "{q},{r} facing {facing}");
        }
    }
}

#[test]
fn mounts_may_be_split_and_each_fires_once() {
    let table = native("A courser 0,0,0 e; Z freighter 0,1,0 e; Y picket 0,2,0 e")
        .play("engage; A fire starboard Y");
    assert_eq!(table.forbids("A fire starboard1 Z"), "SC-14");
    assert_eq!(table.forbids("A fire port Z"), "SC-7");
    let log = table.play("end").log(NATIVE).join("\n");
    assert!(
        log.contains("A fires at Picket Y: 1 shot")
            && log.contains("A fires at Freighter Z: 2 shots"),
        "{log}"
    );
}

#[test]
fn a_ship_that_holds_fire_is_still_fired_at() {
    assert_eq!(
        native("A courser 0,0,0 e; Z raider 2,0,0 w").play("engage; A hold; end").volleys(),
        ["Z>A"]
    );
}

#[test]
fn holding_fire_still_lets_a_mount_be_ordered() {
    let table = native("A courser 0,0,0 e; Z raider 1,1,0 w").play("engage; A hold; A fire bow Z");
    assert_eq!(table.forbids("A hold"), "SC-14");
    assert!(table.play("end").log(NATIVE).join("\n").contains("A fires at Raider Z: 1 shot"));
}

#[test]
fn a_ship_that_is_lost_still_fires() {
    let table = native("A bastion 0,0,0 e; Z raider 0,0,0 w hull=1 screen=0; Y gunboat 20,0,0 w")
        .play("end");
    assert_eq!(
        (table.line("lost").as_str(), table.volleys()),
        ("Z raider 0,0,0", vec!["A>Z".into(), "Z>A".into()])
    );
}

#[test]
fn a_screen_drops_only_for_what_it_stops_and_regains_a_point_at_upkeep() {
    let table = native("A bastion 0,0,0 e; Z dreadnought 0,0,+1 w out=bow1");
    let mut drops = Vec::new();
    for trial in table.trials(60, "end") {
        let line = trial.log(NATIVE).into_iter().find(|line| line.contains("A fires at")).unwrap();
        let stopped = line
            .split("; ")
            .find(|part| part.starts_with("screen"))
            .map_or(0, |part| part.matches("stopped").count());
        let expected = if stopped > 1 { Some(format!("screen={}", 4 - stopped + 1)) } else { None };
        assert_eq!(
            trial.line("Z").split(' ').find(|word| word.starts_with("screen")).map(String::from),
            expected
        );
        drops.push(stopped);
    }
    assert!(drops.contains(&1) && drops.contains(&3));
}

#[test]
fn point_defence_spreads_over_locked_missiles_and_uses_its_mounts_up() {
    let missiles = "A courser 2,0,0 w; B lance 0,0,+1 from=A; C lance 0,0,-1 from=A";
    let table = native(&format!("{missiles}; Z raider 0,0,0 e active")).play("engage");
    assert_eq!(table.volleys(), ["Z>B", "Z>C"]);
    assert!(table.line("Z").contains("fired=bow1,port1,starboard1,stern1"));
    assert!(!table.play("end").volleys().contains(&"Z>A".to_owned()));

    // Passive, it does not see them coming, and shoots at their ship.
    assert_eq!(
        native(&format!("{missiles}; Z raider 0,0,0 e")).play("end").volleys(),
        ["A>Z", "B>Z", "C>Z", "Z>A"]
    );
}

#[test]
fn a_mount_takes_the_ship_that_it_is_likeliest_to_harm_before_any_drone() {
    let others = "A bastion 1,0,0 w; B freighter 2,0,0 w; C drone 1,0,0 from=A active";
    assert!(
        intruder(&format!("Z raider 0,0,0 e; {others}"))
            .play("end")
            .volleys()
            .contains(&"Z>B".to_owned())
    );
}

#[test]
fn a_submunition_needs_an_order_and_a_ship_in_any_arc() {
    let table = native("A fighter 0,0,0 e active; Z raider -1,0,+1 e; Y maul 0,1,0 from=Z");
    assert!(!table.clone().play("end").volleys().contains(&"A>Z".to_owned()));
    let table = table.play("engage");
    assert_eq!(table.forbids("A fire submunition Y"), "SC-14");
    let table = table.play("A fire submunition Z; end");
    assert!(
        table
            .log(NATIVE)
            .iter()
            .any(|line| line.starts_with("Fighter A fires at Raider Z: 3 shots"))
    );
    assert!(table.line("A").contains("stores=submunition:1"));
}
