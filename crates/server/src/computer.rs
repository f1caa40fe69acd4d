//! Making the computers' moves.

use std::sync::Arc;
use std::time::Duration;

use strata_referee::Adviser;
use tokio::time::{sleep, timeout};

use crate::game::Game;
use crate::hall::{Hall, Table, blocking};
use crate::limits;
use crate::problem::{Problem, Result};

/// The pause between turns when no person is playing, so that the game can be followed.
const PACE: Duration = Duration::from_millis(600);
/// A turn of many quick actions is stored and shown in runs of about this long, or this many.
const RUN_TIME: Duration = Duration::from_millis(50);
const RUN_ACTIONS: usize = 500;
/// How long a computer that has failed waits before it tries again.
const PATIENCE: Duration = Duration::from_secs(30);

/// Acts for the computers at `table` until none is to act.
pub(crate) async fn play(table: Arc<Table>) {
    let mut memory = None;
    loop {
        match act(&table, &mut memory).await {
            Ok(true) => {}
            Ok(false) => break,
            Err(problem) => {
                let trouble = format!("The computer cannot move: {}.", problem.message);
                // If even this fails, the game is gone or the disk is, and requests say so.
                let noted = table.attend(|game| Ok(game.trouble.replace(trouble))).await;
                if noted.is_err() {
                    break;
                }
                // An undo may mend it sooner.
                drop(timeout(PATIENCE, table.subscribe().changed()).await);
            }
        }
    }
    table.rest().await;
}

/// Takes up every game in which a computer was to act when the server stopped.
pub(crate) async fn resume(hall: Arc<Hall>, games: Vec<String>) {
    for id in games {
        // Attending wakes the computer. A game that does not open has been reported.
        drop(hall.table(&id).attend(|_| Ok(())).await);
    }
}

/// The adviser that thought last, which may have planned a whole turn.
struct Memory {
    adviser: Adviser,
    /// How often the game had been taken back.
    undos: u64,
}

/// Thinks of a run of actions and makes them. Returns whether a computer was to act.
async fn act(table: &Arc<Table>, memory: &mut Option<Memory>) -> Result<bool> {
    let mind = table.hall.minds.acquire().await.map_err(Problem::fault)?;
    let earlier = memory.take();
    let brief = |game: &mut Game| {
        let Some((seat, level)) = game.computer_to_act() else { return Ok(None) };
        let turn =
            game.referee.history().iter().rev().take_while(|made| made.turn == game.referee.turn());
        if turn.filter(|made| made.seat == seat).count() >= limits::COMPUTER_TURN {
            let most = limits::COMPUTER_TURN;
            return Err(Problem::busy(format!("it has not ended its turn in {most} actions")));
        }
        let has_secrets = game.referee.description().secrets;
        let undos = game.all_undos();
        let adviser = match earlier.filter(|earlier| earlier.undos == undos) {
            Some(earlier) => game.referee.adviser_after(earlier.adviser, seat, level)?,
            None => game.referee.adviser(seat, level)?,
        };
        Ok(Some((seat, game.stamp(seat), has_secrets, Memory { adviser, undos })))
    };
    let Some((seat, stamp, has_secrets, mut thinker)) = table.attend(brief).await? else {
        return Ok(false);
    };
    let thought =
        blocking(|| Ok((thinker.adviser.think_ahead(RUN_ACTIONS, RUN_TIME)?, thinker))).await;
    drop(mind);
    let (actions, thinker) =
        thought.map_err(|problem| table.hall.screen(&table.id, has_secrets, problem))?;

    let undos = thinker.undos;
    let make = move |game: &mut Game| {
        // A person may have taken a move back or resigned meanwhile.
        let is_current = game.stamp(seat) == stamp
            && game.referee.check_turn(seat).is_ok()
            && (actions.len() == 1 || game.all_undos() == undos);
        if is_current {
            actions.iter().try_for_each(|action| game.act(seat, action))?;
            game.trouble = None;
        }
        let is_watched = game.referee.people().count() == 0;
        Ok((is_current, is_watched && game.referee.check_turn(seat).is_err()))
    };
    let (is_made, pauses) = table.attend(make).await?;
    *memory = is_made.then_some(thinker);
    if pauses {
        sleep(PACE).await;
    }
    Ok(true)
}
