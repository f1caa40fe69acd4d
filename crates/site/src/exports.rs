//! The module's functions. They are those of a plugin, so the worker calls both kinds of module alike.
//!
//! A message is a line of JSON, and then its body. The first one is the catalog's snapshot instead.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::sync::Arc;

use strata_api::{Error, Result};
use strata_catalog::Snapshot;
use strata_platform::{catch_panic, take_bytes};
use strata_plugin::{ABI_VERSION, Channel};

use crate::messages::{Request, Response};
use crate::site::Site;

#[link(wasm_import_module = "strata")]
unsafe extern "C" {
    /// Passes a request to the module of the game `id`. The reply is in memory from `strata_allocate`. It is null if
    /// that module is not loaded.
    fn ask_game(
        id: *const u8,
        id_len: usize,
        request: *const u8,
        request_len: usize,
        reply_len: *mut usize,
    ) -> *mut u8;
}

/// The module of the game with this id.
struct Module(String);

impl Channel for Module {
    fn name(&self) -> String {
        format!("`{}`", self.0)
    }

    fn version(&self) -> u32 {
        ABI_VERSION
    }

    fn call(&self, request: &[u8], read: &mut dyn FnMut(&[u8])) -> Result<(), String> {
        let (id, mut len) = (&self.0, 0);
        // SAFETY: all three outlive the call.
        let reply = unsafe {
            ask_game(id.as_ptr(), id.len(), request.as_ptr(), request.len(), &raw mut len)
        };
        if reply.is_null() {
            return Err("it is not loaded".to_owned());
        }
        // SAFETY: the worker has allocated the reply for this module, and forgotten it.
        read(&unsafe { take_bytes(reply, len) });
        Ok(())
    }
}

thread_local! {
    static SITE: RefCell<Option<Site>> = const { RefCell::new(None) };
}

strata_platform::export_call!(reply);

fn reply(message: &[u8]) -> Vec<u8> {
    let answered = SITE.with_borrow_mut(|site| catch_panic(|| answer(site, message)));
    let response = answered.map_err(|cause| Error::fault(format!("Strata panicked: {cause}")));
    let response = response.flatten().unwrap_or_else(Response::from);
    let head = serde_json::to_vec(&response).unwrap_or_default();
    [&head[..], b"\n", &response.body].concat()
}

fn answer(site: &mut Option<Site>, message: &[u8]) -> Result<Response> {
    let Some(site) = site else {
        let snapshot: Snapshot = serde_json::from_slice(message).map_err(Error::fault)?;
        let catalog = snapshot
            .restore(|game| strata_plugin::remote(Arc::new(Module(game.info.id.clone())), game));
        *site = Some(Site::new(catalog.map_err(Error::fault)?));
        return Ok(Response::empty());
    };
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let head =
        serde_json::from_slice(parts.next().unwrap_or_default()).map_err(Error::malformed)?;
    Ok(site.answer(&Request { body: parts.next().unwrap_or_default(), ..head }))
}
