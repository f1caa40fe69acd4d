//! An engine's process. Nothing here waits on it without a limit, and it never outlives its owner.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::lines;

/// How long a process has to end by itself.
const GRACE: Duration = Duration::from_millis(500);
/// How many of its lines may wait to be read.
const BACKLOG: usize = 256;
#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A process, with the way to its input.
type Handle = (Child, Sender<String>);

/// Every process that runs; `None` once no more may start.
static RUNNING: Mutex<Option<Vec<Handle>>> = Mutex::new(Some(Vec::new()));

/// Ends every engine, and lets no more start. Call it before an exit that other threads will not see coming.
pub fn end_all_engines() {
    let all = lock(&RUNNING).take().unwrap_or_default();
    end(all);
}

pub(super) struct Process {
    /// `None` once it has ended, as another may then get the id.
    id: Option<u32>,
    input: Sender<String>,
    output: Receiver<String>,
    /// The last line of its standard error.
    last_error: Arc<Mutex<Option<String>>>,
}

impl Process {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        // Ctrl-C then goes to Strata alone, and on Unix what a script starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
        let mut running = lock(&RUNNING);
        let all = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ((input, commands), (answers, output)) = (mpsc::channel(), mpsc::sync_channel(BACKLOG));
        let process = Self { id: Some(child.id()), input, output, last_error: Arc::default() };
        all.push((child, process.input.clone()));
        drop(running);

        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let last_error = Arc::clone(&process.last_error);
        thread::Builder::new().spawn(move || {
            commands.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            lines::of(BufReader::new(stdout)).try_for_each(|line| answers.send(line))
        })?;
        thread::Builder::new().spawn(move || {
            for line in lines::of(BufReader::new(stderr)).filter(|line| !line.is_empty()) {
                *lock(&last_error) = Some(line);
            }
        })?;
        Ok(process)
    }

    /// A process that has gone shows when its answer is due.
    pub(super) fn send(&self, line: String) {
        _ = self.input.send(line);
    }

    /// Its next line. It fails after `deadline` even if lines keep coming.
    pub(super) fn receive(&self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        self.output.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)
    }

    pub(super) fn last_error(&self) -> Option<String> {
        lock(&self.last_error).clone()
    }

    /// Ends it, and says how it ended if that was by itself.
    pub(super) fn end(&mut self) -> Option<ExitStatus> {
        let id = self.id.take()?;
        // Under the lock, so that `end_all_engines` does not return before this one has ended.
        let mut running = lock(&RUNNING);
        end(running.as_mut()?.extract_if(.., |(child, _)| child.id() == id).collect())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// Asks each to quit, and then kills what is left. Returns the status of the last, if it ended by itself.
fn end(all: Vec<Handle>) -> Option<ExitStatus> {
    for (_, input) in &all {
        _ = input.send("quit".to_owned());
    }
    let (deadline, mut status) = (Instant::now() + GRACE, None);
    for (mut child, _) in all {
        while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        status = child.try_wait().ok().flatten();
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        _ = child.kill();
        _ = child.wait();
    }
    status
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
