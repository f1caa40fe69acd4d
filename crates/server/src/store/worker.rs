//! The thread that owns the database. Writes that arrive together share one commit, so that many games
//! wait for the disk once and not one after another.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use rusqlite::{Connection, Transaction};
use tokio::sync::oneshot;

use super::file;
use crate::problem::{Problem, Result};

/// Does its work, and returns how to reply once the fate of the commit is known.
type Job = Box<dyn FnOnce(Result<&mut Transaction<'_>>) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Result<()>)>;

enum Message {
    Read(Job),
    Write(Job),
    /// The sender is dropped once the database is closed.
    Close(Sender<()>),
}

pub(super) struct Worker(Sender<Message>);

impl Worker {
    pub(super) fn start(database: Connection) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let thread = std::thread::Builder::new().name("store".into());
        thread.spawn(move || work(database, &messages))?;
        Ok(Self(sender))
    }

    /// Runs `job`, which sees one state of the database and changes nothing.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run(Message::Read, job).await
    }

    /// Returns once all that `job` did is on disk, or none of it is.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run(Message::Write, job).await
    }

    /// Blocks until the jobs so far are done and the database is closed. Later ones fail.
    pub(super) fn close(&self) {
        let (sender, closed) = mpsc::channel();
        drop(self.0.send(Message::Close(sender)));
        _ = closed.recv();
    }

    async fn run<T: Send + 'static>(
        &self,
        kind: fn(Job) -> Message,
        job: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, answer) = oneshot::channel();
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
        // If the thread has ended, the job is dropped with its sender.
        drop(self.0.send(kind(job)));
        answer.await.unwrap_or_else(|_| Err(Problem::fault("the store has stopped")))
    }
}

fn work(mut database: Connection, messages: &Receiver<Message>) {
    let mut closing = None;
    while closing.is_none()
        && let Ok(first) = messages.recv()
    {
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for message in [first].into_iter().chain(messages.try_iter()) {
            match message {
                Message::Read(job) => reads.push(job),
                Message::Write(job) => writes.push(job),
                Message::Close(sender) => closing = Some(sender),
            }
        }
        if !reads.is_empty() {
            run_all(database.transaction(), reads);
        }
        if !writes.is_empty() {
            run_all(file::begin_write(&mut database), writes);
        }
    }
    drop(database);
}

fn run_all(transaction: rusqlite::Result<Transaction<'_>>, jobs: Vec<Job>) {
    let mut transaction = transaction.map_err(Problem::from);
    let run = |job: Job| job(transaction.as_mut().map_err(|problem| problem.clone()));
    let replies: Vec<Reply> = jobs.into_iter().map(run).collect();
    let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
    for reply in replies {
        reply(committed.clone());
    }
}
