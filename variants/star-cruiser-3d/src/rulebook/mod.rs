//! The rulebook. Its tables are made from the ships and the scenario in force; its examples are played
//! with the standard ones.

mod battle;
mod files;
mod height;
mod phases;
mod tables;

use strata_sdk::Rulebook;
use strata_sdk::rulebook::Example;
use strata_sdk::scene::Icon;

use crate::display::{CONTACT, aims, icon};
use crate::{Side, StarCruiser};

pub(crate) fn write(game: &StarCruiser) -> Rulebook {
    let book = Rulebook::default()
        .credits(
            "Bryn Monnery wrote the rules for playing Star Cruiser (GDW, 1987) in three dimensions, and \
             the first chapter follows him, with rulings where he is silent. We had no copy of the boxed game. The rules underneath, \
             the ships and the scenarios are therefore Strata's, made in its spirit: you \
             must find the enemy before you can fight, and your long reach is a few missiles. If you own \
             it, you can type its ships in (SC-23).",
        )
        .aim(format!("{} {}", aims(game, Side::Intruder), aims(game, Side::Native)))
        .setup(format!(
            "{}\n\nA place is written `q,r,level`. `q` grows to the east along a row of hexes and `r` to \
             the south-east, both from 0 in the middle of space. Everything in space has a letter: the \
             Native's run up from A and the Intruder's down from Z. A diagram shows the hexes from above, \
             with each letter and its level, and under that the same things from the south. The Intruder \
             is yellow and the Native blue. An example that opens with an order to fire starts after `engage`.\n\n\
             Ships fly over hexes, on many levels (SC-1). Your first phase may be just this: pick a ship, pick a hex, pick a facing (SC-10), and \
             end the phase (SC-9). To climb or dive takes some of the same movement (SC-3). An enemy is only a contact until you have a lock on it \
             (SC-11). Once it is some 15 hexes off, think about active sensors (SC-12) and missiles (SC-21). Guns fire only at what you have a \
             lock on, missiles too (SC-14), and passive sensors hardly ever find a missile, so go active before they come. A hit (SC-15) costs \
             hull or power, or knocks something out (SC-17) until it is repaired (SC-19).",
            tables::scenario(game)
        ))
        .piece("contact", Icon::Path(CONTACT.to_owned()), ' ', "Anything of the enemy's that you have no lock on (SC-11).");
    let book = game.ships.ids().fold(book, |book, id| {
        let class = &game.ships[id];
        book.piece(&class.name, icon(class), ' ', tables::summary(game, class))
    });
    book.chapter("The third dimension", height::rules(game))
        .chapter("Phases and movement", phases::movement(game))
        .chapter("Finding the enemy", phases::sensors())
        .chapter("Fire and damage", battle::fire(game))
        .chapter("Missiles and drones", [battle::missiles(game)])
        .chapter("Ships and scenarios", files::rules(game))
        .notation(files::NOTATION)
}

/// An example that starts from the `lines` of a position, in the Native's phase unless they say otherwise.
fn at(lines: &str, caption: &str) -> Example {
    let turn = if lines.starts_with("turn") { "" } else { "turn 1 native; " };
    let example = Example::new(caption).from(format!("{turn}{lines}"));
    let example = example.pin("scenario", "intercept").pin("ships", "standard");
    example.pin("manoeuvre-rules", true).pin("climb-mp", 3).pin("climb-mv", 2).pin("keep-level", ())
}

/// The same, in the Native's fire step.
fn firing(lines: &str, caption: &str) -> Example {
    at(&format!("turn 1 native fire; {lines}"), caption)
}
