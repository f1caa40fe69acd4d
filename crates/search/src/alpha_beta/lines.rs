//! A player's answer: the best move and, if they are asked for, the best few lines.

use strata_variant::{Choice, Dice, Effort, Instant, Variation, prospect};

use super::deepening::{Searcher, Task};
use super::search::table_key;
use super::{Duel, Limits, MATE, Verdict};

impl<M: Copy + Eq + Send + Sync> Searcher<M> {
    /// As [`Searcher::best_move`], with all that `effort` gives and asks for. Each thread makes a `duel` of
    /// its own.
    pub fn think<D: Duel<Move = M, Position: Sync>>(
        &mut self,
        duel: impl Fn() -> D + Sync,
        (position, earlier): (&D::Position, &[u64]),
        limits: Limits,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<M>> {
        let (mut limits, salt, stop) = (limits.effort(effort), dice.word(), &effort.stop);
        let (mut found, mut passed_over) = (Vec::new(), Vec::new());
        let (wanted, hurries) = (effort.lines.max(1), effort.lines == 0);
        for left in (1..=wanted).rev() {
            // The first line has half of everything. The others gain from its table, and go no deeper.
            let is_first = left == wanted;
            let share = share(limits, if is_first { left.min(2) } else { left } as u32);
            let task = Task {
                position,
                earlier,
                passed_over: &passed_over,
                limits: share,
                stop,
                salt,
                hurries,
            };
            let verdict = self.search_on(effort.threads, &duel, task);
            let Some(verdict) = verdict.filter(|it| is_first || it.depth > 0) else { break };
            let moves = if hurries { Vec::new() } else { self.line(&duel(), position, verdict) };
            limits.nodes = limits.nodes.saturating_sub(verdict.nodes);
            limits.depth = if is_first { verdict.depth.max(1) } else { limits.depth };
            passed_over.push(verdict.best);
            found.push((verdict, moves));
        }

        let (depth, nodes) = (found.first()?.0.depth, found.iter().map(|it| it.0.nodes).sum());
        found.sort_by_key(|(verdict, _)| -verdict.score);
        let mut choice = Choice::new(found[0].0.best).prospect(found[0].0.prospect());
        (choice.depth, choice.nodes) = (Some(depth), Some(nodes));
        choice.lines = found.into_iter().take(effort.lines).map(variation).collect();
        Some(choice)
    }

    /// The move of `verdict`, and what the table has as the best answers, as far as they were searched.
    fn line<D: Duel<Move = M>>(&self, duel: &D, root: &D::Position, verdict: Verdict<M>) -> Vec<M> {
        let (mut moves, mut keys) = (vec![verdict.best], vec![duel.key(root)]);
        let mut position = duel.play(root, verdict.best);
        let longest = verdict.mate().map_or(verdict.depth.into(), i16::unsigned_abs);
        while moves.len() < longest.into() && !duel.is_drawn(&position) {
            let key = duel.key(&position);
            let entry = self.table.get(table_key(duel, &position, key), moves.len());
            let next = entry.and_then(|entry| entry.best);
            let Some(next) =
                next.filter(|&it| !keys.contains(&key) && duel.is_legal(&position, it))
            else {
                break;
            };
            position = duel.play(&position, next);
            keys.push(key);
            moves.push(next);
        }
        moves
    }
}

/// One of so many equal `parts` of what is left.
fn share(limits: Limits, parts: u32) -> Limits {
    let deadline = limits.deadline.map(|end| {
        let now = Instant::now();
        now + end.saturating_duration_since(now) / parts
    });
    Limits { nodes: limits.nodes / u64::from(parts), deadline, ..limits }
}

fn variation<M>((verdict, moves): (Verdict<M>, Vec<M>)) -> Variation<M> {
    let mut line = Variation::new(moves, Some(verdict.prospect()));
    line.mate = verdict.mate();
    line.points = line.mate.is_none().then_some(verdict.score as f32 / 100.0);
    line
}

impl<M> Verdict<M> {
    /// The plies to a forced mate; below 0 if it is the other side's.
    fn mate(&self) -> Option<i16> {
        self.is_mate().then_some((self.score.signum() * (MATE - self.score.abs())) as i16)
    }

    /// The share of a win that the score is worth. Only a mate is worth all or nothing.
    fn prospect(&self) -> f32 {
        let points = self.score as f32 / 100.0;
        if self.is_mate() {
            f32::from(points > 0.0)
        } else {
            prospect(points).clamp(f32::EPSILON, 1.0 - f32::EPSILON)
        }
    }
}
