//! The routes. `docs/http-api.md` is their reference.

mod analysis;
mod chat;
mod clocks;
mod editor;
mod extract;
mod lessons;
mod lobby;
mod pages;
mod pgn;
mod play;
mod rematch;
mod seats;
mod watch;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use strata_room::Room;

use crate::app::App;
use crate::problem::Problem;
use crate::watching::Watching;
use crate::{guard, limits};

pub(crate) fn router(app: Arc<App>, names: Vec<String>, watching: Option<&Watching>) -> Router {
    let api = Router::new()
        .merge(analysis::routes())
        .merge(lessons::routes())
        .route("/server", get(lobby::server))
        .route("/variants", get(lobby::variants))
        .route("/variants/{id}/opening", get(lobby::opening))
        .route("/variants/{id}/seats", post(lobby::seats))
        .route("/variants/{id}/draft", post(editor::draft))
        .route("/variants/{id}/draft/svg", post(editor::picture))
        .route("/rules-files", post(lobby::rules_file))
        .route("/games", get(lobby::games).post(lobby::start))
        .route("/imports", post(lobby::import).layer(DefaultBodyLimit::max(limits::RECORD)))
        .route(
            "/imports/preview",
            post(lobby::preview).layer(DefaultBodyLimit::max(limits::RECORD)),
        )
        .route("/pgn/list", post(pgn::list).layer(DefaultBodyLimit::max(limits::RECORD)))
        .route("/pgn/read", post(pgn::read).layer(DefaultBodyLimit::max(limits::RECORD)))
        .route("/pgn/write", post(pgn::write).layer(DefaultBodyLimit::max(limits::RECORD)))
        .route("/games/{id}/pgn", get(pgn::export))
        .route("/games/{id}/formats", get(pgn::formats))
        .route("/games/{id}", get(watch::game).delete(seats::delete))
        .route("/games/{id}/moments/{lines}", get(watch::moment))
        .route("/games/{id}/record", get(watch::record))
        .route("/games/{id}/join", post(seats::join))
        .route("/games/{id}/invitation", get(seats::invitation).post(seats::invite))
        .route("/games/{id}/links", get(seats::links))
        .route("/games/{id}/time", get(clocks::time))
        .route("/games/{id}/screen", post(clocks::screen))
        .route("/games/{id}/chat", get(chat::read).post(chat::say))
        .route("/games/{id}/rematch", get(rematch::follow).post(rematch::answer))
        .route("/games/{id}/terms", get(rematch::terms))
        .route("/games/{id}/steps", post(play::steps))
        .route("/games/{id}/check", post(play::check))
        .route("/games/{id}/hint", post(play::hint))
        .route("/games/{id}/actions", post(play::act))
        .route("/games/{id}/resign", post(play::resign))
        .route("/games/{id}/offer", post(play::offer))
        .route("/games/{id}/answer", post(play::answer));
    let router = Router::new()
        .nest("/api/v1", api)
        .route("/", get(pages::lobby))
        .route("/editor", get(pages::editor))
        .route("/analysis", get(pages::analysis))
        .route("/learn", get(pages::learn))
        .route("/games/{id}", get(pages::table))
        .route("/games/{id}/rules", get(pages::game_rules))
        .route("/rules/{id}", get(pages::variant_rules))
        .route("/web/rulebook.css", get(pages::rulebook_style))
        .route("/web/art.json", get(async || axum::Json(strata_client::art())))
        .route("/web/{*path}", get(pages::file))
        .fallback(async |uri: Uri| {
            Problem::not_found(format!("there is nothing at {}", uri.path()))
        })
        .method_not_allowed_fallback(async |method: Method| {
            Problem::new(
                StatusCode::METHOD_NOT_ALLOWED,
                format!("this route does not take {method}"),
            )
        })
        .layer(DefaultBodyLimit::max(limits::BODY))
        .with_state(app);
    let router = if let Some(watching) = watching { watching.extend(router) } else { router };
    router.layer(axum::middleware::from_fn_with_state(Arc::from(names), guard::guard))
}

/// What a download of the game in `room` is called.
fn file_name(room: &Room, extension: &str) -> String {
    format!("{}-{}.{extension}", room.referee().id(), room.id())
}

fn attachment(name: &str, text: String) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], text).into_response()
}

/// JSON that was written while its game was at hand.
struct Written(Arc<[u8]>);

impl IntoResponse for Written {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(self.0)).into_response()
    }
}
