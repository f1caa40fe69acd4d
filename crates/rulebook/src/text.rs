//! A scene as text for a terminal, with its levels side by side.

use std::collections::BTreeMap;
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use strata_geometry::{Cell, Grid};
use strata_variant::scene::{Panel, Token, Tone};
use strata_variant::{Scene, Seat};

/// The columns between two levels.
const GAP: usize = 2;

/// What the terminal can do.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Screen {
    /// The columns that there are. Levels that do not fit go on a further row.
    pub width: usize,
    /// Whether to use colour. Every mark is a sign as well, so nothing is lost without it.
    pub colour: bool,
}

impl Screen {
    /// A terminal of `width` columns.
    pub fn new(width: usize, colour: bool) -> Self {
        Self { width, colour }
    }
}

/// The boards, what their marks mean, and the panels. Every line ends in `\n`.
pub fn draw(scene: &Scene, screen: Screen) -> String {
    let grid = scene.bounds();
    let margin = grid.rows().to_string().len() + 1;
    let letters = Cell::new(grid.columns() - 1, 0, 0).column_name().len();
    let levels: Vec<i16> = grid.levels().collect();
    let fitting =
        |cell: usize| (screen.width + GAP) / (margin + cell * grid.columns().max(0) as usize + GAP);
    // Cells of three columns look square, but having the levels side by side matters more.
    let roomy = fitting(letters + 2) >= levels.len().min(fitting(letters + 1));
    let cell = letters + 1 + usize::from(roomy);

    let mut marks = BTreeMap::new();
    for overlay in &scene.overlays {
        for &at in &overlay.cells {
            marks
                .entry(at)
                .and_modify(|tone| *tone = overlay.tone.max(*tone))
                .or_insert(overlay.tone);
        }
    }
    let tokens = scene.tokens.iter().map(|token| (token.at, token)).collect();
    let painter =
        Painter { scene, grid, colour: screen.colour, margin, letters, cell, tokens, marks };

    let bands = levels.len().div_ceil(fitting(cell).max(1)).max(1);
    let bands = levels.chunks(levels.len().div_ceil(bands).max(1)).map(|band| painter.band(band));
    let mut text = bands.collect::<Vec<_>>().join("\n");
    for note in notes(scene) {
        text +=
            &textwrap::fill(&note, textwrap::Options::new(screen.width).subsequent_indent("  "));
        text.push('\n');
    }
    text
}

/// What each letter on the board stands for, such as `K/k king`.
pub fn legend(scene: &Scene) -> Vec<String> {
    let mut kinds: Vec<(&str, Vec<String>)> = Vec::new();
    for token in &scene.tokens {
        let index = kinds.iter().position(|(name, _)| *name == token.name).unwrap_or_else(|| {
            kinds.push((&token.name, Vec::new()));
            kinds.len() - 1
        });
        if !kinds[index].1.contains(&token.letter.to_string()) {
            kinds[index].1.push(token.letter.to_string());
        }
    }
    kinds.iter().map(|(name, letters)| format!("{} {name}", letters.join("/"))).collect()
}

fn notes(scene: &Scene) -> Vec<String> {
    let mut overlays: Vec<_> = scene.overlays.iter().filter(|o| !o.cells.is_empty()).collect();
    overlays.sort_by_key(|overlay| overlay.tone);
    let marks: Vec<_> =
        overlays.iter().map(|o| format!("{} {}", look(o.tone).0, o.label)).collect();
    let panels = scene.panels.iter().map(panel_line);
    (!marks.is_empty()).then(|| marks.join("   ")).into_iter().chain(panels).collect()
}

pub(crate) fn panel_line(panel: &Panel) -> String {
    let rows: Vec<_> = panel.rows.iter().map(|(label, value)| format!("{label} {value}")).collect();
    format!("{}: {}", panel.title, rows.join(", "))
}

/// The sign and the background of a tone.
fn look(tone: Tone) -> (char, u8) {
    match tone {
        Tone::Recent => ('*', 64),
        Tone::Threat => ('~', 166),
        Tone::Alarm => ('!', 160),
        _ => ('+', 97),
    }
}

struct Painter<'a> {
    scene: &'a Scene,
    grid: Grid,
    colour: bool,
    /// The widths of the row numbers with their space, of a column's name, and of a cell.
    margin: usize,
    letters: usize,
    cell: usize,
    tokens: BTreeMap<Cell, &'a Token>,
    marks: BTreeMap<Cell, Tone>,
}

