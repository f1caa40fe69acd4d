//! Alexander in the terminal, and its counters in self-play.

use serde_json::json;

use crate::home::{Home, Run, assert_in_order};

/// Red's pieces are numbered from 1 in this order.
const CAMPAIGN: &str = "map
~~~~~~~~~~~~~~~~
~R.....O.....~~~
~............~~~
~.........:..~~~
~............~B~
~~~~~~~~~~~~~~~~
red city b5
red battery j2 facing=n holds
red army g5
red infantry c4
red army c4
red transport d6
red infantry d5
red fighter b5
red bomber e2 aloft fuel=20
red tank e2 in=7
red fighter e3 aloft fuel=8
red bomber m2 aloft
red bomb m2 in=10
red bomber e4 aloft
red ranger e4 in=12
red spy l3
red charge l3 in=14
red artillery h3
red engineer b2
red engineer c2
red destroyer a3
red destroyer n5
red transport a2
red infantry i4
red army f5
red infantry g2 go=g4
blue infantry j4
blue infantry k4
blue infantry k4
blue infantry k4
blue infantry m2
";

fn play(home: &Home, typed: &str) -> Run {
    home.write("campaign", CAMPAIGN);
    home.pipe(
        "play alexander --position-file campaign --seat blue=random --seed 1 --save game",
        typed,
    )
}

fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_of_decision_is_made_through_a_pipe() {
    let decisions = [
        ("army", "The city at b5 builds: army"),
        ("b5 rally d3", "The city at b5 rallies at d3"),
        ("1 capture h5", "h5"),
        ("h5 build nothing", "The city at h5 builds nothing"),
        ("3 attach 2", "Army 3 joins Infantry 2"),
        ("2 s", "Infantry 2 to c3"),
        ("3 detach", "Army 3 leaves its group"),
        ("5 embark 4", "Infantry 5 boards Transport 4"),
        ("4 move e6", "Transport 4 to e6"),
        ("4 unload e5", "Transport 4 unloads at e5"),
        ("6 take-off", "Fighter 6 takes off"),
        ("6 land", "Fighter 6 comes in to land at b5"),
        ("9 refuel 7", "Fighter 9 takes fuel from Bomber 7"),
        ("10 bomb", "Bomber 10 bombs m2"),
        ("13 drop", "A parachute opens over e4"),
        ("14 inspect k4", "3 infantry"),
        ("14 demolish k3", "Spy 14 lays its charge at k3"),
        ("j2 fire k4", "k4"),
        ("j2 free", "The battery at j2 fires at will"),
        ("j2 hold", "The battery at j2 holds its fire"),
        ("16 shell k4", "k4"),
        ("22 attack j4", "the infantry at j4"),
        ("17 build radar", "Engineer 17 starts on its radar"),
        ("18 road f2", "Engineer 18 starts a road to f2"),
        ("19 patrol a6", "Destroyer 19 patrols between a3 and a6"),
        ("20 explore", "Destroyer 20 explores"),
        ("21 load", "Transport 21 waits to load"),
        ("3 sentry", "Army 3 stands sentry"),
        ("23 go c3", "Army 23 heads for c3"),
        ("proceed", "1 standing order carried out"),
        ("end", "Day 1 ends"),
    ];
    let home = Home::new();
    let run = play(&home, &decisions.map(|(typed, _)| typed).join("\n"));
    assert_eq!(run.err, "");
    let answers: Vec<&str> = run.out.split("\nred> ").skip(1).collect();
    assert_eq!(answers.len(), decisions.len(), "{}", run.out);
    for ((typed, told), answer) in decisions.iter().zip(answers) {
        let log = answer.split("\n\n").next().unwrap().strip_prefix(typed).unwrap();
        assert!(log.contains(told), "`{typed}` should tell of `{told}`: {log}");
    }
    assert_eq!(home.run("replay game --json").json()["turn"], json!(2));
}

