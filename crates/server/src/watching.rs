//! A server for an author: its variants are replaced as they are built, and each page tells of the build.

use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Body;
use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use strata_catalog::{Catalog, Entry};
use strata_registry::Variants;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::app::App;
use crate::limits;
use crate::problem::Result;

const SCRIPT: &str = r#"<script type="module" src="/web/building.js"></script>"#;

/// Tells a server how the builds of a variant go.
pub struct Builds(UnboundedSender<News>);

enum News {
    Begun,
    Failed(String),
    Built(Box<Catalog>),
}

/// The server's end of [`Builds`].
pub(crate) struct Watching {
    news: UnboundedReceiver<News>,
    progress: Arc<Mutex<Progress>>,
}

#[derive(Clone, Default, Serialize)]
struct Progress {
    /// How many builds have been taken up.
    built: u64,
    building: bool,
    /// Why the latest build failed.
    error: Option<String>,
}

impl Builds {
    pub(crate) fn new() -> (Self, Watching) {
        let (sender, news) = mpsc::unbounded_channel();
        (Self(sender), Watching { news, progress: Arc::default() })
    }

    /// A build is under way.
    pub fn begin(&self) {
        self.tell(News::Begun);
    }

    /// It has failed. The games go on under the rules that they have.
    pub fn fail(&self, errors: String) {
        self.tell(News::Failed(errors));
    }

    /// Every game is to go on under the rules of `catalog`.
    pub fn succeed(&self, catalog: Catalog) {
        self.tell(News::Built(Box::new(catalog)));
    }

    fn tell(&self, news: News) {
        // It fails only while the server stops.
        drop(self.0.send(news));
    }
}

impl Watching {
    /// Adds the route `/build`, and to each page the script that asks it.
    pub(crate) fn extend(&self, router: Router) -> Router {
        let progress = Arc::clone(&self.progress);
        let report =
            async move || Json(progress.lock().unwrap_or_else(PoisonError::into_inner).clone());
        router.route("/build", get(report)).layer(axum::middleware::from_fn(with_script))
    }

    pub(crate) async fn follow(mut self, app: Arc<App>) {
        while let Some(news) = self.news.recv().await {
            let (building, mut built) = (matches!(news, News::Begun), 0);
            let error = match news {
                News::Begun => None,
                News::Failed(errors) => Some(errors),
                News::Built(catalog) => {
                    built = 1;
                    change_rules(&app, Arc::new(*catalog))
                        .await
                        .err()
                        .map(|problem| problem.message)
                }
            };
            let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
            *progress = Progress { built: progress.built + built, building, error };
        }
    }
}

/// Replaces the catalog, and plays the latest games again under it. It fails if one of those does.
async fn change_rules(app: &App, catalog: Arc<Catalog>) -> Result<()> {
    let (store, mut games) = (&app.services.store, Vec::new());
    for is_over in [false, true] {
        for game in store.list(is_over, 0, limits::PAGE).await? {
            // It is loaded under the rules that it was stored by.
            games.extend(
                app.games.handle(game["id"].as_str().unwrap_or_default()).lock().await.ok(),
            );
        }
    }
    app.services.set_catalog(Arc::clone(&catalog));
    let mut result = Ok(());
    for game in games {
        let Some(variant) = catalog.game(&game.room().referee().description().info.id).cloned()
        else {
            continue;
        };
        let file =
            catalog.get(game.room().referee().id()).ok().filter(|entry| entry.file.is_some());
        let given = file.map(Entry::values).unwrap_or_default();
        result = result.and(game.run(move |room| Ok(room.change_rules(variant, given)?)).await);
    }
    result
}

/// A page that a browser kept from another server on this port has no script, so none is taken as kept.
async fn with_script(mut request: Request, next: Next) -> Response {
    request.headers_mut().remove(header::IF_NONE_MATCH);
    let (mut parts, body) = next.run(request).await.into_parts();
    let kind = parts.headers.get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        return Response::from_parts(parts, body);
    }
    parts.headers.remove(header::ETAG);
    parts.headers.remove(header::CONTENT_LENGTH);
    let page = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
    Response::from_parts(parts, Body::from([&page[..], SCRIPT.as_bytes()].concat()))
}
