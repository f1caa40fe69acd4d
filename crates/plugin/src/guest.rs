//! The plugin's side: the exported functions, and the plays that live behind them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use serde::Serialize;
use strata_registry::{Error, Play, Variant, guard};

use crate::wire::{Handle, Reply, Request};

/// Makes this crate a plugin that holds the listed games. Two crates that use it cannot be linked
/// into one program, so a variant reaches it through `strata_sdk::register!`.
#[macro_export]
macro_rules! export {
    ($($game:ty),+ $(,)?) => {
        #[allow(unsafe_code)]
        const _: () = {
            // A shared library has an inventory of its own, so the list is explicit.
            static GUEST: $crate::Guest = $crate::Guest::new(&[$($crate::__erase::<$game>),+]);

            #[unsafe(no_mangle)]
            extern "C" fn strata_abi_version() -> u32 {
                $crate::ABI_VERSION
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn strata_call(
                request: *const u8,
                request_len: usize,
                reply_len: *mut usize,
            ) -> *mut u8 {
                // SAFETY: the ABI asks of the host just what `call` asks.
                unsafe { GUEST.call(request, request_len, reply_len) }
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn strata_free(reply: *mut u8, reply_len: usize) {
                // SAFETY: the ABI asks of the host just what `free` asks.
                unsafe { $crate::free(reply, reply_len) }
            }
        };
    };
}

type Erase = fn() -> Result<Arc<dyn Variant>, Error>;
type SharedPlay = Arc<Mutex<Box<dyn Play>>>;

/// What [`export!`] keeps in a static.
pub struct Guest {
    games: &'static [Erase],
    variants: OnceLock<Result<Vec<Arc<dyn Variant>>, Error>>,
    /// Each play has a lock of its own, so that games on other threads go on while one thinks.
    plays: Mutex<BTreeMap<Handle, SharedPlay>>,
    next_handle: AtomicU64,
}

impl Guest {
    /// A guest that serves `games`.
    pub const fn new(games: &'static [Erase]) -> Self {
        Self {
            games,
            variants: OnceLock::new(),
            plays: Mutex::new(BTreeMap::new()),
            next_handle: AtomicU64::new(1),
        }
    }

    /// Answers one request. The reply is the caller's until it is passed to [`free`].
    ///
    /// # Safety
    ///
    /// `request` points to `request_len` readable bytes, and `reply_len` to a writable `usize`.
    pub unsafe fn call(
        &self,
        request: *const u8,
        request_len: usize,
        reply_len: *mut usize,
    ) -> *mut u8 {
        // SAFETY: the caller vouches for the bytes.
        let request = unsafe { std::slice::from_raw_parts(request, request_len) };
        // A panic that reached the C boundary would abort the host.
        let reply = guard("plugin", || self.answer(request))
            .or_else(|error| encode(&Reply::<()>::Error(error)))
            .unwrap_or_default()
            .into_boxed_slice();
        // SAFETY: the caller vouches for the place.
        unsafe { reply_len.write_unaligned(reply.len()) };
        Box::into_raw(reply).cast()
    }

    fn answer(&self, request: &[u8]) -> Result<Vec<u8>, Error> {
        let request = serde_json::from_slice(request).map_err(|error| {
            Error::Fault(format!("the plugin may be too old for this request: {error}"))
        })?;
        match request {
            Request::Describe => {
                ok(self.variants()?.iter().map(|game| game.description()).collect::<Vec<_>>())
            }
            Request::Resolve { variant, options, rules_version: Some(version) } => {
                ok(self.variant(&variant)?.resolve_stored(&options, version)?)
            }
            Request::Resolve { variant, options, rules_version: None } => {
                ok(self.variant(&variant)?.resolve(&options)?)
            }
            Request::Rulebook { variant, options } => {
                ok(self.variant(&variant)?.rulebook(&options)?)
            }
            Request::ChessName { variant, options } => {
                ok(self.variant(&variant)?.chess_name(&options)?)
            }
            Request::Slowness { variant, options } => {
                ok(self.variant(&variant)?.slowness(&options)?)
            }
            Request::Study { variant, options, pace } => {
                ok(self.variant(&variant)?.study(&options, pace)?)
            }
            Request::Edit { variant, draft } => ok(self.variant(&variant)?.edit(&draft)?),
            Request::Start { variant, setup } => {
                ok(self.keep(self.variant(&variant)?.start(&setup)?))
            }
            Request::Seating { play } => ok(self.with(play, |play| play.seating())?),
            Request::Status { play } => ok(self.with(play, |play| play.status())?),
            Request::Out { play } => ok(self.with(play, |play| play.out())?),
            Request::Actions { play, seat } => ok(self.with(play, |play| play.actions(seat))?),
            Request::Steps { play, seat, words } => {
                ok(self.with(play, |play| play.steps(seat, &words))?)
            }
            Request::Read { play, seat, text } => {
                ok(self.with(play, |play| play.read(seat, &text))?)
            }
            Request::Apply { play, seat, text, number } => {
                ok(self.with(play, |play| play.apply(seat, &text, number))?)
            }
            Request::Withdraw { play, seat, number } => {
                ok(self.with(play, |play| play.withdraw(seat, number))?)
            }
            Request::Scene { play, viewer } => ok(self.with(play, |play| play.scene(viewer))?),
            Request::Suggest { play, seat, thinking } => {
                ok(self.with(play, |play| play.suggest(seat, &thinking))?)
            }
            Request::Prospect { play, seat, thinking } => {
                ok(self.with(play, |play| play.prospect(seat, &thinking))?)
            }
            Request::Features { play, pace } => ok(self.with(play, |play| play.features(pace))?),
            Request::Position { play } => ok(self.with(play, |play| play.position())?),
            Request::Perft { play, depth } => ok(self.with(play, |play| play.perft(depth))?),
            Request::Counters { play, seat } => ok(self.with(play, |play| play.counters(seat))?),
            Request::Fork { play } => ok(self.keep(self.with(play, |play| play.fork())?)),
            Request::View { play, viewer } => ok(self.with(play, |play| play.view(viewer))?),
            Request::Scramble { play, seat, seed } => {
                ok(self.keep(self.with(play, |play| play.scramble(seat, seed))?))
            }
            Request::Sample { play, seat, seed } => {
                ok(self.keep(self.with(play, |play| play.sample(seat, seed))?))
            }
            Request::Drop { play } => {
                let dropped = lock(&self.plays).remove(&play);
                ok(dropped.is_some())
            }
        }
    }

    fn variants(&self) -> Result<&[Arc<dyn Variant>], Error> {
        let erased = self.variants.get_or_init(|| self.games.iter().map(|erase| erase()).collect());
        erased.as_deref().map_err(Clone::clone)
    }

    fn variant(&self, id: &str) -> Result<&dyn Variant, Error> {
        let found = self.variants()?.iter().find(|game| game.description().info.id == id);
        found.map(Arc::as_ref).ok_or_else(|| Error::Fault(format!("the plugin has no `{id}`")))
    }

    fn keep(&self, play: Box<dyn Play>) -> Handle {
        let handle = self.next_handle.fetch_add(1, Ordering::Relaxed);
        lock(&self.plays).insert(handle, Arc::new(Mutex::new(play)));
        handle
    }

    fn with<T>(
        &self,
        handle: Handle,
        work: impl FnOnce(&mut dyn Play) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let play = lock(&self.plays).get(&handle).cloned();
        let play = play.ok_or_else(|| Error::Fault(format!("the plugin has no play {handle}")))?;
        work(lock(&play).as_mut())
    }
}

/// Gives a reply's memory back to the plugin's allocator.
///
/// # Safety
///
/// `reply` and `reply_len` came from one [`Guest::call`], and are not used again.
pub unsafe fn free(reply: *mut u8, reply_len: usize) {
    // SAFETY: `call` made the two from a boxed slice, which nothing else owns.
    drop(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(reply, reply_len)) });
}

fn ok(value: impl Serialize) -> Result<Vec<u8>, Error> {
    encode(&Reply::Ok(value))
}

fn encode(reply: &Reply<impl Serialize>) -> Result<Vec<u8>, Error> {
    serde_json::to_vec(reply).map_err(|error| Error::Fault(error.to_string()))
}

/// The host has been told of any panic that poisoned the lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
