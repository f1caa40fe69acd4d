//! The computer's opinion of a position: its best lines, and how each seat stands. It thinks on a copy,
//! so the analysis is free meanwhile, and from one seat's view at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;
use strata_registry::{Applied, Error, Play, Suggestion, Thinking};
use strata_variant::{Level, Refusal, Seat, Seating, Seats, Status};

use crate::analysis::Analysis;
use crate::positions::Purpose;
use crate::tree::{Move, MoveView};

/// How long a search takes at each effort, in milliseconds.
const EFFORTS: [u32; 4] = [100, 400, 1_500, 4_000];
const LINES: u8 = 3;
/// The most moves of a line.
const LINE_LENGTH: usize = 12;
/// The most points of the graph in one request.
const POINTS: usize = 8;
/// The share of the work of `hard` that one point gets.
const POINT_WORK: f32 = 0.02;

/// A seat that is to act at a node, and how hard to think for it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LinesRequest {
    node: usize,
    seat: String,
    #[serde(default)]
    effort: usize,
    /// Whether it is for the graph, and so is not to replace the search for the position on the board.
    #[serde(default)]
    pub background: bool,
}

/// The computer's best lines.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Advice {
    /// The best first.
    lines: Vec<BestLine>,
    /// How many actions it looked ahead, if it says.
    depth: Option<u8>,
    /// Whether there is a greater effort to ask for.
    deeper: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
struct BestLine {
    moves: Vec<LineMove>,
    /// The share of a win that the seat expects.
    prospect: Option<f32>,
    /// The seat's lead, in pawns.
    points: Option<f32>,
    /// The actions until a forced win; below 0 for a loss.
    mate: Option<i16>,
}

#[derive(Debug, Serialize, JsonSchema)]
struct LineMove {
    #[serde(flatten)]
    made: MoveView,
    /// What a player points at to make it.
    cells: Vec<Cell>,
}

/// The nodes whose points of the graph are wanted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GraphRequest {
    nodes: Vec<usize>,
}

/// The share of a win that each seat expects at a node, by what it knows. It is null where the game does not say.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "GraphPoint")]
pub struct Point {
    node: usize,
    prospects: Vec<Option<f32>>,
}

/// A search that is ready to run.
pub struct Search {
    play: Box<dyn Play>,
    seating: Seating,
    seat: Seat,
    effort: usize,
    /// It picks the dice of the next action.
    number: u64,
}

/// A point of the graph that is ready to be worked out.
pub struct Judge {
    node: usize,
    play: Box<dyn Play>,
    seating: Seating,
    has_secrets: bool,
    thinking: Thinking,
}

impl Analysis {
    /// A search for the best lines at a node.
    pub fn search(&mut self, request: &LinesRequest) -> Result<Search, Error> {
        let LinesRequest { node, effort, .. } = *request;
        if effort >= EFFORTS.len() {
            let cause = format!("`effort` is from 0 to {}", EFFORTS.len() - 1);
            return Err(Refusal::new(cause).into());
        }
        let (seat, play) = (self.seat(&request.seat)?, self.play_at(node)?);
        let number = self.positions.number(self.tree.depth(node));
        Ok(Search { play, seating: self.seating.clone(), seat, effort, number })
    }

    /// A judge for each of the first few nodes. The client asks again for the rest.
    pub fn judges(&mut self, request: &GraphRequest) -> Result<Vec<Judge>, Error> {
        let (variant, options) = (&self.selection.variant, &self.selection.options);
        let (has_secrets, pace) = (variant.description().secrets, variant.pace(options));
        let judge = |&node: &usize| {
            let play = self.positions.at(&self.tree, node, Purpose::Graphing)?;
            let mut thinking = Thinking::new(Level::Hard, self.tree.depth(node) as u64, None);
            (thinking.work, thinking.pace) = (Some(POINT_WORK), Some(pace));
            Ok(Judge { node, play, seating: self.seating.clone(), has_secrets, thinking })
        };
        request.nodes.iter().take(POINTS).map(judge).collect()
    }
}

