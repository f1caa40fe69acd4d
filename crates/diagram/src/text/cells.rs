//! One cell as text: the sign of its mark, what shows on the surface, and what else is there.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::{Ansi256Color, Style};
use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Colour, Land, Look, Theme, Token, Tone, Visibility};

use super::marks::{self, Mark};
use super::{Screen, Window};
use crate::{Stack, extent};

/// The sign of a piece that has had its move.
pub(super) const SPENT: char = '-';
/// The mark of a focus on one cell.
const FOCUS: char = '>';

type Sign = (Style, char);

/// What the signs around a letter mean, as far as `scene` may have them.
pub(super) fn signs(scene: &Scene) -> impl Iterator<Item = &'static str> {
    let has_heights = scene.land.as_ref().is_some_and(Land::has_heights);
    let has_levels = has_heights || scene.is_large() && scene.levels.len() > 1;
    let has_layers = !scene.sites.is_empty() || scene.tokens.iter().any(|token| token.aloft);
    let has_stacks = scene.tokens.iter().any(|token| token.tag.is_some());
    let signs = [
        (has_levels, "¹ a level up"),
        (has_levels, "₁ a level down"),
        (has_heights, "/ between levels"),
        (scene.focus.is_some_and(|(first, last)| first == last), "> the one in question"),
        (scene.fog.is_some(), "(a) last seen there"),
        (
            has_layers,
            "after a letter: what flies over it, or how many are there, or what it stands on",
        ),
        (has_stacks && !has_layers, "after a letter: how many are there"),
    ];
    signs.into_iter().filter_map(|(is_used, meaning)| is_used.then_some(meaning))
}

