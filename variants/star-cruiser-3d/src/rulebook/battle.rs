//! Fire, damage and missiles: SC-14 to SC-21.

use strata_sdk::TwoSides;
use strata_sdk::rulebook::Origin::{Base, Ruling};
use strata_sdk::rulebook::Rule;

use super::{at, firing, tables};
use crate::{Side, StarCruiser};

pub(super) fn fire(game: &StarCruiser) -> Vec<Rule> {
    [shots(game), damage()].concat()
}

fn shots(game: &StarCruiser) -> Vec<Rule> {
    vec![
        Rule::new("SC-14", "Mounts", Ruling, format!(
            "A bow mount covers FP, F and FS, and a stern mount AP, A and AS. A port mount covers FP and AP, and a \
             starboard mount FS and AS. Each fires once in a phase, and in the enemy's phase too.\n\n\
             The side that is waiting is never asked anything. In *point defence*, each of its mounts that reaches a \
             locked missile is given the one likeliest to outlive the shots given out so far, and then all are rolled. \
             In the fire step, its other mounts take their *best target*: the ship that a shot is likeliest to harm, \
             or failing a ship a missile or a drone. So does each mount of the side in phase that has no order, unless \
             its ship is told to `hold`. All shots of a step count as fired at once, so a ship that is lost in it \
             still fires.\n\n\
             A weapon from the stores, such as a submunition, covers every sector and is used up. It needs an order, \
             works only against a ship, and a ship uses one in each of its own phases at most.\n\n{}", tables::weapons(game)))
        .example(at("A courser -6,0,0 e; B lance -3,0,0 from=A; C lance -3,1,0 from=A; Z dreadnought 1,0,0 w active",
            "Two Lances come in on the port bow, and the Dreadnought's mounts share them out.")
            .play("B 0,1,0").play("C 0,1,0").play("engage").logs("Dreadnought Z fires at Lance B").logs("Dreadnought Z fires at Lance C"))
        .example(firing("A fighter 0,0,0 e; Z raider 1,0,0 w", "A Fighter has two submunitions, but may use only one now.")
            .play("A fire submunition Z").play("A fire submunition Z").refused()),
        Rule::new("SC-15", "Hitting", Ruling,
            "For each shot, roll a die. Add the firer's targeting and crew and the target's *Profile* for its aspect, \
             and take away the range, or 1 at range 0. A total of 6 hits. Whatever the total, a roll of 1 is a miss \
             and one of 10 a hit. A missile has no crew to add. Any hit destroys a missile or a drone.")
        .example(firing("A courser 0,0,0 e; Z raider 2,0,0 se", "Targeting +2, crew +1, Profile +1 and range -2 come to +2, so a 4 hits.")
            .play("end").logs("to hit 4+")),
        Rule::new("SC-16", "Screens and armour", Base,
            "A hit on a ship must pass two more rolls. The screen stops it on a roll no higher than its rating, and \
             each time that it does so it loses a point. Then the armour stops it on a roll no higher than its own, and \
             never wears. A 10 passes either. A screen does nothing while its ship's computer or drive is out, counting \
             from the step after the one in which that happened.")
        .and(Ruling)
        .example(firing("A bastion 0,0,0 e; Z dreadnought 0,0,+1 w", "Of nine shots at a Dreadnought, few do harm.")
            .play("end").logs("screen:").logs("armour:").logs("stopped")),
    ]
}

