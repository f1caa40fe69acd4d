//! Options that are each legal never break in combination.

use std::fmt::Write;

use strata_catalog::{Entry, Kind, Origin};
use strata_fairy_chess::{FairyChess, Options};
use strata_sdk::{Cell, Dice, Game, Grid, Seed};

use crate::Board;

const SIZES: [[i16; 3]; 12] = [
    [5, 5, 1],
    [6, 6, 1],
    [8, 8, 1],
    [1, 9, 1],
    [4, 6, 1],
    [10, 8, 1],
    [4, 4, 3],
    [3, 4, 2],
    [5, 5, 5],
    [26, 5, 1],
    [2, 3, 10],
    [9, 9, 4],
];
const ATOMS: [&str; 16] = [
    "W", "F", "D", "N", "A", "H", "C", "Z", "K", "R", "B", "Q", "(1,1,1)", "(2,1,1)", "[0,1,0]",
    "[1,1,-1]",
];
const PAWNS: [&str; 4] = [
    "fmW fceF ifmnD",
    "fmF fceW ifmnA",
    "fmW2 feF ifD",
    "m[0,1] m[0,0,1] im[0,0,2] ifmW2 mce[1,1] ce[1,0,1] ce[-1,1]",
];

struct Draw(Dice);

impl Draw {
    fn one<T: Copy>(&mut self, items: &[T]) -> T {
        *self.0.pick(items).unwrap()
    }

    fn moves(&mut self) -> String {
        let part = |draw: &mut Self| {
            let (atom, manner) = (draw.one(&ATOMS), draw.one(&["", "", "", "n", "p", "g"]));
            let direction = if atom.len() == 1 {
                draw.one(&["", "", "", "f", "v", "fs", "bl", "fh"])
            } else {
                ""
            };
            let range = if manner == "p" || manner == "g" {
                draw.one(&["0", "3"])
            } else {
                draw.one(&["", "", "0", "2"])
            };
            format!(
                "{}{direction}{manner}{atom}{range}",
                draw.one(&["", "", "", "m", "c", "i", "ce"])
            )
        };
        (0..=self.0.below(3)).map(|_| part(self)).collect::<Vec<_>>().join(" ")
    }

    fn file(&mut self) -> String {
        let [files, ranks, levels] = self.one(&SIZES);
        let cells: Vec<Cell> = Grid::new(files, ranks, 0..=levels - 1).cells().collect();
        let (king, partner) =
            (self.0.below(files as u32) as usize, self.one(&[0, files as usize - 1]));
        let mut letters = vec!['1'; cells.len()];
        for (index, cell) in
            cells.iter().enumerate().filter(|(_, it)| it.y < 2.min(ranks / 2) && it.level < 2)
        {
            let letter = match (index, cell.y) {
                _ if index == king => self.one(&['K', 'K', 'K', 'A']),
                _ if index == partner => 'R',
                (_, 0) => self.one(&['A', 'C', 'X', '1', '1', '1']),
                _ => self.one(&['P', 'P', '1']),
            };
            let opposite = Cell::new(cell.x, ranks - 1 - cell.y, levels - 1 - cell.level);
            letters[index] = letter;
            letters[cells.iter().position(|it| *it == opposite).unwrap()] =
                letter.to_ascii_lowercase();
        }
        let rank = |rank: &[char]| {
            let runs = rank.chunk_by(|a, b| (*a, *b) == ('1', '1'));
            runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].to_string() })
                .collect::<String>()
        };
        let level = |level: &[char]| {
            level.chunks(files as usize).rev().map(rank).collect::<Vec<_>>().join("/")
        };
        let start =
            letters.chunks((files * ranks) as usize).map(level).collect::<Vec<_>>().join("|");

        let mut text = format!("board = [{files}, {ranks}, {levels}]\nstart = \"{start}\"\n");
        let (stalemate, plies) = (self.one(&["draw", "loss", "win"]), self.one(&[1, 20, 40]));
        writeln!(text, "stalemate = \"{stalemate}\"\nquiet-plies = {plies}").unwrap();
        if self.0.chance(1, 3) {
            writeln!(text, "level-names = \"{}\"", &"ABCDEFGHIJ"[..levels as usize]).unwrap();
        }
        text += "[pieces]\n";
        for letter in ['A', 'C', 'X', 'K', 'P'] {
            let moves = match letter {
                'P' => self.one(&PAWNS).to_owned(),
                'K' if self.0.chance(2, 3) => "K".to_owned(),
                _ => self.moves(),
            };
            let more = match self.0.below(8) {
                0 => format!(", goal = \"{}\"", self.one(&cells)),
                1 if letter != 'K' => format!(
                    ", promotes = \"RN\", at = \"{}-{}\"",
                    self.one(&cells),
                    self.one(&cells)
                ),
                _ => String::new(),
            };
            writeln!(text, "{letter} = {{ moves = \"{moves}\"{more} }}").unwrap();
        }
        if self.0.chance(1, 2) {
            let [to, beside] = [(); 2].map(|()| self.one(&cells[..files as usize]));
            writeln!(text, "[castling]\nK = \"{}{to} {}{beside}\"", cells[king], cells[partner])
                .unwrap();
        }
        text
    }
}

/// The first `count` random files that are accepted. The others are refused with a place.
fn files(count: usize) -> impl Iterator<Item = (String, FairyChess)> {
    let mut draw = Draw(Dice::new(Seed(21)));
    let read = |text: String| match FairyChess::new(Options::new(&text)) {
        Ok(game) => Some((text, game)),
        Err(error) => {
            assert!(error.message.starts_with("line "), "{error}\n{text}");
            None
        }
    };
    std::iter::repeat_with(move || draw.file()).take(20 * count).filter_map(read).take(count)
}

fn count(usual: usize) -> usize {
    std::env::var("STRATA_RANDOM_FILES").map_or(usual, |count| count.parse().unwrap())
}

/// Reading a move checks the generator against the plain rules, in a build with debug assertions.
#[test]
fn the_generator_agrees_with_the_plain_rules() {
    let mut tried = 0;
    for (text, game) in files(count(60)) {
        println!("{text}");
        let mut dice = Dice::new(Seed(1));
        for board in Board::opening(&game).random_game(1).take(60) {
            let (scene, moves) =
                (game.scene(&board.state, strata_sdk::Viewer::Spectator), board.moves());
            assert_eq!(Board::at(&game, &board.text()).moves(), moves, "{}", board.text());
            let replies = |&it| board.after(it).moves().len() as u64;
            assert_eq!(board.paths(2), moves.iter().map(replies).sum::<u64>(), "{}", board.text());
            let from = dice.pick(&scene.tokens).unwrap().at;
            for to in scene.bounds().cells() {
                _ = board.read(&format!("{from}{to}"));
            }
            for &chosen in &moves {
                assert_eq!(board.read(&game.write_action(&chosen)), Ok(chosen));
            }
        }
        tried += 1;
    }
    assert_eq!(tried, count(60));
}

#[test]
fn each_has_a_true_rulebook_and_passes_the_conformance_checks() {
    let stock = Entry::new(strata_registry::linked().unwrap().remove(0), Kind::Builtin);
    for (text, _) in files(count(24)) {
        let mut entry = stock.clone();
        entry.set("rules", &text.as_str().into(), &Origin::Request).unwrap();
        let checked = strata_conformance::check(&entry, strata_conformance::Effort::Quick, Seed(1));
        assert_eq!(checked.unwrap_or_else(|failure| panic!("{failure}\n{text}")).settings, 1);
    }
}
