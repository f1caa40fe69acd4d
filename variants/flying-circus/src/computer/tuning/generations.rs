//! A run of training: self-play, a fit and a match, generation after generation.

use std::fmt;
use std::ops::Range;

use strata_sdk::{Dice, Seed};

use super::folder::{Folder, Games};
use super::games::Played;
use super::matches::{self, Standing};
use super::plan::Plan;
use super::samples::Sample;
use super::workers::Workers;
use super::{fitting, self_play, untrained, weight_files};
use crate::computer::evaluation::Weights;

/// A fit takes the games of this many generations at most, which bounds its memory.
const WINDOW: u32 = 4;
/// Weights that have learned from this many games are fitted as gently as the stock ones.
const MATURE: f32 = 500_000.0;
/// One game in so many is kept out of the fit, to measure it by.
const ASIDE: usize = 20;
/// How many games each thread plays between two reports.
const ROUND: u32 = 50;

/// News of a run.
#[derive(Debug, Clone, Copy)]
pub enum Progress<'a> {
    /// How far a step has come. The next report outdates it.
    Working(fmt::Arguments<'a>),
    /// A result.
    Done(fmt::Arguments<'a>),
}

/// Carries out the `plan`, or what is left of it, and writes the best weights.
pub fn train(plan: &Plan, report: &mut dyn FnMut(Progress<'_>)) -> Result<(), String> {
    let first = if plan.from_stock {
        Weights::stock().clone()
    } else {
        untrained::weights(&mut dice(plan, 0, Purpose::Fit, 0))
    };
    let folder = Folder::open(plan, &first)?;
    let mut best = (0, weight_files::read(&folder.generation(0))?);
    let mut run = Run { plan, folder, workers: Workers(plan.threads), report };
    for number in 1..=plan.generations {
        let standing = match run.folder.standing(number)? {
            Some(standing) => standing,
            None => run.generation(number, &best.1)?,
        };
        let (verdict, holder) = (if standing.is_win() { "accepted" } else { "rejected" }, best.0);
        (run.report)(Progress::Done(format_args!(
            "Generation {number} is {verdict}. Against generation {holder} it scores {standing}."
        )));
        if standing.is_win() {
            best = (number, weight_files::read(&run.folder.generation(number))?);
        }
    }
    let (number, weights) = best;
    if number == 0 {
        return Err("no generation has won its match, so no weights are written".to_owned());
    }
    let standing = run.play_match(0, &weights, Weights::stock());
    weight_files::write(&plan.out, &weights)?;
    (run.report)(Progress::Done(format_args!(
        "Generation {number} is written to {}. Against the stock weights of this build it scores {standing}.",
        plan.out.display()
    )));
    Ok(())
}

/// Keeps the dice of one generation apart.
#[derive(Clone, Copy)]
enum Purpose {
    SelfPlay,
    Fit,
    Match,
}

fn dice(plan: &Plan, generation: u32, purpose: Purpose, game: u32) -> Dice {
    let seed = Seed(plan.seed.into()).of_game(generation.into()).of_game(purpose as u64);
    Dice::new(seed.of_game(game.into()))
}

struct Run<'a> {
    plan: &'a Plan,
    folder: Folder,
    workers: Workers,
    report: &'a mut dyn FnMut(Progress<'_>),
}

impl Run<'_> {
    fn generation(&mut self, number: u32, best: &Weights) -> Result<Standing, String> {
        self.play_games(number, best)?;
        let weights = self.fit(number, best)?;
        let standing = self.play_match(number, &weights, best);
        self.folder.finish(number, &weights, standing)?;
        Ok(standing)
    }

    fn play_games(&mut self, number: u32, weights: &Weights) -> Result<(), String> {
        let (plan, mut games) = (self.plan, self.folder.games(number)?);
        for round in self.rounds(games.text.lines().count() as u32..plan.games.get()) {
            let job =
                |game| self_play::lesson(weights, &mut dice(plan, number, Purpose::SelfPlay, game));
            games
                .append(&self.workers.map(round.clone(), |game| job(game).to_string()).concat())?;
            let (done, all) = (round.end, plan.games);
            (self.report)(Progress::Working(format_args!(
                "Generation {number}: {done} of {all} games"
            )));
        }
        Ok(())
    }

    fn fit(&mut self, number: u32, best: &Weights) -> Result<Weights, String> {
        let (mut samples, mut aside) = (Vec::new(), Vec::new());
        for number in number.saturating_sub(WINDOW) + 1..=number {
            let Games { path, text, .. } = self.folder.games(number)?;
            let games = self
                .workers
                .map(text.lines(), |line| Played::read(line).as_ref().map(Sample::all_of));
            for (line, game) in (1..).zip(games) {
                let game =
                    game.ok_or_else(|| format!("{}: line {line} is not a game", path.display()))?;
                if line % ASIDE == 0 { &mut aside } else { &mut samples }.extend(game);
            }
        }
        let (dice, count) = (&mut dice(self.plan, number, Purpose::Fit, 0), samples.len());
        let played = number as f32 * self.plan.games.get() as f32;
        let maturity = if self.plan.from_stock { 1.0 } else { (played / MATURE).clamp(0.1, 1.0) };
        let weights =
            fitting::fit((best, maturity), &mut samples, (self.workers, dice), |done, all| {
                (self.report)(Progress::Working(format_args!(
                    "Generation {number}: {done} of {all} steps of the fit"
                )));
            });
        let [before, after] = [best, &weights].map(|it| fitting::error(it, &aside, self.workers));
        (self.report)(Progress::Done(format_args!(
            "Generation {number} is fitted to {count} positions. The error on others goes from {before:.5} to {after:.5}."
        )));
        Ok(weights)
    }

    fn play_match(&mut self, number: u32, challenger: &Weights, holder: &Weights) -> Standing {
        let (plan, mut standing) = (self.plan, Standing::default());
        for round in self.rounds(0..plan.pairs.get()) {
            let job = |pair| {
                matches::pair(challenger, holder, &mut dice(plan, number, Purpose::Match, pair))
            };
            self.workers
                .map(round, job)
                .into_iter()
                .flatten()
                .for_each(|result| standing.add(result));
            (self.report)(Progress::Working(format_args!("The match stands at {standing}")));
        }
        standing
    }

    fn rounds(&self, all: Range<u32>) -> impl Iterator<Item = Range<u32>> + use<> {
        let (size, end) = (ROUND.saturating_mul(self.plan.threads.get() as u32), all.end);
        all.step_by(size as usize).map(move |first| first..end.min(first.saturating_add(size)))
    }
}
