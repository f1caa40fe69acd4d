//! An engine in the seats of a referee's games.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use strata_catalog::{Catalog, Limit, Program};
use strata_referee::{Name, Occupant, Referee};
use strata_variant::{OptionValues, Seat, names};

use super::protocol::{Answer, Client, Error};
use crate::games;

/// What a seat's name ends with if an engine has it.
const MARK: &str = " (UCI)";

/// A program that can play in many games at once, with a process for each. Clones share those.
#[derive(Clone)]
pub struct Engine(Arc<Shared>);

struct Shared {
    program: Program,
    /// What `strata uci` calls each game's id under some options.
    own_names: Vec<(String, OptionValues, String)>,
    /// The processes whose games have ended.
    idle: Mutex<Vec<Client>>,
}

/// An engine's process, in one game.
pub struct Seated {
    engine: Engine,
    /// `None` once it has failed, after which nothing that it says can be trusted.
    client: Option<Client>,
}

impl Engine {
    /// It runs nothing until it [joins](Engine::join) a game.
    pub fn new(program: Program, catalog: &Catalog) -> Self {
        let own_names = games::offered(catalog).into_iter().filter_map(|(name, entry)| {
            let options = entry.variant.resolve(&entry.values()).ok()?;
            Some((entry.description().info.id.clone(), options, name))
        });
        Self(Arc::new(Shared { program, own_names: own_names.collect(), idle: Mutex::default() }))
    }

    /// What it runs.
    pub fn program(&self) -> &Program {
        &self.0.program
    }

    /// Notes in `referee` that it has `seat`, as a program outside Strata. A record keeps only its name.
    pub fn take(&self, referee: &mut Referee, seat: Seat) {
        referee.seat(seat, Occupant::Human);
        referee.set_name(seat, Name::new(&format!("{}{MARK}", self.program().name)).ok());
    }

    /// The name of the engine that [took](Engine::take) `seat`, if one did.
    pub fn name_in(referee: &Referee, seat: Seat) -> Option<String> {
        referee.name(seat)?.to_string().strip_suffix(MARK).map(str::to_owned)
    }

    /// Makes a process ready for the game of `referee`, if the engine knows that.
    pub fn join(&self, referee: &Referee) -> Result<Seated, Error> {
        let ((variant, options), program) = (referee.rules(), self.program());
        let chess_name = variant.chess_name(options).ok().flatten().ok_or_else(|| {
            Error::new(
                program,
                format!("cannot play `{}`, as UCI has no way to write it", referee.id()),
            )
        })?;
        let idle = self.idle().pop();
        let mut client = idle.map_or_else(|| Client::start(program), Ok)?;
        // A preset shares its chess name with its base, so its own name is the more exact.
        let own = self.0.own_names.iter().find(|(id, its_options, name)| {
            (id, its_options) == (&referee.description().info.id, options)
                && names::find(name, client.variants()).is_some()
        });
        client.new_game(own.map_or(&chess_name, |(.., name)| name))?;
        Ok(Seated { engine: self.clone(), client: Some(client) })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Client>> {
        self.0.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for Engine {
    fn eq(&self, other: &Self) -> bool {
        self.program() == other.program()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.program().fmt(f)
    }
}

impl Seated {
    /// A legal move for `seat`, which is to act, as its canonical text.
    pub fn choose(&mut self, referee: &Referee, seat: Seat) -> Result<Answer, Error> {
        let program = self.engine.program();
        let mut client = self.client.take().ok_or_else(|| Error::new(program, "has failed"))?;
        client.set_position(referee.start(), referee.history().iter().map(|it| it.text.as_str()));
        let answer = client.best_move(program.limit.unwrap_or(Limit::USUAL))?;
        let reading = referee.read(seat, &answer.text).map_err(|refusal| {
            client.error(format!("played `{}`, which is not legal: {refusal}", answer.text))
        })?;
        self.client = Some(client);
        Ok(Answer { text: reading.text, ..answer })
    }
}

impl Drop for Seated {
    fn drop(&mut self) {
        self.engine.idle().extend(self.client.take());
    }
}
