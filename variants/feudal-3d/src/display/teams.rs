//! How the table tells the seats of a team apart.

use strata_sdk::scene::{Colour, Overlay, Token, Tone};
use strata_sdk::{Seat, TwoSides};

use crate::men::Army;
use crate::rules::Battle;
use crate::side::Side;
use crate::teams::Teams;

/// By side, and by a seat's first army. Blue's are all light and Brown's all dark, so that the sides
/// differ by more than the seats of one do.
const COLOURS: [[Colour; 3]; 2] =
    [[Colour::Blue, Colour::Teal, Colour::White], [Colour::Brown, Colour::Red, Colour::Black]];

pub(super) fn colours(teams: Teams) -> Vec<Colour> {
    let colour = |seat| COLOURS[Side::of(seat) as usize][teams.dealt(seat).first() as usize];
    teams.all().map(colour).collect()
}

/// Only the duke's army can be taken prisoner, so the prince's has a badge only if it has a seat too.
pub(super) fn badge(teams: Teams, army: Army) -> Option<String> {
    let is_badged = army == Army::Duke || !teams.are_together(army, Army::King);
    is_badged.then(|| army.royal().letter().to_string())
}

/// Marks the men of `seat`, for a table that has no colours and a player who forgets his own.
pub(super) fn own_men(teams: Teams, seat: Seat, tokens: &[Token]) -> Option<Overlay> {
    let own = tokens.iter().filter(|token| token.side == Some(seat)).map(|token| token.at);
    let overlay = Overlay::new(Tone::Note, "your men", own);
    (teams.are_shared() && !overlay.cells.is_empty()).then_some(overlay)
}

/// What to tell the seat whose part of the turn it is: in the first turn, and whenever it has several.
pub(super) fn advice(battle: &Battle) -> Option<String> {
    let (armies, has_several) =
        (battle.turn.armies, battle.teams.held(battle.seat()) != battle.turn.armies);
    (battle.turn.number == 1 || has_several).then(|| {
        format!("Move any men of {armies}, each once, and then end your part of the turn.")
    })
}
