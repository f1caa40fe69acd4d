//! The search itself.

use std::time::Instant;

use strata_variant::Dice;

use super::ordering::{Candidate, Ordering, take_best};
use super::table::{Bound, Entry, Table, WON};
use super::{Duel, Limits, MATE, Verdict};

const MOST_PLIES: usize = 120;
/// Iterations up to this depth prune nothing and ignore the budget of nodes.
const EXACT_DEPTH: u8 = 3;

/// The best move in `position`, or `None` if it has no move.
///
/// `earlier` holds the keys of the positions before this one, oldest first, as far back as one
/// could be repeated. The `dice` decide how [`Limits::blur`] falls.
pub fn best_move<D: Duel>(
    duel: &D,
    position: &D::Position,
    earlier: &[u64],
    limits: Limits,
    dice: &mut Dice,
) -> Option<Verdict<D::Move>> {
    /// Only sizes the table for a search against the clock.
    const NODES_PER_MILLISECOND: u64 = 2_000;
    let mut moves = Vec::new();
    duel.moves(position, &mut moves);
    let mut verdict = Verdict { best: *moves.first()?, score: 0, depth: 0, nodes: 0 };
    let forced = moves.len() == 1;
    let nodes = limits.deadline.map_or(limits.nodes, |end| {
        let left = end.saturating_duration_since(Instant::now());
        (left.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND)
    });
    let mut search = Search {
        duel,
        limits,
        salt: dice.word(),
        table: Table::new(nodes),
        ordering: Ordering::new(MOST_PLIES),
        line: earlier.to_vec(),
        root: earlier.len(),
        moves,
        candidates: Vec::new(),
        iteration: 0,
        nodes: 0,
        best: None,
    };
    for depth in 1..=limits.depth.min(MOST_PLIES as u8 / 2) {
        search.iteration = depth;
        let finished = search.search(position, depth.into(), -MATE, MATE, true);
        // A move that took the lead in an unfinished iteration has beaten the last one's best.
        if let Some((best, score)) = search.best {
            verdict = Verdict { best, score, ..verdict };
        }
        let Ok(score) = finished else { break };
        verdict.depth = depth;
        if forced || MATE - score.abs() <= depth.into() {
            break;
        }
    }
    Some(Verdict { nodes: search.nodes, ..verdict })
}

/// The budget ran out. The search is not used again, so nothing is tidied on the way up.
struct Spent;

type Score = Result<i32, Spent>;

struct Search<'a, D: Duel> {
    duel: &'a D,
    limits: Limits,
    salt: u64,
    table: Table<D::Move>,
    ordering: Ordering<D>,
    /// The keys of the positions that led here: the game's, and from `root` on the search's.
    line: Vec<u64>,
    root: usize,
    moves: Vec<D::Move>,
    /// The candidates of every ply under way, one ply after another.
    candidates: Vec<Candidate<D::Move>>,
    iteration: u8,
    nodes: u64,
    /// The best move at the root so far, and its score.
    best: Option<(D::Move, i32)>,
}

/// What stays the same while the moves of one position are tried.
struct Node<'a, D: Duel> {
    position: &'a D::Position,
    depth: i32,
    beta: i32,
    /// The evaluation, if unpromising moves may be skipped or searched less deeply.
    standing: Option<i32>,
}