pub(super) struct Cells<'a> {
    scene: &'a Scene,
    in_colour: bool,
    holes: BTreeSet<Cell>,
    stacks: BTreeMap<Cell, Stack<'a>>,
    marks: Vec<Mark>,
    /// The place in `marks` of the one that shows on each cell.
    marked: BTreeMap<Cell, usize>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(scene: &'a Scene, screen: Screen, window: &Window) -> Self {
        let place = |cell| window.snapped(extent::drawn_on(scene, cell));
        let marks = marks::all(scene, screen);
        let marked = marks
            .iter()
            .enumerate()
            .flat_map(|(index, mark)| mark.cells.iter().map(move |&cell| (place(cell), index)));
        let (holes, stacks) = (scene.holes.iter().copied().collect(), Stack::merged(scene, place));
        Self { scene, in_colour: screen.colour, holes, stacks, marked: marked.collect(), marks }
    }

    /// A cell as `width` columns, or as none if the board lacks it.
    pub(super) fn columns(&self, at: Cell, width: usize) -> Vec<Sign> {
        let (empty, stack) = (Stack::default(), self.stacks.get(&at));
        if stack.is_none() && (!self.scene.board.contains(at) || self.holes.contains(&at)) {
            return Vec::new();
        }
        let [mark, letter, after] = self.signs(at, stack.unwrap_or(&empty));
        // Narrow hexes have no column for a mark.
        if width == 2 && self.scene.board.hexagon().is_some() {
            let is_marked = stack.is_none() && mark.1 != ' ';
            return vec![if is_marked { mark } else { letter }, after];
        }
        let padding = std::iter::repeat((self.ground(at).0, ' '));
        [mark, letter, after].into_iter().chain(padding).take(width).collect()
    }

    fn signs(
        &self,
        at: Cell,
        Stack { air, surface, inside, sites, traces }: &Stack<'_>,
    ) -> [Sign; 3] {
        let (scene, mark) = (self.scene, self.marked.get(&at).map(|&index| &self.marks[index]));
        let (mut bare, ground) = self.ground(at);
        // A mark would be lost on a board that has no other colours.
        if let Some(mark) = mark.filter(|_| scene.land.is_none()) {
            bare = pen(231, mark.colour());
        }
        let plain = bare.fg_color(Some(Ansi256Color(231).into()));
        let own = |token: &&Token| (self.livery(token, bare), token.letter);
        let (piece, site, land) = (surface.first(), sites.first(), scene.land_at(at));
        let trace = traces.first().filter(|_| piece.or(site).is_none());

        let is_spent = piece.or(air.first()).is_some_and(|token| token.spent);
        let mark = match mark {
            _ if scene.focus == Some((at, at)) => (pen(16, 226).bold(), FOCUS),
            Some(mark) if mark.tone != Tone::Recent || trace.is_none() && !is_spent => {
                (pen(231, mark.colour()), mark.sign)
            }
            _ if trace.is_some() => (plain, '('),
            _ if is_spent => (plain, SPENT),
            _ => (bare, ' '),
        };
        let building = land.and_then(|land| land.building(at)).map(|built| (plain, built.letter));
        let letter = piece.or(site).map(own).or(trace.map(|trace| (plain, trace.letter)));

        // What a piece covers moves to its right, if nothing that matters more is there.
        let count = surface.len() + inside.len();
        let count = (count > usize::from(piece.is_some()))
            .then(|| (plain.bold(), char::from_digit(count as u32, 10).unwrap_or('#')));
        let covered = sites.get(usize::from(piece.is_none())).map(own).or(letter.and(building));
        let level = piece.and_then(|piece| height_sign(piece.at.level - at.level, 1));
        let height = land.and_then(|land| height_sign(land.footing(at)?.into(), land.steps));
        let is_odd = land.is_some_and(|land| land.key[0].letter != ground && ground != '.');
        let odd_ground = (piece.is_some() && is_odd).then_some(ground);
        let after =
            (air.first().map(own).or(count).or(level.map(|sign| (plain, sign))).or(covered))
                .or(trace.map(|_| (plain, ')')))
                .or(height.or(odd_ground).map(|sign| (bare, sign)));
        [mark, letter.or(building).unwrap_or((bare, ground)), after.unwrap_or((bare, ' '))]
    }

    /// Both colours are set, so the board reads the same on light and dark terminals.
    fn ground(&self, at: Cell) -> Sign {
        let (scene, visibility) = (self.scene, self.scene.visibility(at));
        let land = scene.land_at(at).and_then(|land| Some((land.at(at)?, land.steps)));
        let ([lit, dim], letter) = match land {
            _ if visibility == Visibility::Unseen => return (pen(240, 16), ' '),
            Some(((terrain, height), steps)) => {
                (shades(terrain.look, i16::from(height) / i16::from(steps.max(1))), terrain.letter)
            }
            None => {
                let shades = match scene.theme {
                    Theme::Space | Theme::Map => [234, 237, 236],
                    _ if at.level != 0 => [31, 67, 24],
                    Theme::Land => [28, 64, 29],
                    _ => [94, 137, 101],
                };
                let shade = if scene.chequered { extent::shade(scene, at) } else { 1 };
                ([shades[shade], 238], if scene.chequered && self.in_colour { ' ' } else { '.' })
            }
        };
        (if visibility == Visibility::InSight { pen(252, lit) } else { pen(244, dim) }, letter)
    }

    /// No one ink reads on every kind of ground, so there a piece brings its own background.
    fn livery(&self, token: &Token, bare: Style) -> Style {
        let side = token.side.map(|seat| self.scene.colour(seat));
        let (ink, is_light) = match side {
            Some(Colour::White) => (231, true),
            Some(Colour::Black) => (16, false),
            Some(Colour::Yellow) => (226, true),
            Some(Colour::Red) => (52, false),
            Some(Colour::Teal) => (123, true),
            Some(Colour::Navy) => (17, false),
            Some(Colour::Blue) => (117, true),
            Some(Colour::Brown) => (88, false),
            _ => (250, true),
        };
        if self.scene.theme == Theme::Board && self.scene.land.is_none() && self.scene.fog.is_none()
        {
            return bare.fg_color(Some(Ansi256Color(ink).into())).bold();
        }
        let letter = if is_light { 16 } else { 231 };
        pen(if token.spent { 244 } else { letter }, ink).bold()
    }
}

fn pen(letter: u8, background: u8) -> Style {
    Ansi256Color(letter).on(Ansi256Color(background))
}

fn height_sign(height: i16, steps: u8) -> Option<char> {
    let (distance, steps) = (height.unsigned_abs(), u16::from(steps.max(1)));
    let digits =
        if height > 0 { "¹²³⁴⁵⁶⁷⁸⁹⁺" } else { "₁₂₃₄₅₆₇₈₉₋" };
    if distance % steps != 0 {
        return Some('/');
    }
    digits.chars().nth(usize::from(distance / steps).min(10).checked_sub(1)?)
}

/// In sight, and out of it.
fn shades(look: Look, level: i16) -> [u8; 2] {
    match look {
        Look::Basin => [101, 238],
        Look::Rough | Look::Swamp => [58, 235],
        Look::Forest => [22, 234],
        Look::Mountain => [240, 237],
        Look::Water => [25, 17],
        Look::Rock => [95, 237],
        Look::Paved => [243, 237],
        _ => [[28, 29, 65, 66, 102][level.clamp(0, 4) as usize], 22],
    }
}
