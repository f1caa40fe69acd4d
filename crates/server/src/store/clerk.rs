//! The thread that owns the database. Jobs that arrive together share one commit, so that many games
//! wait for the disk once and not one after another.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use rusqlite::{Connection, Transaction};

use crate::problem::{Problem, Result};

/// Does its work, and returns how to reply once the fate of the commit is known.
type Job = Box<dyn FnOnce(Result<&mut Transaction<'_>>) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Result<()>)>;

enum Order {
    Do(Job),
    /// The sender is dropped once the database is closed.
    Close(Sender<()>),
}

pub(super) struct Clerk(Sender<Order>);

impl Clerk {
    pub(super) fn start(database: Connection) -> io::Result<Self> {
        let (sender, orders) = mpsc::channel();
        std::thread::Builder::new().name("store".into()).spawn(move || work(database, &orders))?;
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
        let answer = self.0.send(Order::Do(job)).ok().and_then(|()| answer.recv().ok());
        answer.unwrap_or_else(|| Err(Problem::fault("the store has stopped")))
    }

    /// Blocks until the jobs so far are done and the database is closed. Later ones fail.
    pub(super) fn close(&self) {
        let (sender, closed) = mpsc::channel();
        drop(self.0.send(Order::Close(sender)));
        _ = closed.recv();
    }
}

fn work(mut database: Connection, orders: &Receiver<Order>) {
    let mut closing = None;
    while closing.is_none()
        && let Ok(first) = orders.recv()
    {
        let mut batch = Vec::new();
        for order in [first].into_iter().chain(orders.try_iter()) {
            match order {
                Order::Do(job) => batch.push(job),
                Order::Close(sender) => closing = Some(sender),
            }
        }
        let mut transaction = database.transaction().map_err(Problem::from);
        let run = |job: Job| job(transaction.as_mut().map_err(|problem| problem.clone()));
        let replies: Vec<Reply> = batch.into_iter().map(run).collect();
        let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
        for reply in replies {
            reply(committed.clone());
        }
    }
    drop(database);
}
