//! A game of self-play as a line of text.
//!
//! The line has three parts between semicolons: `levels`, `climb` and the first position; each move
//! as its place among the legal ones and the score that the search gave it; and the result, from 0
//! to 1 for the side that would move next.

use std::fmt;

use strata_sdk::geometry::bits::Portable;

use crate::rules::moves::Move;
use crate::rules::position::Position;
use crate::{Options, notation};

pub(super) struct Played {
    pub(super) turns: Vec<Turn>,
    pub(super) result: f32,
}

pub(super) struct Turn {
    pub(super) position: Position,
    pub(super) chosen: Move,
    pub(super) score: i32,
}

impl Played {
    pub(super) fn read(line: &str) -> Option<Self> {
        let [start, moves, result] = line.split(';').collect::<Vec<_>>().try_into().ok()?;
        let [levels, climb, first] = start.splitn(3, ' ').collect::<Vec<_>>().try_into().ok()?;
        let (levels, climb) = (levels.parse().ok()?, climb.parse().ok()?);
        let options = Options { levels, climb, ..Options::default() }.check().ok()?;
        let mut position = notation::read_position(first, options).ok()?;
        let (mut turns, mut legal) = (Vec::with_capacity(moves.len() / 5), Vec::new());
        for word in moves.split_whitespace() {
            let (place, score) = word.split_once(':')?;
            legal.clear();
            position.mover(Portable).each_move(|chosen| legal.push(chosen));
            let chosen = *legal.get(place.parse::<usize>().ok()?)?;
            turns.push(Turn { position, chosen, score: score.parse().ok()? });
            position.play(Portable, chosen);
        }
        Some(Self { turns, result: result.parse().ok().filter(|it| (0.0..=1.0).contains(it))? })
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Turn { position, .. }) = self.turns.first() else { return Ok(()) };
        let Options { levels, climb, .. } = position.sky.options;
        write!(f, "{levels} {climb} {};", notation::write_position(position))?;
        for Turn { position, chosen, score } in &self.turns {
            let legal = position.mover(Portable).list();
            write!(f, " {}:{score}", legal.iter().take_while(|&other| other != chosen).count())?;
        }
        writeln!(f, ";{}", self.result)
    }
}