impl<D: Duel> Search<'_, D> {
    fn search(
        &mut self,
        position: &D::Position,
        depth: i32,
        alpha: i32,
        beta: i32,
        may_pass: bool,
    ) -> Score {
        let (key, ply) = (self.duel.key(position), self.ply());
        if ply > 0 && (self.duel.is_drawn(position) || self.repeats(position, key)) {
            self.count_node()?;
            return Ok(0);
        }
        let in_check = self.duel.in_check(position);
        let depth = depth + i32::from(in_check && ply < 2 * usize::from(self.iteration));
        if depth <= 0 || ply + 1 >= MOST_PLIES {
            return self.quiesce(position, ply, alpha, beta);
        }
        self.count_node()?;

        let on_main_line = beta - alpha > 1;
        let entry = self.table.get(key, ply);
        if !on_main_line && let Some(score) = entry.and_then(|e| e.settles(depth, alpha, beta)) {
            return Ok(score);
        }
        let may_prune = self.iteration > EXACT_DEPTH && !in_check && ply > 0;
        let standing = may_prune.then(|| self.evaluate(position));
        let node = Node { position, depth, beta, standing };

        self.line.push(key);
        if !on_main_line && let Some(score) = self.too_good(&node, may_pass)? {
            self.line.pop();
            return Ok(score);
        }
        let remembered =
            if ply == 0 { self.best.map(|(best, _)| best) } else { entry.and_then(|e| e.best) };
        let first = self.list(position, ply, remembered, D::moves);
        let found = self.try_moves(&node, first, alpha)?;
        self.candidates.truncate(first);
        self.line.pop();

        let Some((best, score)) = found else {
            return Ok(if in_check { ply as i32 - MATE } else { 0 });
        };
        let (best, bound) = match score {
            _ if score >= beta => (Some(best), Bound::AtLeast),
            _ if score > alpha => (Some(best), Bound::Exact),
            _ => (remembered, Bound::AtMost),
        };
        self.table.put(key, ply, Entry { best, score: score as i16, depth: depth as u8, bound });
        Ok(score)
    }

    /// A score of `beta` or more, if the side to move is so far ahead that it need not even move.
    fn too_good(&mut self, node: &Node<'_, D>, may_pass: bool) -> Result<Option<i32>, Spent> {
        let Node { position, depth, beta, standing } = *node;
        let Some(standing) = standing.filter(|&score| score >= beta && beta.abs() < WON) else {
            return Ok(None);
        };
        if depth <= 5 && standing - 90 * depth >= beta {
            return Ok(Some(standing));
        }
        let passed = if may_pass && depth >= 2 { self.duel.pass(position) } else { None };
        let Some(passed) = passed else { return Ok(None) };
        let score = -self.search(&passed, depth - 4 - depth / 4, -beta, 1 - beta, false)?;
        Ok((score >= beta).then_some(score.min(WON)))
    }

    /// The best of the candidates from `first` on, and its score.
    fn try_moves(
        &mut self,
        node: &Node<'_, D>,
        first: usize,
        mut alpha: i32,
    ) -> Result<Option<(D::Move, i32)>, Spent> {
        let Node { position, depth, beta, standing } = *node;
        let ply = self.ply() - 1;
        let mut best: Option<(D::Move, i32)> = None;
        for index in first..self.candidates.len() {
            let candidate = take_best(&mut self.candidates[index..]);
            let tried = (index - first) as i32;
            let next = self.duel.play(position, candidate.chosen);
            let unpromising = self.iteration > EXACT_DEPTH
                && candidate.is_ordinary()
                && best.is_some_and(|(_, score)| score > -WON)
                && !self.duel.in_check(&next);
            let hopeless = standing.is_some_and(|standing| {
                tried > 8 + 3 * depth * depth
                    || candidate.gain.is_none() && standing + 60 + 110 * depth <= alpha
            });
            if unpromising && hopeless && depth <= 4 {
                continue;
            }

            // After the first move, a narrow and shallow search is enough to show that one is worse.
            let mut score = alpha + 1;
            if unpromising && depth >= 3 && tried >= 3 {
                let less = 1 + (depth.ilog2() * tried.ilog2() / 4) as i32;
                score = -self.search(&next, (depth - 1 - less).max(1), -alpha - 1, -alpha, true)?;
            }
            if score > alpha && tried > 0 {
                score = -self.search(&next, depth - 1, -alpha - 1, -alpha, true)?;
            }
            if tried == 0 || (score > alpha && score < beta) {
                score = -self.search(&next, depth - 1, -beta, -alpha, true)?;
            }

            if best.is_none_or(|(_, most)| score > most) {
                best = Some((candidate.chosen, score));
                if ply == 0 {
                    self.best = best;
                }
            }
            if score >= beta {
                let tried = &self.candidates[first..=index];
                self.ordering.learn(self.duel, position, tried, depth, ply);
                break;
            }
            alpha = alpha.max(score);
        }
        Ok(best)
    }

    /// Follows captures, and every way out of check, until the evaluation can be trusted.
    fn quiesce(&mut self, position: &D::Position, ply: usize, mut alpha: i32, beta: i32) -> Score {
        self.count_node()?;
        if ply + 1 >= MOST_PLIES {
            return Ok(self.evaluate(position));
        }
        let in_check = self.duel.in_check(position);
        let standing = if in_check { ply as i32 - MATE } else { self.evaluate(position) };
        if standing >= beta {
            return Ok(standing);
        }
        let first = self.list(position, ply, None, if in_check { D::moves } else { D::captures });
        let mut best = standing;
        for index in first..self.candidates.len() {
            alpha = alpha.max(best);
            let candidate = take_best(&mut self.candidates[index..]);
            let futile = candidate.gain.is_none_or(|gain| gain < 0);
            if best >= beta || futile && best > -WON {
                break;
            }
            let next = self.duel.play(position, candidate.chosen);
            best = best.max(-self.quiesce(&next, ply + 1, -beta, -alpha)?);
        }
        self.candidates.truncate(first);
        Ok(best)
    }

    /// Adds what `generate` finds to the candidates, and returns where they start.
    fn list(
        &mut self,
        position: &D::Position,
        ply: usize,
        remembered: Option<D::Move>,
        generate: fn(&D, &D::Position, &mut Vec<D::Move>),
    ) -> usize {
        let first = self.candidates.len();
        self.moves.clear();
        generate(self.duel, position, &mut self.moves);
        let rank = |&chosen| self.ordering.rank(self.duel, position, chosen, remembered, ply);
        self.candidates.extend(self.moves.iter().map(rank));
        first
    }

    fn evaluate(&self, position: &D::Position) -> i32 {
        let blur = u64::from(self.limits.blur);
        // The error follows from the position, so that the table stays consistent.
        let hash = (self.duel.key(position) ^ self.salt).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let error = ((hash * (2 * blur + 1)) >> 32) as i32 - blur as i32;
        (self.duel.evaluate(position) + error).clamp(1 - WON, WON - 1)
    }

    /// A position that the search itself has passed through counts as drawn at once: if coming back
    /// is best once, it is best twice.
    fn repeats(&self, position: &D::Position, key: u64) -> bool {
        let back = self.line.iter().enumerate().rev().take(self.duel.reversible_plies(position));
        let mut same = back.filter(|&(_, &earlier)| earlier == key);
        same.next().is_some_and(|(index, _)| index >= self.root || same.next().is_some())
    }

    fn ply(&self) -> usize {
        self.line.len() - self.root
    }

    fn count_node(&mut self) -> Result<(), Spent> {
        /// A contrived position can have more captures than could ever be followed.
        const OVERRUN: u64 = 20_000_000;
        self.nodes += 1;
        let spent = match self.limits.deadline {
            Some(end) => self.nodes.is_multiple_of(1024) && Instant::now() >= end,
            None if self.iteration > EXACT_DEPTH => self.nodes > self.limits.nodes,
            None => self.nodes > self.limits.nodes.max(OVERRUN),
        };
        if spent { Err(Spent) } else { Ok(()) }
    }
}
