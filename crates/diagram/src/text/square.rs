//! One cell as text: the sign of its mark, its letter and, on a landscape, its height.

use anstyle::{Ansi256Color, Style};
use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Colour, Land, Look, Token, Tone};

/// The sign of a piece that has had its move.
pub(super) const SPENT: char = '-';
/// What the signs of height mean.
pub(super) const HEIGHTS: [&str; 3] = ["¹ a level up", "₁ a level down", "/ between levels"];

/// The sign and the background of a tone.
pub(super) fn look(tone: Tone) -> (char, u8) {
    match tone {
        Tone::Recent => ('*', 100),
        Tone::Threat => ('?', 166),
        Tone::Alarm => ('!', 160),
        _ => ('+', 97),
    }
}

pub(super) struct Square<'a> {
    pub(super) scene: &'a Scene,
    pub(super) at: Cell,
    pub(super) token: Option<&'a Token>,
    pub(super) mark: Option<Tone>,
}

impl Square<'_> {
    pub(super) fn text(&self, in_colour: bool) -> String {
        let sign = match self.mark {
            None | Some(Tone::Recent) if self.token.is_some_and(|token| token.spent) => SPENT,
            mark => mark.map_or(' ', |tone| look(tone).0),
        };
        let piece = self.token.map(|token| token.letter);
        let Some((land, (terrain, _))) =
            self.land().and_then(|land| Some((land, land.at(self.at)?)))
        else {
            let blank = if in_colour && self.scene.chequered { ' ' } else { '.' };
            return format!("{sign}{}", piece.unwrap_or(blank));
        };
        let building = land.building(self.at).map(|building| building.letter);
        let height = height_sign(land.footing(self.at).unwrap_or(0), land.steps);
        let odd_ground = Some(terrain.letter).filter(|_| land.key.first() != Some(terrain));
        // What a piece covers moves to its right, if that matters more than the height.
        let (letter, after) = match piece {
            Some(piece) => (piece, building.or(height).or(odd_ground)),
            None => (building.unwrap_or(terrain.letter), height),
        };
        format!("{sign}{letter}{}", after.unwrap_or(' '))
    }

    /// Both colours are set, so the board reads the same on light and dark terminals.
    pub(super) fn style(&self) -> Style {
        let side = self.token.and_then(|token| token.side).map(|seat| self.scene.colour(seat));
        let mark = self.mark.map(|tone| look(tone).1);
        let Some(land) = self.land() else {
            let is_dark = self.scene.chequered && (self.at.x ^ self.at.y) & 1 == 0;
            let plain =
                [[67, 31], [137, 94]][usize::from(self.at.level == 0)][usize::from(is_dark)];
            return Ansi256Color(side.map_or(250, ink))
                .on(Ansi256Color(mark.unwrap_or(plain)))
                .bold();
        };
        // No one ink reads on every kind of ground, so a piece brings its own background.
        if let (Some(side), None | Some(Tone::Recent)) = (side, self.mark) {
            let letter = match (self.token.is_some_and(|token| token.spent), is_light(side)) {
                (true, _) => 244,
                (false, true) => 16,
                (false, false) => 231,
            };
            return Ansi256Color(letter).on(Ansi256Color(ink(side))).bold();
        }
        let ground = land.at(self.at).map_or(0, |(terrain, height)| {
            ground(terrain.look, height / land.steps.clamp(1, 127) as i8)
        });
        Ansi256Color(if self.token.is_some() { 231 } else { 252 })
            .on(Ansi256Color(mark.unwrap_or(ground)))
    }

    fn land(&self) -> Option<&Land> {
        self.scene.land.as_ref().filter(|_| self.at.level == 0)
    }
}

pub(super) fn height_sign(height: i8, steps: u8) -> Option<char> {
    let (distance, steps) = (height.unsigned_abs(), steps.max(1));
    let digits =
        if height > 0 { "¹²³⁴⁵⁶⁷⁸⁹⁺" } else { "₁₂₃₄₅₆₇₈₉₋" };
    if distance % steps != 0 {
        return Some('/');
    }
    digits.chars().nth(usize::from(distance / steps).min(10).checked_sub(1)?)
}

pub(super) fn is_light(colour: Colour) -> bool {
    Colour::ALL.iter().step_by(2).any(|&light| light == colour)
}

pub(super) fn ink(colour: Colour) -> u8 {
    match colour {
        Colour::Black => 16,
        Colour::Yellow => 226,
        Colour::Red => 52,
        Colour::Teal => 123,
        Colour::Navy => 17,
        Colour::Blue => 117,
        Colour::Brown => 88,
        _ => 231,
    }
}

fn ground(look: Look, level: i8) -> u8 {
    match look {
        Look::Basin => 101,
        Look::Rough => 58,
        Look::Forest => 22,
        Look::Mountain => 240,
        Look::Water => 25,
        Look::Rock => 95,
        Look::Paved => 243,
        _ => [28, 29, 65, 66, 102][level.clamp(0, 4) as usize],
    }
}
