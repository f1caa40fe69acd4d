//! 3D Star Cruiser in the terminal, and its ships and scenarios as files.

use serde_json::json;

use crate::home::{Home, Run, assert_in_order};

const SHIPS: &str = include_str!("../../variants/star-cruiser-3d/data/samples/ships.toml");
const SCENARIO: &str = include_str!("../../variants/star-cruiser-3d/data/samples/scenario.toml");
const SKIRMISH: &str = "turn 3 native\nA courser 6,0,0 w\nB fighter 3,-2,0 sw\nC freighter 9,0,0 w\n\
                        D picket 4,1,+1 w\nZ dreadnought 0,0,+1 e\nY gunboat -12,0,0 e\n";

#[test]
fn each_kind_of_decision_is_made_through_a_pipe() {
    let home = Home::new();
    home.write("skirmish", SKIRMISH);
    let typed = "A active\nmoves A\nA ahead 3\nA left\nD active\nB 1,0,0 w\nD 1,1 w\nC climb\nC level\nA dive\n\
                 A launch drone\nE -1,0,-1\nA launch lance Z\nD launch dart\nG home Y\nD launch dart\nH 0,1,+1\n\
                 measure D Z\nA fire Z\nengage\nmoves D\nD fire bow Z\nD hold\nB fire submunition Z\nH fire Z\nend\n\
                 end\nA passive\nboard A\n";
    let run = home.pipe("play star-cruiser-3d --position-file skirmish --seat intruder=human --seat native=human --seed 1 --save game", typed);
    assert_eq!(
        run.err,
        "SC-9: sensors are set at upkeep, before anything moves\n\
         SC-9: fire comes after movement; `engage` closes that\n"
    );
    assert_in_order(
        &run.out.split_whitespace().collect::<Vec<_>>().join(" "),
        &[
            "Y contact -12,0,0 no lock",
            "Courser A goes active",
            "A launch lance: 9 left",
            "on level +1.",
            "Courser A to 3,0,0, facing west (3 MP)",
            "Courser A turns to face south-west",
            "Freighter C climbing, 1 MP and 1 MV to pay",
            "Freighter C levels off",
            "Courser A to 3,0,-1",
            "Drone E to -1,0,-1",
            "Lance F to 1,0,0, homing on Z",
            "homing on Y",
            "Picket D to Dreadnought Z",
            "To hit 60% (a roll of 5+)",
            "D fire Z: 2 shots, each 60% to hit and then 36% to harm",
            "Picket D holds fire",
            "Picket D fires at Dreadnought Z: 1 shot",
            "Fighter B fires at Dreadnought Z: 4 shots",
            "Dart H bursts on Dreadnought Z: 4 shots",
            "Lance F bursts on Dreadnought Z: 5 shots",
            "Courser A goes passive",
            "Stores 8 Lances, 0 Drones",
        ],
    );
    assert_eq!(home.run("replay game --json").json()["turn"], json!(4));
}

#[test]
fn a_fleet_action_fits_80_by_24() {
    let home = Home::new();
    let mut command = home.command("play star-cruiser-3d --set scenario=fleet-action --seed 1");
    command.env("LINES", "24").env("COLUMNS", "80");
    let out = Run::of(command, "").ok();
    let board: Vec<&str> = out.lines().skip_while(|line| !line.contains("A dot is")).collect();
    assert!(
        board.len() <= 24 && board[..board.len() - 1].iter().all(|line| line.chars().count() <= 80),
        "{out}"
    );
    assert_eq!(board.iter().filter(|line| line.contains(" contact ")).count(), 5, "{out}");
}

#[test]
fn the_ruler_measures_between_any_two_places() {
    let run = Home::new()
        .pipe("play star-cruiser-3d", "measure 0,0,-2 8,0,+1\nmeasure 0,0,0\nmeasure Q Z\n");
    assert!(
        run.out.contains("0,0,-2 to 8,0,+1\n  Range   9\n  Hexes   8\n  Levels  3\n"),
        "{}",
        run.out
    );
    assert_in_order(
        &run.err,
        &["say where to measure to `0,0,0` from", "`Q` is neither the name of a piece"],
    );
}

#[test]
fn a_players_own_files_load_by_path_and_travel_in_the_record() {
    let home = Home::new();
    home.write("navy.toml", SHIPS);
    home.write("salvage.toml", SCENARIO);
    let own = "--set ships=navy.toml --set scenario=salvage.toml";
    assert!(
        home.run(&format!("rules star-cruiser-3d {own}")).ok().contains("**Salvage**, 12 turns")
    );
    home.run(&format!("play star-cruiser-3d {own} --seat intruder=normal --seed 1 --save game"))
        .ok();

    home.write("navy.toml", SHIPS.replace("hull = 12", "hull = 1200"));
    home.run(&format!("play star-cruiser-3d {own}")).fails(1, "1200 is not from 1 to 120");
    assert!(home.run("replay game").ok().contains("Corvette"));
    assert!(!home.run("replay game --json").json()["result"].is_null());
}
