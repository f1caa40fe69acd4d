//! The act that some cells stand for, or the rule against it. This is the slow path.

use strata_sdk::{Refusal, names};

use super::archery::BOWSHOT;
use super::bridges::DOWN;
use super::{Battle, Square};
use crate::action::{Act, Move};
use crate::board::{LEAPS, Spot};
use crate::men::{Army, Kind, Man};
use crate::reason::{Reason, Ruled, reason};
use crate::terrain::Ground;

impl Battle {
    /// The move, castling or shot by the man on `from` that goes by `rest`.
    pub(crate) fn act_through(&self, from: Spot, rest: &[Spot]) -> Result<Act, Refusal> {
        let man = self.actor(from)?;
        let &[next, ref after @ ..] = rest else {
            return Err(Refusal::new(format!("say where the {} on {from} is to go", man.kind)));
        };
        if man.kind == Kind::Archer
            && after.is_empty()
            && self.man(next).is_some_and(|other| other.side != man.side)
        {
            return self.shot(from, next);
        }
        let is_duke = self.royal(man.side, Army::Duke) == Some(next);
        if is_duke && man.kind == Kind::Axeman {
            self.check_command(next, "FE-44")?;
        }
        let (made, landing) = match after {
            [] if is_duke && man.kind == Kind::Axeman => {
                self.clear_line(from, next, man.kind, from)?;
                return Err(Refusal::by_rule(
                    "FE-15",
                    "to castle, add the cell that the axeman bounces off to",
                ));
            }
            [_, ..] if is_duke && man.kind != Kind::Axeman => {
                return Err(Refusal::by_rule("FE-15", "only an axeman castles with the duke"));
            }
            [to, landing @ ..] if is_duke => {
                (Move { duke: Some(next), ..Move::new(from, *to) }, landing)
            }
            landing => (Move::new(from, next), landing),
        };
        if let Some(mate) = self.man(made.to).filter(|other| other.side == man.side)
            && let Some(name) = self.team_mate(mate)
        {
            let cause = format!("{name}'s {} stands there", mate.kind);
            return Err(Refusal::by_rule("FE-7", cause));
        }
        self.check_move(made, man)?;

        let landings = self.landings(made);
        match (landing, &landings[..]) {
            ([], [] | [_]) => Ok(Act::Move(made)),
            ([chosen], [only]) if chosen == only => Ok(Act::Move(made)),
            ([chosen], _) if landings.contains(chosen) => {
                Ok(Act::Move(Move { landing: Some(*chosen), ..made }))
            }
            (_, []) => Err(Refusal::by_rule("FE-28", "a move cannot bend, even along a path")),
            _ => {
                let choices: Vec<String> = landings
                    .iter()
                    .map(|&at| Act::Move(Move { landing: Some(at), ..made }).to_string())
                    .collect();
                Err(Refusal::by_rule(
                    "FE-34",
                    format!("the bridge falls, and he lands by {}", names::one_of(&choices)),
                ))
            }
        }
    }

    pub(crate) fn shot(&self, from: Spot, to: Spot) -> Result<Act, Refusal> {
        let archer = self.actor(from)?;
        let fault = |text| Refusal::by_rule("FE-13", text);
        if archer.kind != Kind::Archer {
            return Err(fault("only an archer shoots"));
        }
        let target = self
            .man(to)
            .filter(|man| man.side != archer.side)
            .ok_or_else(|| fault("there is no enemy to shoot at"))?;
        let line = from.line_to(to).filter(|&(_, distance)| distance <= BOWSHOT);
        let (way, distance) =
            line.ok_or_else(|| fault("an archer shoots up to three cells, in a straight line"))?;
        if !archer.kind.can_take(target.kind) {
            return Err(Refusal::by_rule("FE-14", "only a rider can take a prince"));
        }
        self.line_of_fire(from, way, distance, archer.side)?;
        Ok(Act::Shot { from, to })
    }

    pub(crate) fn rebuilding(&self, bridge: Spot, men: &[Spot]) -> Result<Act, Refusal> {
        let Square::Gap(possessor) = self.square(bridge) else {
            return Err(Refusal::by_rule(
                "FE-36",
                format!("there is no fallen bridge on {bridge}"),
            ));
        };
        match (men, possessor == self.turn.side) {
            (&[mover, given], true) => {
                let man = self.actor(mover)?;
                self.check_command(given, "FE-44")?;
                let lost = self.actor(given)?;
                let cause = if lost.kind.is_royal() || mover == given {
                    "the man who is given up must be another, and no royal".to_owned()
                } else if self.could_man(bridge, mover, man, given) {
                    return Ok(Act::Rebuild { bridge, mover, given });
                } else {
                    format!("the {} on {mover} has no move onto the bridge", man.kind)
                };
                Err(Refusal::by_rule("FE-37", cause))
            }
            (_, true) => Err(Refusal::by_rule(
                "FE-37",
                "name the bridge, the man who moves onto it, and the man who is given up",
            )),
            (&[first], false) => {
                if let Some((way, 1)) = bridge.line_to(first) {
                    let mut line = bridge.ray(way).take(3).take_while(|&at| self.man(at).is_some());
                    line.try_for_each(|at| self.check_command(at, "FE-44"))?;
                }
                Ok(self.forcing(bridge, first).map(|_| Act::Force { bridge, first })?)
            }
            (_, false) => Err(Refusal::by_rule(
                "FE-38",
                format!(
                    "the bridge is in {possessor}'s possession, so name only the first of three men in a line"
                ),
            )),
        }
    }

