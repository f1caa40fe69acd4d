//! The random games of a survey, and what is counted in them.

use strata_geometry::Cell;
use strata_variant::{
    Dice, Features, Game, Knowledge, Log, Outcome, Pick, Scene, Seat, Seating, Seed, Status,
};

use crate::cost::Costs;
use crate::placement::{Bearing, Layout, pieces};

/// A random game is given up after this many actions.
const LONGEST: u64 = 300;
/// No survey has fewer.
const FEWEST: u64 = 4;
/// The actions are traced to their pieces at one position in this many. It is odd, so that both of two seats are.
const TRACED: u64 = 5;
/// Of more actions than this, only some are.
const MOST_TRACED: usize = 200;

/// What the tokens of one name were seen to do.
#[derive(Debug, Default)]
pub(super) struct Habits {
    pub(super) name: String,
    /// How often a seat had fewer than at the position before.
    pub(super) losses: u32,
    /// The most that one seat had at once.
    most: u32,
    /// Their number at the traced positions, and the actions that they had there.
    traced: u32,
    actions: u32,
    /// How many of those led towards the rivals, and away.
    forward: u32,
    backward: u32,
}

impl Habits {
    pub(super) fn is_mobile(&self) -> bool {
        self.actions > 0
    }

    pub(super) fn is_leader(&self) -> bool {
        self.most == 1 && self.losses == 0
    }

    pub(super) fn only_advances(&self) -> bool {
        self.backward == 0 && 2 * self.forward > self.actions
    }

    pub(super) fn actions_each(&self) -> f32 {
        (self.actions + 1) as f32 / (self.traced + 1) as f32
    }
}

#[expect(clippy::struct_excessive_bools, reason = "each says something of its own")]
pub(super) struct Samples {
    pub(super) has_evaluation: bool,
    pub(super) has_features: bool,
    pub(super) uses_scene: bool,
    pub(super) layout: Layout,
    pub(super) bearings: Vec<Bearing>,
    pub(super) kinds: Vec<Habits>,
    seating: Seating,
    has_dice: bool,
    has_crowds: bool,
    positions: u64,
    /// How often the seat to act changed.
    changes: u64,
    /// Sums over the positions.
    listed: u64,
    drawn: u64,
    /// The length of the opening position's text.
    text: u64,
    /// How many games had a winner, and how many were drawn or given up.
    decided: u32,
    undecided: u32,
    /// For each game with a winner, by how many tokens it led on average.
    leads: Vec<f32>,
}

impl Samples {
    /// Plays until `work` nanoseconds are spent, by [`Costs`].
    pub(super) fn take<G: Game>(game: &G, work: u64) -> Self {
        let mut dice = Dice::new(Seed(0));
        let mut samples = Self::new(game, &game.start(&mut dice.clone()));
        let mut left = Some(work);
        while let Some(work) = left {
            left = samples.play(game, &mut dice, work);
        }
        samples
    }

    fn new<G: Game>(game: &G, start: &G::State) -> Self {
        let (seating, mut features) = (game.seating(), Features::default());
        game.features(start, Seat::FIRST, &mut features);
        let scenes: Vec<_> = seating.seats().map(|seat| scene_of(game, start, seat)).collect();
        let layout = Layout::new(scenes[0].board);
        let cells = |seat: Seat| {
            pieces(&scenes[seat])
                .filter(move |token| token.side == Some(seat))
                .map(|token| token.at)
        };
        let bearing = |seat| {
            let rivals = (seating.all() - seating.allies(seat)).iter().flat_map(cells);
            Some(Bearing::between(layout.mean(cells(seat))?, layout.mean(rivals)?))
        };
        Self {
            has_evaluation: game.evaluate(start, Seat::FIRST).is_some(),
            has_features: !features.all().is_empty(),
            uses_scene: !features.is_complete(),
            layout,
            bearings: seating.seats().map(|seat| bearing(seat).unwrap_or_default()).collect(),
            kinds: Vec::new(),
            has_dice: false,
            has_crowds: false,
            positions: 0,
            changes: 0,
            listed: 0,
            drawn: 0,
            text: game.write_position(start).len() as u64,
            decided: 0,
            undecided: 0,
            leads: Vec::new(),
            seating,
        }
    }

