//! `strata simulate` as a lab: comparisons, its files, and runs that end early.

use std::collections::BTreeMap;
use std::process::Stdio;

use serde_json::{Value, json};
use strata_variant::Seed;

use crate::home::{Home, assert_in_order};
use crate::plugins::home_with;

const QUICK: &str = "simulate flying-circus --players random,random --seed 1";
/// White mates at once, if it looks.
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1 -";

/// The rows of a CSV text that has no quotes, by their columns' names.
fn rows(csv: &str) -> Vec<BTreeMap<&str, &str>> {
    let mut lines = csv.lines().map(|line| line.split(','));
    let header = lines.next().unwrap();
    lines.map(|cells| header.clone().zip(cells).collect()).collect()
}

/// Each file's name and text.
fn files(home: &Home, directory: &str) -> BTreeMap<String, String> {
    let names = home.path(directory).read_dir().unwrap().map(|file| file.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    names.map(|name| (name.clone(), home.read(&format!("{directory}/{name}")))).collect()
}

#[test]
fn no_output_depends_on_the_threads() {
    let outputs = |threads: u32| {
        let home = Home::new();
        let line = format!("{QUICK} --games 8 --vary levels=3,5 --threads {threads}");
        let table =
            home.run(&format!("{line} --records out --csv out/rows --report out/page")).ok();
        (table, home.run(&format!("{line} --json")).ok(), files(&home, "out"))
    };
    let alone = outputs(1);
    assert_eq!(alone.2.len(), 8 * 2 + 2);
    assert!(alone == outputs(5));
}

#[test]
fn the_tables_read_well() {
    let (home, line) = (home_with("qubic"), "--players random,random --games 30 --seed 1");
    insta::assert_snapshot!(
        home.run(&format!("simulate qubic --plugin plugins/qubic {line}")).ok()
    );
}

#[test]
fn rows_records_and_totals_tell_of_the_same_games() {
    let home = home_with("qubic");
    let run = |line: &str| home.run(&format!("{line} --plugin plugins/qubic"));
    let figures = run(
        "simulate qubic --players random,easy --games 3 --seed 7 --json --csv rows --records games",
    )
    .json();
    let (csv, mut wins) = (home.read("rows"), [0, 0]);
    for (index, row) in (0..).zip(rows(&csv)) {
        let name = format!("games/qubic-00000{}.strata", row["game"]);
        assert!(home.read(&name).contains(&format!("seed = \"{}\"", Seed(7).of_game(index))));
        let result = &run(&format!("replay {name} --json")).json()["result"];
        assert_eq!(*result, json!({ "winner": row["winner"], "reason": row["reason"] }));
        assert_eq!(row[&*format!("{}_player", row["winner"])], row["winner_player"]);
        wins[row["winner_player"].parse::<usize>().unwrap() - 1] += 1;
    }
    assert_eq!((&figures["wins"], wins), (&json!(wins), [0, 3]));
    assert_in_order(&csv, &["1,7,1,random,2,easy,", "2,7,2,easy,1,random,", "3,7,1,random,"]);
}

#[test]
fn the_rows_hold_every_counter() {
    let home = home_with("panicky");
    let short = "--set map=skirmish --set day-limit=20 --players easy,random --games 3 --seed 1";
    let figures = home.run(&format!("simulate alexander {short} --json --csv rows")).json();
    let (csv, counter) = (home.read("rows"), &figures["counters"]["built: army"]);
    let sum = |seat: &dyn Fn(&BTreeMap<&str, &str>) -> &'static str| -> u64 {
        let cells = rows(&csv).into_iter().map(|row| row[&*format!("{}: built: army", seat(&row))]);
        cells.map(|cell| cell.parse::<u64>().unwrap()).sum()
    };
    let of_easy = sum(&|row| if row["red_level"] == "easy" { "red" } else { "blue" });
    assert_eq!(counter["by_seat"], json!({ "red": sum(&|_| "red"), "blue": sum(&|_| "blue") }));
    assert!(of_easy > 0 && counter["by_player"][0] == of_easy, "{counter}");

    let late =
        "simulate panicky --plugin plugins/panicky --players random --games 9 --seed 1 --csv";
    assert_in_order(&home.run(late).out, &["other_counters", r#","{""solo: steps"":2}""#]);
}

#[test]
fn each_value_plays_the_games_that_it_would_alone() {
    let home = Home::new();
    let run = |rest: &str| home.run(&format!("{QUICK} --games 6 --json {rest}")).json();
    let (compared, alone) = (run("--vary levels=3,5"), run("--set levels=5"));
    let [first, second] = [0, 1].map(|index| &compared["vary"]["values"][index]);
    for field in ["wins", "seat_wins", "turns", "reasons", "counters", "options"] {
        assert_eq!((&second[field], &first[field]), (&alone[field], &compared[field]), "{field}");
    }
    let number = |value: &Value| value.as_f64().unwrap();
    let longer = number(&second["mean_turns"]) - number(&first["mean_turns"]);
    assert!(longer.abs() > 0.1);
    assert!((number(&second["difference"]["turns"]["value"]) - longer).abs() < 1e-9);
}

#[test]
fn positions_are_compared_and_their_names_stay_text() {
    let home = Home::new();
    home.write("=<b>,mate", MATE_IN_ONE);
    let line = "simulate flying-circus --players easy,easy --games 2 --seed 1 --json --csv rows --report page";
    let dead = "--position '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1 -'";
    let figures = home.run(&format!("{line} {dead} --vary-position =<b>,mate")).json();
    let values = &figures["vary"]["values"];
    assert_eq!((&values[0]["draws"], &values[1]["seat_wins"]["white"]), (&json!(2), &json!(2)));
    assert_eq!(values[1]["difference"]["seat_score"]["value"], 0.5);
    assert_in_order(&home.read("rows"), &["1,1,given,", "1,1,\"'=<b>,mate\",", "2,1,given,"]);
    let page = home.read("page");
    assert!(page.contains("--vary-position '=&lt;b&gt;,mate'") && page.contains("<svg"));
    assert!(!page.contains("<b>"));
}

#[test]
fn the_reports_command_repeats_a_run_with_every_flag() {
    let home = Home::new();
    let line = "simulate flying-circus --players easy@0.5x,easy --work 2 --opening 4 --sprt -5,900 \
                --max-turns 6 --max-actions 9 --games 4 --records games --csv rows --report page";
    let first = home.run(&format!("{line} --json"));
    assert!(first.err.contains("strata replay games/flying-circus-000001.strata"), "{}", first.err);
    let (page, csv) = (home.read("page"), home.read("rows"));
    let command = page.split("<pre>strata ").nth(1).unwrap().split("</pre>").next().unwrap();
    let command = command.replace("&#39;", "'").replace("&apos;", "'");
    let again = home.run(&format!("{command} --json --records again"));
    assert_eq!((&first.out, files(&home, "games")), (&again.out, files(&home, "again")));
    let row = &rows(&csv)[1];
    assert_eq!(
        [row["white_level"], row["white_budget"], row["black_budget"]],
        ["easy", "2x", "0.5x"]
    );
    assert_eq!(row["reason"], "cut off after 6 turns");
}

#[test]
fn a_run_goes_on_from_any_game() {
    let home = Home::new();
    let run = |rest: &str| home.run(&format!("{QUICK} --csv {rest}")).ok();
    let (whole, _) = (run("--games 5"), run("--games 3 --records games"));
    assert_eq!(rows(&run("--first-game 4 --games 2 --records games")), rows(&whole)[3..]);
    assert_eq!(files(&home, "games").len(), 5);

    run("rows --games 3");
    for other in ["--first-game 5", "--first-game 3", "--first-game 4 --vary levels=3,4"] {
        home.run(&format!("{QUICK} --csv rows {other}")).fails(1, "it has games 1 to 3 of seed");
    }
    run("rows --first-game 4 --games 2");
    assert_eq!(home.read("rows"), whole);
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_the_results_of_a_shorter_run() {
    for signal in crate::signals::all() {
        let home = Home::new();
        home.write("rows", "");
        let line = format!("{QUICK} --vary levels=3,5 --json --csv rows --report page");
        let mut endless =
            home.command(&format!("{line} --games 1000000000 --threads 3 --records games"));
        let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while home.read("rows").lines().count() < 5 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        crate::signals::send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130), "{output:?}");

        let cut: Value = serde_json::from_slice(&output.stdout).unwrap();
        let (games, csv) = (cut["games"].as_u64().unwrap(), home.read("rows"));
        assert_eq!(cut["interrupted"], true);
        assert!(home.read("page").contains(&format!("Interrupted after {games} of")));
        assert_eq!(files(&home, "games").len() as u64, 2 * games);
        let short = home.run(&format!("{line} --games {games}")).json();
        assert_eq!((&cut["vary"], csv), (&short["vary"], home.read("rows")));
    }
}

#[test]
fn games_that_fail_are_named_and_left_out() {
    let home = home_with("panicky");
    let line = "simulate panicky --plugin plugins/panicky --players random --seed 1 --json";
    let run = home.run(&format!("{line} --games 9 --csv rows --records games"));
    let figures: Value = serde_json::from_str(&run.out).unwrap();
    let failures = figures["failures"].as_array().unwrap();
    let (first, kept) = (&failures[0]["game"], rows(&home.read("rows")).len());
    let cause = format!("game {first} of seed 1: `panicky` panicked: too far");
    run.fails(1, &cause);
    assert!(kept > 0 && figures["games"] == kept && kept + failures.len() == 9, "{figures}");
    assert_eq!(files(&home, "games").len(), 9);
    home.run(&format!("{line} --first-game {first} --games 1")).fails(1, &cause);
    home.run(&format!("{line} --games 1000000000")).fails(1, "games: 10 games failed.");
}

#[test]
fn a_mistake_is_found_before_any_file_is_changed() {
    let home = Home::new();
    home.run(&format!("{QUICK} --games 1 --first-game 3 --records . --csv rows")).ok();
    home.write("bad", "8/8 w - -");
    let before = files(&home, ".");
    for (rest, code, cause) in [
        ("--records . --csv rows", 1, "flying-circus-000003.strata exists, and is left as it is"),
        ("--records bad", 1, "--records: bad is not a directory"),
        ("--csv flying-circus-000003.strata", 1, "holds something else"),
        ("--csv new --report rows", 1, "--report: rows holds something else"),
        ("--csv rows --report gone/page", 1, "--report: cannot write gone/page: no such file"),
        ("--report gone/", 1, "is a directory"),
        ("--csv new --report ./new", 2, "the same file"),
        ("--report -", 2, "name a file"),
        ("--csv --json", 2, "give --csv a file"),
        ("--csv rows --vary levels=3,99", 1, "--vary levels=99: "),
        ("--vary level=3,4", 1, "did you mean `levels`?"),
        ("--vary levels=3,,4", 2, "a value is empty"),
        ("--vary levels=3,3", 2, "`3` is there twice"),
        ("--vary levels=3,4 --set levels=5", 2, "both give `levels`"),
        ("--vary-position bad", 1, "bad: line 1, column 1"),
        ("--vary-position bad --vary levels=3,4", 2, "cannot be used with"),
        ("--csv rows --sprt 0,20 --vary levels=3,4", 2, "--sprt: a sequential test takes two"),
        ("--sprt 20,0", 2, "must be above the first"),
        ("--sprt-seat nan", 2, "such as `0,20`"),
        ("--players hard@100", 2, "needs a unit"),
        ("--players random@2x", 2, "takes no budget"),
        ("--time 1s --work 2", 2, "cannot be used with"),
    ] {
        home.run(&format!("{QUICK} {rest}")).fails(code, cause);
    }
    assert!(files(&home, ".") == before);
}

#[test]
fn a_closed_pipe_ends_the_run_and_keeps_the_report() {
    let home = Home::new();
    let mut command = home.command(&format!("{QUICK} --games 1000000000 --csv --report page"));
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut [0]).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(home.read("page").contains("Stopped after"));
}
