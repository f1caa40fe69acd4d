//! One cell of a chart as text: its mark, what shows on the surface, and what else is there.

use anstyle::{Ansi256Color, Style};
use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Chart, Look, Overlay, Token, Tone, Zone};

use super::square::{SPENT, ink, is_light, look};
use crate::Stack;

/// The mark of the scene's focus.
const FOCUS: char = '>';
/// What the signs around a letter mean.
pub(super) const SIGNS: [&str; 3] = [
    "> the one in question",
    "(a) last seen there",
    "after a letter: what flies over it, or how many pieces are there, or what it stands on",
];

pub(super) struct Plot<'a> {
    pub(super) scene: &'a Scene,
    pub(super) chart: &'a Chart,
    pub(super) at: Cell,
    pub(super) stack: &'a Stack<'a>,
    pub(super) mark: Option<Tone>,
}

impl Plot<'_> {
    pub(super) fn columns(&self) -> [(Style, char); 3] {
        let Stack { air, surface, inside, sites, traces } = self.stack;
        let ground = self.chart.at(self.at);
        let bare = ground.map_or(pen(240, 16), |(terrain, in_sight)| paint(terrain.look, in_sight));
        let own = |token: &&Token| (self.livery(token), token.letter);
        let (piece, site) = (surface.first(), sites.first());
        let trace = traces.first().filter(|_| piece.or(site).is_none());
        let plain = bare.fg_color(Some(Ansi256Color(231).into()));

        let is_focus = self.scene.focus == Some((self.at, self.at));
        let is_spent = piece.or(air.first()).is_some_and(|token| token.spent);
        let mark = match self.mark {
            _ if is_focus => (pen(16, 226).bold(), FOCUS),
            None | Some(Tone::Recent) if trace.is_some() => (plain, '('),
            None | Some(Tone::Recent) if is_spent => (plain, SPENT),
            None => (bare, ' '),
            Some(tone) => (pen(231, look(tone).1), look(tone).0),
        };
        let letter = piece.or(site).map(own).or(trace.map(|trace| (plain, trace.letter)));
        let letter = letter.unwrap_or((bare, ground.map_or(' ', |(terrain, _)| terrain.letter)));

        let count = surface.len() + inside.len();
        let count = (count > usize::from(piece.is_some()))
            .then(|| (plain.bold(), char::from_digit(count as u32, 10).unwrap_or('#')));
        let odd_ground = ground
            .filter(|(terrain, _)| {
                piece.is_some() && !matches!(terrain.look, Look::Grass | Look::Water)
            })
            .map(|(terrain, _)| (bare, terrain.letter));
        let covered = sites.get(usize::from(piece.is_none())).map(own).or(odd_ground);
        let after = air.first().map(own).or(count).or(covered).or(trace.map(|_| (plain, ')')));
        [mark, letter, after.unwrap_or((bare, ' '))]
    }

    /// No one ink reads on every kind of ground, so a piece brings its own background.
    fn livery(&self, token: &Token) -> Style {
        let Some(side) = token.side.map(|seat| self.scene.colour(seat)) else {
            return pen(16, 250).bold();
        };
        let letter = match (token.spent, is_light(side)) {
            (true, _) => 244,
            (false, true) => 16,
            (false, false) => 231,
        };
        pen(letter, ink(side)).bold()
    }
}

/// The zones that are drawn, an overlay for each label. Only the rim of a whole square is marked, which
/// leaves the map under it readable.
pub(super) fn zones(scene: &Scene, extras: bool) -> Vec<Overlay> {
    let mut overlays: Vec<Overlay> = Vec::new();
    for zone @ Zone { centre, .. } in scene.zones.iter().filter(|zone| extras || zone.of.is_none())
    {
        let is_marked = |cell: &Cell| {
            zone.arc.is_some()
                || cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y)) == zone.range
        };
        let cells = zone.squares(scene.bounds()).filter(is_marked);
        match overlays
            .iter_mut()
            .find(|known| (known.tone, &known.label) == (zone.tone, &zone.label))
        {
            Some(known) => known.cells.extend(cells),
            None => overlays.push(Overlay::new(zone.tone, &zone.label, cells)),
        }
    }
    overlays
}

fn pen(letter: u8, background: u8) -> Style {
    Ansi256Color(letter).on(Ansi256Color(background))
}

fn paint(look: Look, in_sight: bool) -> Style {
    let (lit, dim) = match look {
        Look::Water | Look::Bridge => (25, 17),
        Look::Swamp | Look::Causeway => (58, 235),
        Look::Mountain | Look::Rock | Look::Paved => (242, 237),
        _ => (28, 22),
    };
    if in_sight { pen(252, lit) } else { pen(244, dim) }
}

#[cfg(test)]
mod tests {
    use super::super::{Screen, draw, legend};
    use super::*;
    use crate::stack::sample;

    #[test]
    fn a_cell_shows_its_top_pieces_and_a_trace_needs_no_colour() {
        let mut scene = sample();
        scene.focus = Some((Cell::new(1, 1, 0), Cell::new(1, 1, 0)));
        let screen = Screen::new(80, false);
        let rows =
            |screen| draw(&scene, screen).lines().skip(1).take(2).collect::<Vec<_>>().join("\n");
        assert_eq!(rows(screen), "2  C >AC IF . (a) .\n1  T2 ~  ~  ~  ~  ~");
        assert_eq!(
            rows(Screen { extras: true, ..screen }),
            "2  C >AC IF?. (a) .\n1  T2?~ ?~ ?~  ~  ~"
        );
        assert!(legend(&scene).join(", ").contains("F fighter, C city, ~ sea"));
    }
}
