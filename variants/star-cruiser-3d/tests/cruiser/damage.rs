//! SC-17 to SC-20.

use crate::{INTRUDER, Match, NATIVE, assert_frequency, intruder, native};

/// What each single point of damage did, over many laser shots at `target`.
fn harms(target: &str) -> Vec<String> {
    let table =
        native(&format!("A courser 0,0,0 e; {target}")).play("engage; A fire bow Z; A hold");
    let harm = |trial: Match| {
        let line = trial.log(NATIVE).into_iter().find(|line| line.contains("A fires at"))?;
        Some(line.split_once("damage: ")?.1.split_once(" → ")?.1.to_owned())
    };
    table.trials(9000, "end").filter_map(harm).collect()
}

#[test]
fn damage_falls_where_the_table_says() {
    let harms = harms("Z courser 0,0,+1 e still");
    let chances = [
        ("hull)", 0.6),
        ("power", 0.1),
        ("sensors out", 0.05),
        ("a stored missile", 0.05),
        ("critical (computer", 0.02),
        ("critical (drive", 0.03),
        ("critical (2 hull", 0.05),
        ("port", 0.1 * 2.0 / 6.0),
        ("bow", 0.1 / 6.0),
    ];
    for (start, chance) in chances {
        assert_frequency(
            harms.iter().filter(|harm| harm.starts_with(start)).count(),
            harms.len(),
            chance,
            start,
        );
    }
}

#[test]
fn what_is_absent_or_out_becomes_hull() {
    let harms = harms("Z freighter 0,0,+1 e out=drive,computer");
    assert_frequency(
        harms.iter().filter(|harm| *harm == "hull)").count(),
        harms.len(),
        0.85,
        "hull",
    );
    assert!(!harms.iter().any(|harm| harm.contains("out") || harm.contains("missile")));
}

#[test]
fn half_the_hull_costs_crew_and_half_the_power_costs_speed() {
    let table = |state: &str| native(&format!("A courser 0,0,0 e {state}; Z raider 2,0,0 w"));
    assert!(table("hull=9").measure("A", "Z", "Modifiers").contains("crew +1"));
    assert!(table("hull=8").measure("A", "Z", "Modifiers").contains("crew 0"));
    assert!(
        table("power=4").read("A ahead 7").is_ok() && table("power=3").read("A ahead 4").is_ok()
    );
    assert_eq!(table("power=3").forbids("A ahead 5"), "SC-10");
}

#[test]
fn a_ship_with_no_power_is_lost_with_all_that_it_launched() {
    let table = native(
        "A bastion 0,0,0 e; Z dreadnought 0,0,+1 e power=1 still; Y maul 9,0,0 from=Z; X gunboat 20,0,0 w",
    );
    let trials: Vec<Match> = table.trials(40, "end").collect();
    for trial in &trials {
        let is_lost = trial
            .log(NATIVE)
            .iter()
            .any(|line| line.contains("A fires at") && line.contains("7 → power"));
        assert_eq!([trial.line("Z").is_empty(), trial.line("Y").is_empty()], [is_lost; 2]);
    }
    assert!(trials.iter().any(|trial| trial.line("Z").is_empty()));
}

#[test]
fn the_drive_stops_movement_and_the_computer_stops_everything() {
    let table = |out: &str| {
        native(&format!(
            "A courser 0,0,0 e out={out}; B lance 1,0,0 from=A home=Z; C picket 0,3,0 e; Z freighter 2,0,0 w"
        ))
    };
    for order in ["A left", "A climb", "A ahead 1"] {
        assert_eq!(
            [table("drive").forbids(order), table("computer").forbids(order)],
            ["SC-18", "SC-18"]
        );
    }
    assert_eq!(table("drive").play("A launch Z; end").volleys(), ["A>Z", "B>Z", "D>Z"]);
    assert_eq!(table("computer").forbids("A launch Z"), "SC-18");
    let halted = table("computer").play("end");
    assert_eq!(
        (halted.volleys().len(), halted.line("B").as_str()),
        (0, "lance 1,0,0 from=A age=1 home=Z")
    );
}

#[test]
fn parties_repair_in_order_at_the_stated_odds() {
    let table =
        intruder("Z gunboat 20,0,0 e; A bastion 0,0,0 e out=port2,bow1,sensors,drive,computer");
    let order = ["computer", "drive", "sensors", "bow1", "port2"];
    let mut repairs = 0;
    for trial in table.trials(1000, "end") {
        let line = trial.line("A");
        let left: Vec<_> = line.split_once("out=").unwrap().1.split(',').collect();
        assert!(order.ends_with(&left), "{line}");
        repairs += order.len() - left.len();
    }
    assert_frequency(repairs, 3 * 1000, 0.4, "repairs");
}

#[test]
fn an_alien_crew_learns_only_once_shot_at_and_only_to_plus_one() {
    let crews = |state: &str| {
        let mut table = intruder(&format!("Z raider 0,0,0 e {state}; A picket 9,0,0 e active"));
        [0; 5].map(|_| {
            table = table.clone().play("end; end");
            table.measure("Z", "A", "Modifiers").split(", ").nth(1).unwrap().to_owned()
        })
    };
    assert_eq!(crews(""), ["crew -2"; 5]);
    assert_eq!(crews("roused"), ["crew -1", "crew 0", "crew +1", "crew +1", "crew +1"]);

    let missed = native("A picket 0,0,0 e; Z gunboat 2,0,0 w").play("end");
    assert!(
        missed.log(INTRUDER)[0].contains("no hit") && missed.line("Z").ends_with("drill=1 roused")
    );
}
