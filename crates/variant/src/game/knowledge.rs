//! What each seat knows: everything, or a view of its own.

use std::borrow::Cow;

use serde::Serialize;

use crate::{Dice, Game, Seat, Viewer};

/// What one seat knows of a play of `G`: the state in an [`Open`] game, and [`Secrets::View`] in a
/// [`Hidden`] one.
pub type View<G> = <<G as Game>::Knowledge as Knowledge<G>>::View;

/// Marks a game in which everyone sees everything. It may still have dice.
#[derive(Debug)]
pub enum Open {}

/// Marks a game that implements [`Secrets`].
#[derive(Debug)]
pub enum Hidden {}

/// The extra rules of a game that hides things from its players.
pub trait Secrets: Game {
    /// What one seat knows. Build it up from what may be seen, rather than blanking a state. Ids,
    /// counters and the order of lists can leak too.
    type View: Clone + Serialize;

    /// What `viewer` knows. A game that keeps each seat's view in its state can lend it.
    fn view<'a>(&self, state: &'a Self::State, viewer: Viewer) -> Cow<'a, Self::View>;

    /// A state of which `seat` would have this view, with the unknown parts drawn at random. The
    /// computer player searches these in place of the true state.
    fn sample(&self, view: &Self::View, seat: Seat, dice: &mut Dice) -> Self::State;

    /// Changes at random what the rules hide from `seat`, and nothing else.
    ///
    /// The secrecy check compares all that the seat is shown before and after. Write this from the
    /// rulebook, without [`Secrets::view`]: a state drawn from the view would agree by construction.
    fn scramble(&self, state: &mut Self::State, seat: Seat, dice: &mut Dice);
}

/// How code that is generic over games treats [`Open`] and [`Hidden`] ones alike. Sealed.
pub trait Knowledge<G: Game>: sealed::Sealed {
    /// See [`View`].
    type View: Clone;

    /// Whether a view can be less than the state.
    const HAS_SECRETS: bool;

    /// See [`Secrets::view`].
    fn view<'a>(game: &G, state: &'a G::State, viewer: Viewer) -> Cow<'a, Self::View>;

    /// See [`Secrets::sample`].
    fn sample(game: &G, view: &Self::View, seat: Seat, dice: &mut Dice) -> G::State;

    /// See [`Secrets::scramble`].
    fn scramble(game: &G, state: &mut G::State, seat: Seat, dice: &mut Dice);

    /// All of a view as text, for comparing it with another.
    fn write(game: &G, view: &Self::View) -> serde_json::Result<String>;
}

impl<G: Game> Knowledge<G> for Open {
    type View = G::State;

    const HAS_SECRETS: bool = false;

    #[inline]
    fn view<'a>(_: &G, state: &'a G::State, _: Viewer) -> Cow<'a, G::State> {
        Cow::Borrowed(state)
    }

    fn sample(_: &G, view: &G::State, _: Seat, _: &mut Dice) -> G::State {
        view.clone()
    }

    fn scramble(_: &G, _: &mut G::State, _: Seat, _: &mut Dice) {}

    fn write(game: &G, view: &G::State) -> serde_json::Result<String> {
        Ok(game.write_position(view))
    }
}

impl<G: Secrets> Knowledge<G> for Hidden {
    type View = G::View;

    const HAS_SECRETS: bool = true;

    fn view<'a>(game: &G, state: &'a G::State, viewer: Viewer) -> Cow<'a, G::View> {
        game.view(state, viewer)
    }

    fn sample(game: &G, view: &G::View, seat: Seat, dice: &mut Dice) -> G::State {
        game.sample(view, seat, dice)
    }

    fn scramble(game: &G, state: &mut G::State, seat: Seat, dice: &mut Dice) {
        game.scramble(state, seat, dice);
    }

    fn write(_: &G, view: &G::View) -> serde_json::Result<String> {
        serde_json::to_string(view)
    }
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Open {}
    impl Sealed for super::Hidden {}
}
