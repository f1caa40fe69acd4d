//! PGN as sites, programs and people write it, and as Strata does.

use std::sync::LazyLock;

use strata_catalog::{Catalog, Origin, Sources};
use strata_document::Document;
use strata_pgn::{Game, KnownRules, Move, is_pgn};
use strata_referee::{Name, Occupant, Referee};
use strata_variant::{Level, Seat, Seed};

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::load(strata_builtin::variants().unwrap(), &Sources::default()).unwrap()
});
static KNOWN: LazyLock<KnownRules> = LazyLock::new(|| KnownRules::new(&*CATALOG));

fn read_all(text: &str) -> Vec<Result<Game, String>> {
    let document = Document::new("f", text);
    let games = strata_pgn::split(&document).map(|it| strata_pgn::read(&KNOWN, &it, None));
    games.map(|game| game.map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn read(text: &str) -> Game {
    let mut games = read_all(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).unwrap()
}

fn write(game: &Game) -> String {
    strata_pgn::write(&KNOWN, game).unwrap()
}

fn movetext(game: &Game) -> String {
    write(game).split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each game of `text` as it is written again, or its fault.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let games = read_all(text).into_iter().map(|it| it.map_or_else(|e| e, |it| movetext(&it)));
    assert_eq!(games.collect::<Vec<_>>(), expected, "{text}");
}

fn played(id: &str, options: &[(&str, serde_json::Value)], moves: &str) -> Referee {
    let mut entry = CATALOG.choose(id).unwrap();
    for (name, value) in options {
        entry.set(name, value, &Origin::Request).unwrap();
    }
    let mut referee = Referee::new(&entry, Seed(0), None).unwrap();
    for text in moves.split_whitespace() {
        referee.apply(referee.status().seats().first().unwrap(), text).unwrap();
    }
    referee
}

/// The PGN of `referee`, which must read back as the same record.
#[track_caller]
fn round_trip(referee: &Referee) -> String {
    let text = write(&Game::of(referee).unwrap());
    assert_eq!(read(&text).referee().unwrap().0.record(), referee.record(), "{text}");
    assert!(text.lines().all(|line| line.len() < 80), "{text}");
    text
}

#[test]
fn an_annotated_game_is_written_in_export_format() {
    let game = read(
        r#"% from a site
[White "O'Kelly, \"Al\""] [Site "C:\\games"]
[Event "The "Big" Open"]
[TimeControl "180+2"]
[Variant "Standard"]
[ECO "C20"]
[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
{Before} 1.e4 { [%eval 0.2] [%clk 0:03:00] } 1...e5 {[%clk 0:02:59.9]} ; a } here
2. Qh5?! ({Sounder is} $142 2. Nf3 Nc6 (2. ... d6 $6) (2... f5!?) 3. Bb5 +/=) {[%cal Gh5f7]}
2… Nc6 3. Bc4 Nf6?? 4. Qxf7#"#,
    );
    let expected = r#"[Event "The \"Big\" Open"]
[Site "C:\\games"]
[Date "????.??.??"]
[Round "?"]
[White "O'Kelly, \"Al\""]
[Black "?"]
[Result "1-0"]
[ECO "C20"]
[TimeControl "180+2"]

{ Before } 1. e4 { [%clk 0:03:00] [%eval 0.2] } 1... e5 { [%clk 0:02:59.9] a )
here } 2. Qh5 $6 { [%cal Gh5f7] } ( 2. Nf3 $142 { Sounder is } 2... Nc6 (
2... d6 $6 ) ( 2... f5 $5 ) 3. Bb5 $14 ) 2... Nc6 3. Bc4 Nf6 $4 4. Qxf7# 1-0
"#;
    assert_eq!(write(&game), expected);
    assert_eq!(write(&read(expected)), expected);
    let second = &game.tree.moves[1];
    assert_eq!((&*second.seat, &*second.action, second.clock), ("black", "e7e5", Some(179_900)));
}

#[test]
fn moves_are_read_however_they_are_spelled() {
    let expected = "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxb8=Q O-O 1/2-1/2";
    for text in [
        "1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.dxc7 Be7 5.cxb8Q 0-0 ½-½",
        "1 e2-e4 Ng8-f6 2 e4-e5 d7-d5 3 e5xd6ep e7-e6 4 d6xc7 Bf8-e7 5 c7xb8(Q) O–O 1/2",
        "e2e4, g8f6, e4e5, d7d5, e5d6 (e.p.), e7e6, d6c7, f8e7, c7b8q, e8g8 ½ – ½",
        "1. e4 1. ... ♞f6 2. e5 2...d5 3. exd6e.p. e6 4. dxc7 ♝fe7 5. cxb8=♕ 5...0-0 1/2-1/2.",
    ] {
        check(text, &[expected]);
    }
    check(
        "1. e4! e5?? 2. f4± f5 = 3. Qh5+!? N g6 -+ *",
        &["1. e4 $1 e5 $4 2. f4 $16 f5 $10 3. Qh5+ $5 $146 g6 $19 *"],
    );
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_results() {
    check(
        "1. e4 e5 1-0 {resigns} 1. d4 *\n1. c4 c5\n1. f4 f5\n[Event \"a\"]\n[Event \"b\"]\n1. g3 (1. b3 0-1)\n\
         \u{FEFF}[Result \"0-1\"]\n\n1. h3\n\n; the end\n\u{1A}",
        &[
            "1. e4 e5 { resigns } 1-0",
            "1. d4 *",
            "1. c4 c5 *",
            "1. f4 f5 *",
            "*",
            "1. g3 ( 1. b3 ) *",
            "1. h3 { the end } 0-1",
        ],
    );
}

#[test]
fn a_faulty_game_is_placed_and_costs_no_other() {
    for (faulty, expected) in [
        ("1. e4 e5\n2. Ke3 *", "f:3:4: game 2: `2. Ke3`: FY-4: "),
        ("1. e4 (1. d4 e4) *", "f:2:14: game 2: `1... e4`: FY-"),
        ("1. e4 -- *", "f:2:7: game 2: `1... --`: this is a null move"),
        ("1. e4 {open *", "f:2:7: game 2: this comment has no `}`"),
        ("1. e4 (1. d4 *", "f:2:7: game 2: this variation has no `)`"),
        ("1. e4 ) *", "f:2:7: game 2: this `)` closes no variation"),
        ("(1. e4) *", "f:2:1: game 2: a variation follows the move"),
        ("1. e4 $256 *", "f:2:7: game 2: a glyph is"),
        ("[White Me]\n1. e4 *", "f:2:1: game 2: a tag is written"),
        ("[Result \"0-1\"] 1. e4 1-0", "f:2:22: game 2: the `Result` tag says 0-1, not 1-0"),
        ("[FEN \"8/8 w\"] *", "f:2:1: game 2: bad position"),
        ("[Variant \"Chess960\"] *", "f:2:1: game 2: Strata does not have the rules of `Chess960`"),
        ("[Variant \"Alexander\"] *", "f:2:1: game 2: Strata does not have the rules of"),
        ("[StrataVariant \"alexander\"] *", "f:2:1: game 2: Alexander has no PGN"),
    ] {
        let games = read_all(&format!("1. a3 *\n{faulty}\n[Event \"?\"]\n1. b3 {{last}} *"));
        let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{faulty}") };
        assert!(error.starts_with(expected), "{error}");
        assert_eq!(movetext(last), "1. b3 { last } *");
    }
}

#[test]
fn variations_nest_to_the_limit_and_no_deeper() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(1_000)).tree.moves.len(), 1_001);
    let error = read_all(&nested(20_000)).remove(0).err().unwrap();
    assert!(error.ends_with("variations are 1000 deep at most"), "{error}");
}