#[test]
fn pieces_stacks_and_routes_can_be_looked_at_without_acting() {
    let home = Home::new();
    let run =
        play(&home, "moves\nmoves 22\nmoves 23 go\nmoves 23 go c3\nboard 13\nboard p1\nhelp\n");
    assert_eq!(run.err, "");
    assert_in_order(
        &flat(&run.out),
        &[
            "5 ~ >X1",
            "The city at b5 needs a product. Type: army, infantry,",
            "Awaiting orders: b5 port: needs a product",
            "22 go CELL",
            "22 attack j4 (Infantry 22 wins 50%)",
            "Where to? Type `23 go CELL`",
            "+ route 23 go c3: 3 steps, there tomorrow.",
            "e4: open land. Red's bomber 12, in the air:",
            "Red's ranger 13:",
            "p1: never seen.",
            "such as `b5 build army`, `b5 rally CELL`, `end`",
        ],
    );
    assert!(home.read("game").contains("actions = []"));
}

#[test]
fn a_large_world_fits_80_by_24_and_the_window_follows_the_next_decision() {
    let home = Home::new();
    let mut command = home.command("play alexander --set map=large --seat blue=random --seed 1");
    command.env("LINES", "24").env("COLUMNS", "80");
    let out = Run::of(command, "army\nend\nend\nend\nend\nboard up\nsentry\n").ok();
    let screens: Vec<&str> = out.split("\nred> ").collect();
    for screen in &screens[1..screens.len() - 1] {
        let board: Vec<&str> =
            screen.lines().skip_while(|line| !line.contains(", rows ")).collect();
        assert!((15..=21).contains(&board.len()), "{screen}");
        assert!(board.iter().all(|line| line.chars().count() <= 80), "{screen}");
    }
    assert!(screens[0].contains(">X") && screens[5].contains(">A"), "{out}");
    assert!(!screens[6].contains(">A") && screens[7].contains("stands sentry"), "{out}");
}

#[test]
fn hundreds_of_pieces_are_listed_in_a_few_lines() {
    let home = Home::new();
    let rows = ["R......."; 12].join(" ");
    let armies = (0..300)
        .map(|number| format!("red army {}{}\n", ["b", "c", "d"][number % 3], number / 3 % 12 + 1));
    home.write("crowd", format!("map .......B {rows}\n{}", armies.collect::<String>()));
    let out = home.pipe("play alexander --position-file crowd --seed 1", "moves\n").ok();
    let list = out.split_once("red> moves\n").unwrap().1;
    assert!(list.contains("needs a product: a1 a2") && list.contains(" and 288 more"), "{list}");
    assert!(list.lines().count() < 8, "{list}");
}

#[test]
fn the_other_sides_turn_is_summed_up_under_the_board() {
    let home = Home::new();
    home.write(
        "front",
        "map R....B\nred city a1 builds=nothing\nred infantry c1\nblue infantry e1\n",
    );
    let line = "play alexander --position-file front --seat blue=human --seed 1";
    let out = home.pipe(line, "end\n1 move d1\nend\n").ok();
    assert!(out.contains("Seen of Blue's turn: Enemy infantry at d1."), "{out}");
}

#[test]
fn three_sides_are_told_apart_and_ranked_by_how_long_they_last() {
    let home = Home::new();
    home.write(
        "raid",
        "map R.B.Y\nred bomber c1 aloft\nred bomb c1 in=1\nred bomber e1 aloft\nred bomb e1 in=3\n",
    );
    let line = "play alexander --set sides=3 --position-file raid --seed 1";
    assert_in_order(
        &flat(&home.pipe(line, "1 bomb\n3 bomb\n").ok()),
        &[
            "Enemies: Blue at c1, Yellow at e1",
            "Blue is out of the game",
            "Enemies: Blue is out, Yellow at e1",
            "Red wins: conquest. Places: 1. Red; 2. Yellow; 3. Blue.",
        ],
    );
}

#[test]
fn simulate_adds_up_the_games_counters() {
    let line = "simulate alexander --set map=skirmish --set day-limit=30 --players random,random --games 4 --seed 1";
    let figures = Home::new().run(&format!("{line} --json")).json();
    let counters = figures["counters"].as_object().unwrap();
    assert!(counters.values().any(|counter| counter["total"] != 0), "{figures}");
    for counter in counters.values() {
        let by_player = counter["by_player"].as_array().unwrap().iter();
        assert_eq!(counter["total"], by_player.map(|count| count.as_u64().unwrap()).sum::<u64>());
        assert!(counter["games"].as_u64().unwrap() <= 4);
    }
    let table = Home::new().run(line).ok();
    assert!(counters.keys().all(|name| table.contains(name)), "{table}");
}
