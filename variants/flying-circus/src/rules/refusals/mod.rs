//! Why a move is not legal. This is the slow path: it follows the rulebook a clause at a time.

mod air;
mod ground;

use strata_sdk::geometry::bits::Square;
use strata_sdk::{Cell, Refusal};

use crate::armies::Man;
use crate::rules::air_cell::AirCell;
use crate::rules::moves::Action;
use crate::rules::position::Position;

/// A move that someone asked for. Both cells are in columns of the board, on any level.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    pub(crate) promotion: Option<Man>,
}

impl Attempt {
    pub(crate) fn is(self, legal: Action) -> bool {
        legal.chosen.cells() == (self.from, self.to) && legal.promotion() == self.promotion
    }
}

/// A refusal, and how near the attempt came to being legal.
struct Objection(Nearness, Refusal);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// The piece never moves that way.
    Impossible,
    /// It does, but something is in the way.
    Hindered,
    /// It could, but for its king.
    Unsafe,
}

fn impossible<T>(rule: &str, cause: impl Into<String>) -> Result<T, Objection> {
    Err(Objection(Nearness::Impossible, Refusal::by_rule(rule, cause)))
}

fn hindered<T>(rule: &str, cause: impl Into<String>) -> Result<T, Objection> {
    Err(Objection(Nearness::Hindered, Refusal::by_rule(rule, cause)))
}

/// Why none of `attempts` is legal. Of several pieces, it speaks of the one that came nearest.
pub(crate) fn explain(position: &Position, attempts: &[Attempt]) -> Refusal {
    let distance = |Attempt { from, to, .. }: &Attempt| {
        (from.x - to.x).abs() + (from.y - to.y).abs() + (from.level - to.level).abs().min(99)
    };
    let objections = attempts.iter().filter_map(|attempt| {
        let Objection(nearness, refusal) = judge(position, *attempt).err()?;
        Some(((nearness, -distance(attempt)), refusal))
    });
    let nearest = objections.max_by_key(|(nearness, _)| *nearness);
    nearest.map_or_else(|| Refusal::new("that move is not legal"), |(_, refusal)| refusal)
}

fn judge(position: &Position, attempt: Attempt) -> Result<Action, Objection> {
    let (from, to) = (locate(position, attempt.from)?, locate(position, attempt.to)?);
    let chosen = match (from.level, to.level) {
        (0, 0) => ground::judge(position, from.square, to.square, attempt.promotion)?,
        (0, _) => return impossible("FC-2", "ground pieces neither fly nor attack aircraft"),
        _ if attempt.promotion.is_some() => return impossible("FC-1", "only a pawn promotes"),
        _ => air::judge(position, from, to)?.into(),
    };
    match danger(position, chosen) {
        Some(cause) => Err(Objection(Nearness::Unsafe, Refusal::by_rule("FC-10", cause))),
        None => Ok(chosen),
    }
}

/// The cell as a square and a level, which here is 0 for the ground.
fn locate(position: &Position, cell: Cell) -> Result<AirCell, Objection> {
    let top = position.sky.top();
    match (Square::under(cell), u8::try_from(cell.level)) {
        (Some(square), Ok(level)) if level <= top => Ok(AirCell { square, level }),
        _ => impossible("FC-2", format!("there is no {cell}: the sky has {top} levels")),
    }
}

/// FC-10: what would give check to the mover's king after the move.
fn danger(position: &Position, chosen: Action) -> Option<String> {
    let us = position.turn;
    let next @ Position { ground, sky, .. } = position.next(chosen);
    let king = ground.king(us);
    let checker = match next.attackers(!us, king, ground.occupied()).first() {
        Some(square) => format!("the {} on {square}", next.kind_at(square)?),
        None if sky.stoop_threats(!us).has(king) => format!("the bomber on {king}^{}", sky.top()),
        None => return None,
    };
    let stays = king == position.ground.king(us) && position.in_check(us);
    let would = if stays { "would still be" } else { "would be" };
    Some(format!("the king on {king} {would} in check from {checker}"))
}

#[cfg(test)]
mod tests {
    use strata_sdk::{Dice, Game, Grid, Seed};

    use super::*;
    use crate::{Army, FlyingCircus, Options};

    /// Two readings of the rules that share little code, compared on every pair of cells.
    #[test]
    fn exactly_the_generated_moves_meet_no_objection() {
        let mut dice = Dice::new(Seed(1));
        let (fide, skies) =
            ([Army::Fide; 2], [(3, 1, 1, 2), (2, 3, 3, 4), (5, 2, 2, 3), (8, 3, 3, 4)]);
        let armies = [[Army::Clobberers, Army::Nutters], [Army::Rookies, Army::Clobberers]];
        let settings =
            skies.map(|sky| (fide, sky)).into_iter().chain(armies.map(|armies| (armies, skies[1])));
        for ([white_army, black_army], (levels, cruise, climb, dive)) in settings {
            let game = FlyingCircus::new(Options {
                white_army,
                black_army,
                levels,
                cruise,
                climb,
                dive,
                ground_only: None,
            })
            .unwrap();
            let cells = || Grid::new(8, 8, 0..=levels.into()).cells();
            let mut position = game.start(&mut dice).position;
            for _ in 0..300 {
                let legal = position.legal();
                let Some(&chosen) = dice.pick(&legal) else { break };
                let scene = crate::display::scene::draw(&position, strata_sdk::Viewer::Spectator);
                let own = scene.tokens.iter().filter(|t| t.side == Some(position.turn.seat()));
                for (from, to) in own.flat_map(|token| cells().map(|to| (token.at, to))) {
                    let promotions =
                        [None, Man::of_letter('Q'), Man::of_letter('K'), Man::of_letter('T')];
                    let tried = if from.level == 0 && to.level == 0 { 4 } else { 1 };
                    for promotion in promotions.into_iter().take(tried) {
                        let attempt = Attempt { from, to, promotion };
                        let generated = legal.iter().copied().find(|&legal| attempt.is(legal));
                        assert_eq!(
                            judge(&position, attempt).ok(),
                            generated,
                            "{from} {to} {position:?}"
                        );
                    }
                }
                position = position.next(chosen);
            }
        }
    }
}
