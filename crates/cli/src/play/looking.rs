//! Drawing the board, and scrolling one that is larger than the screen.

use anyhow::{Result, bail};
use strata_diagram::is_sparse;
use strata_diagram::text::{self, Screen};
use strata_geometry::Cell;
use strata_referee::Logged;
use strata_variant::scene::{Overlay, Tone};
use strata_variant::{Scene, Viewer, names};

use super::report::removals;
use super::session::{Focus, Session};
use super::tags::has_tags;
use crate::console::{self, say};
use crate::wording::{self, table};

/// The lines around the board: the latest of the log, a blank one, the status and the prompt.
const AROUND: usize = 4;
/// How many cells are kept in sight around a scene's focus.
const ELBOW_ROOM: i16 = 2;
const WAYS: [(&str, i16, i16); 4] =
    [("up", 0, 1), ("down", 0, -1), ("left", -1, 0), ("right", 1, 0)];

impl Session<'_> {
    /// Draws the board, scrolled to the news if that is out of sight.
    pub(super) fn show(&mut self) -> Result<()> {
        let scene = self.referee().scene(self.viewer)?;
        let recap = self.recap(&scene)?;
        let news = self.news(&scene).filter(|_| self.stale);
        self.stale = false;
        self.draw(&scene, news, &recap)?;
        Ok(say!("{}", wording::status(self.referee()))?)
    }

    /// Draws `scene` with `focus` in sight, and then `footer`.
    pub(super) fn draw(&mut self, scene: &Scene, focus: Option<Cell>, footer: &str) -> Result<()> {
        let footer = filled(footer);
        let screen = |focus: &Focus| screen(focus, footer.lines().count());
        // A sparse scene is drawn at whatever scale shows everything, so it never scrolls.
        if !is_sparse(scene) {
            self.focus.centre = self.focus.centre.or_else(|| heart(scene, self.viewer));
            if focus.is_some_and(|cell| !is_in_view(scene, screen(&self.focus), cell)) {
                self.focus.centre = focus;
            }
        }
        Ok(say!("\n{}", (text::draw(scene, screen(&self.focus)) + &footer).trim_end_matches('\n'))?)
    }

    /// As [`Session::draw`], with both `ends` in sight if they fit, and else the second.
    pub(super) fn draw_around(
        &mut self,
        scene: &Scene,
        ends: [Cell; 2],
        footer: &str,
    ) -> Result<()> {
        let ([from, to], lines) = (ends, filled(footer).lines().count());
        if !ends.iter().all(|&end| is_in_view(scene, screen(&self.focus, lines), end)) {
            self.focus.centre = Some(Cell::new(from.x.midpoint(to.x), from.y.midpoint(to.y), 0));
        }
        let is_shown = text::window(scene, screen(&self.focus, lines)).contains(to);
        self.draw(scene, (!is_shown).then_some(to), footer)
    }

    /// `board`, with a way to scroll, a cell to look at, `all` or nothing.
    pub(super) fn look(&mut self, argument: &str) -> Result<()> {
        let mut scene = self.referee().scene(self.viewer)?;
        if is_sparse(&scene) && !["", "all"].contains(&argument) {
            return self.inspect(scene, argument);
        }
        let known = || WAYS.iter().map(|(name, ..)| *name).chain(["all"]);
        match (names::find(argument, known()).map(|index| WAYS.get(index)), scene.find(argument)) {
            _ if argument.is_empty() => {}
            (Some(Some(&(_, across, up))), _) => {
                let sign = if scene.flipped { -1 } else { 1 };
                let window = text::window(&scene, screen(&self.focus, 0));
                self.focus.centre = Some(window.scrolled(sign * across, sign * up));
            }
            (Some(None), _) => {
                let mut whole = screen(&self.focus, 0);
                whole.height = None;
                return Ok(say!(
                    "\n{}{}",
                    text::draw(&scene, whole),
                    wording::status(self.referee())
                )?);
            }
            (None, Some(at)) => {
                let token = scene.tagged(argument);
                let sheet = token.and_then(|token| token.sheet.as_ref()).map(table);
                let footer = sheet.unwrap_or_else(|| wording::cell(self.referee(), &scene, at));
                let tag = token.and_then(|token| token.tag.clone());
                select(&mut scene, at, tag.as_deref());
                self.focus.centre = Some(at);
                return self.draw(&scene, None, &footer);
            }
            (None, None) => {
                let places = if has_tags(&scene) { "a cell or a piece" } else { "a cell" };
                bail!("`board` takes {places}, or {}", names::one_of(&known().collect::<Vec<_>>()))
            }
        }
        self.show()
    }

    pub(super) fn toggle_extras(&mut self) -> Result<()> {
        let scene = self.referee().scene(self.viewer)?;
        let has_extras = scene.overlays.iter().any(|overlay| overlay.optional)
            || scene.zones.iter().any(|zone| zone.of.is_some() || zone.optional)
            || scene.routes.iter().any(|route| route.of.is_some());
        if !self.focus.extras && !has_extras {
            bail!("there are no further marks to show");
        }
        self.focus.extras ^= true;
        self.show()
    }

    /// Shows the other side's last turn again, a line of the log at a time.
    pub(super) fn replay(&mut self) -> Result<()> {
        let (first, turn) = self.their_turn();
        let lines: Vec<(String, Vec<Cell>)> = turn
            .into_iter()
            .map(|line| (wording::log_line(self.referee(), line), cells(line)))
            .collect();
        if lines.is_empty() {
            bail!("nobody else has moved yet");
        }
        for (count, (line, cells)) in (first + 1..).zip(&lines) {
            let mut scene = self.referee().scene_after(self.viewer, count)?;
            scene.overlays.retain(|overlay| overlay.tone != Tone::Recent);
            scene.overlays.push(Overlay::new(Tone::Note, "this move", cells.clone()));
            self.draw(&scene, cells.last().copied(), "")?;
            say!("{line}")?;
            let prompt =
                format!("{} of {}; Enter goes on, `q` stops: ", count - first, lines.len());
            if self.input.read(&prompt, None)?.is_none_or(|answer| !answer.is_empty()) {
                break;
            }
        }
        self.show()
    }

    /// The cell that most needs to be seen: a focus on one cell, the viewer's own last move, an alarm, a
    /// loss, or else the front line.
    fn news(&self, scene: &Scene) -> Option<Cell> {
        if let Some((focus, _)) = scene.focus.filter(|(first, last)| first == last) {
            return Some(focus);
        }
        let last = self.referee().log(self.viewer).next_back()?;
        if self.viewer == last.seat.into() && !last.event.reveals {
            return cells(last).pop();
        }
        let mut alarms = scene.overlays.iter().filter(|overlay| overlay.tone == Tone::Alarm);
        let alarm = alarms.find_map(|overlay| overlay.cells.first().copied());
        alarm
            .or_else(|| self.their_turn().1.into_iter().flat_map(removals).last())
            .or_else(|| front(scene, self.viewer))
    }
}

