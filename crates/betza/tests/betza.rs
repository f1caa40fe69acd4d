//! The notation, the words for it, and the tables against a plain walk over the board.

use strata_betza::{CellSet, Guard, Moves, Occupant, Table, Wide};
use strata_geometry::{Cell, Grid};
use strata_variant::{Dice, Seed};

const FLAT: Grid = Grid::new(9, 9, 0..=0);
const CUBE: Grid = Grid::new(7, 7, 0..=6);

fn moves(text: &str) -> Moves {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The offsets that it reaches from the middle of an empty flat board.
fn offsets(text: &str) -> Vec<(i16, i16)> {
    let targets = moves(text).targets(FLAT, Cell::new(4, 4, 0), true, |_| Occupant::Nobody);
    targets.into_iter().map(|cell| (cell.x - 4, cell.y - 4)).collect()
}

#[test]
fn an_atom_has_its_numbers_in_every_order_and_with_every_sign() {
    let counts = [("W", 6), ("F", 12), ("N", 24), ("(1,1,1)", 8), ("(1,2,3)", 48), ("K", 26)];
    let riders = [("R", 18), ("WW", 18), ("R2", 12), ("Q", 78), ("(1, 1, 1)0", 24), ("K WF", 26)];
    for (text, count) in counts.into_iter().chain(riders).chain([("[0,-1,1]2", 2), ("", 0)]) {
        let targets = moves(text).targets(CUBE, Cell::new(3, 3, 3), false, |_| Occupant::Nobody);
        assert_eq!(targets.len(), count, "{text}");
    }
}

#[test]
fn directions_are_those_of_xboard() {
    let cases: [(&str, &[(i16, i16)]); 13] = [
        ("fsW", &[(-1, 0), (0, 1), (1, 0)]),
        ("vD", &[(0, -2), (0, 2)]),
        ("fF", &[(-1, 1), (1, 1)]),
        ("flbrF", &[(-1, 1), (1, -1)]),
        ("bK", &[(-1, -1), (0, -1), (1, -1)]),
        ("fN", &[(-1, 2), (1, 2)]),
        ("ffN", &[(-1, 2), (1, 2)]),
        ("fsN", &[(-2, 1), (2, 1)]),
        ("flN", &[(-2, 1)]),
        ("lfN", &[(-1, 2)]),
        ("vN", &[(-1, -2), (-1, 2), (1, -2), (1, 2)]),
        ("fhN", &[(-2, 1), (-1, 2), (1, 2), (2, 1)]),
        ("hrN", &[(-2, 1), (-1, -2), (1, 2), (2, -1)]),
    ];
    for (text, expected) in cases {
        assert_eq!(offsets(text), expected, "{text}");
    }
    assert!(moves("fK").strides().iter().all(|stride| stride.leap.z == 0));
}

#[test]
fn other_pieces_block_or_carry_as_the_prefix_says() {
    let enemies = ["a2", "a5", "a7"].map(|name| name.parse::<Cell>().unwrap());
    let occupant = |cell| if enemies.contains(&cell) { Occupant::Enemy } else { Occupant::Nobody };
    for (text, expected) in [
        ("fR", "a2"),
        ("mfR", ""),
        ("fpR", "a3 a4 a5"),
        ("fcpR", "a5"),
        ("fpR3", "a3 a4"),
        ("fgR", "a3"),
        ("fD", "a3"),
        ("fnD", ""),
        ("nN", "c2"),
        ("fDD", "a3 a5"),
        ("ifW", ""),
    ] {
        let targets = moves(text).targets(FLAT, Cell::new(0, 0, 0), false, occupant);
        let names: Vec<String> = targets.iter().map(Cell::to_string).collect();
        assert_eq!(names.join(" "), expected, "{text}");
    }
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    for (text, offset, cause) in [
        ("BX", 1, "`X` is no move"),
        ("W fxR", 3, "`x` is no prefix"),
        ("W f W", 2, "`f` is only prefixes"),
        ("bn", 0, "`bn` is only prefixes"),
        ("L", 0, "the camel's leap is `C`"),
        ("N(1,2", 1, "two or three numbers"),
        ("[0,0,0]", 0, "goes nowhere"),
        ("[-32768,1]", 0, "99 at most"),
        ("R100", 1, "99 at most"),
        ("f[0,1]", 0, "takes no directions"),
        ("f(1,1,1)", 0, "stays on its level"),
        ("pW", 0, "needs a rider"),
        ("npR", 0, "both `n` and `p`"),
        ("hW", 0, "an `h` that follows no direction"),
        ("Bé", 1, "`é` is no move"),
    ] {
        let error = text.parse::<Moves>().unwrap_err();
        assert!(error.offset == offset && error.message.contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn a_piece_says_how_it_moves() {
    for (text, grid, expected) in [
        ("K", FLAT, "Steps one cell in any direction."),
        ("R4", FLAT, "Slides up to four cells along a rank or a file."),
        (
            "fsRbK",
            FLAT,
            "Slides any distance forward or sideways. Steps one cell back or diagonally back.",
        ),
        ("vN", FLAT, "Leaps two forward and one sideways, or two back and one sideways."),
        (
            "cpR",
            FLAT,
            "Hops along a rank or a file: it must go over exactly one piece, and may go on beyond that, only to capture.",
        ),
        (
            "ifmnD",
            FLAT,
            "Leaps two cells forward, if nothing is between, without capturing, from its starting cell only.",
        ),
        ("N", CUBE, "Leaps two cells one way and one across, in any plane."),
        ("m[0,1,0] m[0,0,1]", CUBE, "Steps one cell forward or up, without capturing."),
        ("(1,1,1)", FLAT, "Never moves."),
    ] {
        assert_eq!(moves(text).describe(grid), expected);
    }
}

#[test]
fn the_pieces_of_chess_are_worth_about_what_players_say() {
    for (text, least, most) in [("N", 2.8, 3.4), ("B", 2.9, 3.6), ("R", 4.5, 5.5), ("Q", 8.5, 10.0)]
    {
        let worth = moves(text).worth(Grid::new(8, 8, 0..=0), 0.3);
        assert!((least..most).contains(&worth), "{text}: {worth}");
    }
}

const PIECES: [&str; 12] = [
    "Q",
    "NN fR2",
    "mR cpR",
    "gQ",
    "nN nZ",
    "nDD mB",
    "fmW fceF ifmnD",
    "m[0,1,0] m[0,0,1] c[1,0,1] im[0,0,1]2",
    "pNN gDD icH",
    "R pR3 gR",
    "(2,1,1) cB2 mF",
    "[3,-1]0 [-3,1,0]",
];

/// Each piece in random places, on a board with about a third of its cells filled.
fn agrees_with_walking<S: CellSet>(grid: Grid) {
    let (mut dice, cells) = (Dice::new(Seed(grid.len() as u128)), grid.cells().collect::<Vec<_>>());
    let index = |cell| grid.index(cell).unwrap();
    for piece in PIECES.map(moves).into_iter().flat_map(|piece| [piece.reversed(), piece]) {
        let homes = S::gather((0..grid.len()).filter(|_| dice.chance(1, 2)));
        let table = Table::new(&piece, grid, homes);
        for _ in 0..30 {
            let occupied = S::gather((0..grid.len()).filter(|_| dice.chance(1, 3)));
            let enemies = S::gather(occupied.cells().filter(|_| dice.chance(1, 2)));
            let pieces =
                S::gather((occupied & !enemies).cells().filter(|_| dice.chance(1, 3)).take(24));
            let mut moves = Vec::new();
            for from in pieces.cells() {
                let walked = piece.targets(grid, cells[from], homes.has(from), |cell| {
                    match (occupied.has(index(cell)), enemies.has(index(cell))) {
                        (false, _) => Occupant::Nobody,
                        (_, false) => Occupant::Friend,
                        _ => Occupant::Enemy,
                    }
                });
                let targets = table.targets(from, occupied, enemies);
                assert_eq!(targets, S::gather(walked.into_iter().map(index)), "{piece} on {from}");
                moves.extend(targets.cells().map(|to| (from, to)));
            }
            if table.shift_count().is_some() {
                let mut shifted = Vec::new();
                table.each_shift(pieces, occupied, enemies, |delta, ends| {
                    shifted.extend(ends.cells().map(|to| ((to as i32 - delta) as usize, to)));
                });
                shifted.sort_unstable();
                assert_eq!(shifted, moves, "{piece}");
            }
            let enemy_cells: Vec<usize> = enemies.cells().collect();
            if let Some(&king) = dice.pick(&enemy_cells) {
                guards_exactly(
                    &table,
                    pieces,
                    king,
                    occupied,
                    &enemy_cells[..enemy_cells.len().min(8)],
                    grid,
                );
            }
        }
    }
}

/// The guard forbids just the moves of `movers` after which one of `pieces` attacks `king`.
fn guards_exactly<S: CellSet>(
    table: &Table<S>,
    pieces: S,
    king: usize,
    occupied: S,
    movers: &[usize],
    grid: Grid,
) {
    let guard = |occupied| {
        let mut guard = Guard::free();
        table.narrow(&mut guard, pieces, king, occupied);
        guard
    };
    let attackers = pieces.cells().filter(|&from| table.attacks(from, occupied).has(king));
    assert_eq!(table.attackers(pieces, king, occupied), S::gather(attackers));
    let shields = guard(occupied).shields;
    for from in movers.iter().copied().chain((shields & !pieces).cells()).filter(|&it| it != king) {
        let lifted = occupied ^ S::of(from);
        let allowed = guard(if shields.has(from) { lifted } else { occupied }).allowed;
        for to in (0..grid.len()).filter(|&to| to != king && to != from) {
            let checkers = table.attackers(pieces & !S::of(to), king, lifted | S::of(to));
            assert_eq!(allowed.has(to), !checkers.any(), "{from} to {to}");
        }
    }
}

#[test]
fn the_tables_agree_with_walking_at_every_width() {
    agrees_with_walking::<u64>(Grid::new(8, 8, 0..=0));
    agrees_with_walking::<u64>(Grid::new(4, 4, 1..=4));
    agrees_with_walking::<u128>(Grid::new(5, 5, 0..=4));
    agrees_with_walking::<u128>(Grid::new(16, 8, 0..=0));
    agrees_with_walking::<Wide<4>>(Grid::new(8, 8, 0..=3));
    agrees_with_walking::<Wide<16>>(Grid::new(13, 13, 0..=2));
}
