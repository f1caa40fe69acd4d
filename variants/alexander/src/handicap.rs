//! A product that one side must do without: AL-43.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kinds::Kind;

/// What a side's cities cannot build.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the product of that name")]
pub enum Lack {
    #[default]
    Nothing,
    Army,
    Infantry,
    Ranger,
    Artillery,
    Engineer,
    Spy,
    Fighter,
    Helicopter,
    Bomber,
    Tanker,
    Transport,
    Destroyer,
    Submarine,
    Carrier,
    Battleship,
    Bomb,
    Tank,
    Charge,
}

impl Lack {
    pub(crate) fn kind(self) -> Option<Kind> {
        Some(match self {
            Self::Nothing => return None,
            Self::Army => Kind::Army,
            Self::Infantry => Kind::Infantry,
            Self::Ranger => Kind::Ranger,
            Self::Artillery => Kind::Artillery,
            Self::Engineer => Kind::Engineer,
            Self::Spy => Kind::Spy,
            Self::Fighter => Kind::Fighter,
            Self::Helicopter => Kind::Helicopter,
            Self::Bomber => Kind::Bomber,
            Self::Tanker => Kind::Tanker,
            Self::Transport => Kind::Transport,
            Self::Destroyer => Kind::Destroyer,
            Self::Submarine => Kind::Submarine,
            Self::Carrier => Kind::Carrier,
            Self::Battleship => Kind::Battleship,
            Self::Bomb => Kind::Bomb,
            Self::Tank => Kind::Tank,
            Self::Charge => Kind::Charge,
        })
    }
}
