//! Accepting connections, within a limit on their number and on how long each may stall.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

use crate::limits;
use crate::problem::Problem;

/// Connections past the limit that are told why, and how long that may take. More are just closed.
const REFUSALS: usize = 32;
const REFUSAL_TIME: Duration = Duration::from_secs(1);
/// Open files that are not connections: the database, its journal and the like.
const OTHER_FILES: usize = 32;
/// The least time between two lines in the log.
const LOG_EVERY: Duration = Duration::from_secs(10);

/// Raises the process's limit on open files as far as is needed and allowed, and returns how many
/// connections fit in it.
pub(crate) fn capacity() -> usize {
    let reserved = REFUSALS + OTHER_FILES;
    let files = raise_file_limit(limits::CONNECTIONS + reserved);
    files.saturating_sub(reserved).clamp(1, limits::CONNECTIONS)
}

/// Binds with a long queue. Past its end the system drops connections, and clients wait seconds.
pub(crate) fn listen(address: std::net::SocketAddr) -> std::io::Result<std::net::TcpListener> {
    let listener = std::net::TcpListener::bind(address)?;
    #[cfg(unix)]
    rustix::net::listen(&listener, limits::CONNECTIONS as i32)?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

/// Serves `router` to `capacity` connections at once, for ever.
pub(crate) async fn accept(
    listener: TcpListener,
    router: Router,
    capacity: usize,
    log: impl Fn(&str),
) {
    let router = router.layer(middleware::from_fn(announce_close));
    let full = format!("the server has its limit of {capacity} connections; try again");
    let problem = Problem::busy(&full);
    let refusal = Router::new().fallback(async move || ([("connection", "close")], problem));
    let [open, refusals] = [capacity, REFUSALS].map(|count| Arc::new(Semaphore::new(count)));
    let mut logged: Option<Instant> = None;
    let mut log = move |message: &str| {
        if logged.is_none_or(|logged| logged.elapsed() >= LOG_EVERY) {
            logged = Some(Instant::now());
            log(message);
        }
    };
    loop {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                log(&format!("cannot accept a connection: {error}"));
                sleep(Duration::from_millis(50)).await;
                continue;
            }
        };
        if let Ok(permit) = Arc::clone(&open).try_acquire_owned() {
            let served = serve(stream, router.clone());
            tokio::spawn(async move { (served.await, permit) });
            continue;
        }
        log(&format!("refusing connections, as {capacity} are open"));
        if let Ok(permit) = Arc::clone(&refusals).try_acquire_owned() {
            let refused = timeout(REFUSAL_TIME, serve(stream, refusal.clone()));
            tokio::spawn(async move { (refused.await, permit) });
        }
    }
}

/// A request that is refused before its body has been read ends its connection. The reply says so, or else the
/// client would send its next request there and lose it. A 409 or a 422 always comes after the body.
async fn announce_close(request: Request, next: Next) -> Response {
    let has_body = !request.body().is_end_stream();
    let mut response = next.run(request).await;
    if has_body && !matches!(response.status().as_u16(), ..400 | 409 | 422) {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// A connection's failure is its client's concern alone, so it is dropped.
async fn serve(stream: TcpStream, router: Router) {
    // Without it, replies are only slower.
    drop(stream.set_nodelay(true));
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(limits::SILENCE));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::SILENCE)
        .max_buf_size(64 << 10)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(router));
    drop(connection.await);
}

#[cfg(unix)]
fn raise_file_limit(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    let current = limit.current.unwrap_or(u64::MAX);
    let raised = limit.maximum.unwrap_or(u64::MAX).min(wanted as u64);
    let is_raised = raised > current
        && setrlimit(Resource::Nofile, Rlimit { current: Some(raised), ..limit }).is_ok();
    usize::try_from(if is_raised { raised } else { current }).unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
fn raise_file_limit(wanted: usize) -> usize {
    wanted
}
