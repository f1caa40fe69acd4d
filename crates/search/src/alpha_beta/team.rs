//! Threads that search one position, each with a table of its own, and pass on their deeper results.
//!
//! They exchange results after fixed counts of positions, and wait for each other where they must. So
//! what a thread knows never depends on which ran faster.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::budget::Spent;
use super::transpositions::{Entry, Transpositions};

/// A shallower result is quicker to find again than to pass on.
const LEAST_DEPTH: u8 = 2;

/// Results with their keys and plies.
type Batch<M> = Vec<(u64, usize, Entry<M>)>;

/// One thread's links to the others.
pub(super) struct Team<M> {
    /// 0 for the thread whose move is played.
    number: usize,
    senders: Vec<Sender<Arc<Batch<M>>>>,
    /// In the order of the threads' numbers.
    receivers: Vec<Receiver<Arc<Batch<M>>>>,
    batch: Batch<M>,
    /// The positions between exchanges.
    interval: u64,
    exchanges: u64,
}

impl<M: Copy> Team<M> {
    pub(super) fn of(threads: usize, interval: u64) -> Vec<Self> {
        let member = |number| {
            let (senders, receivers, batch) = Default::default();
            Self { number, senders, receivers, batch, interval, exchanges: 0 }
        };
        let mut all: Vec<Self> = (0..threads).map(member).collect();
        for from in 0..threads {
            for to in (0..threads).filter(|&to| to != from) {
                let (sender, receiver) = channel();
                all[from].senders.push(sender);
                all[to].receivers.push(receiver);
            }
        }
        all
    }

    pub(super) fn is_helper(&self) -> bool {
        self.number > 0
    }

    /// How many plies deeper than the first thread this one searches, so that they do different work.
    pub(super) fn lead(&self) -> i32 {
        [0, 1, 2, 1][self.number % 4]
    }

    #[inline]
    pub(super) fn offer(&mut self, key: u64, ply: usize, entry: Entry<M>) {
        if entry.depth >= LEAST_DEPTH {
            self.batch.push((key, ply, entry));
        }
    }

    /// If it is due after so many `nodes`, sends this thread's batch and stores the others' batches before
    /// their latest. A helper fails once the first thread has finished.
    pub(super) fn exchange(
        &mut self,
        nodes: u64,
        table: &mut Transpositions<M>,
    ) -> Result<(), Spent> {
        // A browser has no threads, and `recv` would link the clock that `strata site` refuses.
        if cfg!(target_family = "wasm") || nodes / self.interval <= self.exchanges {
            return Ok(());
        }
        self.exchanges += 1;
        let batch = Arc::new(std::mem::take(&mut self.batch));
        for sender in &self.senders {
            // A thread that has finished needs no more.
            _ = sender.send(Arc::clone(&batch));
        }
        for (index, receiver) in self.receivers.iter().enumerate().filter(|_| self.exchanges > 1) {
            match receiver.recv() {
                Ok(batch) => {
                    for &(key, ply, entry) in batch.iter() {
                        if table.get(key, ply).is_none_or(|own| own.depth <= entry.depth) {
                            table.put(key, ply, entry);
                        }
                    }
                }
                Err(_) if index == 0 && self.is_helper() => return Err(Spent),
                Err(_) => {}
            }
        }
        Ok(())
    }
}
