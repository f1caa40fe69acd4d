//! The state that the routes share.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::access::Access;
use crate::analyses::Analyses;
use crate::games::Games;
use crate::services::Services;

pub(crate) struct App {
    pub(crate) services: Arc<Services>,
    pub(crate) games: Arc<Games>,
    pub(crate) analyses: Analyses,
    pub(crate) access: Access,
    pub(crate) address: SocketAddr,
    /// A permit for each request that may wait for a change.
    pub(crate) watchers: Semaphore,
    /// A permit for each record that may be in memory.
    pub(crate) imports: Arc<Semaphore>,
}