    /// Plays one game, and returns the work that is left for others.
    fn play<G: Game>(&mut self, game: &G, dice: &mut Dice, mut work: u64) -> Option<u64> {
        let (mut state, mut actions, mut last) = (game.start(dice), Vec::new(), None);
        // For each seat, its tokens of each kind at its last turn, and all its tokens summed over its turns.
        let mut counts = vec![Vec::new(); self.seating.count()];
        let mut sums = vec![(0, 0); self.seating.count()];
        for made in 0..LONGEST {
            let seats = match game.status(&state) {
                Status::Over(_) if made == 0 => return None,
                Status::Over(outcome) => {
                    self.note_outcome(&outcome, &sums);
                    return Some(work);
                }
                Status::ToAct(seats) => seats,
            };
            let seat = seats.first()?;
            let view = G::Knowledge::view(game, &state, seat.into());
            actions.clear();
            game.actions(&view, seat, &mut actions);
            let scene = game.scene(&view, seat.into());
            let own = self.count(&scene, seat, &mut counts[seat]);
            sums[seat] = (sums[seat].0 + own, sums[seat].1 + 1);
            if self.positions.is_multiple_of(TRACED) {
                let some = actions.iter().step_by(actions.len().div_ceil(MOST_TRACED).max(1));
                self.trace(&scene, seat, some.map(|action| game.picks(&view, action)));
            }
            drop(view);
            self.has_crowds |= seats.count() > 1;
            self.changes += u64::from(last.replace(seat) != Some(seat));
            (self.positions, self.listed) =
                (self.positions + 1, self.listed + actions.len() as u64);
            self.drawn += pieces(&scene).count() as u64;

            let action = dice.pick(&actions)?;
            let rolls = dice.rolls();
            game.apply(&mut state, seat, action, dice, &mut Log::silent());
            self.has_dice |= dice.rolls() > rolls;
            let costs = self.costs();
            work = work.saturating_sub(2 * costs.step + costs.evaluation);
            if work == 0 && self.positions >= FEWEST {
                return None;
            }
        }
        self.undecided += 1;
        Some(work)
    }

    /// Counts the tokens of `seat`, which had so many of each kind `before`.
    fn count(&mut self, scene: &Scene, seat: Seat, before: &mut Vec<u32>) -> u32 {
        let mut now = vec![0; self.kinds.len()];
        for token in pieces(scene).filter(|token| token.side == Some(seat)) {
            let kind = self.kind(&token.name);
            now.resize(self.kinds.len(), 0);
            now[kind] += 1;
        }
        before.resize(now.len(), 0);
        for ((kind, &now), &before) in self.kinds.iter_mut().zip(&now).zip(&*before) {
            kind.losses += u32::from(now < before);
            kind.most = kind.most.max(now);
        }
        *before = now;
        before.iter().sum()
    }

    /// Credits each action to the piece that is picked first for it.
    fn trace(&mut self, scene: &Scene, seat: Seat, actions: impl Iterator<Item = Vec<Pick>>) {
        let own = pieces(scene).filter(|token| token.side == Some(seat));
        let own: Vec<(Cell, usize)> = own.map(|token| (token.at, self.kind(&token.name))).collect();
        for &(_, kind) in &own {
            self.kinds[kind].traced += 1;
        }
        for mut picks in actions {
            Pick::locate_in(&mut picks, scene);
            let mut cells = picks.iter().filter_map(|pick| pick.cell);
            let Some(from) = cells.next() else { continue };
            let Some(&(_, kind)) = own.iter().rfind(|&&(at, _)| at == from) else { continue };
            let advance = |cell| self.bearings[seat].advance(self.layout.point(cell));
            let gain = cells.next_back().map_or(0.0, |to| advance(to) - advance(from));
            let kind = &mut self.kinds[kind];
            kind.actions += 1;
            kind.forward += u32::from(gain > 0.03);
            kind.backward += u32::from(gain < -0.03);
        }
    }

    fn kind(&mut self, name: &str) -> usize {
        self.kinds.iter().position(|kind| kind.name == name).unwrap_or_else(|| {
            self.kinds.push(Habits { name: name.to_owned(), ..Habits::default() });
            self.kinds.len() - 1
        })
    }

    fn note_outcome(&mut self, outcome: &Outcome, sums: &[(u32, u32)]) {
        let Some(winner) = outcome.winner else { return self.undecided += 1 };
        let mean = |&(tokens, turns): &(u32, u32)| tokens as f32 / turns.max(1) as f32;
        self.decided += 1;
        self.leads
            .push(mean(&sums[winner]) - sums.iter().map(mean).sum::<f32>() / sums.len() as f32);
    }

    pub(super) fn costs(&self) -> Costs {
        let positions = self.positions.max(1);
        let scenes = if self.uses_scene { self.drawn / positions } else { 0 };
        Costs::new(self.listed / positions, scenes, self.text)
    }

    pub(super) fn is_strict_duel(&self) -> bool {
        /// With more actions than this to a turn, alpha-beta would seldom see the reply.
        const LONG_TURN: u64 = 4;
        self.seating.sides(self.seating.all()) == 2
            && !self.has_dice
            && !self.has_crowds
            && self.positions <= LONG_TURN * self.changes
    }

    pub(super) fn has_long_turns(&self) -> bool {
        self.positions > self.changes
    }

    pub(super) fn playouts_end(&self) -> bool {
        self.decided > self.undecided
    }

    /// Whether the winners had fewer tokens, by three standard errors or more.
    pub(super) fn losing_pays(&self) -> bool {
        let sum: f32 = self.leads.iter().sum();
        sum < 0.0 && sum * sum > 9.0 * self.leads.iter().map(|lead| lead * lead).sum::<f32>()
    }
}

fn scene_of<G: Game>(game: &G, state: &G::State, seat: Seat) -> Scene {
    game.scene(&G::Knowledge::view(game, state, seat.into()), seat.into())
}
