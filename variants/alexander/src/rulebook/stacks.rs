//! Stacks: AL-8 to AL-13.

use strata_sdk::rulebook::Origin::{Designer, Later, Ruling};
use strata_sdk::rulebook::{Rule, quantity};

use super::at;
use crate::{Alexander, StackScope};

pub(super) fn rules(game: &Alexander) -> Vec<Rule> {
    [room(game), fights(game)].concat()
}

fn room(game: &Alexander) -> Vec<Rule> {
    let options = &game.options;
    let scope = match options.stack_scope {
        StackScope::Layer => "in each layer",
        StackScope::ThreeElements => "of each element: land, sea and air",
        StackScope::FourElements => "of each element: land, sea, air and under water",
        StackScope::Square => "in all",
    };
    let cargo = if options.cargo_counts {
        "Each piece of cargo takes up room, as its carrier does."
    } else {
        "A loaded piece takes the room of one, whatever is aboard."
    };
    let enemies =
        if options.enemy_counts { " The enemies that you see there use up room too." } else { "" };
    vec![
        Rule::new("AL-8", "Two layers", Designer, format!(
            "Aircraft in flight are in the air layer of their square, and all else is on its surface. Neither layer \
             hides the other. You may have {} {scope}.{enemies}", quantity(options.stack_limit, "piece")))
            .and(Later)
            .example(at("red infantry b3; red fighter a3 aloft", "2 move b3", "Even with a limit of one, there is room overhead.")
                .pin("stack-limit", 1).pin("stack-scope", "layer").pin("cargo-counts", false).shows("b3", 'F'))
            .example(at("red infantry b3; red army b3; red army a3", "3 move b3", "With a limit of two, this square is full.")
                .pin("stack-limit", 2).refused()),
        Rule::new("AL-9", "Sharing a square", Ruling, format!(
            "{cargo} Bombs, fuel tanks and charges never count, and nor do the ships and aircraft that a city \
             shelters. A city with no room keeps its new piece waiting, and tells you.\n\n\
             Two sides never share a layer, but one may fly over the other. Aircraft on a deck or in a city \
             are held down by enemy aircraft overhead, though they can fight those from where they are. On \
             water, your land pieces can be with your ships only by being aboard."))
            .example(at("red fighter b3 aloft; blue infantry c3", "1 move c3", "Troops below do not bar the air.").shows("c3", 'F'))
            .example(at("red carrier e3; red fighter e3 in=1; blue fighter e3 aloft", "2 take-off", "The enemy holds the air over the deck.").refused()),
    ]
}

fn fights(game: &Alexander) -> Vec<Rule> {
    let shells = game.specs.shells;
    vec![
        Rule::new("AL-10", "What may be attacked", Designer, format!(
            "You attack a square next to yours, or your own if the enemy is in its other layer. Where you see the \
             enemy in both layers, you meet the one in your own first.\n\n\
             | attacker | targets |\n|---|---|\n\
             | land piece | whatever is not a ship |\n\
             | submarine | ships |\n\
             | other ship | ships, aircraft, and troops on water or on a bridge |\n\
             | fighter, helicopter | all |\n\n\
             Troops may attack from a transport, but from nothing else that carries them. Once a day, a piece \
             with guns may spend an attack to `shell` a surface piece in sight up to {} away. That does {} damage \
             {}% of the time, and it alone draws no answer.", quantity(shells.range, "square"), shells.damage, shells.percent))
            .and(Ruling)
            .example(at("red fighter b3 aloft; blue spy c3; blue bomber c3 aloft", "1 attack c3 surface", "The fighter cannot get at the spy until the bomber is gone.").refused())
            .example(at("red infantry d3; blue destroyer e3", "1 attack e3", "Troops can do nothing to a ship.").refused())
            .example(at("red artillery d3; red spy f2; blue army g3", "1 shell g3", "The spy sees the target, and the guns reach it.").logs("shells the army at g3")),
        Rule::new("AL-11", "Covering", Designer,
            "Of each layer your enemy is shown one piece, and must beat it to get at the next. Hidden pieces are \
             passed over. From the top down:\n\n\
             - On land, a helicopter on the ground; then infantry, armies, artillery, engineers, rangers and spies.\n\
             - At sea, battleships; then destroyers, carriers, transports and submarines.\n\
             - In the air, fighters; then helicopters, tankers and bombers.\n\n\
             Among pieces of a kind the fittest is in front. An army thus has no shield but infantry. After a \
             fight the winner is still on its own square.")
            .and(Later).and(Ruling)
            .example(at("red destroyer e4; blue transport f3; blue destroyer f3", "", "Red sees the escort, and not the transport under it.").shows("f3", 'd')),
        Rule::new("AL-12", "Groups", Designer,
            "`attach` joins land pieces, or ships, or aircraft, that share a layer of a square; `detach` parts one \
             from the rest. Both are free. A move or an order to any member is for all, and they go only as far as \
             the slowest can.\n\n\
             A group's attack is one fight, by the member with the best odds; attack again to send in the next. \
             Armies stay out of these fights for as long as there is infantry in the group.")
            .and(Later)
            .example(at("red infantry b3; red army b3", "2 attach 1; 1 move c3", "The army marches under its infantry.").shows("b3", None).shows("c3", 'I'))
            .example(at("red infantry b3; red artillery b3 with=1", "1 move c3; 1 move d3", "Artillery holds the group to one step a day.").refused()),
        Rule::new("AL-13", "Peeling a stack", Designer,
            "John Cartan's own illustration has four pieces together: infantry, an army, and a ranger with a spy \
             attached. An attacker meets the infantry, then the army, and then seems to have cleared the square, \
             although two pieces are still there.")
            .example(at(STACK, "", "All that Red sees of the four.").shows("c3", 'i'))
            .example(at(STACK, "1 attack c3", "With the infantry beaten, the army is laid bare.").seed(PEELING).shows("c3", 'a'))
            .example(at(STACK, "1 attack c3; 1 attack c3", "The army falls too. The ranger and the spy stay unseen.").seed(PEELING).shows("c3", None)),
    ]
}

const STACK: &str =
    "red infantry b3; blue infantry c3; blue army c3; blue ranger c3; blue spy c3 with=3";
/// A seed by which the attacker wins twice.
const PEELING: u64 = 0;
