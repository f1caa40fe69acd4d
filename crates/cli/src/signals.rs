//! Stopping tidily on Ctrl-C, on SIGTERM, and when the terminal closes.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, mpsc};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::Interrupted;

/// How often the flag is looked at.
const POLL: Duration = Duration::from_millis(20);
/// How long a last message may take, since a pipe that nobody reads blocks it for ever.
const REPORT_LIMIT: Duration = Duration::from_secs(5);

/// A flag that Ctrl-C, SIGTERM or SIGHUP sets from now on, instead of ending the process. A second
/// signal does no more than the first, since `timeout` sends each twice.
pub(crate) fn interruption() -> io::Result<Arc<AtomicBool>> {
    static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
        signal_hook::flag::register(signal, Arc::clone(&FLAG))?;
    }
    Ok(Arc::clone(&FLAG))
}

/// For work that cannot look at the flag: when it is set, another thread runs `report` and exits.
pub(crate) fn exit_on_interruption(
    report: impl FnOnce() -> anyhow::Result<()> + Send + 'static,
) -> io::Result<()> {
    let flag = interruption()?;
    let watch = move || {
        while !flag.load(Ordering::Relaxed) {
            thread::sleep(POLL);
        }
        thread::spawn(|| {
            thread::sleep(REPORT_LIMIT);
            strata_uci::end_all_engines();
            process::exit(Interrupted::CODE.into());
        });
        let failure = report().err().filter(|error| !crate::console::is_reader_gone(error));
        strata_uci::end_all_engines();
        process::exit(
            crate::failure::exit_code(&failure.unwrap_or_else(|| Interrupted.into())).into(),
        );
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// For work that has nothing to show until it ends.
pub(crate) fn abandon_on_interruption() -> io::Result<()> {
    exit_on_interruption(|| {
        crate::console::note("Interrupted before there was a result.");
        Ok(())
    })
}

/// For `work` that starts engines and waits for them: a signal ends them, and so the wait.
pub(crate) fn starting_engines<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    let (flag, (done, wait)) = (interruption()?, mpsc::channel::<()>());
    let is_interrupted = || flag.load(Ordering::Relaxed);
    let outcome = thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, move || {
            while wait.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
                if is_interrupted() {
                    strata_uci::end_all_engines();
                }
            }
        })?;
        let _done = done;
        work()
    });
    if is_interrupted() { Err(Interrupted.into()) } else { outcome }
}

/// SIGHUP, unless the process was started to ignore it, as by `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call reads how a signal is handled")]
fn hangup() -> Option<c_int> {
    // SAFETY: zeros are a valid `sigaction`, and with a null action the call only fills it in.
    let handler = unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut current);
        current.sa_sigaction
    };
    (handler != libc::SIG_IGN).then_some(libc::SIGHUP)
}

/// Windows sends this on Ctrl-Break, and just before it ends a process whose console has closed.
#[cfg(windows)]
#[expect(clippy::unnecessary_wraps, reason = "Unix may have none")]
fn hangup() -> Option<c_int> {
    Some(signal_hook::consts::SIGBREAK)
}
