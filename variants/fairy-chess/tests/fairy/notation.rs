//! Moves as people type them, and why they are refused.

use crate::{Board, game};

const WIDE: &str = "board = [26, 4]\nstart = \"k25/23n2/26/K20N2P1\"\n";

#[test]
fn a_move_is_read_in_any_spelling_and_named_in_one() {
    let castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
    let bishop_and_pawn = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";
    let promoting = "4k3/P7/8/8/8/8/8/4K3 w";
    for (rules, position, spellings, canonical, name) in [
        ("chess", "", "e4,E2E4,e2-e4,e2 e4,1. e4!,Pe4", "e2e4", "e4"),
        ("chess", "", "Nf3,nf3,♘f3,Ng1-f3,Ktf3", "g1f3", "Nf3"),
        ("chess", castles, "O-O,0-0,e1h1,Kg1", "e1g1", "O-O"),
        ("chess", bishop_and_pawn, "bxc3,bc3", "b2c3", "bxc3"),
        ("chess", bishop_and_pawn, "Bxc3,Bc3", "d2c3", "Bxc3"),
        ("chess", "4k3/8/8/8/8/8/3B4/4K3 w", "bc3", "d2c3", "Bc3"),
        ("chess", promoting, "a8=Q,a8q,a8(Q)", "a7a8q", "a8=Q+"),
        ("capablanca", "", "Ad3,ad3", "c1d3", "Ad3"),
        ("raumschach", "", "Cc2,Bc2-Cc2,bc2cc2,Bc2 Cc2,c2^2", "c2^1c2^2", "Cc2"),
        ("raumschach", "", "Bc3,c3^1", "c2^1c3^1", "Bc3"),
        ("raumschach", "", "Ac3,c2c3", "c2c3", "Ac3"),
        ("raumschach", "", "BCa2,Ba1Ca2", "a1^1a2^2", "BCa2"),
        (WIDE, "", "Nx2", "v1x2", "Nx2"),
    ] {
        let game = game(rules);
        let board =
            if position.is_empty() { Board::opening(&game) } else { Board::at(&game, position) };
        let chosen = board.read(canonical).unwrap();
        assert_eq!(
            (board.texts(canonical), board.name(chosen)),
            (vec![canonical.to_owned()], name.to_owned())
        );
        for typed in spellings.split(',') {
            assert_eq!(board.read(typed), Ok(chosen), "{typed}");
        }
    }
}

#[test]
fn every_name_in_random_games_reads_back() {
    for rules in ["chess", "raumschach", "shako", "berolina", WIDE] {
        let game = game(rules);
        for board in Board::opening(&game).random_game(1).step_by(7).take(25) {
            for chosen in board.moves() {
                assert_eq!(board.read(&board.name(chosen)), Ok(chosen), "{}", board.text());
            }
        }
    }
}

#[test]
fn a_refusal_says_how_the_piece_moves() {
    for (rules, before, typed, expected) in [
        (
            "raumschach",
            "",
            "Bb1-Cb1",
            "FY-4: the unicorn on Bb1 cannot go to Cb1. The unicorn slides any distance through the corners of cells",
        ),
        ("raumschach", "", "Bc4", "FY-4: the pawn on Bc2 cannot go to Bc4"),
        (
            "capablanca",
            "",
            "Ch3",
            "FY-4: the pawn on h2 is in the way. The chancellor slides any distance along a rank or a file; it also leaps",
        ),
        ("shako", "a4 a7", "Cxa7", "FY-4: the pawn on a4 is in the way"),
        ("grasshopper", "", "Ga5", "FY-4: a5 is not just behind the pawn on a3"),
        (
            "chess",
            "",
            "e2d3",
            "FY-4: the pawn on e2 goes that way only to capture, and d3 is empty",
        ),
        ("chess", "", "e7e5", "FY-1: the pawn on e7 is Black's"),
        ("chess", "", "O-O", "FY-10: the bishop on f1 is in the way"),
        (
            "chess",
            "d4 e5 dxe5 Bb4",
            "a3",
            "FY-11: the king on e1 would still be in check from the bishop on b4",
        ),
        ("chess", "e4 e5 Nc3 d5", "Ne2", "`Ne2` could be `Nge2` or `Nce2`"),
        ("chess", "", "g1", "say where the knight on g1 should go"),
        ("chess", "", "Zf3", "this game has no piece `Z`"),
        (
            "raumschach",
            "",
            "Nc3",
            "`Nc3` is not a move on this board, where a cell starts with its level",
        ),
        (
            "raumschach",
            "Ac3",
            "Ea4-Aa4",
            "FY-4: the pawn on Ea4 cannot go to Aa4. The pawn steps one cell forward or down",
        ),
        ("chess", "", "e9", "`e9` is not a move on this board"),
    ] {
        let game = game(rules);
        let refusal = Board::opening(&game).play(before).read(typed).unwrap_err().to_string();
        assert!(refusal.starts_with(expected), "{typed}: {refusal}");
    }
}

#[test]
fn chess_programs_know_a_game_by_how_it_plays_and_not_by_its_title() {
    use strata_sdk::Game;

    let chess = include_str!("../../data/chess.toml");
    for (rules, name) in [
        ("chess", "chess"),
        ("los-alamos", "losalamos"),
        ("king-of-the-hill", "kingofthehill"),
        (&chess.replace("\"Chess\"", "\"Club night\""), "chess"),
        (&format!("{chess}[pieces]\nN = {{ value = 6 }}"), "chess"),
        (&format!("stalemate = \"loss\"\n{chess}"), "fairy-chess"),
        (&format!("title = \"Wide Ranks!\"\n{WIDE}"), "wideranks"),
    ] {
        assert_eq!(game(rules).chess_name().unwrap(), name, "{rules}");
    }
}
