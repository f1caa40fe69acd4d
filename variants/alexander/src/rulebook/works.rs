//! Engineers and structures: AL-27 to AL-39.

use strata_sdk::rulebook::Origin::{Designer, Ruling};
use strata_sdk::rulebook::{Rule, quantity};

use super::{at, bridged, figures};
use crate::Alexander;

pub(super) fn building(game: &Alexander) -> Vec<Rule> {
    vec![
        Rule::new("AL-27", "Where engineers go", Designer,
            "No land stops an engineer. It can even wade one square out to sea, provided that it starts from real \
             land, which a bridge is not. A strait of two squares therefore has to be bridged from each side, and a wider \
             one cannot be bridged at all.")
            .example(at("red engineer d3", "1 move e3", "Into the shallows.").shows("e3", 'E'))
            .example(bridged("red engineer e2", "1 move e3", "It cannot go on from the end of a bridge.").refused()),
        Rule::new("AL-28", "Building", Designer, format!(
            "Tell an engineer what to `build` on its square, and leave it there. Each dawn counts a day's work, unless \
             it moved on the day before. If it leaves, or is given other work, all is lost.\n\n{}", figures::works(game)))
            .example(at("red engineer b3", "1 build road; end; end", "The road is there by morning.").logs("finishes its road"))
            .example(at("red infantry b3", "1 build road", "Infantry has no tools.").refused()),
        Rule::new("AL-29", "One to a square", Designer,
            "What is built stays where it is. There is room for one structure on a square, with or without a mine, and \
             for none in a city. Roads need open land. Building a dump on your dump adds to its fuel, and a \
             battery on your battery to its range.")
            .and(Ruling)
            .example(at("red engineer b3; red radar b3", "1 build road", "The radar is in the way.").refused())
            .example(at("red engineer b3; red radar b3", "1 build mine", "A mine may still go under it.").logs("starts on its mine")),
        Rule::new("AL-30", "Losing a structure", Designer,
            "Roads and bridges belong to nobody, serve whoever is on them, and yield only to explosives. The other \
             structures have owners, and no defence but the pieces that stand on them. With those gone, the enemy wrecks one by \
             walking in, by landing there, or by an attack from the land or the air, but not by shelling. Flying over it does no harm. A hidden guard \
             foils such an attack, and is revealed by it.")
            .and(Ruling)
            .example(at("red infantry b3; blue radar c3", "1 move c3", "Nobody was guarding it.").logs("The radar is destroyed")),
        Rule::new("AL-31", "Bridges", Designer,
            "A bridge carries a road across a square of sea or swamp. It is no bar to ships, but troops standing on \
             it are. If it falls into the sea, all on it drown but the engineers.")
            .and(Ruling)
            .example(bridged("red destroyer e3", "1 move e2; 1 move e1", "The destroyer sails under.").shows("e1", 'D'))
            .example(bridged("red destroyer e3; red army e2", "1 move e2", "Not while the army is crossing.").refused()),
        Rule::new("AL-32", "Canals", Designer,
            "Digging a canal makes sea of a square, and nothing can undo it. Any city that touches it is a port from \
             then on. The last spadeful waits for every piece but engineers to be off the square.")
            .and(Ruling)
            .example(at("red engineer b4 builds=canal done=14", "end; end; a5 build transport", "The inland city can now build ships.").logs("finishes its canal")),
    ]
}

pub(super) fn structures(game: &Alexander) -> Vec<Rule> {
    let specs = &game.specs;
    vec![
        Rule::new("AL-33", "Fuel dumps", Designer, format!(
            "Each time that it is built, a dump gains {} fuel. Your helicopters treat it as a base: they land, take \
             what they need, and use whatever moves they have left. The last drop is the end of the dump. If you know of a mine there, they land only when told to. The \
             enemy's helicopters get nothing, and wreck it by landing.", specs.dump_fuel))
            .example(at("red helicopter b3 aloft fuel=1; red dump c3", "1 move c3; 1 move d3; 1 move e3", "A stop for fuel, and on.").shows("e3", 'H')),
        Rule::new("AL-34", "Rescuing a helicopter", Designer,
            "Send an engineer to the helicopter's square to build a dump. The helicopter drinks from it on the dawn \
             that it is ready, and has that whole day to fly. This works even on a road or another structure, but then \
             any fuel left over is lost.")
            .and(Ruling)
            .example(at("red helicopter c3 fuel=0; red engineer c3", "2 build dump; end; end; end; end; 1 move b4", "Two days' work, and it is away.")
                .pin("fuel-dump-days", 2).shows("b4", 'H')),
        Rule::new("AL-35", "Batteries", Designer, format!(
            "Name one of the eight ways when you first build it, as in `build battery ne`. It covers 45° to either \
             side of that for good, out to {}. Each rebuilding adds one, as far as {}. It has one shell a day \
             (AL-10). You may `fire` it yourself; otherwise it shoots at the nearest enemy on the surface as your day \
             ends, unless you have said `hold`.", quantity(specs.battery_range, "square"), specs.battery_longest_range))
            .and(Ruling)
            .example(at("red battery d3 facing=e; blue destroyer e3", "end", "Left alone, it picks its own target.").logs("shells the destroyer"))
            .example(at("red battery d3 facing=e; blue infantry c3", "d3 fire c3", "It cannot turn round.").refused()),
        Rule::new("AL-36", "Radar", Designer, format!(
            "All within {} of your radar is in your sight. That does not uncover what lies under a top piece, nor \
             rangers, submarines or mines.", quantity(specs.radar_range, "square")))
            .and(Ruling)
            .example(at("red radar c3; blue army g3; blue ranger g2", "", "It picks up the army, but not the ranger south of it.").shows("g3", 'a').shows("g2", None)),
        Rule::new("AL-37", "Anti-aircraft guns", Designer, format!(
            "Every time that an aircraft flies into the square of an enemy gun, it runs a {}% risk of being shot \
             down. The members of a group take their chances one by one.", game.options.anti_aircraft_percent))
            .example(at("red fighter b3 aloft; blue anti-aircraft c3", "1 move c3", "These gunners never miss.").pin("anti-aircraft-percent", 100).logs("shot down")),
        Rule::new("AL-38", "Mines", Designer,
            "A mine is live from the moment that its square's surface is empty. The next piece to come there, by land, \
             sea, helicopter or parachute, sets it off, no matter who laid it. That costs one hit, which is all that \
             a land piece has. Of a group, the top piece takes the blast. There is no other way to be rid of a \
             mine. A square takes only one, and a sea square must touch land.")
            .and(Ruling)
            .example(at("red infantry b3; red mine c3", "1 move c3", "Red's own mine does not know its friends.").logs("destroyed by a mine"))
            .example(at("red engineer b3; red mine b3", "1 build mine", "One is the limit.").refused()),
        Rule::new("AL-39", "Finding mines", Designer,
            "You always know where your own mines are. The enemy's go onto your chart when a spy or a destroyer of yours \
             comes next to them. A mine that goes off on a bridge takes that span with it.")
            .example(at("red destroyer e5; blue mine e3", "1 move e4", "The lookout spots it.").logs("Enemy mine at e3"))
            .example(bridged("red infantry d2; blue mine e2", "1 move e2", "The infantry and the bridge go together.").logs("The bridge is destroyed")),
    ]
}
