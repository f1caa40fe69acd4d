//! `strata uci` as a chess program drives it, and UCI engines as players.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::home::{Home, assert_in_order};

const STRATA: &str = env!("CARGO_BIN_EXE_strata");
const MATE_IN_TWO: &str = "position fen k7/8/2K5/8/8/8/8/7R w - - 0 1";

/// The move of each `bestmove` line.
fn best_moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next()).collect()
}

fn answers(commands: &[&str]) -> String {
    Home::new().pipe("uci --seed 1", commands.join("\n")).ok()
}

/// An engine that is spoken to while it runs.
struct Dialogue(Child, Lines<BufReader<ChildStdout>>);

impl Dialogue {
    fn start(home: &Home, line: &str) -> Self {
        let mut command = home.command(line);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    /// Sends `commands`, and returns the answer up to the first line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut answer = String::new();
        for line in self.1.by_ref().map(Result::unwrap) {
            answer = answer + &line + "\n";
            if line.starts_with(last) {
                return answer;
            }
        }
        panic!("no `{last}` in:\n{answer}");
    }
}

#[test]
fn it_greets_a_program_that_passes_no_argument_and_offers_the_enabled_games() {
    let home = Home::new();
    home.write("strata.toml", "variants.raumschach.enabled = false");
    let output = home.pipe("", "uci\r\nxyzzy\r\nisready\r\n").ok();
    let variants = "option name UCI_Variant type combo default chess var chess var berolina \
                    var capablanca var flying-circus var flying-circus-high var grasshopper \
                    var kingofthehill var losalamos var shako\n";
    assert_in_order(&output, &["id name Strata", variants, "uciok\n", "`xyzzy`", "readyok\n"]);
    home.pipe("", "hello\n").fails(2, "Usage:");
}

#[test]
fn every_go_has_one_best_move_within_its_limits() {
    let output = answers(&[
        MATE_IN_TWO,
        "go mate 2",
        "position startpos moves f2f3 e7e5 g2g4",
        "go depth 2",
        "go depth 2 searchmoves a7a6",
        "go nodes 3000 searchmoves h7h6",
        "position startpos moves f2f3 e7e5 g2g4 d8h4",
        "go wtime 1000 btime 1000",
        "position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
        "go infinite",
    ]);
    assert_eq!(best_moves(&output)[1..], ["d8h4", "a7a6", "h7h6", "(none)", "(none)"]);
    let scores = ["score mate 2 ", "score mate 1 ", "score cp ", "score mate 0\n", "score cp 0\n"];
    assert_in_order(&output, &scores);

    let output =
        answers(&["go nodes 5000", "go wtime -5 btime 0", "go movetime 1", "go", "go ponder"]);
    let (counted, _) = output.split_once("bestmove").unwrap();
    let nodes = counted.rsplit(" nodes ").next().unwrap().split(' ').next().unwrap();
    assert!((5_000..6_000).contains(&nodes.parse::<u32>().unwrap()), "{output}");
    assert!(best_moves(&output).len() == 5 && !output.contains("(none)"), "{output}");
}