impl Painter<'_> {
    fn band(&self, levels: &[i16]) -> String {
        let boards: Vec<Vec<String>> = levels.iter().map(|&level| self.board(level)).collect();
        let line = |index: usize| {
            let parts: Vec<&str> = boards.iter().map(|board| board[index].as_str()).collect();
            parts.join(&" ".repeat(GAP)).trim_end().to_owned() + "\n"
        };
        (0..boards.first().map_or(0, Vec::len)).map(line).collect()
    }

    /// One level, as lines of equal width.
    fn board(&self, level: i16) -> Vec<String> {
        let Self { grid, margin, cell, letters, .. } = *self;
        let order = |count: i16, reversed: bool| {
            (0..count).map(move |n| if reversed { count - 1 - n } else { n })
        };
        let columns = || order(grid.columns(), self.scene.flipped);
        let room = (cell * columns().len()).saturating_sub(1);
        let name = self.scene.level_name(level);

        let mut lines =
            vec![self.paint(Style::new().bold(), &format!("{:margin$} {name:room$.room$}", ""))];
        for y in order(grid.rows(), !self.scene.flipped) {
            let number = self.paint(Style::new().dimmed(), &format!("{:>1$} ", y + 1, margin - 1));
            lines.push(
                columns().fold(number, |line, x| line + &self.square(Cell::new(x, y, level))),
            );
        }
        let mut names = " ".repeat(margin);
        for x in columns() {
            let _ = write!(
                names,
                "{:cell$}",
                format!(" {:>letters$}", Cell::new(x, 0, 0).column_name())
            );
        }
        lines.push(self.paint(Style::new().dimmed(), &names));
        lines
    }

    fn square(&self, at: Cell) -> String {
        let Self { cell, letters, .. } = *self;
        let (token, mark) = (self.tokens.get(&at), self.marks.get(&at).map(|&tone| look(tone)));
        let blank = if self.colour && self.scene.chequered { ' ' } else { '.' };
        let letter = token.map_or(blank, |token| token.letter);
        let text =
            format!("{:cell$}", format!("{}{letter:>letters$}", mark.map_or(' ', |mark| mark.0)));

        // Both colours are set, so the board reads the same on light and dark terminals.
        let is_dark = self.scene.chequered && (at.x ^ at.y) & 1 == 0;
        let plain = [[67, 31], [137, 94]][usize::from(at.level == 0)][usize::from(is_dark)];
        let ink = token.and_then(|token| token.side).map_or(250, ink);
        let style = Ansi256Color(ink).on(Ansi256Color(mark.map_or(plain, |mark| mark.1)));
        self.paint(style.bold(), &text)
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// White and black, then yellow, dark red, cyan and navy.
fn ink(seat: Seat) -> u8 {
    const INKS: [u8; 6] = [231, 16, 226, 52, 123, 17];
    INKS[seat.index() % INKS.len()]
}

#[cfg(test)]
mod tests {
    use strata_variant::scene::{Icon, Overlay};

    use super::*;

    fn scene() -> Scene {
        let mut scene = Scene::new(Grid::new(4, 2, 1..=3));
        scene.tokens.push(Token::new(Cell::new(0, 0, 1), Seat::FIRST, "man", Icon::Disc, 'M'));
        scene.tokens.push(Token::new(Cell::new(3, 1, 3), Seat::SECOND, "man", Icon::Disc, 'm'));
        scene.overlays.push(Overlay::new(Tone::Alarm, "check", [Cell::new(0, 0, 1)]));
        scene.overlays.push(Overlay::new(Tone::Recent, "last move", [Cell::new(0, 0, 1)]));
        scene.panels.push(Panel::new("Score").row("red", 2).row("blue", 0));
        scene
    }

    #[test]
    fn levels_stand_side_by_side_and_the_strongest_mark_shows() {
        let expected = "   Level 1     Level 2     Level 3
2  . . . .  2  . . . .  2  . . . m
1 !M . . .  1  . . . .  1  . . . .
   a b c d     a b c d     a b c d
* last move   ! check
Score: red 2, blue 0
";
        assert_eq!(draw(&scene(), Screen::new(34, false)), expected);
        assert_eq!(legend(&scene()), ["M/m man"]);
    }

    #[test]
    fn no_line_is_wider_than_the_screen() {
        for width in 10..60 {
            let text = draw(&scene(), Screen::new(width, false));
            assert!(text.lines().all(|line| line.len() <= width), "{width}:\n{text}");
            assert!(text.contains("Level 3"));
        }
    }

    #[test]
    fn the_far_seat_sees_the_board_turned_round() {
        let mut scene = scene();
        scene.flipped = true;
        let text = draw(&scene, Screen::new(34, false));
        assert!(text.lines().nth(1).unwrap().starts_with("1  . . .!M"), "{text}");
    }
}