fn damage() -> Vec<Rule> {
    vec![
        Rule::new("SC-17", "Damage", Base,
            "A hit that gets through does its weapon's damage. Roll for each point:\n\n\
             | roll | the ship loses |\n|---|---|\n\
             | 1 to 6 | a point of hull |\n\
             | 7 | a point of power |\n\
             | 8 | a working mount, by lot |\n\
             | 9 | by the toss of a coin, its active sensors or a missile from its stores |\n\
             | 10 | by a further roll: 1 or 2 its computer, 3 to 5 its drive, 6 to 10 two points of hull |\n\n\
             If it has no such thing, or that is out already, it loses a point of hull instead. A ship that is low on hull or \
             power is crippled, and with none of either it is lost (SC-18).")
        .and(Ruling)
        .example(at("turn 1 intruder fire; A freighter 0,0,0 e; Z dreadnought 0,0,+1 w drill=3", "A Freighter has neither screen nor armour, so each hit of a heavy beam is two rolls.")
            .play("end").logs("damage:")),
        Rule::new("SC-18", "Crippled and lost", Base,
            "With half its hull or less, a ship's crew is 1 worse. With half its power or less, it has half its MP, \
             rounded up. With none of either it is lost. While its drive is out it cannot move, turn or climb. While \
             its computer is out it cannot do those either, nor lock, launch or fire; its missiles and drones neither \
             move nor burst, though the missiles still use their moves up.")
        .and(Ruling)
        .example(at("A courser 0,0,0 e power=3; Z raider 8,0,0 w", "At half power, a Courser has 4 MP in place of 7.").play("A 4,0,0 e").logs("4 MP").offers("", 2))
        .example(at("A courser 0,0,0 e out=computer; B lance 3,0,0 from=A; Z raider 6,0,0 w", "The Lance is stuck while its ship's computer is out.")
            .play("B 5,0,0").refused()),
        Rule::new("SC-19", "Repairs", Ruling,
            "At upkeep, each damage-control party of a ship rolls for the first thing that is out, in this order: the \
             computer, the drive, the active sensors, the mounts from bow to stern. It succeeds if the roll and the crew \
             come to 7, and always on a 10. Mended sensors stay passive until you switch them on. Hull and power are never repaired.")
        .example(at("turn 1 intruder; A courser 0,0,0 e out=drive,bow1; Z raider 8,0,0 w", "The Courser's two parties each need a 6, and start on the drive.")
            .seen_by(Side::Native.seat()).play("end").logs("to repair 6+")),
        Rule::new("SC-20", "Alien crews", Base,
            "The aliens are sluggish until they are in danger. Once an alien ship has been shot at, hit or not, its crew \
             improves by 1 at each of its upkeeps, as far as +1.")
        .and(Ruling)
        .example(firing("A picket 0,0,0 e; Z dreadnought 1,0,0 w", "In the Picket's phase the Dreadnought answers with a crew of -2, and needs a 10. In its own, from the same place, its crew is -1 and it needs a 9.")
            .play("end").play("end").logs("to hit 10").logs("to hit 9+")),
    ]
}

pub(super) fn missiles(game: &StarCruiser) -> Rule {
    Rule::new("SC-21", "Missiles and drones", Base, format!(
        "A ship can have one missile or drone in space for each of its *channels*. It launches them where it is, and \
         they can move in the same phase. They are gone when it is.\n\n\
         Steer a missile like a ship, or tell it to `home` on any contact. It then spends its points at once, and again \
         as you end each later movement step: first to come within a level of its quarry, then to come next to it, on \
         its flank if a lock shows where that is. Steering it ends the homing.\n\n\
         In its own side's fire step a missile can burst on one locked target within range 1, and is then spent. Without \
         an order it bursts on its quarry, or if it has none on its best target among the ships. Each of its side's \
         phases is one of its *moves*. On the last it takes any target that it can, and after that it is gone. A drone \
         lasts until it is shot down.\n\n{}", tables::remotes(game)))
    .and(Ruling)
    .example(at("A courser 0,0,-1 e; Z raider 6,0,+1 w", "A Lance climbs a level, flies five hexes and bursts, all in the phase of its launch.")
        .play("A launch lance Z").play("end").logs("Lance B bursts on Raider Z"))
    .example(at("A picket 0,0,0 e; B dart 3,0,0 from=A; C dart 3,1,0 from=A; Z raider 7,0,0 w", "A Picket has two channels.")
        .play("A launch dart").refused())
}
