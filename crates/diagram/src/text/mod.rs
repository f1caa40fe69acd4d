//! A scene as text for a terminal, with its levels side by side, or the part of it that fits.

mod chart;
mod painter;
mod space;
mod square;

use std::ops::Range;

use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Look, Overlay, Panel, Tone};

use self::painter::Painter;

/// However small the screen, this many rows and columns of a board are shown.
const LEAST_SHOWN: usize = 8;

/// What the terminal can do, and what the player wants to see on it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Screen {
    /// The columns that there are. Levels that do not fit go on a further row.
    pub width: usize,
    /// Whether to use colour. Every mark is a sign as well, so nothing is lost without it.
    pub colour: bool,
    /// The lines that there are. With a limit, only a [`Window`] of a large board is drawn.
    pub height: Option<usize>,
    /// The cell that the window is to be around, if not the middle of the viewer's edge. Without one, a
    /// hex board is drawn at whatever scale shows all its pieces.
    pub centre: Option<Cell>,
    /// Whether the optional overlays are drawn.
    pub extras: bool,
}

impl Screen {
    /// A terminal of `width` columns, which is tall enough for anything.
    pub fn new(width: usize, colour: bool) -> Self {
        Self { width, colour, height: None, centre: None, extras: false }
    }
}

/// The part of a board that is drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Window {
    /// Its columns.
    pub columns: Range<i16>,
    /// Its rows.
    pub rows: Range<i16>,
    /// Whether that is all of the board.
    pub is_whole: bool,
}

impl Window {
    /// As much of the board as fits on `screen` along with its notes.
    pub fn of(scene: &Scene, screen: Screen) -> Self {
        let grid = scene.bounds();
        let near_edge = if scene.flipped { grid.rows() } else { 0 };
        let centre = screen.centre.unwrap_or(Cell::new(grid.columns() / 2, near_edge, 0));
        let span = |room: Option<usize>, count: i16, middle: i16| {
            let shown =
                room.map_or(count, |room| room.max(LEAST_SHOWN).min(count.max(0) as usize) as i16);
            let first = middle.saturating_sub(shown / 2).clamp(0, count - shown);
            first..first + shown
        };
        let (margin, narrowest) = painter::least_widths(scene);
        let across = screen.height.map(|_| screen.width.saturating_sub(margin) / narrowest);
        // Each board has a line above it and one below.
        let down = screen
            .height
            .map(|lines| lines.saturating_sub(2 + notes(scene, screen).lines().count()));
        let (columns, rows) =
            (span(across, grid.columns(), centre.x), span(down, grid.rows(), centre.y));
        Self {
            is_whole: (&columns, &rows) == (&(0..grid.columns()), &(0..grid.rows())),
            columns,
            rows,
        }
    }

    /// The cell in its middle.
    pub fn centre(&self) -> Cell {
        let middle = |range: &Range<i16>| range.start + range.len() as i16 / 2;
        Cell::new(middle(&self.columns), middle(&self.rows), 0)
    }

    /// Whether it shows the column of `cell`.
    pub fn contains(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.x) && self.rows.contains(&cell.y)
    }
}

/// The boards, what their marks mean, and the panels. Every line ends in `\n`.
pub fn draw(scene: &Scene, screen: Screen) -> String {
    match scene.board.hexagon() {
        Some(hexagon) => space::draw(scene, hexagon, screen),
        None => Painter::new(scene, screen).boards() + &notes(scene, screen),
    }
}

/// What each letter on the board stands for, such as `K/k king`.
pub fn legend(scene: &Scene) -> Vec<String> {
    let land = scene.land.iter();
    let fixed = scene.chart.iter().flat_map(|chart| chart.traces.iter().chain(&chart.sites));
    let pieces = scene.tokens.iter().chain(fixed).map(|token| (&token.name, token.letter));
    let buildings =
        land.clone().flat_map(|land| &land.buildings).map(|built| (&built.name, built.letter));
    // Paving on a chart is always under a site.
    let charted =
        scene.chart.iter().flat_map(|chart| &chart.key).filter(|kind| kind.look != Look::Paved);
    let ground = land
        .flat_map(|land| &land.key)
        .chain(charted)
        .map(|terrain| (&terrain.name, terrain.letter));

    let mut kinds: Vec<(&str, Vec<String>)> = Vec::new();
    for (name, letter) in pieces.chain(buildings).chain(ground) {
        let index = kinds.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            kinds.push((name, Vec::new()));
            kinds.len() - 1
        });
        if !kinds[index].1.contains(&letter.to_string()) {
            kinds[index].1.push(letter.to_string());
        }
    }
    let kinds = kinds.iter().map(|(name, letters)| format!("{} {name}", letters.join("/")));
    let signs = match (&scene.land, scene.board.hexagon()) {
        (Some(_), _) => &square::HEIGHTS[..],
        (_, Some(_)) => &space::SIGNS[..],
        _ if scene.chart.is_some() => &chart::SIGNS[..],
        _ => &[],
    };
    kinds.chain(signs.iter().map(|&sign| sign.to_owned())).collect()
}

