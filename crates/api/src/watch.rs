//! Looking at a game, as it is or as it was.

use serde::Deserialize;
use strata_room::{Reply, Rights, Room, SightRequest};
use strata_variant::Scene;

use crate::Result;

/// The query for a sight.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Watch {
    seat: Option<String>,
    since: Option<String>,
    /// How many seconds to wait for a change.
    #[serde(default)]
    pub wait: u64,
}

impl Watch {
    /// What it asks of the room.
    pub fn asking(&self, room: &Room, rights: Rights) -> Result<SightRequest<'_>> {
        let viewer = room.viewer(rights, self.seat.as_deref())?;
        Ok(SightRequest { rights, viewer, since: self.since.as_deref() })
    }

    /// The sight, unless the client has it.
    pub fn look(&self, room: &mut Room, rights: Rights) -> Result<Option<Reply>> {
        let reply = self.asking(room, rights)?.reply(room)?;
        Ok(Some(reply).filter(|reply| self.since.as_ref() != Some(&reply.tag)))
    }
}

/// The query for an earlier scene.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    seat: Option<String>,
}

impl Moment {
    /// The scene after so many `lines` of the viewer's log.
    pub fn scene(&self, room: &Room, rights: Rights, lines: usize) -> Result<Scene> {
        Ok(room.referee().scene_after(room.viewer(rights, self.seat.as_deref())?, lines)?)
    }
}
