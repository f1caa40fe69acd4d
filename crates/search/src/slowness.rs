//! How far a game's reckoned costs are off on this machine.

use std::hint::black_box;
use std::time::Duration;

use strata_variant::{Dice, Game, Instant, Knowledge, Log, Seed, Weights};

use crate::evaluation::{Evaluator, Mobility};
use crate::{Search, Survey};

/// How many times as long as is reckoned `game` takes here. It takes a tenth of a second at most, unless one
/// action takes longer.
pub fn slowness<G: Game>(game: &G) -> f32 {
    const LONGEST: Duration = Duration::from_millis(100);
    const MOST_POSITIONS: u32 = 200;
    let (began, survey) = (Instant::now(), Survey::glance(game));
    let (search, mut dice) = (survey.search, Dice::new(Seed(0)));
    let reckoned = survey.costs.position(search);
    let mut evaluator = Evaluator::new(game, survey.into(), Weights::default());
    let (mut state, mut actions) = (game.start(&mut dice), Vec::new());
    let (mut spent, mut positions) = (Duration::ZERO, 0);
    while positions < MOST_POSITIONS && (positions < 2 || began.elapsed() < LONGEST) {
        let Some(seat) = game.status(&state).seats().first() else {
            state = game.start(&mut dice);
            if game.status(&state).seats().is_empty() {
                return 1.0;
            }
            continue;
        };
        let mut step = |dice: &mut Dice| {
            let (start, mut next) = (Instant::now(), state.clone());
            actions.clear();
            game.actions(&G::Knowledge::view(game, &next, seat.into()), seat, &mut actions);
            if search != Search::Playouts {
                black_box(evaluator.prospects(game, &next, &Mobility::default()));
            }
            if search == Search::AlphaBeta {
                black_box(game.write_position(&next));
            }
            if let Some(action) = dice.pick(&actions) {
                game.apply(&mut next, seat, action, dice, &mut Log::silent());
            }
            black_box(game.status(&next));
            (start.elapsed(), next)
        };
        // The quicker of two runs is seldom one that another process interrupted.
        let ((first, _), (second, next)) = (step(&mut dice.clone()), step(&mut dice));
        (spent, positions, state) = (spent + first.min(second), positions + 1, next);
    }
    (spent / positions).as_nanos() as f32 / reckoned as f32
}
