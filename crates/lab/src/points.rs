//! What a game earns a seat, in whole numbers.

use crate::Played;

/// So many that any number of the seats can share them out.
pub(crate) fn points_for_a_win(seats: usize) -> i64 {
    let least_multiple = |points: i64, sharers| {
        (1..=sharers).map(|times| points * times).find(|all| all % sharers == 0).unwrap_or(points)
    };
    (2..=seats as i64).fold(1, least_multiple)
}

/// The seats in first place share a win.
pub(crate) fn points(game: &Played, seat: usize) -> i64 {
    let seats = game.places.len();
    let sharers = (0..seats).filter(|&other| is_first(game, other)).count();
    if is_first(game, seat) { points_for_a_win(seats) / sharers as i64 } else { 0 }
}

/// A seat that plays alone and does not win has lost.
pub(crate) fn is_first(game: &Played, seat: usize) -> bool {
    game.places[seat] == 1 && (game.places.len() > 1 || game.winning_seat.is_some())
}
