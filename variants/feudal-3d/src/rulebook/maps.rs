//! FE-39: the maps that come with the game, and how to draw another.

use strata_sdk::rulebook::{Example, Origin, Rule};

use crate::board::{MOST_COLUMNS, MOST_ROWS};
use crate::map::GROUNDS;

/// A test loads this from the rulebook's text.
const SAMPLE: &str = "\
format 1
name The ford
half-turn

row | ground       | levels
  8 | ....____.... | ............
  7 | ~~...__..... | ............
  6 | ~~=~~....&&. | ............
  5 | ........&&&& | ............
  4 | .:.......&&. | ............
  3 | ............ | 1111........
  2 | ............ | 1111//......
  1 | ^..........^ | 1111........

path c5 c8      # over the bridge
golden b2 h2 i1 # down the stairs";

pub(super) fn rule() -> Rule {
    let signs: Vec<String> =
        GROUNDS.iter().map(|(_, sign, name)| format!("`{sign}` {name}")).collect();
    let text = format!(
        "Three maps come with the game, each the same for both sides under a half turn. To play on your own, \
         draw it in a text file and pass `--set map=FILE`, or name the file in the configuration or choose \
         it in the lobby.\n\n\
         ```text\n{SAMPLE}\n```\n\n\
         - A drawing is its title and then its rows, the farthest from Blue first. Drawings stand one below \
         the other, or side by side with `|` between. Spaces in a row and a comment \
         (a space, `#` and words) are not read. There are {MOST_COLUMNS} columns and {MOST_ROWS} rows at most.\n\
         - A column titled `row` numbers the rows. Row 1 is nearest to Blue, and may be at the top or at the \
         bottom. A drawing with no numbers runs the same way as one that has them.\n\
         - `ground` has {}.\n\
         - `levels` has `.` for the main level, `1` to `9` above it and `a` to `c` below; without it the land \
         is flat. A bridge is drawn at the level of its banks. `/` is a stair, whose height is spread evenly \
         along its path.\n\
         - `path` and `golden` name a path's two ends and each bend between. It may step by one level at most, \
         and not run over mountain, water or rough ground.\n\
         - With `half-turn` you draw only Blue's half, paths too, and Brown's is the same turned round. \
         Otherwise the number of rows must be even. `format` and `name` may be left out, and `=` may \
         follow the first word of a line.\n\n\
         A map is refused, with the row and the column of the fault, if water, canyon or forest cells touch \
         only at a corner that a man could slip through; if a bridge has land or no gap at its sides, or \
         anything at its ends but level open ground, gap and mountain; if a canyon is not lower than its \
         rim, water higher than its shore, or the battle plain not at the main level; if a path is broken; or if, with every bridge down, \
         riders cannot get from the main part of one half to that of the other. Each half must also have \
         room for a sound deployment (FE-5).",
        signs.join(", ")
    );
    let shown = |name: &str, caption: &str| {
        Example::new(caption)
            .pin("map", name)
            .pin("deployment", "automatic")
            .pin("men-per-army", 16)
            .goes_on()
    };
    Rule::new("FE-39", "The maps, and drawing your own", Origin::Ruling, text)
        .example(shown("highlands", "`highlands`, with both sides deployed. The ways in are over the canyon, through the battle plain and across the narrows."))
        .example(shown("marches", "`marches` has every kind of terrain in half the room, for a shorter game."))
        .example(shown("grand", "`grand` is as large as the board that the designers built, some six feet long."))
}
