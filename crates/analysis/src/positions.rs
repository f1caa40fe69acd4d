//! The position at any node. It is replayed from the nearest of the copies that are kept, and never read
//! from a text unless it must be, so that it has the history that a rule on repetition needs.

use std::collections::VecDeque;
use std::sync::Arc;

use strata_referee::make;
use strata_registry::{Error, Play, Setup, Variant};

use crate::tree::{Move, START, Tree};

/// The memory for copies, in bytes. Very large positions may take more, for the fewest copies.
const BUDGET: usize = 32 << 20;
/// The least and the most checkpoints.
const CHECKPOINTS: (usize, usize) = (8, 256);
/// The least number of moves between two checkpoints of a line.
const SPACING: usize = 32;
/// How many copies are kept near the positions that were last looked at.
const NEARBY: usize = 24;

/// Why a position is wanted, which says what to keep for the next request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The next may well be the one before.
    Viewing,
    /// The next lies further along the line.
    Graphing,
}

pub(crate) struct Positions {
    variant: Arc<dyn Variant>,
    setup: Setup,
    /// How many actions came before the start, which the dice go on counting from.
    skipped: u64,
    start: Box<dyn Play>,
    /// About how much memory one copy takes.
    copy_bytes: usize,
    /// A node has a checkpoint if its depth is a multiple of this.
    spacing: usize,
    checkpoints: Copies,
    nearby: Copies,
    graphed: Copies,
}

impl Positions {
    /// `length` is that of the longest line that is expected, and `text_bytes` that of a position's text.
    pub(crate) fn new(
        variant: Arc<dyn Variant>,
        (setup, skipped): (Setup, u64),
        length: usize,
        text_bytes: usize,
    ) -> Result<Self, Error> {
        const STATE_PER_TEXT: usize = 4;
        let start = variant.start(&setup)?;
        let copy_bytes = STATE_PER_TEXT * text_bytes.max(start.position()?.len()).max(1 << 10);
        let checkpoints =
            (BUDGET / copy_bytes).saturating_sub(NEARBY).clamp(CHECKPOINTS.0, CHECKPOINTS.1);
        Ok(Self {
            variant,
            setup,
            skipped,
            start,
            copy_bytes,
            // A quarter of them are left for variations.
            spacing: length.div_ceil(checkpoints - checkpoints / 4).max(SPACING),
            checkpoints: Copies::new(checkpoints),
            nearby: Copies::new(NEARBY),
            graphed: Copies::new(1),
        })
    }

    pub(crate) fn start(&self) -> &dyn Play {
        self.start.as_ref()
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let kept = [&self.checkpoints, &self.nearby, &self.graphed].map(|it| it.kept.len());
        (1 + kept.iter().sum::<usize>()) * self.copy_bytes
    }

    /// The number that picks the dice of an action that follows `depth` others.
    pub(crate) fn number(&self, depth: usize) -> u64 {
        self.skipped + depth as u64
    }

    /// A copy of the position at `node`.
    pub(crate) fn at(
        &mut self,
        tree: &Tree,
        node: usize,
        purpose: Purpose,
    ) -> Result<Box<dyn Play>, Error> {
        let (mut play, mut missing) = (None, Vec::new());
        for (node, made) in tree.back_from(tree.check(node)?) {
            play = self.copy(node, made)?;
            if play.is_some() {
                break;
            }
            missing.push((node, made));
        }
        let mut play = play.map_or_else(|| self.start.fork(), Ok)?;
        for (remaining, &(node, made)) in missing.iter().enumerate().rev() {
            let depth = tree.depth(node);
            make(play.as_mut(), made.seat, &made.action, self.number(depth - 1))?;
            self.pass(node, depth, play.as_ref())?;
            // Copies at doubling distances make a run of steps back cost a few moves each.
            let is_near = remaining == 0 || remaining.is_power_of_two() && remaining < self.spacing;
            match purpose {
                Purpose::Viewing if is_near => self.nearby.keep(node, play.fork()?),
                Purpose::Graphing if remaining == 0 => self.graphed.keep(node, play.fork()?),
                _ => {}
            }
        }
        Ok(play)
    }

    /// Keeps `play` as the position at `node`, which is about to be looked at.
    pub(crate) fn keep(
        &mut self,
        tree: &Tree,
        node: usize,
        play: Box<dyn Play>,
    ) -> Result<(), Error> {
        if node != START {
            self.pass(node, tree.depth(node), play.as_ref())?;
            self.nearby.keep(node, play);
        }
        Ok(())
    }

    fn pass(&mut self, node: usize, depth: usize, play: &dyn Play) -> Result<(), Error> {
        if depth.is_multiple_of(self.spacing) {
            self.checkpoints.keep(node, play.fork()?);
        }
        Ok(())
    }

    /// The position after `made`, if it takes no replay.
    fn copy(&mut self, node: usize, made: &Move) -> Result<Option<Box<dyn Play>>, Error> {
        let all = [&mut self.nearby, &mut self.graphed, &mut self.checkpoints];
        if let Some(play) = all.into_iter().find_map(|copies| copies.get(node)) {
            return play.fork().map(Some);
        }
        let set_up = |text: &String| self.variant.start(&self.setup.clone().position(text.clone()));
        made.leads_to.as_ref().map(set_up).transpose()
    }
}

/// Positions by their nodes. The one that was used longest ago makes way.
struct Copies {
    kept: VecDeque<(usize, Box<dyn Play>)>,
    most: usize,
}

impl Copies {
    fn new(most: usize) -> Self {
        Self { kept: VecDeque::new(), most }
    }

    fn get(&mut self, node: usize) -> Option<&dyn Play> {
        let found = self.kept.remove(self.kept.iter().position(|(other, _)| *other == node)?)?;
        self.kept.push_front(found);
        Some(self.kept[0].1.as_ref())
    }

    fn keep(&mut self, node: usize, play: Box<dyn Play>) {
        self.kept.truncate(self.most - 1);
        self.kept.push_front((node, play));
    }
}
