//! The letters that pick some of an atom's directions, as `xboard` reads them.

use crate::Leap;

/// The letters.
pub(crate) const LETTERS: &str = "fblrvsh";

/// Whether `letters` pick `leap`, which stays on its level. `None` if they have an `h` that halves
/// nothing.
pub(crate) fn picks(letters: &[char], leap: Leap) -> Option<bool> {
    let [long, short, _] = leap.shape();
    let (is_orthogonal, is_oblique) = (short == 0, short != 0 && short != long);
    let (mut rest, mut is_picked) = (letters, false);
    loop {
        let (picks, after) = match *rest {
            [] => return Some(is_picked),
            // The four leaps that bend one way: `hr` has two forward and one right.
            ['h', turn @ ('l' | 'r'), ref after @ ..] if is_oblique => {
                let bends_right = (leap.x * leap.y > 0) == (leap.y.abs() > leap.x.abs());
                (bends_right == (turn == 'r'), after)
            }
            ['h', ..] => return None,
            [one, 'h', ref after @ ..] => (is_in_half(one, leap), after),
            // On a rank or a file, two letters can only mean both directions.
            [one, other, ref after @ ..]
                if !is_orthogonal && (one == other || is_vertical(one) != is_vertical(other)) =>
            {
                (is_in_half(one, leap) && is_foremost(other, leap), after)
            }
            [one, ref after @ ..] => (is_foremost(one, leap), after),
        };
        (is_picked, rest) = (is_picked || picks, after);
    }
}

fn is_vertical(letter: char) -> bool {
    "fbv".contains(letter)
}

/// Whether `leap` goes that way at all.
fn is_in_half(letter: char, leap: Leap) -> bool {
    match letter {
        'f' => leap.y > 0,
        'b' => leap.y < 0,
        'v' => leap.y != 0,
        'l' => leap.x < 0,
        'r' => leap.x > 0,
        _ => leap.x != 0,
    }
}

/// Whether `leap` goes that way at least as far as it goes across.
fn is_foremost(letter: char, leap: Leap) -> bool {
    let along = if is_vertical(letter) { leap.y } else { leap.x };
    is_in_half(letter, leap) && along.abs() == leap.shape()[0]
}
