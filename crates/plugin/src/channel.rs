//! The host's way to one plugin, whether that is a shared library or a WebAssembly module.

use serde::de::DeserializeOwned;
use strata_registry::Error;

use crate::wire::{Reply, Request};

/// Carries requests to a plugin, and its replies back.
pub trait Channel: Send + Sync {
    /// What errors call the plugin.
    fn name(&self) -> String;

    /// The version of the ABI that it has.
    fn version(&self) -> u32;

    /// Sends `request`, and lends the reply to `read`. Fails with the cause if there is no reply.
    fn call(&self, request: &[u8], read: &mut dyn FnMut(&[u8])) -> Result<(), String>;
}

impl dyn Channel {
    pub(crate) fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Error> {
        self.exchange(request)
            .map_err(|cause| Error::Fault(format!("plugin {}: {cause}", self.name())))?
    }

    /// For a request that came with an ABI `version`. An older plugin's answer is taken to be `otherwise`.
    pub(crate) fn ask_since<T: DeserializeOwned>(
        &self,
        version: u32,
        request: &Request,
        otherwise: T,
    ) -> Result<T, Error> {
        if self.version() < version { Ok(otherwise) } else { self.ask(request) }
    }

    /// The plugin's own answer or error, unless it could not be understood.
    pub(crate) fn exchange<T: DeserializeOwned>(
        &self,
        request: &Request,
    ) -> Result<Result<T, Error>, String> {
        let request = serde_json::to_vec(request).map_err(|error| error.to_string())?;
        let mut reply = None;
        self.call(&request, &mut |bytes| reply = Some(serde_json::from_slice(bytes)))?;
        match reply.ok_or("it gave no reply")? {
            Ok(Reply::Ok(value)) => Ok(Ok(value)),
            Ok(Reply::Error(error)) => Ok(Err(error)),
            Err(error) => Err(format!("malformed reply: {error}")),
        }
    }
}
