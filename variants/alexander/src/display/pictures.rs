//! The icon and the letter of each thing.

use strata_sdk::scene::Icon;

use crate::View;
use crate::kinds::{Kind, Project};
use crate::side::Side;

/// As the designers proposed, an army is a flag and artillery a tank.
pub(crate) fn piece_picture(kind: Kind) -> (Icon, char) {
    match kind {
        Kind::Infantry => (Icon::Soldier, 'I'),
        Kind::Army => (Icon::Flag, 'A'),
        Kind::Artillery => (Icon::Tank, 'G'),
        Kind::Engineer => (Icon::Spade, 'E'),
        Kind::Ranger => (Icon::Parachute, 'R'),
        Kind::Spy => (Icon::Eye, 'Y'),
        Kind::Battleship => (Icon::Battleship, 'W'),
        Kind::Destroyer => (Icon::Destroyer, 'D'),
        Kind::Carrier => (Icon::Carrier, 'C'),
        Kind::Transport => (Icon::Freighter, 'T'),
        Kind::Submarine => (Icon::Submarine, 'S'),
        Kind::Fighter => (Icon::Fighter, 'F'),
        Kind::Helicopter => (Icon::Helicopter, 'H'),
        Kind::Tanker => (Icon::Tanker, 'K'),
        Kind::Bomber => (Icon::Bomber, 'B'),
        Kind::Bomb => (Icon::Bomb, 'J'),
        Kind::Tank => (Icon::Drum, 'L'),
        Kind::Charge => (Icon::Dynamite, 'N'),
    }
}

/// `None` for what is drawn as ground.
pub(crate) fn work_picture(project: Project) -> Option<(Icon, char)> {
    match project {
        Project::Dump => Some((Icon::Drum, 'U')),
        Project::Mine => Some((Icon::Mine, 'M')),
        Project::Flak => Some((Icon::Flak, 'Z')),
        Project::Battery => Some((Icon::Cannon, 'V')),
        Project::Radar => Some((Icon::Dish, 'Q')),
        Project::Road | Project::Bridge | Project::Canal => None,
    }
}

/// AL-44: of two sides Red has the capitals, and of more, the side that looks.
pub(crate) fn letter(view: &View, capital: char, side: Side) -> char {
    let large = if view.has_many_enemies() { view.side } else { Side::Red };
    if side == large { capital } else { capital.to_ascii_lowercase() }
}
