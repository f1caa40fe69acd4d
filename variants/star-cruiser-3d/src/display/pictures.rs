//! The outlines of ships, seen from above with the bow at the top.

use strata_sdk::scene::Icon;

use crate::ships::{Class, Picture, Role};

/// Something that there is no lock on.
pub(crate) const CONTACT: &str = "M50 12 88 50 50 88 12 50zM50 34 34 50 50 66 66 50z";
const MISSILE: &str = "M50 6 61 39 94 50 61 61 50 94 39 61 6 50 39 39z";

pub(crate) fn icon(class: &Class) -> Icon {
    let path = match (class.role, class.picture) {
        (Role::Drone, _) => return Icon::Ring,
        (Role::Missile { .. }, _) => MISSILE,
        (_, Picture::Cruiser) => {
            "M50 2 61 28 59 52 82 72V90L60 82 56 96H44L40 82 18 90V72L41 52 39 28z"
        }
        (_, Picture::Battleship) => "M50 2 68 24V42L82 50V84H68L64 96H36L32 84H18V50L32 42V24z",
        (_, Picture::Frigate) => "M50 8 64 42 62 66 74 90 50 80 26 90 38 66 36 42z",
        (_, Picture::Fighter) => "M50 16 78 82 50 66 22 82z",
        (_, Picture::Freighter) => {
            "M50 4 62 20V28H76V52H62V58H76V82H60V94H40V82H24V58H38V52H24V28H38V20z"
        }
        (_, Picture::Trident) => "M50 0 62 44 74 50 80 18 94 62 70 96H30L6 62 20 18 26 50 38 44z",
        (_, Picture::Claw) => "M50 4 60 40 88 30 76 74 50 94 24 74 12 30 40 40z",
        (_, Picture::Crescent) => {
            "M50 14C74 26 84 52 80 84 70 70 60 66 50 66S30 70 20 84C16 52 26 26 50 14z"
        }
    };
    Icon::Path(path.to_owned())
}