#[test]
fn moves_that_the_rules_stop_short_of_are_kept_and_reported() {
    let game = read(
        "1. Nf3 Nf6 (1... -- 2. e4) 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 {[%clk 0:01:00]} e5 1-0",
    );
    assert_eq!(
        movetext(&game),
        "1. Nf3 Nf6 { The line goes on: 1... -- 2. e4 } 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 \
         { The line goes on: 5. e4 [clk 0:01:00] e5 } 1-0"
    );
    let (referee, warnings) = game.referee().unwrap();
    assert_eq!(referee.status().outcome().unwrap().reason, "threefold repetition");
    let [cut, result, variation] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(cut.contains("after 8 half-moves; the PGN goes on from `5. e4` with 2 more"), "{cut}");
    assert!(result.ends_with("1/2-1/2 by threefold repetition, and the PGN's is 1-0"), "{result}");
    assert!(variation.contains("null move"), "{variation}");

    let quiet = read("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 99 80\"] 80. Ra2 Kd7 81. Ra3 1/2-1/2");
    assert!(quiet.tree.warnings[0].contains("by no progress after 1 half-move"));
}

#[test]
fn a_result_becomes_an_ending() {
    for (text, winner, reason, warnings) in [
        ("1. e4 1-0", Some(Seat::FIRST), "resignation", 0),
        ("[Result \"0-1\"] 1. e4", Some(Seat::SECOND), "resignation", 0),
        ("1. e4 1/2-1/2", None, "agreement", 0),
        ("[Termination \"Abandoned\"] 1. e4 1-0", Some(Seat::FIRST), "resignation", 1),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", Some(Seat::FIRST), "out of time", 0),
        ("[Termination \"b won on time\"] 1. e4 0-1", Some(Seat::SECOND), "out of time", 0),
        ("[Termination \"Time forfeit\"] 1. e4 1/2-1/2", None, "agreement", 1),
        ("1. f3 e5 2. g4 Qh4 1-0", Some(Seat::SECOND), "checkmate", 1),
    ] {
        let (referee, given) = read(text).referee().unwrap();
        let outcome = referee.status().outcome().unwrap().clone();
        assert_eq!((outcome.winner, &*outcome.reason, given.len()), (winner, reason, warnings));
    }
    assert!(read("1. e4 *").referee().unwrap().0.status().outcome().is_none());
}

