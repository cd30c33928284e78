//! The routes that read a room's record: results, insight and replays.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use weighroom_protocol::{ErrorCode, Insight, PlayerId, Refusal, Replay, Results};

use super::reply::{Params, Reply, Segments};
use super::study::study;
use super::visit::Visit;
use super::{App, spreadsheet};
use crate::game::{Room, view};

#[derive(Deserialize)]
pub struct WhichGame {
    game: Option<u32>,
}

pub async fn results(
    State(app): State<Arc<App>>,
    Visit { room, viewer, .. }: Visit,
    Params(WhichGame { game }): Params<WhichGame>,
) -> Reply<Json<Results>> {
    let game = check_game(&room, game)?;
    if game == room.game {
        return Ok(Json(view::results(&room, &room, viewer)));
    }
    let results = study(&app, room, None, move |room, (start, records)| {
        view::results(room, &view::past_game(start, records, game, |_, _| {}), viewer)
    });
    Ok(Json(results.await?))
}

pub async fn insight(
    State(app): State<Arc<App>>,
    visit: Visit,
    Params(WhichGame { game }): Params<WhichGame>,
) -> Reply<Json<Insight>> {
    if !visit.room.setup.settings.insight {
        visit.check_host()?;
    }
    let (game, viewer) = (check_game(&visit.room, game)?, visit.viewer);
    let insight = study(&app, visit.room, None, move |room, history| {
        view::insight(room, history, game, viewer)
    });
    Ok(Json(insight.await?))
}

pub async fn results_csv(
    State(app): State<Arc<App>>,
    visit: Visit,
    Params(WhichGame { game }): Params<WhichGame>,
) -> Reply<impl IntoResponse> {
    visit.check_host()?;
    let (code, game, viewer) = (visit.room.code, check_game(&visit.room, game)?, visit.viewer);
    let file = study(&app, visit.room, None, move |room, (start, records)| {
        let results =
            view::results(room, &view::past_game(start.clone(), records, game, |_, _| {}), viewer);
        spreadsheet::write(&results, &view::insight(room, (start, records), game, viewer))
    });
    let file = file.await?.map_err(|_| Refusal::unavailable())?;
    let name = format!("attachment; filename=\"weighroom-{code}-game-{game}.csv\"");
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
    check_game(&room, Some(game))?;
    view::sight::check_replay(&room, viewer, player, game)?;
    let replay = study(&app, room, Some(player), move |room, history| {
        view::replay(room, history, viewer, (game, player), from)
    });
    Ok(Json(replay.await??))
}

/// The game that was asked for, or the current one.
fn check_game(room: &Room, game: Option<u32>) -> Result<u32, Refusal> {
    let game = Some(game.unwrap_or(room.game)).filter(|game| (1..=room.game).contains(game));
    game.ok_or(ErrorCode::NotFound.saying("This room has had no such game."))
}
