//! Analysis. `docs/analysis.md` is the reference of these routes.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strata_analysis::{
    Advice, Analysis, CheckRequest, GraphRequest, LinesRequest, MovesRequest, NodeRequest,
    Overview, PositionRequest, PositionView, StepsRequest, check_available,
};
use strata_registry::{Error, Reading};
use strata_room::{Room, Secret};
use strata_variant::OptionValues;

use super::extract::{Body, Lobby, Named, Visit};
use crate::analyses::OpenAnalysis;
use crate::app::App;
use crate::problem::{Problem, Result};
use crate::workers::Queue;
use crate::{opening, random};

/// A request for points of the graph starts on no more after this long, so that other searches get a turn.
const GRAPH_TIME: Duration = Duration::from_millis(150);

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games/{id}/analysis", post(of_game))
        .route("/analyses", post(of_position))
        .route("/analyses/{id}/moves", post(moves))
        .route("/analyses/{id}/position", post(position))
        .route("/analyses/{id}/text", post(text))
        .route("/analyses/{id}/steps", post(steps))
        .route("/analyses/{id}/check", post(check))
        .route("/analyses/{id}/lines", post(lines))
        .route("/analyses/{id}/graph", post(graph))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    variant: String,
    #[serde(default)]
    options: OptionValues,
    position: Option<String>,
}

#[derive(Serialize)]
struct Opened {
    id: Secret,
    /// The seats of the game that the request's key holds.
    yours: Vec<String>,
    #[serde(flatten)]
    overview: Overview,
}

type Created = (StatusCode, Json<Opened>);

async fn of_position(Lobby(app): Lobby, Body(source): Body<Source>) -> Result<Created> {
    let entry = opening::entry(&app.services.catalog(), &source.variant, &source.options)?;
    let set_up = move || Ok(Analysis::of_position(&entry, source.position)?);
    let analysis = app.services.workers.run(Queue::Analysis, set_up).await?;
    open(app, analysis, None, Vec::new()).await
}

async fn of_game(visit: Visit) -> Result<Created> {
    let copy = visit.run(|room, rights| {
        check_game(room)?;
        let seating = room.referee().seating();
        let yours = rights.seats.iter().map(|seat| seating.name(seat).to_owned()).collect();
        Ok((Analysis::of_game(room.referee())?, yours))
    });
    let (analysis, yours) = copy.await?;
    open(visit.app, analysis, Some(visit.handle.id.clone()), yours).await
}

async fn open(
    app: Arc<App>,
    analysis: Analysis,
    game: Option<String>,
    yours: Vec<String>,
) -> Result<Created> {
    let services = Arc::clone(&app.services);
    let add = move || {
        let (catalog, id) = (app.services.catalog(), random::secret()?);
        let overview = analysis.overview(|id| catalog.get(id).ok().map(Into::into))?;
        app.analyses.add(&id, analysis, game);
        Ok((StatusCode::CREATED, Json(Opened { id, yours, overview })))
    };
    services.workers.run(Queue::Analysis, add).await
}

fn check_game(room: &Room) -> Result<()> {
    check_available(room.referee()).map_err(|refusal| Problem::forbidden(refusal.message))
}

/// The analysis that the path names. Its id is the key to it.
struct Session {
    app: Arc<App>,
    open: Arc<OpenAnalysis>,
}

impl FromRequestParts<Arc<App>> for Session {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let Named(id) = Named::<String>::from_request_parts(parts, app).await?;
        let open = app.analyses.get(&Secret::claimed(&id))?;
        if let Some(game) = &open.game {
            // A game is in progress again if its end is taken back.
            check_game(app.games.handle(game).lock().await?.room())?;
        }
        Ok(Self { app: Arc::clone(app), open })
    }
}

impl Session {
    async fn run<Request: Send + 'static, Reply: Send + 'static>(
        &self,
        answer: fn(&mut Analysis, &Request) -> Result<Reply, Error>,
        request: Request,
    ) -> Result<Reply> {
        self.open.run(&self.app.services.workers, move |analysis| answer(analysis, &request)).await
    }
}

async fn moves(session: Session, Body(request): Body<MovesRequest>) -> Result<Json<Value>> {
    Ok(Json(json!({ "moves": session.run(Analysis::add, request).await? })))
}

async fn position(
    session: Session,
    Body(request): Body<PositionRequest>,
) -> Result<Json<PositionView>> {
    session.run(Analysis::position, request).await.map(Json)
}

async fn text(session: Session, Body(request): Body<NodeRequest>) -> Result<Json<Value>> {
    Ok(Json(json!({ "position": session.run(Analysis::text, request).await? })))
}

async fn steps(session: Session, Body(request): Body<StepsRequest>) -> Result<Json<Value>> {
    Ok(Json(json!({ "steps": session.run(Analysis::steps, request).await? })))
}

async fn check(session: Session, Body(request): Body<CheckRequest>) -> Result<Json<Reading>> {
    session.run(Analysis::check, request).await.map(Json)
}

async fn lines(session: Session, Body(request): Body<LinesRequest>) -> Result<Json<Advice>> {
    let guard = session.open.begin_search(request.background);
    // The position is copied only after the wait, so that a long queue holds no memory.
    let worker = session.app.services.workers.reserve(Queue::AnalysisSearch).await?;
    guard.check()?;
    let (search, stop) = (session.run(Analysis::search, request).await?, Arc::clone(&guard.0));
    let advice = worker.run(move || Ok(search.run(&stop)?)).await?;
    guard.check().map(|()| Json(advice))
}

async fn graph(session: Session, Body(request): Body<GraphRequest>) -> Result<Json<Value>> {
    let guard = session.open.begin_search(true);
    let worker = session.app.services.workers.reserve(Queue::AnalysisSearch).await?;
    guard.check()?;
    let (judges, stop) = (session.run(Analysis::judges, request).await?, Arc::clone(&guard.0));
    let judge = move || {
        let (began, mut points) = (Instant::now(), Vec::new());
        for judge in judges {
            points.push(judge.run()?);
            if began.elapsed() > GRAPH_TIME || stop.load(Ordering::Relaxed) {
                break;
            }
        }
        Ok(Json(json!({ "points": points })))
    };
    worker.run(judge).await
}