impl Search {
    /// Thinks for the time of its effort, or until `stop` is set.
    pub fn run(mut self, stop: &Arc<AtomicBool>) -> Result<Advice, Error> {
        let mut thinking = Thinking::new(Level::Hard, self.number, Some(EFFORTS[self.effort]));
        thinking.lines = Some(LINES);
        self.play.stop_on(Arc::clone(stop));
        let Suggestion { text, prospect, lines, depth, .. } =
            self.play.suggest(self.seat, &thinking)?;
        let mut best = Vec::new();
        for line in lines.iter().take(LINES.into()) {
            let moves = self.follow(&line.actions)?;
            best.push(BestLine {
                moves,
                prospect: line.prospect,
                points: line.points,
                mate: line.mate,
            });
        }
        best.retain(|line| !line.moves.is_empty());
        // A player that gives one action may have planned its whole turn.
        if best.iter().map(|line| line.moves.len()).sum::<usize>() <= 1 {
            let (points, mate) = best.pop().map_or((None, None), |line| (line.points, line.mate));
            let prospect = prospect
                .map_or_else(|| self.play.prospect(self.seat, &thinking), |it| Ok(Some(it)))?;
            best.push(BestLine { moves: self.finish_turn(text, stop)?, prospect, points, mate });
        }
        Ok(Advice { lines: best, depth, deeper: self.effort + 1 < EFFORTS.len() })
    }

    /// The moves of a line, as far as they can be made here. A player that guessed at secrets may have
    /// foreseen others.
    fn follow(&self, actions: &[String]) -> Result<Vec<LineMove>, Error> {
        let (mut play, mut seat, mut moves) = (self.play.fork()?, self.seat, Vec::new());
        for (number, action) in (self.number..).zip(actions).take(LINE_LENGTH) {
            let to_act = play.status()?.0.seats();
            seat = if to_act.contains(seat) { seat } else { to_act.first().unwrap_or(seat) };
            let (made, is_last) =
                match try_out(play.as_mut(), &self.seating, (seat, action), number) {
                    Err(Error::Refused(_)) => break,
                    other => other?,
                };
            moves.push(made);
            if is_last {
                break;
            }
        }
        Ok(moves)
    }

    /// `action`, and those that the player goes on with in the same turn. They share a search's time.
    fn finish_turn(
        &mut self,
        mut action: String,
        stop: &AtomicBool,
    ) -> Result<Vec<LineMove>, Error> {
        let (play, seat, mut moves) = (self.play.as_mut(), self.seat, Vec::new());
        let (turn, millis) = (play.status()?.1, EFFORTS[self.effort] / LINE_LENGTH as u32);
        for number in self.number.. {
            let (made, is_last) = try_out(play, &self.seating, (seat, &action), number)?;
            moves.push(made);
            let (status, now) = play.status()?;
            let goes_on = !is_last && now == turn && status.seats().contains(seat);
            if !goes_on || moves.len() == LINE_LENGTH || stop.load(Ordering::Relaxed) {
                break;
            }
            action =
                play.suggest(seat, &Thinking::new(Level::Hard, number + 1, Some(millis)))?.text;
        }
        Ok(moves)
    }
}

/// Makes an action of a line. Also says whether it ends the line, as what follows would depend on dice
/// or on a secret.
fn try_out(
    play: &mut dyn Play,
    seating: &Seating,
    (seat, action): (Seat, &str),
    number: u64,
) -> Result<(LineMove, bool), Error> {
    let (turn, reading) = (play.status()?.1, play.read(seat, action)?);
    let Applied { text: action, events, rolled, revealed, .. } =
        play.apply(seat, action, number)?;
    let is_last = rolled || revealed;
    let mut made = Move { seat, action, turn, events, leads_to: None }.view(seating);
    if is_last {
        // The log would tell how it turned out.
        made.name = reading.name;
    }
    let cells = reading.picks.iter().filter_map(|pick| pick.cell).collect();
    Ok((LineMove { made, cells }, is_last))
}

impl Judge {
    /// How each seat stands.
    pub fn run(self) -> Result<Point, Error> {
        let (node, seating) = (self.node, &self.seating);
        if let (Status::Over(outcome), _) = self.play.status()? {
            return Ok(Point {
                node,
                prospects: seating.scores(&outcome).into_iter().map(Some).collect(),
            });
        }
        let sides: Vec<Seats> = seating.each_side().collect();
        let mut prospects = vec![None; seating.count()];
        for (index, side) in sides.iter().enumerate() {
            let prospect = match side.first() {
                // What one of two sides gains the other loses, if they see alike.
                Some(_) if index == 1 && sides.len() == 2 && !self.has_secrets => {
                    prospects[Seat::FIRST.index()].map(|first: f32| 1.0 - first)
                }
                Some(seat) => self.play.prospect(seat, &self.thinking)?,
                None => None,
            };
            for seat in side.iter() {
                prospects[seat.index()] = prospect;
            }
        }
        Ok(Point { node, prospects })
    }
}