#[test]
fn tags_name_the_rules_and_the_position() {
    for (variant, title) in [
        ("From Position", "Chess"),
        ("Capablanca", "Capablanca chess"),
        ("losalamos", "Los Alamos chess"),
        ("King of the Hill", "King of the hill"),
        ("Flying Circus", "Flying Circus"),
    ] {
        assert_eq!(read(&format!("[Variant \"{variant}\"] *")).rules.title, title);
    }
    let text = write(&read("[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 3 40\"] 40...Kd7 41.0-0"));
    assert!(text.ends_with("b K - 3 40\"]\n[SetUp \"1\"]\n\n40... Kd7 41. O-O *\n"), "{text}");
}

#[test]
fn a_record_reads_back_whole() {
    let mut chess = played("chess", &[], "e4 e5");
    chess.set_name(Seat::FIRST, Name::new("A \"B\" \\").ok());
    chess.seat(Seat::SECOND, Occupant::Computer(Level::Hard));
    chess.resign(Seat::SECOND).unwrap();
    assert!(!round_trip(&chess).contains("Variant"));

    let mut slow = played("chess", &[], "e4");
    slow.run_out_of_time(Seat::SECOND.into()).unwrap();
    assert!(round_trip(&slow).contains("[Termination \"time forfeit\"]"));

    let capablanca = round_trip(&played("capablanca", &[], "Ad3 Cg6"));
    assert!(capablanca.contains("[Variant \"capablanca\"]\n\n1. Ad3 Cg6 *"), "{capablanca}");
    round_trip(&played("flying-circus-high", &[], "d1^1d1^3"));
    round_trip(&played("flying-circus", &[("dive", 3.into())], "d1^1d1^2"));

    let notes = "# \"Ünï\\code\" ] \n".repeat(40);
    let file = format!(
        "{notes}title = 'Two wizards'\nboard = [4, 4]\nstart = 'k2w/4/4/K2W'\npieces.W.moves = 'F'\n"
    );
    let text = round_trip(&played("fairy-chess", &[("rules", file.into())], "Wc2"));
    let (tags, moves) = text.split_once("\n\n").unwrap();
    let mut sorted: Vec<&str> = tags.lines().collect();
    sorted.sort_unstable();
    assert_eq!(write(&read(&(sorted.join("\n") + moves))), text);
}

#[test]
fn a_game_passes_for_chess_only_if_what_was_added_played_no_part() {
    let has_tag = |id, moves| round_trip(&played(id, &[], moves)).contains("[Variant ");
    assert!(!has_tag("flying-circus", "f3 e5 g4 Qh4"));
    assert!(has_tag("flying-circus", "f3 e5 d1^1d1^2"));
    assert!(has_tag("berolina", "Nf3"));

    // Only kings are left on the ground, but a bomber could still mate.
    let bare = |result| {
        let moves = "e4 d5 exd5 Qxd5 Bd3 Qxa2 Bxh7 Qxb1 Bxg8 Qxc2 Bxf7 Kxf7 Rxa7 Qxc1 Rxb7 Rxh2 Rxb8 Rxg2 \
                     Qxc1 Rxg1 Rxg1 Rxb8 Qxc7 Rxb2 Qxc8 Rxd2 Qxf8 Kxf8 Rxg7 Rxf2 Rxe7 Kxe7 Kxf2";
        write(&read(&format!("[Variant \"flying-circus\"] {moves} {result}")))
    };
    assert!(!bare("*").contains("[Variant "));
    assert!(bare("1-0").contains("[Variant "));
}

#[test]
fn a_tree_cannot_break_out_of_its_pgn() {
    let mut game = read("1. e4 *");
    game.tree.tags.set("Annotator", "x\"]\n[Result \"0-1");
    game.tree.moves[0].comment = Some(format!("}} 1-0\n\n[Event \"x\"] {}", "%x [y ".repeat(40)));
    let text = write(&game);
    assert!(text.lines().skip(9).all(|line| !line.starts_with(['%', '['])), "{text}");
    assert_eq!(write(&read(&text)), text);

    let refusal = |game: &Game| strata_pgn::write(&KNOWN, game).unwrap_err().to_string();
    game.tree.tags.set("A \"b\"] [C", "d");
    assert!(refusal(&game).starts_with("a tag's name"));
    game.tree.moves.push(Move { parent: Some(0), action: "e2e4".into(), ..Move::default() });
    assert!(refusal(&game).contains("`moves[1]`"));
    game.tree.moves[1].parent = Some(1);
    assert!(refusal(&game).contains("a parent comes before"));
}

#[test]
fn pgn_is_told_from_a_record_whatever_the_name() {
    for text in ["[Event \"?\"]", "{a}\n1.e4", "1 Nf3", "e4 e5"] {
        assert!(is_pgn(&Document::new("a.txt", text)), "{text}");
    }
    assert!(!is_pgn(&Document::new("a.pgn", &played("chess", &[], "e4").record().unwrap())));
    assert!(!is_pgn(&Document::new("a.ini", "; notes\n[a:chess]\n")));
}
