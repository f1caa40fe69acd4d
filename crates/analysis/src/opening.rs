//! Which games may be analysed, and starting on one or on a position.

use std::sync::Arc;

use strata_referee::{Made, Referee, make};
use strata_registry::{Error, Selection, Setup};
use strata_variant::{Refusal, Seed};

use crate::analysis::{Analysis, Played};
use crate::positions::Positions;
use crate::tree::{Move, Tree};

/// Decides chance wherever a game's own seed may not. It is fixed, so that a variation rolls the same
/// dice each time that it is opened.
const SEED: Seed = Seed(u128::from_be_bytes(*b"strata analysis "));
/// The most bytes of the positions that stand in for the dice of a game in progress.
const ROLLED_BYTES: usize = 32 << 20;

/// Says why, if `game` may not be analysed as it stands.
pub fn check_available(game: &Referee) -> Result<(), Refusal> {
    let kind = if game.status().outcome().is_some() {
        return Ok(());
    } else if game.people().count() > 1 {
        "between people"
    } else if game.description().secrets {
        "with secrets"
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!("a game {kind} can be analysed only when it is over")))
}

impl Analysis {
    /// An analysis of `position`, or else of the opening.
    pub fn of_position(
        selection: impl Into<Selection>,
        position: Option<String>,
    ) -> Result<Self, Error> {
        let mut selection: Selection = selection.into();
        selection.options = selection.variant.resolve(&selection.options)?;
        let setup = Setup::new(selection.options.clone(), SEED).position(position);
        let positions = Positions::new(Arc::clone(&selection.variant), (setup, 0), 0, 0)?;
        let (seating, game) = (positions.start().seating()?, Played::default());
        Ok(Self { selection, seating, game, tree: Tree::new(), positions })
    }

    /// An analysis of `game` as it stands, if that [is available](check_available). That of a game in
    /// progress does not hold its seed, and so can tell nothing of the dice or the computer's moves to come.
    pub fn of_game(game: &Referee) -> Result<Self, Error> {
        check_available(game)?;
        let ((variant, options), (mut setup, skipped)) = (game.rules(), game.setup());
        let (history, result) = (game.history(), game.report().result);
        let mut rolled = Vec::new();
        if result.is_none() {
            rolled = positions_after_rolls(game)?;
            setup.seed = SEED;
        }

        let (mut tree, mut rolled) = (Tree::new(), rolled.into_iter());
        for (parent, made @ Made { seat, text, turn, .. }) in history.iter().enumerate() {
            let (action, events) = (text.clone(), made.events().to_vec());
            let leads_to = made.rolled.then(|| rolled.next()).flatten();
            tree.push(parent, Move { seat: *seat, action, turn: *turn, events, leads_to });
        }
        let (actions, text_bytes) = (history.len(), game.position()?.len());
        let mut positions =
            Positions::new(Arc::clone(variant), (setup, skipped), actions, text_bytes)?;
        if result.is_some() {
            positions.keep(&tree, actions, game.fork()?)?;
        }

        let players = game.occupants().map(|(seat, who)| (who, game.name(seat).cloned())).collect();
        let (id, title) = (game.id().to_owned(), game.title().to_owned());
        Ok(Self {
            selection: Selection {
                variant: Arc::clone(variant),
                id,
                title,
                options: options.clone(),
            },
            seating: game.seating().clone(),
            game: Played { actions, players, result, is_partial: skipped > 0 },
            tree,
            positions,
        })
    }
}

/// The text of the position after each action of `game` that rolled dice.
fn positions_after_rolls(game: &Referee) -> Result<Vec<String>, Error> {
    let Some(last) = game.history().iter().rposition(|made| made.rolled) else {
        return Ok(Vec::new());
    };
    let (setup, skipped) = game.setup();
    let (mut play, mut texts, mut bytes) = (game.rules().0.start(&setup)?, Vec::new(), 0);
    for (number, made) in (skipped..).zip(&game.history()[..=last]) {
        make(play.as_mut(), made.seat, &made.text, number)?;
        if made.rolled {
            let text = play.position()?;
            bytes += text.len();
            texts.push(text);
        }
        if bytes > ROLLED_BYTES {
            let cause = "a game with this many rolls can be analysed only when it is over";
            return Err(Refusal::new(cause).into());
        }
    }
    Ok(texts)
}
