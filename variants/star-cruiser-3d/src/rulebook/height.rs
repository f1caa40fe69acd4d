//! Monnery's rules: SC-1 to SC-8.

use strata_sdk::rulebook::Origin::{Designer, Ruling};
use strata_sdk::rulebook::Rule;

use super::{at, firing};
use crate::StarCruiser;

pub(super) fn rules(game: &StarCruiser) -> Vec<Rule> {
    [places(game), angles()].concat()
}

fn places(game: &StarCruiser) -> Vec<Rule> {
    let handicap = game
        .keep_level
        .map(|side| format!(" In this game the {side}'s ships may not change level."));
    vec![
        Rule::new("SC-1", "Hexes and levels", Designer,
            "The map is the ecliptic. Everything is on a hex of it, and on a level: 0 in the plane, +1 and up \
             above it, -1 and down below. A level is as tall as a hex is wide, 30,000 km. A ship always lies \
             flat, and faces one of the six sides of its hex. Space reaches 24 hexes from its middle and six \
             levels each way. Any number of things may share a place, and none blocks another.")
        .and(Ruling)
        .example(at("A courser 0,0,0 e; Z gunboat 6,0,+1 w", "A move names a ship, a hex and a facing. The Courser flies two hexes east.")
            .play("A 2,0,0 e").logs("Courser A to 2,0,0"))
        .example(at("A courser 0,0,0 e; Z gunboat 3,0,+1 w", "The Courser flies to the very place where the Gunboat is.")
            .play("A 3,0,+1 e").logs("Courser A to 3,0,+1"))
        .example(at("A courser 0,0,+6 e; Z gunboat 3,0,+4 w", "There is nothing above level +6.").play("A climb").refused()),
        Rule::new("SC-2", "Range", Designer,
            "Count the hexes between two things, and the levels. Square both, add them, take the root and round \
             it. Sensors and weapons all go by that range. So the next hex on the next level is still at range 1.")
        .example(firing("A courser 0,0,-2 e; Z dreadnought 8,0,+1 w",
            "A shot over 8 hexes, from a depth of 2 to a height of 1. The root of 64 + 9 rounds to 9.")
            .play("A fire Z").refused())
        .example(firing("A courser 0,0,0 e; Z dreadnought 2,0,+1 w", "Two hexes and a level make range 2, which a laser reaches.")
            .play("A fire Z").play("end").logs("Courser A fires at Dreadnought Z")),
        Rule::new("SC-3", "Changing level", Designer, format!(
            "Going up or down one level costs {}. The ship stays over the same hex and keeps its facing. Height \
             is dear on purpose: it should be gained for a reason.{}", game.climb, handicap.unwrap_or_default()))
        .example(at("A courser 0,0,0 e; Z gunboat 6,0,+2 w", "The Courser's 7 MP buy a level and four hexes.")
            .play("A 4,0,+1 e").logs("7 MP and 2 MV"))
        .example(at("A courser 0,0,0 e; Z gunboat 6,0,+2 w", "It has only 3 MV, so it cannot pay for two levels at once.")
            .play("A 0,0,+2 e").refused()),
        Rule::new("SC-4", "A climb over several turns", Designer,
            "A ship may start a climb or a dive that it cannot finish, if it has an MP to put towards it. It pays \
             whatever it has of the MP that are owed, and whatever it has of the MV, and the rest in later phases. \
             Until the last point of both is paid it counts as on its old level, where it moves and fires as usual. \
             It may level off or go the other way for nothing, but what it has paid is then lost.")
        .and(Ruling)
        .example(at("A freighter 0,0,0 e; Z gunboat 5,3,0 w", "A Freighter has 2 MP and 1 MV, so a level takes it two phases.")
            .play("A climb").logs("climbing, 1 MP and 1 MV to pay").play("end").play("end").play("A climb").shows("0,0,+1", 'A'))
        .example(at("A picket 0,0,0 e; Z gunboat 8,-2,0 w", "With no MP left, there is nothing to start a dive with.")
            .play("A 5,0,0 e").play("A dive").refused()),
    ]
}

fn angles() -> Vec<Rule> {
    vec![
        Rule::new("SC-5", "Aspect", Designer,
            "Around a ship lie six sectors of 60°. Clockwise from straight ahead they are F, FS, AS, A, AP and FP: \
             fore and aft, starboard and port. A ship shows its narrow *radial* aspect to whatever is inside F or A, \
             and more hexes than levels away. To all else it is *lateral*: from the side, from steeply above or \
             below, from the line between two sectors, and from its own hex. A lateral ship is easier to find and \
             to hit. For a ship that faces east:\n\n```text\n  AP  FP\nA   >>   F\n  AS  FS\n```")
        .and(Ruling)
        .example(firing("A courser 2,0,+1 w; Z dreadnought 0,0,0 e", "From two hexes ahead and a level up, the Dreadnought is radial, and a hit takes a 6.")
            .play("end").logs("to hit 6+"))
        .example(firing("A courser 1,0,+2 w; Z dreadnought 0,0,0 e", "From one hex ahead and two levels up the range is the same, but the Courser looks down on its back. A 3 hits.")
            .play("end").logs("to hit 3+")),
        Rule::new("SC-6", "Aspect in a climb", Designer,
            "While a climb or a dive is unfinished (SC-4), the ship is lateral from every side.")
        .example(firing("A courser 2,0,0 w; Z dreadnought 0,0,0 e climb=3/0", "The Courser is dead ahead, yet hits on a 3 and not a 6.")
            .play("end").logs("to hit 3+")),
        Rule::new("SC-7", "Arcs and height", Designer,
            "Which mounts bear on a target depends only on the sector that its hex is in (SC-14). They swing as far \
             up or down as is needed. A hex on the line between two sectors is in both.")
        .and(Ruling)
        .example(firing("A courser 0,0,0 e; Z raider 1,1,-1 w", "The Raider is on the line between F and FS, so the bow and both starboard mounts bear.")
            .play("A fire Z").play("end").logs("Raider Z: 3 shots"))
        .example(firing("A picket 0,0,0 e; Z raider -2,0,0 e", "A Picket has no stern mount.").play("A fire Z").refused()),
        Rule::new("SC-8", "The same hex", Designer,
            "When two ships are over the same hex, whatever their levels, each can turn all its mounts on the other. \
             The target must still be locked and in range.")
        .and(Ruling)
        .example(firing("A bastion 0,0,-1 e; Z raider 0,0,+1 w", "The Bastion fires all nine lasers straight up.")
            .play("A fire Z").play("end").logs("Raider Z: 9 shots"))
        .example(at("turn 1 intruder fire; A bastion 0,0,0 e; Z raider 0,0,+3 w", "Three levels up, the Raider's heavy beams reach, and no laser does.")
            .play("end").logs("Bastion A: 4 shots")),
    ]
}