#[test]
fn it_answers_while_it_thinks_and_holds_its_move_until_it_is_asked() {
    let home = Home::new();
    let mut engine = Dialogue::start(&home, "uci");
    engine.ask("setoption name multipv value 2\ngo infinite", "info");
    let more = [engine.ask("", "info"), engine.ask("", "info"), engine.ask("isready", "readyok")];
    assert!(more[0].contains(" multipv 2 ") && more[1].contains(" multipv 1 "), "{more:?}");
    assert!(!more.concat().contains("bestmove"));
    engine.ask("stop", "bestmove");

    // This search ends by itself.
    engine.ask(&format!("{MATE_IN_TWO}\ngo ponder depth 1"), "info");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    engine.ask("ponderhit", "bestmove");
    engine.ask("position startpos\ngo ponder wtime 300 btime 300", "info");
    engine.ask("ponderhit", "bestmove");
    assert_eq!(engine.ask("stop\nponderhit\nisready", "readyok"), "readyok\n");
    engine.ask("go depth 99\nquit", "bestmove");
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn it_plays_on_where_its_own_rules_have_called_a_draw() {
    let to_and_fro = "a1b1 h8g8 b1a1 g8h8 ".repeat(3);
    for variant in ["chess", "flying-circus"] {
        let output = answers(&[
            &format!("setoption name UCI_Variant value {variant}"),
            &format!("position fen 7k/5ppp/8/8/8/8/8/K3R3 w - - 0 1 moves {to_and_fro}"),
            "go depth 2",
            "position fen 4r2k/8/8/8/8/8/PPP5/K7 b - - 120 90",
            "go depth 2",
            "position fen 8/8/8/8/8/8/3k4/K7 b - - 0 1 moves d2c2",
            "go depth 2",
        ]);
        assert_eq!(best_moves(&output), ["e1e8", "e8e1", "a1a2"], "{output}");
    }
}

#[test]
fn a_repetition_in_the_moves_counts() {
    let start = "position fen 7k/8/8/8/8/8/2q5/K5N1 w - - 0 1 moves";
    let (half, rest) = ("g1f3 h8g8 f3g1 g8h8", "g1f3 h8g8 f3g1 g8h8 g1f3 h8h7 f3g1 h7h8");
    let output = answers(&[
        &format!("{start} {half}"),
        "go depth 1",
        &format!("{start} {rest}"),
        "go depth 1",
    ]);
    let (_, last) = output.split_once("bestmove").unwrap();
    assert!(output.contains("score cp -") && last.contains("score cp 0 "), "{output}");
    assert_eq!(best_moves(last), ["g1f3"]);
}

#[test]
fn a_bad_position_or_game_gets_no_move_for_the_one_before() {
    for (bad, cause) in [
        ("position startpos moves e2e4 e7e4", "move 2 of the position, `e7e4`"),
        ("position fen 8/8 w", "expected 8 ranks"),
        ("position", "`startpos` or `fen"),
        ("setoption name UCI_Variant value atomic\nposition startpos", "no UCI_Variant `atomic`"),
        ("setoption name Rules File value no such.toml", "no such.toml"),
        ("setoption name Rules File value alexander", "cannot follow `alexander`"),
    ] {
        let output = answers(&["position startpos moves e2e4", bad, "go depth 1"]);
        assert_in_order(&output, &["info string error: ", cause, "bestmove (none)"]);
    }
}

#[test]
fn it_counts_the_paths_of_a_variant_or_of_a_file() {
    let home = Home::new();
    home.write("my rules.toml", include_str!("../../variants/fairy-chess/data/los-alamos.toml"));
    let commands = "go perft 3\nsetoption name uci_variant value Capablanca\nperft 2\n\
                    setoption name rules file value my rules.toml\ngo perft 1\n\
                    setoption name Rules File value <empty>\ngo perft 1";
    let counts = [8_902, 784, 10, 28].map(|count| format!("Nodes searched: {count}\n"));
    assert_in_order(&home.pipe("uci", commands).ok(), &counts.each_ref().map(String::as_str));
}

/// A home whose own configuration has `strata uci` as the engine `twin`.
fn home_with_twin() -> Home {
    let home = Home::new();
    let command = toml::Value::from(STRATA);
    let engine = "args = ['uci', '--seed', '1']\nlimit = '100nodes'\noptions.level = 'EASY'";
    home.write(
        ".config/strata/strata.toml",
        format!("[engines.twin]\ncommand = {command}\n{engine}"),
    );
    home
}

#[test]
fn an_engine_plays_in_the_terminal_and_only_the_command_line_seats_it() {
    let home = home_with_twin();
    let line = "play flying-circus-high --seat black=twin --save game";
    let output = home.pipe(line, "e4\nd4\nundo\nhint twin\ndraw\n").ok();
    let resume = "--resume --seat black=twin@100nodes`";
    let told = ["Black (twin)", "1. Black: ", "2. Black: ", "Took back d4, ", "Hint: ", resume];
    assert_in_order(&output, &told);

    home.run("play --resume").fails(2, "add `--seat black=twin`");
    assert!(home.pipe("play --resume --seat black=twin", "d4").ok().contains("2. Black: "));
    assert!(home.run("play --resume --seat black=human").ok().contains("Black (human)"));
    assert!(home.run("play --resume").ok().contains("Black (human)"));
}

#[test]
fn an_engine_plays_in_the_lab_on_several_threads() {
    let home = home_with_twin();
    let line =
        "simulate los-alamos --players twin@200nodes,random --games 4 --threads 2 --max-turns 8";
    let results = home.run(&format!("{line} --seed 1 --json --records kept")).json();
    let asked = [&results["players"][0], &results["budgets"][0]];
    assert_eq!(asked, ["twin", "200nodes"]);
    assert!(results["games"] == 4 && results["repeatable"] == false, "{results}");
    assert!(home.run("replay kept/los-alamos-000002.strata").ok().contains("Black (twin)"));
}

#[test]
fn an_engine_that_cannot_play_is_refused_before_the_game() {
    let home = home_with_twin();
    let rules = include_str!("../../variants/fairy-chess/data/berolina.toml");
    home.write("mine.toml", rules.replace("Berolina chess", "Mine").replace("RNBQ", "RNB1"));
    for (line, code, cause) in [
        ("play feudal-3d --seat blue=twin", 1, "`twin` cannot play `feudal-3d`"),
        ("simulate mine.toml --players twin", 1, "`twin` does not play `mine`"),
        ("simulate chess --players twin --engine-option twin:Thread=2", 1, "mean `Threads`?"),
        ("simulate chess --players twin --engine-option twin:Threads=99", 1, "from 1 to 8"),
        ("simulate chess --players twin@4x", 2, "not a time or a number of nodes"),
        ("play chess --seat black=twim", 2, "did you mean `twin`?"),
        ("play chess --engine hard=x", 2, "cannot name an engine"),
        ("play chess --engine './gone; true' --seat black=gone", 2, "cannot name an engine"),
        ("play chess --engine 'a=./gone; true' --seat black=a", 1, "`a` cannot be started"),
    ] {
        home.run(line).fails(code, cause);
    }
    assert!(!home.path(".local/share/strata/games").exists());
}

#[test]
fn a_configuration_that_was_only_found_names_no_engine() {
    let home = home_with_twin();
    home.write("strata.toml", "engines.twin.command = './found'");
    let run = home.run("config");
    assert!(run.err.contains("skipping the engines of") && !run.out.contains("found"), "{run:?}");
    home.run("play chess --seat black=twin --config strata.toml").fails(1, "found: no such file");

    // What `config` prints is itself a configuration.
    home.write("again.toml", &run.out);
    assert!(home.run("config --config again.toml").ok().contains("limit = \"100nodes\""));
    home.write("bad.toml", "[engines.a]\ncommand = 'a'\nlimit = 'long'");
    home.run("list --config bad.toml").fails(1, "bad.toml:3:9: `long` is not a time");
}

#[cfg(unix)]
mod failing {
    use super::*;

    /// A home with the engine `mock`, which does `on_go`. It and its children hold the pipe `alive` open.
    fn home_with_mock(on_go: &str, timeout: &str) -> (Home, std::thread::JoinHandle<()>) {
        let home = Home::new();
        let script = format!(
            "exec 3>alive\nwhile read word rest; do case $word in\n\
             uci) echo uciok;; isready) echo readyok;; quit) exit;; go) {on_go};; esac; done"
        );
        home.write("mock.sh", script);
        let engine = format!("command = '/bin/sh', args = ['mock.sh'], timeout = '{timeout}'");
        home.write(".config/strata/strata.toml", format!("engines.mock = {{ {engine} }}"));
        let pipe = home.path("alive");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        (home, std::thread::spawn(move || drop(std::fs::read(pipe).unwrap())))
    }

    /// Fails unless every process of the mock has ended.
    fn assert_ended(watcher: &std::thread::JoinHandle<()>) {
        let mut waits =
            (0..2_000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
        assert!(waits.any(|_| watcher.is_finished()), "a process is left");
    }

    #[test]
    fn an_engine_that_fails_ends_the_session_and_the_game_is_kept() {
        for (on_go, timeout, cause) in [
            ("echo bestmove e7e4", "60s", "played `e7e4`, which is not legal"),
            ("echo info string lost; echo bestmove 0000", "60s", "gave no move (it said: lost)"),
            ("exit 3", "60s", "ended before it answered `go movetime 1`, with exit status: 3"),
            ("sleep 100", "1s", "did not answer `go movetime 1` within"),
        ] {
            let (home, watcher) = home_with_mock(on_go, timeout);
            let run = home.pipe("play chess --seat black=mock@1ms", "e4\n");
            run.fails(1, &format!("the engine `mock` {cause}"));
            assert!(run.out.contains("--resume --seat black=mock@1ms` goes on"), "{run:?}");
            assert_ended(&watcher);
            assert!(home.run("play --resume --seat black=random").ok().contains("1. White: e4"));
        }
    }

    #[test]
    fn a_signal_leaves_no_engine_running() {
        for line in
            ["play chess --seat white=mock", "simulate chess --players mock,random --threads 1"]
        {
            let (home, watcher) = home_with_mock(": >thinking; sleep 100", "200s");
            let mut strata = Dialogue::start(&home, line);
            while !home.path("thinking").exists() {
                assert!(strata.0.try_wait().unwrap().is_none());
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            crate::signals::send("TERM", &strata.0);
            assert_eq!(strata.0.wait().unwrap().code(), Some(130));
            assert_ended(&watcher);
        }
    }
}
