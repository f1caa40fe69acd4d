//! Setting the server up and running it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::serve::ListenerExt;
use strata_catalog::Catalog;
use strata_catalog::text::describe;

use crate::hall::Hall;
use crate::store::{self, Store};
use crate::{computer, routes};

/// How often the server looks whether it is to stop.
const GLANCE: Duration = Duration::from_millis(100);

pub(crate) type Reporter = Box<dyn Fn(&str) + Send + Sync>;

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
    /// The database cannot be used.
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

/// Where a [`Server`] listens and keeps its games.
pub struct Settings {
    address: SocketAddr,
    data: PathBuf,
    names: Vec<String>,
    report: Reporter,
}

impl Settings {
    /// To listen on `address`, with the database in the directory `data`.
    pub fn new(address: SocketAddr, data: PathBuf) -> Self {
        Self { address, data, names: Vec::new(), report: Box::new(|_| {}) }
    }

    /// Sets the host names to answer to, besides `localhost` and plain addresses.
    pub fn names(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// Sets who is told of faults in games and failures of the disk. No key or seed is ever in one.
    pub fn on_trouble(self, report: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { report: Box::new(report), ..self }
    }
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    names: Vec<String>,
    hall: Arc<Hall>,
    /// The games in which a computer is to act.
    waiting: Vec<String>,
}

impl Server {
    /// Takes the port, and opens or makes the database.
    pub fn open(catalog: Catalog, settings: Settings) -> Result<Self, Error> {
        let Settings { address, data, names, report } = settings;
        let listener = TcpListener::bind(address).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AddrInUse => {
                    "the port is in use; choose another with `--port`".into()
                }
                io::ErrorKind::AddrNotAvailable => "that is not an address of this machine".into(),
                _ => describe(&error),
            };
            Error::Listen { address, cause }
        })?;
        let (address, store) = (listener.local_addr()?, Store::open(&data)?);
        let waiting =
            store.awaiting_computers().map_err(|problem| store::failure(&data, problem.message))?;
        let hall = Hall::new(catalog, store, network_urls(address), report);
        Ok(Self { listener, address, names, hall, waiting })
    }

    /// Where a browser on this machine finds it.
    pub fn url(&self) -> String {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified());
        url(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.address.port())
    }

    /// Where other machines find it; nowhere, if it listens on loopback.
    pub fn network_urls(&self) -> &[String] {
        &self.hall.network_urls
    }

    /// Answers requests until the process ends, which it may do at any moment and lose nothing.
    pub fn run(self) -> Result<(), Error> {
        self.run_until(&AtomicBool::new(false))
    }

    /// Answers requests until `stop` is set, and then closes the database, which leaves it one file.
    pub fn run_until(self, stop: &AtomicBool) -> Result<(), Error> {
        let Self { listener, names, hall, waiting, .. } = self;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            // Without it, replies are only slower.
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            tokio::spawn(computer::resume(Arc::clone(&hall), waiting));
            let router = routes::router(Arc::clone(&hall), names);
            tokio::spawn(axum::serve(listener, router).into_future());
            // A flag is all that a signal's handler may set, and it wakes nobody.
            while !stop.load(Ordering::Relaxed) {
                tokio::time::sleep(GLANCE).await;
            }
            io::Result::Ok(())
        })?;
        // Nobody waits for a computer that is still thinking.
        runtime.shutdown_background();
        hall.store.close();
        Ok(())
    }
}

/// The whole record of the game `id` in the directory `data`. A server may be running there.
pub fn export(data: &Path, id: &str) -> Result<String, Error> {
    store::export(data, &id.to_ascii_lowercase())
}

fn network_urls(address: SocketAddr) -> Vec<String> {
    let addresses = if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.iter().map(if_addrs::Interface::ip).filter(IpAddr::is_ipv4).collect()
    } else {
        vec![address.ip()]
    };
    addresses.into_iter().filter(|ip| !ip.is_loopback()).map(|ip| url(ip, address.port())).collect()
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}", SocketAddr::new(ip, port))
}
