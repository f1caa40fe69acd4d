//! On a hex board: `measure`, and a close look at one piece or place.

use anyhow::{Context, Result, bail};
use strata_diagram::text;
use strata_geometry::Cell;
use strata_variant::scene::Panel;
use strata_variant::{Scene, files};

use super::looking::screen;
use super::session::Session;
use crate::console::{self, BOLD, say};
use crate::wording;

impl Session {
    /// Between two pieces or places, or from each of the viewer's pieces to one.
    pub(super) fn measure(&self, argument: &str) -> Result<()> {
        let scene = self.referee.scene(self.viewer)?;
        let hexagon = scene.board.hexagon().context("there is nothing to measure on this board")?;
        let (from, to) = match files::words(argument, ",")[..] {
            [to] => (None, to),
            [from, to] => (Some(from), to),
            _ => bail!(
                "`measure` takes one or two pieces or places, such as `A Z` or `0,0,-2 8,0,+1`"
            ),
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
            let ends = start.and_then(|start| hexagon.point(start)).zip(hexagon.point(end));
            let (start, end) =
                ends.with_context(|| format!("say where to measure to `{to}` from"))?;
            let panel = Panel::new(format!("{start} to {end}")).row("Range", start.range(end));
            panels.push(
                panel.row("Hexes", start.hex.distance(end.hex)).row("Levels", start.levels_to(end)),
            );
        }
        Ok(say!("{}", panels.iter().map(table).collect::<Vec<_>>().join("\n"))?)
    }

    /// The chart around a piece or a place, and the piece's sheet.
    pub(super) fn inspect(&self, scene: Scene, name: &str) -> Result<()> {
        let cell = find(&scene, name)?;
        let sheet = scene.tagged(name).and_then(|token| token.sheet.as_ref()).map(table);
        let about = sheet
            .unwrap_or_else(|| console::fill(&wording::cell(&self.referee, &scene, cell), "  "));
        self.close_up(scene, cell, &about)
    }

    /// Draws the hexes around `centre` one by one, with nothing under them but `footer`.
    pub(super) fn close_up(&self, mut scene: Scene, centre: Cell, footer: &str) -> Result<()> {
        (scene.panels, scene.objective, scene.advice) = (Vec::new(), None, None);
        let mut screen = screen(&self.focus, footer.lines().count().saturating_sub(2));
        screen.centre = Some(centre);
        Ok(say!("\n{}{footer}", text::draw(&scene, screen))?)
    }
}

fn find(scene: &Scene, name: &str) -> Result<Cell> {
    scene.find(name).with_context(|| {
        format!(
            "`{name}` is neither the letter of a piece nor a place on the board, such as `0,0,+1`"
        )
    })
}

fn table(panel: &Panel) -> String {
    let gauges =
        panel.gauges.iter().map(|gauge| format!("{} {}/{}", gauge.label, gauge.left, gauge.full));
    let gauges = gauges.collect::<Vec<_>>().join(", ");
    let width = panel.rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let rows = panel.rows.iter().map(|(label, value)| {
        console::fill(&format!("  {label:width$}  {value}"), &" ".repeat(width + 4))
    });
    let title = format!("{BOLD}{}{BOLD:#}  {gauges}", panel.title).trim_end().to_owned();
    [title].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}
