//! FE-40: the named rosters, which a side can be held to in place of choosing its men.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::words::Words;

use crate::men::{Army, Kind};

/// Which men a side fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Words)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Roster {
    /// The player's own choice, within the quotas.
    Free,
    /// As many knights as the quotas allow.
    Riders,
    /// Some knights in each army.
    Mixed,
    /// As few knights as the quotas allow.
    Foot,
}

impl Roster {
    pub(crate) const NAMED: [Self; 3] = [Self::Riders, Self::Mixed, Self::Foot];

    /// The most men of `kind` in an army of `men`. A named roster has room for no others.
    pub(crate) fn quota(self, army: Army, kind: Kind, men: usize) -> usize {
        match self.call_up(army) {
            Some(letters) if !kind.is_royal() => letters[..men].matches(kind.letter()).count(),
            _ => army.quota(kind),
        }
    }

    /// The letters of a full army's men. A smaller army has the first of them.
    fn call_up(self, army: Army) -> Option<&'static str> {
        let armies = match self {
            Self::Free => return None,
            Self::Riders => ["NNIXAIXIXAIXSIXI", "NNNNNNNNNNNIXIXS", "NNNNNIXAIXIXSIXI"],
            Self::Mixed => ["INXAIXIXAIXSNIXI", "NIXINXNINXSNININ", "NIXAINXIXSINXIXI"],
            Self::Foot => ["IXAIXIXAIXSIXIXI", "IXIXIXSIXIIISNNN", "IXAIXIXSIXIXIXII"],
        };
        Some(armies[army as usize])
    }
}
