//! The rulebook. Each example brings a scrap of land of its own, so it holds on any map.

mod armies;
mod bridges;
mod castles;
mod maps;
mod men;
mod teams;
mod terrain;

use strata_sdk::Rulebook;
use strata_sdk::rulebook::Example;
use strata_sdk::words::Keyword;

use crate::Options;
use crate::display::icon;
use crate::men::Kind;

pub(crate) fn write(options: &Options) -> Rulebook {
    let book = Rulebook::default()
        .credits(
            "John Cartan and Bill Lortz designed Feudal 3D. It builds on Feudal, by Fred Buestchler \
             (3M, 1967), whose rules are pieced together here from reviews and summaries. The designers' \
             own map is not available, so the maps are Strata's, as are the wording and the rulings.",
        )
        .aim(
            "Get a man into the keep of the enemy king's castle, or take both the enemy king and the \
             enemy prince. In each turn you may move every man you have (FE-6).",
        )
        .setup(format!(
            "The board is a landscape of square cells. Its columns are lettered from Blue's left and its \
             rows are numbered from Blue's edge, so `c3` is a cell. Most of it is at the main level; a \
             diagram gives any other height in the corner of the cell, and draws a heavy line along a \
             cliff (FE-22). The battle plain is sandy, rough ground stony and a canyon brown; a path is pale, with a \
             line along it. A castle is a walled keep with a bright green at its gate (FE-16).\n\n\
             Each side chooses {} men and places them and two castles in its own half, in secret (FE-2). \
             `auto` does all or the rest of that for you, and you can change what it did. When both \
             sides have confirmed, Blue moves first. In pictures, a `D` marks the men of a duke's army.\n\n\
             In a first game, take the automatic set-up (FE-2). In a turn (FE-6), move as many men as you like, and take by moving onto an enemy \
             (FE-7). Riders go far (FE-10), men on foot (FE-11) and squires (FE-12) less so, and archers shoot (FE-13). The ground halts a move: at a \
             change of level (FE-22), in forest (FE-26) and on the battle plain (FE-24). A keep is entered only from its green (FE-16), so guard \
             your king's, and make for the enemy's (FE-8).",
            3 * (options.men_per_army + 1)
        ));
    let book = Kind::all()
        .fold(book, |book, kind| book.piece(kind.word(), icon(kind), kind.letter(), summary(kind)));
    book.chapter("Armies and deployment", armies::deployment(options))
        .chapter("Turns and the end", armies::turns(options))
        .chapter("The men", men::rules())
        .chapter("Castles", castles::rules())
        .chapter("Terrain", terrain::rules())
        .chapter("Bridges", bridges::rules())
        .chapter("Teams", teams::rules(options))
        .chapter("Maps", [maps::rule()])
        .notation(NOTATION)
        .notation(SIGNS)
}

fn summary(kind: Kind) -> &'static str {
    match kind {
        Kind::King => {
            "Walks one or two cells, or the whole length of a golden path (FE-10, FE-29)."
        }
        Kind::Prince => "Rides any distance. Only a rider can take him (FE-10, FE-14).",
        Kind::Duke => "Rides any distance. An axeman can bounce off him (FE-10, FE-15).",
        Kind::Knight => "Rides any distance, but not in forest or on rough ground (FE-10).",
        Kind::Axeman => "Walks up to twelve cells diagonally, or one orthogonally (FE-11).",
        Kind::Pikeman => "Walks up to twelve cells orthogonally, or one diagonally (FE-11).",
        Kind::Squire => "Leaps like a knight in chess, over men and water, and up cliffs (FE-12).",
        Kind::Archer => "Walks up to three cells, or shoots as far (FE-13).",
    }
}

/// An example on flat land. `rows` are those of a `ground` drawing with men in it, with spaces between.
fn flat(caption: &str, rows: &str) -> Example {
    drawn(caption, &[("ground", rows)], "")
}

fn hilly(caption: &str, ground: &str, levels: &str) -> Example {
    drawn(caption, &[("ground", ground), ("levels", levels)], "")
}

/// An example with each of these drawings, and further `lines` of a position.
fn drawn(caption: &str, drawings: &[(&str, &str)], lines: &str) -> Example {
    let drawings = drawings
        .iter()
        .flat_map(|(title, rows)| [*title].into_iter().chain(rows.split_whitespace()));
    Example::new(caption).from(drawings.chain([lines]).collect::<Vec<_>>().join("\n"))
}

/// For an example that has several acts in a turn.
fn unlimited(example: Example) -> Example {
    example.pin("acts-per-turn", ())
}

/// For an example in which one player has men of several armies.
fn alone(example: Example) -> Example {
    example.pin("seats-per-side", 1)
}

const SIGNS: &str = "\
In text, Blue's letters are capitals and Brown's are small. The ground has the signs of a map (FE-39), with \
`#` for a path, `$` for a golden one and `%` for a fallen bridge. `H` is a king's keep, `T` a duke's and `G` a \
green; those of a fallen castle are `@` and `\"`. After each sign comes its level, raised or lowered, or `/` \
for a stair; after a man, it may be what he stands on.";

const NOTATION: &str = "\
| to | write |
|---|---|
| move, or take | `c3-c5`, `c3 c5`, `c3c5` or `c3xc5` |
| shoot | `c3*c5`, or as a move onto the target |
| castle | `c3-e5-g3`: the axeman, the duke, and where the axeman ends |
| choose a landing when a bridge falls | `c3-c5-b6` |
| rebuild a bridge in your possession | `rebuild c5 c3 a1`: the bridge, who moves onto it, and who is given up |
| rebuild the enemy's | `rebuild c5 c4`: the bridge, and the first of the three men |
| end the turn, or your part of it | `end` |
| place a man | `duke knight c3`: his army, his kind and his cell; `king e1` for a royal |
| place a castle | `king castle e1 e2`: its army, its keep and its green |
| change a deployment | `c3-d4`, `lift c3`, `clear`; placing a man on one of the same army replaces him |
| get an automatic set-up | `auto`, which a record has as `deploy` and the rolls of the armies |
| finish deploying | `confirm` |

A **roll** is an army's name, its castle as keep and green, and each man as his letter and cell: \
`duke k2/k3 Dk2 Nc3 Ic4`. A `*` after a man says that he is spent.

A **position** is any of these lines, in any order, with `;` or a line break between them. It is on the \
game's map unless it draws land of its own, as a map does (FE-39). A side with neither king nor prince has lost.

| line | says | if left out |
|---|---|---|
| `blue ROLL`, `brown ROLL` | castles and men | |
| `men`, and a drawing | men, by their letters, with `.` elsewhere; they may also be drawn on the open cells of `ground`. A drawn man is of the king's army unless he is a royal or a roll has him too | |
| `turn 12 brown` | the round, and whose turn it is; in a team, `turn 12 brown-duke` says whose part of it | `turn 1 blue` |
| `acted 3` | the acts so far in this turn, or this part of it | none |
| `quiet 7` | this turn's place in a run without progress (FE-9); 0 if it has had some | 1 |
| `fallen k2/k3` | a fallen castle | |
| `down blue c18` | a fallen bridge, and whose possession it is in | |
| `deploying` | that the battle has not begun | it has |
| `confirmed blue`, `luck blue 7` | in a deployment, which side or seat has confirmed, and the secret number behind a side's automatic set-ups | nobody, 0 |
| `resigned blue-duke to blue-king` | a seat that has resigned, and who has its armies now | |

A small one, with Brown's king in his keep on a hill:

```text
ground | levels
k..... | 111...
...&&. | 111...
...&&. | ......
K..N.I | ......

brown king a4/b4
```";
