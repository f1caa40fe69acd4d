//! Making the computers' moves.

use std::sync::Arc;
use std::time::Duration;

use strata_referee::Adviser;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use crate::handle::Handle;
use crate::problem::Result;
use crate::workers::Queue;
use strata_room::Room;

/// The pause between turns when no person is playing, so that the game can be followed.
const PACE: Duration = Duration::from_millis(600);
/// A turn of many quick actions is stored and shown in runs of about this long, or this many.
const RUN_TIME: Duration = Duration::from_millis(50);
const RUN_ACTIONS: usize = 500;
/// How long a computer that has failed waits before it tries again.
const RETRY: Duration = Duration::from_secs(30);

/// Acts in each game that comes due.
pub(crate) async fn play_all(mut due: UnboundedReceiver<Arc<Handle>>) {
    while let Some(handle) = due.recv().await {
        tokio::spawn(play(handle));
    }
}

/// Acts for the computers of one game until none is to act.
async fn play(handle: Arc<Handle>) {
    let mut memory = None;
    loop {
        match act(&handle, &mut memory).await {
            Ok(true) => {}
            Ok(false) => break,
            // Another program changed the game, which is now read again.
            Err(problem) if problem.is_stale() => {}
            Err(problem) => {
                let trouble = format!("The computer cannot move: {}.", problem.message);
                let noted = handle.run(|room| {
                    room.set_trouble(Some(trouble));
                    Ok(())
                });
                // If even this fails, the game is gone or the disk is, and requests say so.
                if noted.await.is_err() {
                    break;
                }
                // An undo may mend it sooner.
                drop(timeout(RETRY, handle.subscribe().changed()).await);
            }
        }
    }
    handle.stop_thinking().await;
}

/// The adviser that thought last, which may have planned a whole turn.
struct Memory {
    adviser: Adviser,
    /// How often the game had been taken back.
    undos: u64,
}

/// Thinks of a run of actions and makes them. Returns whether a computer was to act.
async fn act(handle: &Arc<Handle>, memory: &mut Option<Memory>) -> Result<bool> {
    let Some(due) = handle.lock().await?.room().computer_to_act() else { return Ok(false) };
    let (seat, level) = due;
    // The game is copied only after the wait, so that a long queue holds no memory.
    let worker = handle.services.workers.reserve(Queue::Thinking(level)).await?;
    let (earlier, cores) = (memory.take(), worker.idle_cores());
    let copy = move |room: &mut Room| {
        if room.computer_to_act() != Some(due) {
            return Ok(None);
        }
        let undos = room.all_undos();
        let adviser = match earlier.filter(|earlier| earlier.undos == undos) {
            Some(earlier) => room.referee().adviser_after(earlier.adviser, seat, level)?,
            None => room.referee().adviser(seat, level)?,
        };
        let is_awaited = !(room.referee().people() & room.referee().playing()).is_empty();
        let adviser = adviser.on_threads(if is_awaited { cores } else { 1 });
        let adviser = match room.allowance(seat) {
            Some(time) => adviser.within(time),
            None => adviser,
        };
        let asked = (room.referee().description().secrets, room.may_resign(seat, level));
        Ok(Some((room.stamp(seat), asked, Memory { adviser, undos })))
    };
    let Some((stamp, (has_secrets, may_resign), mut thinker)) = handle.run(copy).await? else {
        return Ok(true);
    };
    let uptime = Arc::clone(&handle.services.store.uptime);
    let thought = worker.run(move || {
        let began = uptime.now();
        let actions = thinker.adviser.think_ahead(RUN_ACTIONS, RUN_TIME)?;
        let took = Duration::from_millis(uptime.now().saturating_sub(began));
        Ok((actions, took, may_resign.then(|| thinker.adviser.prospect()).transpose()?, thinker))
    });
    let (actions, took, prospect, thinker) = thought
        .await
        .map_err(|problem| handle.services.redact(&handle.id, has_secrets, problem))?;

    let undos = thinker.undos;
    let make = move |room: &mut Room| {
        // A person may have taken a move back or resigned meanwhile.
        let is_current = room.stamp(seat) == stamp
            && room.referee().check_turn(seat).is_ok()
            && (actions.len() == 1 || room.all_undos() == undos);
        if is_current && room.charge(seat, took)? {
            return Ok((false, false));
        }
        if is_current
            && let Some(prospect) = prospect
            && room.resign_if_hopeless(seat, prospect)?
        {
            return Ok((false, false));
        }
        if is_current {
            actions.iter().try_for_each(|action| room.act(seat, action))?;
            room.set_trouble(None);
        }
        let is_watched = (room.referee().people() & room.referee().playing()).is_empty();
        Ok((is_current, is_watched && room.referee().check_turn(seat).is_err()))
    };
    let (is_made, pauses) = handle.run(make).await?;
    *memory = is_made.then_some(thinker);
    if pauses {
        sleep(PACE).await;
    }
    Ok(true)
}
