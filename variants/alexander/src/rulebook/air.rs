//! Aircraft: AL-22 to AL-26.

use strata_sdk::rulebook::Origin::{Base, Designer, Later, Ruling};
use strata_sdk::rulebook::{Rule, quantity};

use super::{at, bridged};
use crate::kinds::Kind;
use crate::{Alexander, Refuelling};

pub(super) fn rules(game: &Alexander) -> Vec<Rule> {
    [flight(game), stores(game)].concat()
}

fn flight(game: &Alexander) -> Vec<Rule> {
    let helicopter = &game.specs[Kind::Helicopter];
    vec![
        Rule::new("AL-22", "Fuel and bases", Base, format!(
            "Flying costs one fuel for each square. An aircraft that is still up when you end the day is charged for \
             {} at the least. Your cities are bases for all aircraft, and your carriers for fighters and \
             helicopters. Landing on a base fills the tank at once, but gives back no moves.\n\n\
             It costs nothing to `land` or `take-off`, and you seldom need to say either: moving takes off, and a \
             move or a flight that ends over a base lands. A plane whose tank runs dry anywhere else crashes.",
            quantity(game.specs.least_burn, "square")))
            .and(Later).and(Ruling)
            .example(at("red fighter b4 aloft fuel=1", "1 move a5; 1 move a4", "It gets home on its last drop, fills up and flies on.").shows("a4", 'F'))
            .example(at("red fighter b3 aloft fuel=5", "end", "A night in the air takes all that it had.").logs("runs out of fuel"))
            .example(at("red fighter b3 aloft", "1 land", "A field is no base.").refused()),
        Rule::new("AL-23", "Helicopters", Designer, format!(
            "A helicopter has {}, {} fuel and room for {}. It can set down on any land or bridge outside a foreign \
             city, and passengers get in or out only while it is down. An empty tank just forces it to land, and \
             there it waits for an engineer (AL-34). But if it cannot land there, because of water, a foreign \
             city, the enemy or a full stack, then it and all aboard are lost.",
            quantity(helicopter.moves, "move"), helicopter.fuel, quantity(helicopter.carries, "passenger")))
            .and(Ruling)
            .example(at("red helicopter b3 aloft fuel=1", "1 move c3", "Dry, but in one piece.").logs("is down at c3"))
            .example(at("red helicopter b3 aloft; red infantry b3 in=1", "2 move c3", "Nobody gets out in mid-air.").refused()),
        Rule::new("AL-24", "A sitting duck", Designer,
            "On the ground, away from a city or a deck, a helicopter stands out above everything in its square, \
             infantry too. The first attack or shell destroys it. It has to take off to fight.")
            .example(at("red infantry b3; blue infantry c3; blue helicopter c3", "1 attack c3", "The guards cannot save it.").logs("destroys the helicopter").shows("c3", 'i'))
            .example(at("red helicopter b3; blue fighter b3 aloft", "1 attack b3", "Pinned to the ground, it cannot hit back.").refused()),
    ]
}

fn stores(game: &Alexander) -> Vec<Rule> {
    let specs = &game.specs;
    let giver = match game.options.refuelling {
        Refuelling::BomberTank => format!(
            "a bomber with a fuel tank aboard. A tank holds {}, and is thrown away when empty",
            specs[Kind::Tank].spare_fuel
        ),
        Refuelling::Tanker => format!(
            "a tanker, which has {} to give each time it leaves a city",
            specs[Kind::Tanker].spare_fuel
        ),
        Refuelling::SharedFuel => {
            "any bomber, which can part with all its own fuel but one".to_owned()
        }
    };
    vec![
        Rule::new("AL-25", "Refuelling in flight", Designer, format!(
            "With both in the air, and no more than a square apart, an aircraft can take up to {} fuel from a giver. \
             That uses up one of its two attacks, but no move. The designers had three ideas for the giver, and the \
             option `refuelling` chooses. In this game it is {giver}.", specs.refuelling))
            .and(Later)
            .example(at("red fighter b3 aloft fuel=2; red bomber c3 aloft; red tank c3 in=2", "1 refuel 2; end", "Topped up, the fighter lasts the night.")
                .pin("refuelling", "bomber-tank").shows("b3", 'F'))
            .example(at("red fighter b3 aloft fuel=2; red bomber c3 aloft", "1 refuel 2", "This bomber has brought no tank.")
                .pin("refuelling", "bomber-tank").refused()),
        Rule::new("AL-26", "Bombs and charges", Designer, format!(
            "Cities build both, and they move only as cargo. A bomber takes bombs, rangers or a fuel tank, but never a \
             mixture. Its `bomb` falls straight down, on friend and foe alike. Troops, aircraft on the ground and any \
             structure there are wiped out, and each ship loses {}, though its cargo is safe while it floats. An enemy city becomes neutral, and the ships in \
             it sink.\n\n\
             A ranger, a spy or an engineer can carry one charge, and with it `demolish` the structure on a square \
             beside it. Using either weapon is an attack, and needs no enemy in sight. Mines and canals survive both.",
            quantity(specs[Kind::Bomb].damage[Kind::Destroyer as usize], "hit")))
            .and(Ruling)
            .example(at("red bomber g3 aloft; red bomb g3 in=1; blue infantry g3; blue army g3", "1 bomb", "One bomb clears the whole stack.").logs("An enemy infantry is lost"))
            .example(bridged("red ranger d3; red charge d3 in=1", "1 demolish e2", "The ranger blows the bridge.").logs("The bridge is destroyed"))
            .example(at("red bomber a5; red bomb a5 in=1; red ranger a5", "3 embark 1", "Rangers do not ride with bombs.").refused()),
    ]
}
