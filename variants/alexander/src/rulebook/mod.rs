//! The rulebook. Its texts and tables follow the options in force; its examples are played with the
//! standard pieces on a small map of their own.

mod air;
mod figures;
mod files;
mod handicaps;
mod land;
mod sides;
mod stacks;
mod works;
mod world;

use strata_sdk::rulebook::Example;
use strata_sdk::words::Keyword;
use strata_sdk::{Dice, Memory, Rulebook, Seat, Seed};

use crate::side::Side;
use crate::world::World;
use crate::{Alexander, State, notation};

const RED: Seat = Seat::FIRST;
const BLUE: Seat = Seat::SECOND;

const COVER_SEED: Seed = Seed(1);

pub(crate) fn write(game: &Alexander) -> Rulebook {
    let (aim, rivals) = if game.sides() == 2 {
        (
            "Take all the enemy's cities and destroy its armies, or hold more cities than it does",
            "so has the enemy. Red goes first. In a board drawn as text, its letters are capitals and Blue's are small",
        )
    } else {
        (
            "Be the last side left in the game, or hold the most cities",
            "so has each enemy. Red goes first. In a board drawn as text, your letters are capitals and theirs are small (AL-44)",
        )
    };
    let mut book = Rulebook::default()
        .credits(
            "John Cartan and Paul Nicholson worked Alexander out in letters to each other, meaning it to succeed \
             Strategic Conquest. The stacks, the special troops, the helicopters and the engineers are theirs. They \
             left no prices and no way to settle a fight, so most of the numbers are Strata's, and you can change them \
             (AL-42). Where they asked each other a question and never answered it, there is an option.",
        )
        .aim(format!(
            "{aim} after day {} (AL-7).",
            game.options.day_limit
        ))
        .setup(format!(
            "You have one port, no pieces, and a chart that is blank but for the squares around you (AL-4). Somewhere over the \
             sea, {rivals}.\n\n\
             On your first day, have the city build an army (AL-3), and end the day (AL-2). When the army is ready, move it (AL-1), or give it \
             an order that lasts, such as `explore` (AL-40); a day then asks little of you even with a hundred pieces. It will stop when it finds a \
             neutral city: take that (AL-6), and set it building too. Once your island is nearly yours, build a fighter to find the next one \
             (AL-22), and a transport to carry armies there (AL-15). Aircraft fly in a layer of their own (AL-8). When you meet the enemy, fight \
             (AL-5) with pieces that can reach it (AL-10).\n\n{}",
            figures::costs(game)
        ));
    book.cover = cover(game);
    figures::pieces(game, book)
        .chapter("The world and the day", world::rules(game))
        .chapter("Stacks", stacks::rules(game))
        .chapter("Troops and stealth", land::rules(game))
        .chapter("Aircraft", air::rules(game))
        .chapter("Engineers", works::building(game))
        .chapter("Structures", works::structures(game))
        .chapter("Orders", [files::orders()])
        .chapter("Maps and numbers of your own", files::rules())
        .chapter("Handicaps", [handicaps::rule(game)])
        .chapter("Three sides or more", sides::rules())
        .notation(files::NOTATION)
}

/// A world that Red knows wholly. It is never the game's own: a stock map is made from another seed, and
/// a player's file, which may be a secret, is not shown.
fn cover(game: &Alexander) -> Option<String> {
    let map = Some(game.options.map.trim())
        .filter(|map| strata_sdk::names::is_id(map))
        .unwrap_or("skirmish");
    let mut state = State::new(
        World::load(map, game.sides()).ok()?.make(&mut Dice::new(COVER_SEED)),
        game.sides(),
    );
    state.views[Side::Red].chart = Memory::of(state.world.clone());
    state.survey(&game.specs);
    Some(notation::write_position(&game.specs, &state))
}

/// An example on two shores of a strait, with the `lines` of a position. The `actions` have `;` between them.
fn at(lines: &str, actions: &str, caption: &str) -> Example {
    on("R..R~~.B ....~~.. ....~~.. ....~... O%^.~..O", lines, actions, caption)
}

/// The same, with a road along the second row and a bridge at e2.
fn bridged(lines: &str, actions: &str, caption: &str) -> Example {
    on("R..R~~.B ....~~.. ....~~.. ::::=:.. O%^.~..O", lines, actions, caption)
}

/// `example` for so many `sides`, with no handicaps.
fn among(sides: usize, example: Example) -> Example {
    let lacks = Side::all().map(|side| format!("{side}-lacks"));
    lacks.fold(example.pin("sides", sides), |example, option| example.pin(&option, "nothing"))
}

fn on(map: &str, lines: &str, actions: &str, caption: &str) -> Example {
    let example =
        Example::new(caption).from(format!("map {map}; red knows all; blue knows all; {lines}"));
    let example = example.pin("map", "small").pin("pieces", "standard");
    let example = example.pin("stack-limit", 9).pin("day-limit", 500);
    let example = among(2, example);
    actions.split_terminator(';').map(str::trim).fold(example, Example::play)
}
