//! A game's actions as [`Words`].

use strata_variant::{Game, Pick, Refusal, Seat, View};

use super::{Words, parse};

/// The id of the rule that forbids an action, and the reason in the players' words. It costs nothing to
/// make, so the function that gives it can also filter the list of actions.
pub type Objection = (&'static str, &'static str);

/// The listed action that `text` stands for, or why there is none.
///
/// `objection` is asked only about an action that is not listed, and whose cells are all on the board.
pub fn read_listed<G: Game<Action: Words>>(
    game: &G,
    view: &View<G>,
    seat: Seat,
    text: &str,
    objection: impl FnOnce(&G, &View<G>, Seat, &G::Action) -> Option<Objection>,
) -> Result<G::Action, Refusal> {
    let (action, mut listed) = (parse::<G::Action>(text)?, Vec::new());
    game.actions(view, seat, &mut listed);
    if listed.contains(&action) {
        return Ok(action);
    }
    let scene = game.scene(view, seat.into());
    let is_stray = |pick: &Pick| {
        scene.find(&pick.word).is_none() && pick.cell.is_some_and(|cell| !scene.contains(cell))
    };
    if let Some(stray) = action.picks().into_iter().find(is_stray) {
        return Err(Refusal::new(format!("`{}` is not a cell of the board", stray.word)));
    }
    Err(match objection(game, view, seat, &action) {
        Some((rule, why)) => Refusal::by_rule(rule, why),
        None => Refusal::new(format!("`{}` is not a legal action now", game.write_action(&action))),
    })
}

/// Inside an `impl Game` whose `Action` is [`Words`](trait@Words), this writes `write_action`, `read_action`
/// and `picks`.
///
/// It may be given a function or a closure that says why an action is not listed:
/// `fn(&Self, &View<Self>, Seat, &Self::Action) -> Option<Objection>`. See [`read_listed`].
#[macro_export]
macro_rules! actions_as_words {
    () => {
        $crate::actions_as_words!(|_, _, _, _| None);
    };
    ($objection:expr) => {
        fn write_action(&self, action: &Self::Action) -> String {
            action.to_string()
        }

        fn read_action(
            &self,
            view: &::strata_sdk::View<Self>,
            seat: ::strata_sdk::Seat,
            text: &str,
        ) -> ::std::result::Result<Self::Action, ::strata_sdk::Refusal> {
            $crate::words::read_listed(self, view, seat, text, $objection)
        }

        fn picks(
            &self,
            _: &::strata_sdk::View<Self>,
            action: &Self::Action,
        ) -> Vec<::strata_sdk::Pick> {
            $crate::words::Words::picks(action)
        }
    };
}