/// The overlays that are drawn, weakest first.
fn overlays(scene: &Scene, screen: Screen) -> Vec<Overlay> {
    let zones = scene.chart.iter().flat_map(|_| chart::zones(scene, screen.extras));
    let mut overlays: Vec<_> =
        zones.chain(scene.overlays.iter().cloned()).chain(badged(scene)).collect();
    overlays.retain(|overlay| !overlay.cells.is_empty() && (screen.extras || !overlay.optional));
    overlays.sort_by_key(|overlay| overlay.tone);
    overlays
}

/// A square has no room for a badge, so the pieces that wear one are among the further marks.
fn badged(scene: &Scene) -> Option<Overlay> {
    let tokens = scene.tokens.iter().filter(|token| token.badge.is_some() && scene.chart.is_none());
    let first = tokens.clone().next()?;
    let shared = first
        .detail
        .as_deref()
        .filter(|_| tokens.clone().all(|token| token.detail == first.detail));
    let cells = tokens.clone().map(|token| token.at);
    Some(Overlay::new(Tone::Note, shared.unwrap_or("with a badge"), cells).optional())
}

fn notes(scene: &Scene, screen: Screen) -> String {
    let key = |overlay: &Overlay| format!("{} {}", square::look(overlay.tone).0, overlay.label);
    let mut marks: Vec<_> = overlays(scene, screen).iter().map(key).collect();
    if scene.board.hexagon().is_some() {
        marks.extend(space::zone_key(scene, screen));
    } else if scene.tokens.iter().any(|token| token.spent) {
        marks.push(format!("{} spent", square::SPENT));
    }
    let notes = (!marks.is_empty())
        .then(|| marks.join("   "))
        .into_iter()
        .chain(scene.panels.iter().map(panel_line))
        .chain(scene.objective.clone())
        .chain(scene.advice.clone());
    let options = textwrap::Options::new(screen.width).subsequent_indent("  ");
    notes.map(|note| textwrap::fill(&note, &options) + "\n").collect()
}

pub(crate) fn panel_line(panel: &Panel) -> String {
    let rows: Vec<_> = panel.rows.iter().map(|(label, value)| format!("{label} {value}")).collect();
    let has_commas = rows.iter().any(|row| row.contains(','));
    format!("{}: {}", panel.title, rows.join(if has_commas { "; " } else { ", " }))
}

#[cfg(test)]
mod tests {
    use strata_geometry::Grid;
    use strata_variant::Seat;
    use strata_variant::scene::{Building, Icon, Land, Shape, Terrain, Token, Tone};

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

    fn landscape() -> Scene {
        let grid = Grid::new(40, 30, 0..=0);
        let key =
            vec![Terrain::new("field", Look::Grass, '.'), Terrain::new("wood", Look::Forest, '&')];
        let mut land = Land::new(grid, key, |cell| {
            (usize::from(cell.x == 1), [0, 2, 1, -2][cell.y as usize % 4])
        });
        land.steps = 2;
        land.buildings.push(Building::new(Cell::new(2, 0, 0), None, "keep", Shape::Castle, 'H'));
        let mut scene = Scene::new(grid);
        scene.land = Some(land);
        for x in 0..3 {
            scene.tokens.push(Token::new(Cell::new(x, 0, 0), Seat::FIRST, "man", Icon::Disc, 'M'));
        }
        scene.tokens[0].spent = true;
        scene
            .overlays
            .push(Overlay::new(Tone::Threat, "in reach", [Cell::new(0, 1, 0)]).optional());
        scene
    }

    #[test]
    fn a_landscape_shows_heights_and_what_a_piece_covers() {
        let screen =
            Screen { height: Some(11), centre: Some(Cell::new(0, 0, 0)), ..Screen::new(27, false) };
        let tail = |screen| {
            draw(&landscape(), screen)
                .lines()
                .skip(5)
                .take(4)
                .map(|line| format!("{line:.12}"))
                .collect::<Vec<_>>()
        };
        assert_eq!(tail(screen), [" 4  .₁ &₁ .₁", " 3  ./ &/ ./", " 2  .¹ &¹ .¹", " 1 -M  M& MH"]);
        assert_eq!(tail(Screen { extras: true, ..screen })[2], " 2 ?.¹ &¹ .¹");
    }

    #[test]
    fn a_large_board_fits_the_screen_wherever_it_is_scrolled_to() {
        let scene = landscape();
        for centre in
            [(-5, -5), (20, 15), (39, 29), (i16::MAX, i16::MIN)].map(|(x, y)| Cell::new(x, y, 0))
        {
            let screen =
                Screen { height: Some(22), centre: Some(centre), ..Screen::new(80, false) };
            let text = draw(&scene, screen);
            assert_eq!(text.lines().count(), 22);
            assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
            assert_eq!(
                Window::of(&scene, screen).contains(centre),
                scene.bounds().contains(centre)
            );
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
