//! Land pieces, and what hides: AL-14 to AL-21.

use strata_sdk::rulebook::Origin::{Base, Designer, Later, Ruling};
use strata_sdk::rulebook::Rule;

use super::{BLUE, at, bridged, figures};
use crate::contacts::MEMORY;
use crate::{Alexander, Parachute};

const JUMPER: &str = "red bomber c3 aloft; red ranger c3 in=1";

pub(super) fn rules(game: &Alexander) -> Vec<Rule> {
    [troops(game), specialists(game)].concat()
}

fn troops(game: &Alexander) -> Vec<Rule> {
    vec![
        Rule::new("AL-14", "Marching", Designer,
            "With the standard pieces, armies, infantry and rangers are equal in price, pace and strength, and differ \
             only in their uses. Any land piece goes twice as far on pavement: it pays half a move to step from a \
             road, a bridge or a city to another such square.")
            .and(Ruling)
            .example(bridged("red army a2", "1 move b2; 1 move c2; 1 move d2; 1 move e2", "Two moves make four steps on a road.").shows("e2", 'A')),
        Rule::new("AL-15", "Cargo", Designer, format!(
            "Troops board a ship by stepping onto its square, or with `embark`, and leave by stepping ashore; \
             `unload` sends off all that can go. Within one square, getting in and out is free. A step into water \
             with no ship or bridge to take the piece is simply refused.\n\n{}", figures::holds(game)))
            .and(Ruling)
            .example(at("red army d3; red transport e3", "1 move e3; 2 move f3; 1 move g3", "Aboard, across and ashore in one day.").shows("g3", 'A'))
            .example(at("red army b3; red helicopter b3", "1 embark 2", "No helicopter lifts an army.").refused())
            .example(at("red army d3", "1 move e3", "An army cannot be marched into the sea.").refused()),
        Rule::new("AL-16", "Camouflage", Designer,
            "The enemy does not see a ranger, even from next door. It gives itself away by attacking, or when a \
             piece bumps into it (AL-2), and is then in plain view up to its own side's next dawn. A spy in its group \
             is as well hidden as it is.")
            .and(Ruling)
            .example(at("red ranger a3; red spy a3 with=1; blue infantry c3", "1 move b3", "Blue's view, as a ranger and a spy come alongside.").seen_by(BLUE).shows("b3", None))
            .example(at("red ranger b3; blue spy c3; blue infantry b2", "1 attack c3", "Blue's view, as the ranger strikes.").seen_by(BLUE).shows("b3", 'R')),
        Rule::new("AL-17", "Submarines", Base,
            "Only a destroyer finds a submarine, and only from the next square. Like a ranger, it also shows itself \
             by attacking or by being run into, up to its side's next dawn.")
            .example(at("red battleship e5; blue submarine f3", "1 move e4", "The battleship notices nothing.").shows("f3", None))
            .example(at("red destroyer e5; blue submarine f3", "1 move e4", "The destroyer does.").shows("f3", 's')),
    ]
}

fn specialists(game: &Alexander) -> Vec<Rule> {
    let fall = match game.options.parachute {
        Parachute::Scatter => "Chance picks where it comes down",
        Parachute::Aimed => "You name where it comes down",
    };
    vec![
        Rule::new("AL-18", "Parachutes", Designer, format!(
            "Put a ranger aboard while the bomber is parked in a city, fly out, and `drop` it. That costs neither \
             of them a move. {fall}, among the nine squares under and around the bomber. Left \
             out are cities, swamps, mountains, and squares that are full or have an enemy in sight; if that is all \
             nine, it cannot jump. The sea is not left out, and drowns it. A spy in the ranger's group shares its \
             place in the bomber, and its jump."))
            .and(Ruling)
            .example(at(JUMPER, "2 drop", "The ranger comes down on or beside c3.").pin("parachute", "scatter").logs("comes down at"))
            .example(at("red bomber a5; red ranger a5 in=1", "2 drop", "The bomber has yet to take off.").refused()),
        Rule::new("AL-19", "After a jump", Designer,
            "The jump ends the ranger's day. All through the enemy's turn that follows, any piece beside it sees it, \
             and its defence is halved. At your next dawn it is hidden again, and as strong as ever.")
            .example(at(JUMPER, "2 drop c3; 2 move b3", "It is still folding its parachute.").pin("parachute", "aimed").refused())
            .example(at("day 1 blue; red ranger c3 dropped; blue infantry a3", "1 move b3", "Blue walks up, and finds it in the open.").shows("c3", 'R')),
        Rule::new("AL-20", "Spies", Ruling, format!(
            "A spy uses its attacks to `inspect` the surface or the air of a square beside it. You learn every piece \
             in that layer, be it covered, hidden or cargo, and what a city there is building. The enemy is not told, \
             and nothing is unmasked: to attack a ranger that was found, you must still bump into it. The report \
             stays on your chart for {MEMORY} days."))
            .example(at("red spy g4; blue infantry h5; blue ranger h5; blue city h5 builds=fighter", "1 inspect h5", "There is more in the city than meets the eye.")
                .logs("1 infantry, 1 ranger, the city builds: fighter"))
            .example(at("red infantry g4", "1 inspect h5", "Other pieces cannot pry.").refused()),
        Rule::new("AL-21", "Rough ground", Designer,
            "Of the land pieces, the engineer alone can climb a mountain or wade a swamp. The others can follow it \
             into a swamp that it has bridged.")
            .and(Later)
            .example(at("red engineer c2", "1 move c1", "The engineer climbs.").shows("c1", 'E'))
            .example(at("red infantry b2", "1 move b1", "Infantry would sink.").refused()),
    ]
}
