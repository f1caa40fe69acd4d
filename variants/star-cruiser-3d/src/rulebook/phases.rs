//! The phase, movement and sensors: SC-9 to SC-13.

use strata_sdk::rulebook::Origin::{Base, Ruling};
use strata_sdk::rulebook::Rule;

use super::{at, firing};
use crate::StarCruiser;

pub(super) fn movement(game: &StarCruiser) -> [Rule; 2] {
    let points = if game.has_manoeuvre_rules() {
        "movement points (MP) and manoeuvre points (MV)"
    } else {
        "movement points (MP; this game is played without the manoeuvre points, MV)"
    };
    [
        Rule::new("SC-9", "The phase", Base,
            "A turn is a phase of the Intruder's and then one of the Native's. Every die has ten sides.\n\n\
             1. **Upkeep.** Your alien crews learn (SC-20), your parties repair (SC-19), and each of your screens \
             gets a point back. You may then switch each active sensor on or off, once, and see at once what it finds.\n\
             2. **Movement.** Move and launch in any order and in as many parts as you like. The first such order \
             closes the upkeep.\n\
             3. **Point defence.** When you `engage`, the enemy shoots at your missiles (SC-14).\n\
             4. **Fire.** Give any fire orders. When you `end`, both sides fire.\n\
             5. **Scoring** (SC-22).\n\n\
             You may `end` at any point: the steps that are left then play themselves. A side with nothing in space \
             is passed over.")
        .and(Ruling)
        .example(at("A courser 0,0,0 e; Z raider 6,0,0 w", "A whole phase: sensors, a move, and an order to fire.")
            .play("A active").play("A 4,0,0 e").play("engage").play("A fire Z").play("end").logs("Courser A fires at Raider Z"))
        .example(at("A courser 0,0,0 e; Z raider 6,0,0 w", "Once anything has moved, the sensors stay as they are.")
            .play("A 1,0,0 e").play("A active").refused()),
        Rule::new("SC-10", "Moving", Ruling, format!(
            "In each of its side's phases a ship has its {points} afresh, and may leave any unspent. Each hex \
             straight ahead costs 1 MP, and each turn through one side of the hex {}. You name where it is to end \
             and which way it is to face, and it takes the cheapest way. Missiles and drones go any way for 1 MP a \
             hex, and change level as ships do.", game.turn))
        .example(at("A picket 0,0,0 e; Z gunboat 7,-3,0 w", "Two hexes ahead, a turn to port, and two more: all five MP.")
            .play("A 4,-2,0 ne").logs("5 MP and 1 MV"))
        .example(at("A bastion 0,0,0 e; Z gunboat 6,0,0 w", "Turning right round takes 3 MV, and a Bastion has 2.")
            .play("A 0,0,0 w").refused()),
    ]
}

pub(super) fn sensors() -> [Rule; 3] {
    [
        Rule::new("SC-11", "Contacts and locks", Base,
            "Both sides always see where everything is. But what you have no *lock* on is a bare *contact*, and \
             cannot be attacked. A lock shows its class, facing, climb, sensors and damage, but not its stores \
             or its orders; at most, you see a hit of yours strike a stored missile. A lock of any of your ships or drones serves them all, and locks are worked out again after \
             every order.\n\n\
             Of a contact you learn only that it changes place, launches something, fires, or leaves space. Everyone \
             knows the scores, which classes each side started with, and the class of a ship that is lost or has \
             arrived. The table remembers for you the class of whatever you once had a lock on, and how many launches \
             each contact has made. It never tells you whether you are locked yourself. A game that is played \
             out ends with a lock on everything.")
        .and(Ruling)
        .example(at("A picket 0,0,0 e; Z gunboat 9,0,0 w", "At range 7 the contact turns out to be a Gunboat.")
            .play("A 2,0,0 e").logs("Lock on Gunboat Z"))
        .example(at("turn 1 intruder fire; A fighter 3,0,0 w still; Z raider 0,0,0 e", "The Fighter lies at all stop (SC-13), within reach of the Raider's beams but too faint for its sensors.")
            .play("Z fire A").refused()),
        Rule::new("SC-12", "Sensors", Ruling,
            "Sensors need a working computer. How far they lock depends on what they are looking at:\n\n\
             | sensors | reach |\n|---|---|\n\
             | passive, which are always on | your *Passive* + its *Radiated*, and 4 more if its active sensors are on |\n\
             | active, while they are on | your *Active* + its *Reflected*, radial or lateral (SC-5) |\n\n\
             Whatever is in the very same place is always locked. \
             A drone finds things in the same way, as long as its ship's computer works. Everything starts passive.")
        .example(at("A courser 0,0,0 e; Z gunboat 10,0,0 w", "Passive sensors would find this Gunboat at 7 + 1. Active ones reach 10 + 0.")
            .play("A active").logs("Lock on Gunboat Z"))
        .example(at("A freighter 0,0,0 e; Z gunboat 6,0,0 w", "A Freighter has only passive sensors.").play("A active").refused()),
        Rule::new("SC-13", "All stop", Ruling,
            "Let a whole phase of yours go by without spending an MP of a ship's, and it is at *all stop* for as long \
             as it stays passive and spends none. \
             Its Radiated is 3 lower, and its screen is down. No ship starts the game so.")
        .example(at("A picket 0,0,0 e; Z raider 9,0,0 w", "The Raider lies still for a phase, and fades from the Picket's passive sensors.")
            .play("end").play("end").logs("Lock lost on Raider Z"))
        .example(firing("A bastion 0,0,0 e; Z raider 0,0,+1 w still", "Its screen stops none of these shots: the first roll after a hit is for armour.")
            .play("end").logs("; armour")),
    ]
}
