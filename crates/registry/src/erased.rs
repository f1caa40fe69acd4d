//! The two traits that every front end plays through.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use strata_variant::{
    Feature, OptionValues, Rulebook, Scene, Seat, Seating, Seats, Seed, Status, Step, Viewer,
};

use crate::{
    Applied, Description, Draft, Edited, Error, Listed, Reading, Setup, Study, Suggestion, Thinking,
};

/// A game, linked or loaded. [`erase`](crate::erase) makes one from any
/// [`Game`](strata_variant::Game). Methods that are added later will have defaults.
pub trait Variant: Send + Sync {
    /// The game's names, seats and options.
    fn description(&self) -> &Description;

    /// Whether it was loaded from a shared library.
    fn is_plugin(&self) -> bool {
        false
    }

    /// Checks `options`, and returns a value for every option of the game: a stock file as its text.
    fn resolve(&self, options: &OptionValues) -> Result<OptionValues, Error>;

    /// [`Variant::resolve`] for the options of a record made under `rules_version`.
    fn resolve_stored(
        &self,
        options: &OptionValues,
        _rules_version: u32,
    ) -> Result<OptionValues, Error> {
        self.resolve(options)
    }

    /// The seats and their teams under `options`.
    fn seating(&self, options: &OptionValues) -> Result<Seating, Error> {
        self.start(&Setup::new(options.clone(), Seed(0)))?.seating()
    }

    /// The rulebook under `options`.
    fn rulebook(&self, options: &OptionValues) -> Result<Rulebook, Error>;

    /// The name by which chess programs know the game under `options`: see [`Game::chess_name`](strata_variant::Game::chess_name).
    fn chess_name(&self, _options: &OptionValues) -> Result<Option<String>, Error> {
        Ok(None)
    }

    /// How many times as long as a level reckons with the rules take on this machine. It is timed, so it varies.
    fn slowness(&self, _options: &OptionValues) -> Result<f32, Error> {
        Ok(1.0)
    }

    /// What to multiply a level's work by, so that it takes about its usual time. It does not vary.
    fn pace(&self, _options: &OptionValues) -> f32 {
        1.0
    }

    /// What there is to learn about the game, for a player at this [`pace`](Variant::pace).
    fn study(&self, _options: &OptionValues, _pace: f32) -> Result<Study, Error> {
        Ok(Study::default())
    }

    /// What the game's own editor makes of `draft`, if it has one. Front ends call [`edit`](crate::edit).
    fn edit(&self, _draft: &Draft) -> Result<Option<Edited>, Error> {
        Ok(None)
    }

    /// Sets a game up.
    fn start(&self, setup: &Setup) -> Result<Box<dyn Play>, Error>;

    /// The picture of the game under `options`: its rulebook's cover, or else the opening.
    fn picture(&self, options: &OptionValues) -> Result<Scene, Error> {
        let cover = self.rulebook(options)?.cover;
        let viewer = if cover.is_some() { Seat::FIRST.into() } else { Viewer::Spectator };
        let mut scene =
            self.start(&Setup::new(options.clone(), Seed(0)).position(cover))?.scene(viewer)?;
        scene.erase_unseen();
        if viewer != Viewer::Spectator {
            (scene.advice, scene.focus, scene.panels) = (None, None, Vec::new());
        }
        Ok(scene)
    }
}

/// One play of a [`Variant`], as it stands. It keeps no history; the referee does.
///
/// An error leaves it unchanged, except [`Error::Fault`], after which it is best dropped. A seat
/// that is not to act has no actions or steps, and is refused. Methods that are added later will
/// have defaults.
pub trait Play: Send {
    /// The seats and their teams.
    fn seating(&self) -> Result<Seating, Error>;

    /// Who is to act or how the game ended, and the turn.
    fn status(&self) -> Result<(Status, u32), Error>;

    /// The seats that have been knocked out.
    fn out(&self) -> Result<Seats, Error>;

    /// The listed actions of `seat`.
    fn actions(&self, seat: Seat) -> Result<Vec<Listed>, Error>;

    /// The choices of `seat` after `words`.
    fn steps(&self, seat: Seat, words: &[String]) -> Result<Vec<Step>, Error>;

    /// The action that `text` stands for: any spelling that the game reads, or the words of its
    /// steps. The answer depends on the view of `seat` alone.
    fn read(&self, seat: Seat, text: &str) -> Result<Reading, Error>;

    /// Makes the action that [`Play::read`] finds. `number` counts the actions before it, and picks its dice.
    fn apply(&mut self, seat: Seat, text: &str, number: u64) -> Result<Applied, Error>;

    /// Tells the game that `seat` has resigned. `number` is as for [`Play::apply`].
    fn withdraw(&mut self, seat: Seat, number: u64) -> Result<Applied, Error>;

    /// What `viewer` sees.
    fn scene(&self, viewer: Viewer) -> Result<Scene, Error>;

    /// The action that a computer player would make, from the view of `seat` alone.
    fn suggest(&mut self, seat: Seat, thinking: &Thinking) -> Result<Suggestion, Error>;

    /// Has [`Play::suggest`] answer early while `flag` is set, if the player can be stopped. A fork does not inherit it.
    fn stop_on(&mut self, _flag: Arc<AtomicBool>) {}

    /// The share of a win that a computer player in `seat` would expect, from that seat's view alone. The
    /// seat need not be to act.
    fn prospect(&self, _seat: Seat, _thinking: &Thinking) -> Result<Option<f32>, Error> {
        Ok(None)
    }

    /// Each seat's features, secrets included, as a player at this [`pace`](Variant::pace) weighs them.
    /// Ask at every position of a game in turn, since a seat's mobility is known only from its last turn.
    fn features(&mut self, _pace: f32) -> Result<Vec<Vec<Feature>>, Error> {
        Ok(Vec::new())
    }

    /// The whole position as text, secrets included.
    fn position(&self) -> Result<String, Error>;

    /// Each listed action with the number of paths of `depth` actions that start with it.
    fn perft(&self, depth: u32) -> Result<Vec<(String, u64)>, Error>;

    /// What the game has counted of the doings of `seat`, secrets included.
    fn counters(&self, _seat: Seat) -> Result<Vec<(String, u64)>, Error> {
        Ok(Vec::new())
    }

    /// A copy that goes its own way.
    fn fork(&self) -> Result<Box<dyn Play>, Error>;

    /// All that `viewer` knows, as a text that is good only for comparing with another.
    fn view(&self, viewer: Viewer) -> Result<String, Error>;

    /// A copy in which what is hidden from `seat` is changed, as the game's `scramble` does it.
    fn scramble(&self, seat: Seat, seed: Seed) -> Result<Box<dyn Play>, Error>;

    /// A play that fits what `seat` knows, as the game's `sample` draws it.
    fn sample(&self, seat: Seat, seed: Seed) -> Result<Box<dyn Play>, Error>;
}