/// Turns a scene to one cell: marks it, shows the marks of what has `tag`, and drops the other notes.
pub(super) fn select(scene: &mut Scene, at: Cell, tag: Option<&str>) {
    (scene.focus, scene.advice, scene.panels) = (Some((at, at)), None, Vec::new());
    scene.overlays.retain(|overlay| overlay.tone != Tone::Recent);
    let zones = scene.zones.iter_mut().map(|zone| &mut zone.of);
    for owner in zones.chain(scene.routes.iter_mut().map(|route| &mut route.of)) {
        owner.take_if(|owner| Some(owner.as_str()) == tag);
    }
}

/// Whether `cell` is drawn, and if it is the focus the cells near it too.
fn is_in_view(scene: &Scene, screen: Screen, cell: Cell) -> bool {
    let window = text::window(scene, screen);
    let room = if scene.focus == Some((cell, cell)) { ELBOW_ROOM } else { 0 };
    let near = (-room..=room).flat_map(|step| [(step, 0), (0, step)]);
    let near = near
        .map(|(x, y)| Cell::new(cell.x.saturating_add(x), cell.y.saturating_add(y), cell.level));
    near.filter(|&near| scene.board.contains(near)).all(|near| window.contains(near))
}

fn filled(footer: &str) -> String {
    footer.lines().fold(String::new(), |all, line| all + &console::fill(line, "  ") + "\n")
}

/// Halfway between the closest two pieces of the viewer and of another side.
fn front(scene: &Scene, viewer: Viewer) -> Option<Cell> {
    let (own, others): (Vec<_>, Vec<_>) =
        scene.tokens.iter().partition(|token| token.side.map(Viewer::Seat) == Some(viewer));
    let pairs = own.iter().flat_map(|one| others.iter().map(|other| (one.at, other.at)));
    let (one, other) =
        pairs.min_by_key(|(one, other)| one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)))?;
    Some(Cell::new(one.x.midpoint(other.x), one.y.midpoint(other.y), 0))
}

pub(super) fn screen(focus: &Focus, footer: usize) -> Screen {
    let mut screen = console::screen();
    screen.height = console::lines().map(|lines| lines.saturating_sub(AROUND + footer));
    (screen.centre, screen.extras) = (focus.centre, focus.extras);
    screen
}

/// The middle of the viewer's pieces and sites.
fn heart(scene: &Scene, viewer: Viewer) -> Option<Cell> {
    let own: Vec<Cell> = scene
        .tokens
        .iter()
        .chain(&scene.sites)
        .filter(|token| token.side.map(Viewer::Seat) == Some(viewer))
        .map(|token| token.at)
        .collect();
    let mean = |part: fn(&Cell) -> i16| {
        own.iter().map(|cell| i64::from(part(cell))).sum::<i64>().checked_div(own.len() as i64)
    };
    Some(Cell::new(mean(|cell| cell.x)? as i16, mean(|cell| cell.y)? as i16, 0))
}

fn cells(line: Logged<'_>) -> Vec<Cell> {
    line.event.effects.iter().flat_map(|effect| effect.cells()).collect()
}
