//! Making the computers' moves.

use std::sync::Arc;
use std::time::Duration;

use strata_api::computer::{Memory, Task, report_failure};
use strata_room::Room;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use crate::handle::Handle;
use crate::problem::Result;
use crate::workers::Queue;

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
                let noted = handle.run(move |room| {
                    report_failure(room, &problem.message);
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

/// Thinks of a run of actions and makes them. Returns whether a computer was to act.
async fn act(handle: &Arc<Handle>, memory: &mut Option<Memory>) -> Result<bool> {
    let Some(due) = handle.lock().await?.room().computer_to_act() else { return Ok(false) };
    // The game is copied only after the wait, so that a long queue holds no memory.
    let worker = handle.services.workers.reserve(Queue::Thinking(due.1)).await?;
    let (earlier, cores) = (memory.take(), worker.idle_cores());
    let copy = move |room: &mut Room| {
        if room.computer_to_act() != Some(due) {
            return Ok(None);
        }
        Ok(Some((Task::new(room, due, earlier, cores)?, room.referee().description().secrets)))
    };
    let Some((task, has_secrets)) = handle.run(copy).await? else { return Ok(true) };
    let uptime = Arc::clone(&handle.services.store.uptime);
    let thought = worker.run(move || Ok(task.think(|| uptime.now())?)).await;
    let (decision, thinker) =
        thought.map_err(|problem| handle.services.redact(&handle.id, has_secrets, problem))?;

    let verdict = handle.run(move |room| Ok(decision.make(room)?)).await?;
    *memory = verdict.is_made.then_some(thinker);
    if !verdict.pause.is_zero() {
        sleep(verdict.pause).await;
    }
    Ok(true)
}
