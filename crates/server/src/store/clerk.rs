//! The thread that owns the database. Jobs that arrive together share one commit, so that many games
//! wait for the disk once and not one after another.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use rusqlite::{Connection, Transaction};

use crate::problem::{Problem, Result};

/// Does its work, and returns how to reply once the fate of the commit is known.
type Job = Box<dyn FnOnce(Result<&mut Transaction<'_>>) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Result<()>)>;

pub(super) struct Clerk(Sender<Job>);

impl Clerk {
    pub(super) fn start(database: Connection) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel();
        std::thread::Builder::new().name("store".into()).spawn(move || work(database, &jobs))?;
        Ok(Self(sender))
    }

    /// Blocks until all that `job` did is on disk, or none of it is.
    pub(super) fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, answer) = mpsc::sync_channel(1);
        let job: Job = Box::new(move |transaction| {
            let done = transaction.and_then(|transaction| {
                // After some failures SQLite has rolled back, and a savepoint would commit by itself.
                if transaction.is_autocommit() {
                    return Err(Problem::unavailable(
                        "the database failed, and nothing was changed",
                    ));
                }
                let savepoint = transaction.savepoint()?;
                let value = job(&savepoint)?;
                savepoint.commit()?;
                Ok(value)
            });
            Box::new(move |committed| {
                drop(sender.send(done.and_then(|value| committed.map(|()| value))));
            })
        });
        let answer = self.0.send(job).ok().and_then(|()| answer.recv().ok());
        answer.unwrap_or_else(|| Err(Problem::fault("the store has stopped")))
    }
}

fn work(mut database: Connection, jobs: &Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let batch: Vec<Job> = [first].into_iter().chain(jobs.try_iter()).collect();
        let mut transaction = database.transaction().map_err(Problem::from);
        let run = |job: Job| job(transaction.as_mut().map_err(|problem| problem.clone()));
        let replies: Vec<Reply> = batch.into_iter().map(run).collect();
        let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
        for reply in replies {
            reply(committed.clone());
        }
    }
}