    /// The name of the seat that has `man`, who is of the side to act, unless it is the seat to act.
    fn team_mate(&self, man: Man) -> Option<String> {
        let holder = self.teams.holder(man.side, man.army);
        (holder != self.seat()).then(|| self.teams.name(holder))
    }

    /// Refuses by `rule` a man of the side to act who is of another command.
    fn check_command(&self, spot: Spot, rule: &'static str) -> Result<(), Refusal> {
        let is_apart =
            |man: &Man| man.side == self.turn.side && !self.turn.armies.contains(man.army);
        let Some(man) = self.man(spot).filter(is_apart) else { return Ok(()) };
        let whose = match self.team_mate(man) {
            Some(name) => format!("{name}'s"),
            None => format!("of the {} army, which has its own part of the turn", man.army),
        };
        Err(Refusal::by_rule(rule, format!("the {} on {spot} is {whose}", man.kind)))
    }

    fn actor(&self, spot: Spot) -> Result<Man, Refusal> {
        self.check_command(spot, "FE-41")?;
        match self.man(spot) {
            None => Err(Refusal::new(format!("there is no man on {spot}"))),
            Some(man) if man.side != self.turn.side => {
                let name = self.teams.name(self.teams.holder(man.side, man.army));
                Err(Refusal::new(format!("the {} on {spot} is {name}'s", man.kind)))
            }
            Some(man) if man.is_spent => Err(Refusal::by_rule(
                "FE-6",
                format!("the {} on {spot} is spent until your next turn", man.kind),
            )),
            Some(man) => Ok(man),
        }
    }

    fn check_move(&self, Move { from, duke, to, .. }: Move, man: Man) -> Ruled {
        if let Some(duke) = duke {
            self.clear_line(from, duke, man.kind, from)?;
            self.may_castle(from, duke, to)?;
            self.clear_line(duke, to, man.kind, from)?;
        } else if man.kind == Kind::Squire {
            let leap = LEAPS.into_iter().find(|&(first, second)| from + first + second == to);
            self.leap(from, leap.ok_or(pace(man.kind))?)?;
        } else if let Err(reason) = self.clear_line(from, to, man.kind, from) {
            let is_golden = |is_open: &dyn Fn(Spot) -> bool| {
                self.golden_walk(from, is_open).any(|spot| spot == to)
            };
            return match man.kind {
                _ if !is_golden(&|_| true) => Err(reason),
                Kind::King if is_golden(&|spot| self.is_free(spot)) => Ok(()),
                Kind::King => Err(reason!(
                    "FE-29",
                    "along a golden path the king takes nobody, and anything in the way blocks him"
                )),
                _ if from.line_to(to).is_none() => {
                    Err(reason!("FE-29", "only the king follows a golden path round its bends"))
                }
                _ => Err(reason),
            };
        }
        self.may_end_on(man, to)
    }

    /// Whether a straight move gets as far as `to`, with nobody on `vacated`.
    fn clear_line(&self, from: Spot, to: Spot, kind: Kind, vacated: Spot) -> Ruled {
        let Some((way, steps)) = from.line_to(to) else {
            let is_along_path = self
                .map
                .paths
                .iter()
                .any(|path| path.spots.contains(&from) && path.spots.contains(&to));
            return Err(if from == to {
                reason!("FE-7", "a move goes to another cell")
            } else if is_along_path {
                reason!("FE-28", "a move cannot bend, even along a path")
            } else {
                reason!("FE-7", "a move is a straight line")
            });
        };
        if steps > kind.range(way) {
            return Err(pace(kind));
        }
        let (run, stop) = self.terrain.trace(from, way, kind.gait());
        for spot in from.ray(way).take(run.min(steps - 1).into()).filter(|&spot| spot != vacated) {
            match self.square(spot) {
                Square::Empty => {}
                Square::Gap(_) => return Err(DOWN),
                Square::Man(_) if self.terrain.plot(spot).ground == Ground::Bridge => {
                    return Err(reason!("FE-33", "only a squire passes over the man on a bridge"));
                }
                Square::Man(_) => return Err(reason!("FE-7", "a man stands in the way")),
            }
        }
        if steps > run { Err(stop.reason()) } else { Ok(()) }
    }
}

/// How a man of this kind moves.
fn pace(kind: Kind) -> &'static Reason {
    match kind {
        Kind::Axeman => {
            reason!("FE-11", "an axeman goes up to twelve cells diagonally, or one orthogonally")
        }
        Kind::Pikeman => {
            reason!("FE-11", "a pikeman goes up to twelve cells orthogonally, or one diagonally")
        }
        Kind::Squire => {
            reason!("FE-12", "a squire goes one cell orthogonally and then one diagonally outward")
        }
        Kind::Archer => reason!("FE-13", "an archer goes three cells at most"),
        // No line is too long for a rider.
        _ => reason!("FE-10", "a king goes two cells at most"),
    }
}
