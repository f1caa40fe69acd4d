//! The library's error.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

/// Why the server cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The address cannot be listened on.
    #[error("cannot listen on {address}: {cause}")]
    #[non_exhaustive]
    Listen {
        /// What was asked for.
        address: SocketAddr,
        /// What is wrong, and what to do.
        cause: String,
    },
    /// The database, or another file in the data directory, cannot be used.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Store {
        /// The file or its directory.
        path: PathBuf,
        /// What is wrong.
        cause: String,
    },
    /// The system has no threads or sockets to give.
    #[error("the server cannot run: {0}")]
    System(#[from] io::Error),
}
