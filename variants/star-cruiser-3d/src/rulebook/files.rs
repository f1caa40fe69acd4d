//! Scenarios, ships, the files that hold them, and notation: SC-22 to SC-24.

use strata_sdk::TwoSides;
use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::Rule;

use super::{at, tables};
use crate::{Side, StarCruiser};

const SHIPS: &str = include_str!("../../data/samples/ships.toml");
const SCENARIO: &str = include_str!("../../data/samples/scenario.toml");

pub(super) fn rules(game: &StarCruiser) -> [Rule; 3] {
    [
        Rule::new("SC-22", "Scoring and winning", Ruling,
            "A scenario gives each side its ships and as many places; which ship starts where is drawn in secret. At the \
             end of each phase:\n\n\
             - A ship that is within range of its side's *destination*, and of the class that is awaited there, \
             *arrives* and leaves space. The side wins when enough have arrived, and loses when too few are left.\n\
             - The side that was waiting scores each *zone* in which it has a ship and the other side has none. So you \
             score by holding a zone through the enemy's phase.\n\
             - A side wins by reaching the winning score, if there is one.\n\
             - A side wins when the enemy has lost every ship. But for one with a destination that is not enough, \
             unless the scenario says so.\n\n\
             When the last turn ends, a side that alone has a destination loses. Otherwise the higher score wins. \
             Whenever both sides win at once, or the scores are level, the Native wins.")
        .example(at("turn 12 intruder; A picket 22,-3,0 sw; Z dreadnought 17,0,+1 e", "One hex short and a level up is within range 1 of the colony.")
            .play("Z 21,0,+1 e").play("end").won(Side::Intruder.seat(), "its ships got through"))
        .example(at("turn 9 intruder; A picket 1,0,-1 e; Z gunboat 7,0,0 w", "The Gunboat stays out, so the Picket scores the middle beacon.")
            .pin("scenario", "beacons").play("end").logs("Native scores 1")),
        Rule::new("SC-23", "The ships", Ruling, format!(
            "A pair is radial, then lateral. Mounts are counted bow, port, starboard, stern.\n\n{}\n\n\
             For ships of your own, write a TOML file and give its path as the option `ships`. It takes the place of the \
             standard one, so it must hold every class that the scenario names. Its keys are the headings of these tables, \
             and this one has them all:\n\n```toml\n{SHIPS}```", tables::classes(game)))
        .example(at("A corvette 0,0,0 e; Z corvette 5,0,0 w", "Two ships from that file, in the scenario of SC-24.")
            .pin("ships", SHIPS).pin("scenario", SCENARIO).play("A launch torpedo Z").play("end").logs("Torpedo B bursts on Corvette Z")),
        Rule::new("SC-24", "Your own scenario", Ruling, format!(
            "Write a TOML file and give its path as the option `scenario`. A side has 26 letters for its ships and their \
             channels together. This one has every key:\n\n```toml\n{SCENARIO}```"))
        .example(at("turn 1 intruder; A corvette 4,0,0 w; Z corvette -3,0,0 e", "The Native holds the wreck through the Intruder's phase.")
            .pin("ships", SHIPS).pin("scenario", SCENARIO).play("end").logs("Native scores 2")),
    ]
}

pub(super) const NOTATION: &str = "\
An order starts with the letter of what it is for. The facings are `e`, `se`, `sw`, `w`, `nw` and `ne`. A name with \
spaces is written with hyphens.

| to | write |
|---|---|
| move | `A 18,0,-1 nw`; without the level it stays on its own, and without the facing it takes the cheapest |
| move without coordinates | `A ahead 5`, `A left`, `A right 2`, `A nw` |
| change level, or pay towards that | `A climb`, `A dive`; `A level` gives an unfinished one up |
| set sensors | `A active`, `A passive` |
| launch | `A launch drone`, or `A launch drone 9,0,0` to fly it there too; `A launch lance Z` or `A launch Z` for a missile that homes on Z |
| set a missile to home | `C home Z` |
| close movement | `engage` |
| fire | `A fire Z` with all that bears, `A fire port Z` or `A fire port2 Z` with one mount, `A fire submunition Z`, `C fire Z` for a missile |
| fire nothing but what is ordered | `A hold` |
| end the phase | `end` |

A **position** is any of these lines, with `;` or a line break between them. `#` starts a comment. It is played \
under the scenario's rules, but may have any ships. To use the measuring tool for a game on a real table, write its \
ships down so.

| line | says | if left out |
|---|---|---|
| `A courser 3,0,-1 w` | a ship: its letter, class, place and facing. `A` to `M` are the Native's and `N` to `Z` the Intruder's, in capitals and then in small letters | |
| `C lance 1,0,0 from=A` | a missile or a drone, and its ship | |
| `turn 4 native movement` | the turn, whose phase it is, and `upkeep`, `movement` or `fire` | `turn 1 intruder upkeep` |
| `score 4 2` | the Intruder's and the Native's | 0 each |
| `lost B picket 2,2,0`, `arrived …` | a ship that has left space | |
| `aim A port1 Z` | a fire order; a missile's is for its `warhead` | |

The line of a ship, a missile or a drone may go on with any of these:

| word | says |
|---|---|
| `hull=9`, `power=4`, `screen=1` | what is left of each |
| `out=drive,port1` | what is out: `computer`, `drive`, `sensors` or mounts |
| `stores=lance:5,drone:0`, `launches=5` | what is left in its stores, and how many launches it has been seen to make |
| `climb=3/1`, `dive=2/0` | the MP and MV that are paid towards a level |
| `active`, `still` | its active sensors are on; it spent no MP in its last phase |
| `roused`, `drill=2` | its alien crew has been shot at; what that has gained |
| `age=1`, `home=Z` | how many of its side's phases have ended since its launch; its quarry |
| `spent=4/1`, `switched`, `fired=bow1`, `holding` | in this phase: the MP and MV that it has spent, that it has set its sensors, the mounts that fired in point defence, that it holds fire |
| `identified` | the enemy has had a lock on it |

```text
turn 4 native
A courser 3,2,-1 w active hull=9
B picket 6,2,0 nw climb=3/1
Z dreadnought -2,1,+2 e roused
Y maul 0,0,+1 from=Z home=A
```";
