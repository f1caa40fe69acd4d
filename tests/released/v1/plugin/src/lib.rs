//! Pebbles, as a plugin of ABI version 1: take one or two pebbles from a row, and the last one wins.

#![allow(unsafe_code)]

mod messages;
mod pebbles;

use std::sync::Mutex;

use serde_json::{Value, json};

use crate::messages::{Error, Request};
use crate::pebbles::Pebbles;

/// A play's number is its place here.
static PLAYS: Mutex<Vec<Option<Pebbles>>> = Mutex::new(Vec::new());

#[unsafe(no_mangle)]
extern "C" fn strata_abi_version() -> u32 {
    1
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strata_call(request: *const u8, len: usize, reply_len: *mut usize) -> *mut u8 {
    // SAFETY: the host passes a request of that length.
    let request = serde_json::from_slice(unsafe { std::slice::from_raw_parts(request, len) });
    let reply = match request.map_err(|error| Error::Fault(error.to_string())).and_then(answer) {
        Ok(value) => json!({ "ok": value }),
        Err(error) => json!({ "error": error }),
    };
    let reply = reply.to_string().into_bytes().into_boxed_slice();
    // SAFETY: the host passes a place to write.
    unsafe { reply_len.write(reply.len()) };
    Box::into_raw(reply).cast()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strata_free(reply: *mut u8, len: usize) {
    // SAFETY: the host passes back, once, what `strata_call` gave it.
    drop(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(reply, len)) });
}

fn answer(request: Request) -> Result<Value, Error> {
    let mut plays = PLAYS.lock().map_err(|error| Error::Fault(error.to_string()))?;
    let get = |play: usize| {
        plays.get(play).copied().flatten().ok_or_else(|| Error::Fault("no such play".into()))
    };
    let made = match request {
        Request::Describe => return Ok(json!([pebbles::description()])),
        Request::Resolve { variant, options } => {
            return Ok(json!({ "pebbles": pebbles::row(&variant, &options)? }));
        }
        Request::Rulebook { variant, options } => {
            return Ok(pebbles::rulebook(pebbles::row(&variant, &options)?));
        }
        Request::Start { variant, setup } => {
            Pebbles::start(pebbles::row(&variant, &setup.options)?, &setup)?
        }
        Request::Fork { play } | Request::Scramble { play } | Request::Sample { play } => {
            get(play)?
        }
        Request::Status { play } => return Ok(get(play)?.status()),
        Request::Actions { play, seat } => return Ok(get(play)?.actions(seat)),
        Request::Steps { play, seat, words } => return Ok(get(play)?.steps(seat, &words)),
        Request::Read { play, seat, text } => return get(play)?.reading(seat, &text),
        Request::Scene { play, viewer } => return Ok(get(play)?.scene(viewer)),
        Request::Suggest { play, thinking } => return Ok(get(play)?.suggest(&thinking)),
        Request::Position { play } | Request::View { play } => return Ok(get(play)?.text().into()),
        Request::Perft { play, depth } => return Ok(json!(get(play)?.perft(depth))),
        Request::Counters { play, seat } => return Ok(get(play)?.counters(seat)),
        Request::Drop { play } => {
            return Ok(plays.get_mut(play).and_then(Option::take).is_some().into());
        }
        Request::Apply { play, seat, text, number } => {
            let (next, applied) = get(play)?.apply(seat, &text, number)?;
            plays[play] = Some(next);
            return Ok(applied);
        }
    };
    plays.push(Some(made));
    Ok((plays.len() - 1).into())
}
