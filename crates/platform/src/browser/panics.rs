//! Catching a panic where nothing unwinds. A panic traps, and only JavaScript can catch a trap, so the work is
//! called by way of the worker.

use std::cell::Cell;
use std::sync::Once;

type Work<'a> = &'a mut dyn FnMut();

#[link(wasm_import_module = "strata")]
unsafe extern "C" {
    /// Calls `strata_resume(work)`, and returns even if that traps.
    fn protect(work: *mut ());
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strata_resume(work: *mut ()) {
    // SAFETY: the worker passes on the pointer that `call_protected` gave it, while that is running.
    unsafe { (*work.cast::<Work<'_>>())() }
}

thread_local! {
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

/// What `work` gives, or else the message of its panic. What `work` owned is then never dropped.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let (mut work, mut done) = (Some(work), None);
    call_protected(&mut || done = work.take().map(|work| work()));
    done.ok_or_else(|| MESSAGE.take().unwrap_or_else(|| "it ran out of stack or memory".to_owned()))
}

/// A trap leaves the stack pointer where it was. This function has `work` in a frame of its own, so its return sets
/// the pointer right before anything else is called.
#[inline(never)]
fn call_protected(mut work: Work<'_>) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        std::panic::set_hook(Box::new(|panic| MESSAGE.set(Some(crate::message(panic.payload())))));
    });
    // SAFETY: `work` outlives the call, and has the type that `strata_resume` reads.
    unsafe { protect((&raw mut work).cast()) }
}
