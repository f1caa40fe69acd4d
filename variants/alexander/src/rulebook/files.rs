//! Standing orders, the files that a player may bring, and the notation: AL-40 to AL-42.

use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::{Example, Rule, table};

use super::{among, at};
use crate::grid::LONGEST_SIDE;
use crate::sheet::SIGNS;
use crate::specs::STOCK;
use crate::world::{ROOM_FOR_A_CITY, SHORTEST_SIDE};

pub(super) fn orders() -> Rule {
    Rule::new("AL-40", "Standing orders", Ruling,
        "A piece with an order does not ask again until the order is done.\n\n\
         | order | what the piece does |\n|---|---|\n\
         | `go SQUARE` | Takes the quickest way that you know of, and stops beside the square if it cannot enter. |\n\
         | `home` | Goes to the nearest base, port or city that can take it, and chooses again if that sails, fills up or is lost. An aircraft takes a city before a carrier that it cannot reach today. A helicopter with none in reach sets down. |\n\
         | `explore` | Heads for the nearest unknown squares. An aircraft comes back for fuel, and goes out again. |\n\
         | `patrol SQUARE` | Goes there and back, over and over. |\n\
         | `sentry` | Stays put until an enemy turns up beside it. A ship under repair wakes when it is whole. |\n\
         | `load` | Takes aboard the idle troops and stores around it, until it is full. Said to troops: waits for that. |\n\
         | `road SQUARE` | Builds road and bridge all the way, if it is an engineer. |\n\
         | `skip` | Does nothing more today. |\n\
         | `wake` | Drops its order. |\n\n\
         A city's `rally SQUARE` gives each of its new pieces a `go`. The table warns you if they could not get there, and one \
         that finds its way cut asks for orders. It also warns before an action such as `attach all` ends another order.\n\n\
         A piece sets out as soon as it has its order. On later days it moves when you say `proceed`, or else when you \
         `end` the day, and a carrier then takes on the idle aircraft above it before it sails. A piece never attacks by \
         itself. It plans by your chart alone, and keeps off the mines on it. No \
         order takes an aircraft farther than it has the fuel to come back from, so a long flight goes from base to base. \
         On meeting a new enemy or city, the piece halts and asks, and `resume` sends it on; only an aircraft at the day's end \
         flies on unasked, or home if its way is barred.\n\n\
         You may still leave an aircraft with nowhere to land: by a step too far, by sending its carrier off, or by taking the last \
         place on it. The table warns you before any action that would, `proceed` and `end` included. It tries the action out on your \
         own chart, so it cannot foresee what the enemy does.")
        .example(at("red army a3", "1 go d2; end; end; proceed", "Three steps take the army two days.").shows("d2", 'A'))
        .example(among(2, Example::new("The army goes off to find what the chart does not show yet."))
            .from("map R..R~~.B ....~~.. ....~~.. ....~... O%^.~..O; red army b4")
            .pin("map", "small").pin("pieces", "standard").pin("day-limit", 500)
            .play("1 explore").shows("b4", None))
        .example(at("red army a3; blue infantry c2", "1 go d3", "The army stops on sighting the enemy.").logs("halts"))
        .example(at("red army a3", "1 go g3", "No way leads over the strait on foot.").refused())
}

pub(super) fn rules() -> Vec<Rule> {
    let signs = SIGNS.iter().map(|(sign, _, name)| vec![format!("`{sign}`"), (*name).to_owned()]);
    let quick = STOCK[0].1.replacen("moves = 2", "moves = 3", 1);
    vec![
        Rule::new("AL-41", "Map files", Ruling, format!(
            "`--set map=FILE` plays on a world of your own. The file may ask for new islands each game, with a line such \
             as `generate 48 32 25`: columns, rows and cities. A side is {SHORTEST_SIDE} to {LONGEST_SIDE} squares long, and \
             each city needs {ROOM_FOR_A_CITY} squares. Or it may draw the world, top row first:\n\n\
             ```text\n{MAP}```\n\n{}\n\n\
             Every side needs a city, and its armies must be able to get to all the others (AL-1). The `format` and `map` lines may \
             be left out, and a `#` starts a comment.",
            table(&["sign", "square"], signs)))
            .example(among(2, Example::new("On that map, Red starts at b2.")).pin("map", MAP).pin("pieces", "standard").play("b2 build transport").logs("builds: transport")),
        Rule::new("AL-42", "Piece files", Ruling, PIECE_FILES)
            .example(at("red army a3", "1 move b3; 1 move c3; 1 move d3", "A file that gives armies `moves = 3`.").pin("pieces", quick).shows("d3", 'A')),
    ]
}

const MAP: &str = "format 1\nmap\n~~~~~~~~\n~.^~~.B~\n~R.~~O%~\n~~~~~~~~\n";

