//! What the server's owner can do with its data directory, whether or not the server is running.

use std::path::Path;

use strata_api::Random;
use strata_catalog::Catalog;

use crate::error::Error;
use crate::game::Game;
use crate::problem::Problem;
use crate::random::System;
use crate::store;

/// The whole record of the game `id` in the directory `data`, which is left as it is.
pub fn export(data: &Path, id: &str) -> Result<String, Error> {
    store::export(data, &bare_id(id))
}

/// A new link to `seat` in the game `id`, or to the host's seats. Everyone at the table is told. It
/// has the address at which a server last ran on the directory `data`. `on_trouble` is as
/// [a server's](crate::Settings::on_trouble).
pub fn invite(
    catalog: &Catalog,
    data: &Path,
    id: &str,
    seat: Option<&str>,
    on_trouble: impl Fn(&str),
) -> Result<String, Error> {
    let id = bare_id(id);
    let (url, invitation) = store::edit(data, &id, &on_trouble, |stored| {
        let mut game = Game::open(catalog, &id, stored).map_err(Problem::refused)?;
        let seat = seat.map(|name| game.room.referee().seating().find(name)).transpose();
        let invitation = System.secret()?;
        game.room.invite_as_owner(seat.map_err(Problem::refused)?, &invitation)?;
        Ok((game.take_change()?, invitation))
    })?;
    Ok(format!("{url}/games/{id}#join={}", invitation.expose()))
}

/// The id in `text`, which may be a whole link to the game.
fn bare_id(text: &str) -> String {
    let path = text.split(['#', '?']).next().unwrap_or_default().trim().trim_end_matches('/');
    path.rsplit('/').next().unwrap_or_default().to_ascii_lowercase()
}
