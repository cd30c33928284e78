//! The work that is shared: one statement each, for whoever is waiting.

use std::time::Instant;

use sqlx::query_as;

use super::pool::Pool;
use super::{payload, queries};
use crate::journal::group::Done;
use crate::journal::{Batch, Head, Notice, Row, ServerId, StoreError};
use crate::metrics::METRICS;

pub async fn append(pool: Pool, batches: Vec<Batch>) -> Vec<Done<()>> {
    let results = commit(&pool, &batches).await;
    if batches.len() == 1 || !matches!(results.first(), Some(Err(StoreError::Damaged(_)))) {
        return results;
    }
    // One room's damage must not fail the rooms that shared its commit.
    let mut results = Vec::new();
    for batch in batches.chunks(1) {
        results.extend(commit(&pool, batch).await);
    }
    results
}

async fn commit(pool: &Pool, batches: &[Batch]) -> Vec<Done<()>> {
    let started = Instant::now();
    match pool.write(queries::append(batches)).await {
        Ok(swaps) => {
            METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
            swaps.into_iter().map(queries::appended).collect()
        }
        Err(error) => vec![Err(error); batches.len()],
    }
}

pub async fn read(pool: Pool, heads: Vec<Head>) -> Vec<Done<Vec<Row>>> {
    match pool.read(queries::news(&heads)).await {
        Ok(found) => queries::sort_news(&heads, found),
        // Which room is at fault isn't known, so none is called damaged.
        Err(error) => vec![Err(StoreError::failed(error)); heads.len()],
    }
}

/// Anyone can ask for a health check, so a flood of them takes one connection and no more.
pub async fn probe(pool: Pool, askers: Vec<()>) -> Vec<Done<()>> {
    let bump = query_as("UPDATE weighroom.probe SET writes = writes + 1");
    vec![pool.write::<()>(bump).await.map(drop); askers.len()]
}

/// Notifying takes a lock on the whole database until its commit is done. So it has a commit
/// of its own, which writes nothing and needn't wait for the disk.
pub async fn notify(pool: Pool, sender: ServerId, notices: Vec<Notice>) -> Vec<Done<()>> {
    let (channels, payloads): (Vec<_>, Vec<_>) =
        payload::pack(sender, &notices).into_iter().unzip();
    let notify = query_as(
        "SELECT pg_notify(channel, payload) FROM unnest($1::text[], $2::text[]) AS _ (channel, payload)",
    );
    if let Err(error) = pool.write::<()>(notify.bind(channels).bind(payloads)).await {
        tracing::debug!("notices were lost: {error}");
    }
    Vec::new()
}