const PIECE_FILES: &str = "`--set pieces=FILE` replaces the numbers. Start from a copy of the standard file, \
    `variants/alexander/data/pieces.toml`. It is TOML, opens with `format = 1`, and has a table `[pieces.KIND]` for every kind:\n\n\
    | key | meaning |\n|---|---|\n\
    | `days` | How long a city takes to build it. |\n\
    | `moves` | Its moves in a day. Stores have none. |\n\
    | `attack`, `defence` | Its strengths, to two decimals; 0 if left out. |\n\
    | `damage` | The hits that a blow of its takes off; 1 if left out. For a bomb, what it does to a ship. |\n\
    | `attack-against`, `defence-against`, `damage-to` | Exceptions, such as `{ aircraft = 2 }`: for a kind, or for `land`, `ships` or `aircraft`. |\n\
    | `hits` | What a ship can take. All else has 1. |\n\
    | `sight` | How far it sees; 1 if left out. |\n\
    | `fuel` | The tank of an aircraft. |\n\
    | `spare-fuel` | What a tanker or a fuel tank has to give. |\n\
    | `carries` | The places in a transport, a submarine, a carrier or a bomber. A helicopter's are an option. |\n\
    | `shells` | `true` for a land piece or a ship that fires shells. |\n\n\
    Three more tables follow:\n\n\
    | table | key | meaning |\n|---|---|---|\n\
    | `[shells]` | `range`, `percent`, `damage` | How far a piece's shell flies, and any shell's chance to hit and its harm. |\n\
    | `[flight]` | `least-burn` | The least fuel that a day ending in the air costs. |\n\
    | | `refuelling` | The most fuel that one refuelling passes. |\n\
    | `[works]` | `road-days`, `bridge-days`, `mine-days`, `anti-aircraft-days`, `battery-days`, `radar-days`, `canal-days` | How long each takes. A dump's days are an option. |\n\
    | | `dump-fuel` | What one build puts in a dump. |\n\
    | | `battery-range`, `battery-longest-range` | A battery's reach when new, and at most. |\n\
    | | `radar-range` | How far radar sees. |";

pub(super) const NOTATION: &str = "A square is a column and a row, with `a1` at the bottom left. Each of your pieces has a number, \
    which the enemy never learns. An action starts with that number, or with the square of a city or a battery.\n\n\
    | action | rule |\n|---|---|\n\
    | `3 move c4`, `3 attack c4`, `3 capture c4`, `3 shell e6` | AL-2, AL-10, AL-6 |\n\
    | `3 attach 5`, `3 attach all`, `3 detach` | AL-12 |\n\
    | `3 embark 5`, `3 disembark`, `5 unload c4` | AL-15 |\n\
    | `3 drop`, or `3 drop c4` if parachutes are aimed | AL-18 |\n\
    | `3 inspect c4 surface`, `3 inspect c4 air` | AL-20 |\n\
    | `3 land`, `3 take-off`, `3 refuel 5` | AL-22, AL-25 |\n\
    | `3 bomb`, `3 demolish c4` | AL-26 |\n\
    | `3 build road`, `3 build battery ne` | AL-28 |\n\
    | `3 go m9`, `3 patrol m9`, `3 road m9`, `3 home`, `3 explore`, `3 sentry`, `3 load`, `3 skip`, `3 resume`, `3 wake` | AL-40 |\n\
    | `b3 build army`, `b3 build nothing`, `b3 rally m9`, `b3 rally none` | AL-3, AL-40 |\n\
    | `c4 fire e6`, `c4 hold`, `c4 free` | AL-35 |\n\
    | `proceed`, `end` | AL-40, AL-2 |\n\n\
    There are short forms. A way (`n`, `ne`, `e` and so on) stands for the next square: `3 attack ne`. A square or a way alone \
    does the obvious thing, be that a move, an attack, a capture or a `go`: `3 ne`. With nothing in front, the action is for the \
    first piece or city that awaits you: `explore`, `build army`.\n\n\
    A position is a `map`, drawn as in AL-41, and a line for each thing on it. A `;` does for a line break.\n\n\
    ```text\nday 12 red\nmap ~~~~~~~~ ~R.~~.O~ ~..~~.B~ ~~~~~~~~\nred knows all\nred city b3 builds=army done=2\n\
    red transport d3 hits=2\nred infantry d3 in=1\nblue fighter c3 aloft fuel=9\n```\n\n\
    Each side's pieces are numbered in the order of their lines, unless they have an `id=`.\n\n\
    | after the side | what may follow the square |\n|---|---|\n\
    | a kind of piece | Its place: `aloft`, `in=`, `with=`. Its state: `hits=`, `fuel=`, `spare=`, `shown`, `dropped`. Its day so far: `spent=` (in half moves), `steps=`, `attacks=`, `shelled`, `rests`. Its work: `builds=`, `facing=`, `done=`. Its order: `go=`, `patrol=b3,f3`, `road=`, `home`, `explore`, `sentry`, `load`, `via=`, `halted`. |\n\
    | `city` | `builds=`, `done=`, `rally=` |\n\
    | `dump` | `fuel=` |\n\
    | `battery` | `facing=`, `range=`, `holds`, `fired` |\n\
    | `radar`, `anti-aircraft`, `mine` | nothing |\n\n\
    A side knows what is in its sight, and what further lines tell it: `knows all` for the whole map, or a `chart` drawn with `?` for the \
    unknown; `recalls mine c4`; `saw air c4 kind=fighter day=9` for a mark; `met surface c4` for an enemy that has just turned up; \
    `inspected surface c4 day=9 found=army,spy`; `homeless 3` for its days without a city; and `numbered 12` if \
    that is the number of the piece that it built last, and not its highest. With three sides or more, `recalls`, `saw` and \
    an `inspected` that found pieces also say whose they are, as in `of=yellow`. A side that is beaten is out (AL-47), and \
    has no pieces or structures.";
