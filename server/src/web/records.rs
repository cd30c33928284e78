//! The routes that read a room's record: results and replays.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use weighroom_protocol::{ErrorCode, PlayerId, Refusal, Replay, Results};

use super::reply::{Params, Reply, Segments};
use super::visit::Visit;
use super::{App, spreadsheet};
use crate::game::{Record, Room, view};

#[derive(Deserialize)]
pub struct WhichGame {
    game: Option<u32>,
}

pub async fn results(
    State(app): State<Arc<App>>,
    visit: Visit,
    Params(WhichGame { game }): Params<WhichGame>,
) -> Reply<Json<Results>> {
    Ok(Json(results_of(&app, visit, game).await?))
}

pub async fn results_csv(
    State(app): State<Arc<App>>,
    visit: Visit,
    Params(WhichGame { game }): Params<WhichGame>,
) -> Reply<impl IntoResponse> {
    visit.check_host()?;
    let code = visit.room.code;
    let results = results_of(&app, visit, game).await?;
    let file = spreadsheet::write(&results).map_err(|_| Refusal::unavailable())?;
    let name = format!("attachment; filename=\"weighroom-{code}-game-{}.csv\"", results.game);
    let kind = "text/csv; charset=utf-8".to_owned();
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, name)], file))
}

#[derive(Deserialize)]
pub struct WhichRun {
    game: u32,
    player: PlayerId,
}

#[derive(Deserialize)]
pub struct Page {
    #[serde(default)]
    from: u64,
}

pub async fn replay(
    State(app): State<Arc<App>>,
    Visit { room, viewer, .. }: Visit,
    Segments(WhichRun { game, player }): Segments<WhichRun>,
    Params(Page { from }): Params<Page>,
) -> Reply<Json<Replay>> {
    check_game(&room, game)?;
    let replay = study(&app, room, Some(player), move |room, history| {
        view::replay(room, history, viewer, (game, player), from)
    });
    Ok(Json(replay.await??))
}

async fn results_of(app: &App, visit: Visit, game: Option<u32>) -> Result<Results, Refusal> {
    let Visit { room, viewer, .. } = visit;
    let Some(game) = game.filter(|&game| game != room.game) else {
        return Ok(view::results(&room, &room, viewer));
    };
    check_game(&room, game)?;
    study(app, room, None, move |room, (start, records)| {
        view::results(room, &view::past_game(start, &records, game, |_, _| {}), viewer)
    })
    .await
}

fn check_game(room: &Room, game: u32) -> Result<(), Refusal> {
    if (1..=room.game).contains(&game) {
        Ok(())
    } else {
        Err(ErrorCode::NotFound.saying("This room has had no such game."))
    }
}

/// Works something out from a room's whole journal, off the async workers.
async fn study<T: Send + 'static>(
    app: &App,
    room: Room,
    run: Option<PlayerId>,
    work: impl FnOnce(&Room, (Room, Vec<Record>)) -> T + Send + 'static,
) -> Result<T, Refusal> {
    let history = app.rooms.world().journal.history(room.code, run).await;
    let history = history.map_err(|error| error.report(room.code))?;
    let worked = tokio::task::spawn_blocking(move || work(&room, history)).await;
    worked.map_err(|_| Refusal::unavailable())
}
