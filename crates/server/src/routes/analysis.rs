//! Analysis. `docs/analysis.md` is the reference of these routes.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use strata_analysis::{
    Advice, Analysis, CheckRequest, GraphRequest, LinesRequest, MovesRequest, NodeRequest,
    PositionRequest, PositionView, StepsRequest,
};
use strata_api::Random;
use strata_api::analysis::{self, Opened, Source};
use strata_registry::{Error, Reading};
use strata_room::Secret;

use super::extract::{Body, Lobby, Named, Visit};
use crate::analyses::OpenAnalysis;
use crate::app::App;
use crate::problem::{Problem, Result};
use crate::random::System;
use crate::workers::Queue;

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

type Created = (StatusCode, Json<Opened>);

async fn of_position(Lobby(app): Lobby, Body(source): Body<Source>) -> Result<Created> {
    let analysis = app.services.run(Queue::Analysis, |catalog| source.open(catalog)).await?;
    open(app, analysis, None, Vec::new()).await
}

async fn of_game(visit: Visit) -> Result<Created> {
    let (analysis, yours) = visit.run(|room, rights| Ok(analysis::of_room(room, rights)?)).await?;
    open(visit.app, analysis, Some(visit.handle.id.clone()), yours).await
}

async fn open(
    app: Arc<App>,
    analysis: Analysis,
    game: Option<String>,
    yours: Vec<String>,
) -> Result<Created> {
    let services = Arc::clone(&app.services);
    let added = services.run(Queue::Analysis, move |catalog| {
        let opened = Opened::new(catalog, &analysis, System.secret()?, yours)?;
        app.analyses.add(&opened.id, analysis, game);
        Ok((StatusCode::CREATED, Json(opened)))
    });
    added.await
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
            analysis::check_room(app.games.handle(game).lock().await?.room())?;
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
    worker.run(move || Ok(Json(analysis::graph(judges, &stop)?))).await
}
