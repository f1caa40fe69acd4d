//! A scene as text for a terminal, with its levels side by side, or the part of it that fits.

mod cells;
mod list;
mod marks;
mod painter;
mod window;

use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Look, Panel};

use self::painter::Painter;
pub use self::window::Window;
use crate::is_sparse;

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
    /// [sparse](is_sparse) scene is drawn at whatever scale shows all its pieces.
    pub centre: Option<Cell>,
    /// Whether the optional marks are drawn.
    pub extras: bool,
}

impl Screen {
    /// A terminal of `width` columns, which is tall enough for anything.
    pub fn new(width: usize, colour: bool) -> Self {
        Self { width, colour, height: None, centre: None, extras: false }
    }
}

/// The boards, what their marks mean, and the panels. Every line ends in `\n`.
pub fn draw(scene: &Scene, screen: Screen) -> String {
    let lines = Painter::new(scene, screen, window(scene, screen)).lines();
    let lines = if is_sparse(scene) { list::join(lines, scene, screen) } else { lines };
    lines.iter().fold(String::new(), |all, line| all + line.trim_end() + "\n")
        + &notes(scene, screen)
}

/// As much of the board as fits on `screen` along with its notes.
pub fn window(scene: &Scene, screen: Screen) -> Window {
    let height =
        screen.height.map(|lines| lines.saturating_sub(notes(scene, screen).lines().count()));
    let left = Screen { height, ..screen };
    Window::new(scene, if is_sparse(scene) { list::room_left(scene, left) } else { left })
}

/// What each letter on the board stands for, such as `K/k king`.
pub fn legend(scene: &Scene) -> Vec<String> {
    let things = scene.tokens.iter().chain(&scene.traces).chain(&scene.sites);
    let buildings = scene.land.iter().flat_map(|land| &land.buildings);
    // Paving that has the name of a site is only ever under one.
    let ground = scene.land.iter().flat_map(|land| &land.key).filter(|kind| {
        kind.look != Look::Paved || scene.sites.iter().all(|site| !site.name.contains(&kind.name))
    });
    let letters = (things.map(|token| (&token.name, token.letter)))
        .chain(buildings.map(|built| (&built.name, built.letter)))
        .chain(ground.map(|terrain| (&terrain.name, terrain.letter)));

    let mut kinds: Vec<(&str, Vec<String>)> = Vec::new();
    for (name, letter) in letters {
        let index = kinds.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            kinds.push((name, Vec::new()));
            kinds.len() - 1
        });
        if !kinds[index].1.contains(&letter.to_string()) {
            kinds[index].1.push(letter.to_string());
        }
    }
    let kinds = kinds.iter().map(|(name, letters)| format!("{} {name}", letters.join("/")));
    kinds.chain(cells::signs(scene).map(str::to_owned)).collect()
}

fn notes(scene: &Scene, screen: Screen) -> String {
    let mut key = marks::key(scene, screen);
    if !is_sparse(scene) && scene.tokens.iter().any(|token| token.spent) {
        key.push(format!("{} spent", cells::SPENT));
    }
    let slants = scene.board.hexagon().is_some() && !is_sparse(scene);
    key.extend(slants.then(|| "columns slant, and are named as in the middle row".to_owned()));
    let notes = ((!key.is_empty()).then(|| key.join("   ")).into_iter())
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
    use strata_geometry::hex::Hexagon;
    use strata_variant::Seat;
    use strata_variant::scene::{
        Building, Icon, Land, Naming, Overlay, Shape, Terrain, Token, Tone,
    };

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
            assert_eq!(window(&scene, screen).contains(centre), scene.bounds().contains(centre));
        }
    }

    #[test]
    fn a_cell_shows_its_top_pieces_and_a_trace_needs_no_colour() {
        let mut scene = crate::stack::sample();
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

    #[test]
    fn hexes_have_land_holes_and_names_of_their_own() {
        let mut scene = Scene::of_hexes(Hexagon::new(1, 0..=0));
        let key = vec![Terrain::new("wood", Look::Forest, '&')];
        scene.land = Some(Land::new(scene.bounds(), key, |cell| (0, i8::from(cell.y == 0))));
        scene.holes.push(Cell::new(0, 2, 0));
        scene.naming = Some(Naming::new("{column}{row}"));
        scene.tokens.push(Token::new(Cell::new(1, 1, 0), Seat::FIRST, "man", Icon::Disc, 'M'));
        let expected = "   Level 0\n1    &¹  &¹\n2  &   M   &\n3        &\n   a   b   c\n\
             columns slant, and are named as in the middle row\n";
        assert_eq!(draw(&scene, Screen::new(80, false)), expected);
    }

    #[test]
    fn the_far_seat_sees_the_board_turned_round() {
        let mut scene = scene();
        scene.flipped = true;
        let text = draw(&scene, Screen::new(34, false));
        assert!(text.lines().nth(1).unwrap().starts_with("1  . . .!M"), "{text}");
    }
}
