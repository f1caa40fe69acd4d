//! `measure`, and a close look at one piece or place of a sparse scene.

use anyhow::{Context, Result, bail};
use strata_diagram::text;
use strata_geometry::Cell;
use strata_variant::scene::Panel;
use strata_variant::{Scene, files};

use super::looking::screen;
use super::session::Session;
use crate::console::{self, say};
use crate::wording::{self, table};

impl Session<'_> {
    /// Between two pieces or places, or from each of the viewer's pieces to one.
    pub(super) fn measure(&self, argument: &str) -> Result<()> {
        let scene = self.referee().scene(self.viewer)?;
        let (from, to) = match files::words(argument, ",")[..] {
            [to] => (None, to),
            [from, to] => (Some(from), to),
            _ => {
                bail!("`measure` takes one or two pieces or places, such as `{}`", example(&scene))
            }
        };
        let (start, end) = (from.map(|name| find(&scene, name)).transpose()?, find(&scene, to)?);
        let tag = |name| scene.tagged(name).and_then(|token| token.tag.as_ref());
        let is_asked = |one: &String, other: &String| {
            Some(other) == tag(to) && from.is_none_or(|from| Some(one) == tag(from))
        };
        let measures = scene.measures.iter();
        let measures = measures.filter(|measure| {
            is_asked(&measure.from, &measure.to) || is_asked(&measure.to, &measure.from)
        });
        let mut panels: Vec<Panel> = measures.map(|measure| measure.panel.clone()).collect();
        if panels.is_empty() {
            let start = start.with_context(|| format!("say where to measure to `{to}` from"))?;
            let steps = if scene.board.hexagon().is_some() { "Hexes" } else { "Squares" };
            panels.push(
                Panel::new(format!("{} to {}", scene.name(start), scene.name(end)))
                    .row("Range", scene.board.range(start, end))
                    .row(steps, scene.board.steps(start, end))
                    .row("Levels", start.level.abs_diff(end.level)),
            );
        }
        Ok(say!("{}", panels.iter().map(table).collect::<Vec<_>>().join("\n"))?)
    }

    /// The cells around a piece or a place, and the piece's sheet.
    pub(super) fn inspect(&self, scene: Scene, name: &str) -> Result<()> {
        let cell = find(&scene, name)?;
        let sheet = scene.tagged(name).and_then(|token| token.sheet.as_ref()).map(table);
        let about = sheet
            .unwrap_or_else(|| console::fill(&wording::cell(self.referee(), &scene, cell), "  "));
        self.close_up(scene, cell, &about)
    }

    /// Draws the cells around `centre` one by one, with nothing under them but `footer`.
    pub(super) fn close_up(&self, mut scene: Scene, centre: Cell, footer: &str) -> Result<()> {
        (scene.panels, scene.objective, scene.advice) = (Vec::new(), None, None);
        let mut screen = screen(&self.focus, footer.lines().count().saturating_sub(2));
        screen.centre = Some(centre);
        Ok(say!("\n{}{footer}", text::draw(&scene, screen))?)
    }
}

fn find(scene: &Scene, name: &str) -> Result<Cell> {
    scene.find(name).with_context(|| {
        let place = example(scene);
        format!(
            "`{name}` is neither the name of a piece nor a place on the board, such as `{place}`"
        )
    })
}

/// The name of the cell in the middle.
fn example(scene: &Scene) -> String {
    let grid = scene.bounds();
    scene.name(Cell::new(grid.columns() / 2, grid.rows() / 2, scene.board.floor()))
}
