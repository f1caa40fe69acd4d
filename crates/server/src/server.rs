//! Setting the server up and running it.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use strata_catalog::Catalog;
use strata_catalog::files::describe;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::sleep;

use crate::access::Access;
use crate::analyses::Analyses;
use crate::app::App;
use crate::error::Error;
use crate::games::Games;
use crate::services::{Log, Services};
use crate::store::{Contents, Store};
use crate::watching::{Builds, Watching};
use crate::workers::Workers;
use crate::{addresses, computer, connections, limits, routes, timekeeping};

/// How often the server looks whether it is to stop.
const STOP_POLL: Duration = Duration::from_millis(100);
/// How often it frees memory, and looks for changes that other programs made in the database.
const UPKEEP: Duration = Duration::from_millis(250);
/// Threads for the network. Games' code runs on others.
const NETWORK_THREADS: usize = 2;

/// Where a [`Server`] listens and keeps its games.
pub struct Settings {
    address: SocketAddr,
    data: PathBuf,
    names: Vec<String>,
    log: Log,
}

impl Settings {
    /// To listen on `address`, with the database in the directory `data`. Unless that is a loopback
    /// address, only those who have a link get in.
    pub fn new(address: SocketAddr, data: PathBuf) -> Self {
        Self { address, data, names: Vec::new(), log: Box::new(|_| {}) }
    }

    /// Sets the host names to answer to, besides `localhost` and plain addresses.
    pub fn names(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    /// Sets who is told of faults in games and failures of the disk. No key or seed is ever in one.
    pub fn on_trouble(self, report: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { log: Box::new(report), ..self }
    }
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    names: Vec<String>,
    access: Access,
    services: Arc<Services>,
    contents: Contents,
    network_urls: Vec<String>,
    watching: Option<Watching>,
}

impl Server {
    /// Takes the port, and opens or makes the database.
    pub fn open(catalog: Catalog, settings: Settings) -> Result<Self, Error> {
        let Settings { address, data, names, log } = settings;
        let listener = connections::listen(address).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AddrInUse => {
                    "the port is in use; choose another with `--port`".into()
                }
                io::ErrorKind::AddrNotAvailable => "that is not an address of this machine".into(),
                _ => describe(&error),
            };
            Error::Listen { address, cause }
        })?;
        let address = listener.local_addr()?;
        let network_urls = addresses::network_urls(address);
        let url = network_urls.first().cloned().unwrap_or_else(|| addresses::local_url(address));
        let (store, contents) = Store::open(&data, &url, &log)?;
        let access =
            if address.ip().is_loopback() { Access::Open } else { Access::by_link(&data)? };
        let network_urls = network_urls.into_iter().map(|url| link(url, &access)).collect();
        let catalog = Arc::new(catalog).into();
        let services = Arc::new(Services { catalog, store, workers: Workers::new(), log });
        Ok(Self {
            listener,
            address,
            names,
            access,
            services,
            contents,
            network_urls,
            watching: None,
        })
    }

    /// Makes it a server for an author, whose games follow the builds that it is told of. Its pages show the
    /// compiler's errors to anyone, so it is for loopback only.
    pub fn watch(&mut self) -> Builds {
        let (builds, watching) = Builds::new();
        self.watching = Some(watching);
        builds
    }

    /// The link to the lobby for a browser on this machine.
    pub fn url(&self) -> String {
        link(addresses::local_url(self.address), &self.access)
    }

    /// The links to the lobby for other machines, the likeliest first; none, on loopback.
    pub fn network_urls(&self) -> &[String] {
        &self.network_urls
    }

    /// How many games the database had when it was opened.
    pub fn stored_games(&self) -> u32 {
        self.contents.games
    }

    /// Answers requests until the process ends, which it may do at any moment and lose nothing.
    /// It raises the process's limit on open files to what its connections need.
    pub fn run(self) -> Result<(), Error> {
        self.run_until(&AtomicBool::new(false))
    }

    /// As [`Server::run`], until `stop` is set.
    pub fn run_until(self, stop: &AtomicBool) -> Result<(), Error> {
        let Self { listener, address, names, access, services, contents, watching, .. } = self;
        let capacity = connections::capacity();
        let (due, due_games) = mpsc::unbounded_channel();
        let app = Arc::new(App {
            services: Arc::clone(&services),
            games: Games::new(Arc::clone(&services), due),
            analyses: Analyses::default(),
            access,
            address,
            // Some connections stay free for moves.
            watchers: Semaphore::new(limits::WATCHERS.min(capacity - capacity / 8)),
            imports: Arc::new(Semaphore::new(limits::IMPORTS)),
        });
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(NETWORK_THREADS)
            .max_blocking_threads(services.workers.threads())
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let router = routes::router(Arc::clone(&app), names, watching.as_ref());
            if let Some(watching) = watching {
                tokio::spawn(watching.follow(Arc::clone(&app)));
            }
            let logger = Arc::clone(&services);
            let log = move |message: &str| (logger.log)(message);
            tokio::spawn(connections::accept(listener, router, capacity, log));
            tokio::spawn(computer::play_all(due_games));
            tokio::spawn(resume(Arc::clone(&app), contents.awaiting_computers));
            tokio::spawn(timekeeping::keep_time(Arc::clone(&app.games), Arc::clone(&services)));
            tokio::spawn(upkeep(Arc::clone(&app)));
            // A flag is all that a signal's handler may set, and it wakes nobody.
            while !stop.load(Ordering::Relaxed) {
                sleep(STOP_POLL).await;
            }
            if !app.games.deadlines().is_empty() {
                services.store.save_time().await;
            }
            io::Result::Ok(())
        })?;
        // Nobody waits for a computer that is still thinking.
        runtime.shutdown_background();
        services.store.close();
        Ok(())
    }
}

fn link(url: String, access: &Access) -> String {
    match access.lobby_key() {
        Some(key) => format!("{url}/#key={}", key.expose()),
        None => url,
    }
}

/// Takes up the games in which a computer was to act when the server stopped.
async fn resume(app: Arc<App>, games: Vec<String>) {
    for id in games {
        // Loading wakes the computer. A game that does not open has been reported.
        drop(app.games.handle(&id).lock().await);
    }
}

async fn upkeep(app: Arc<App>) {
    loop {
        // If the database fails, the requests that need it say so.
        drop(app.games.refresh().await);
        sleep(UPKEEP).await;
        app.games.trim();
    }
}
