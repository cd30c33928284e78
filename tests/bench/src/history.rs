//! Weighroom on a database of many finished rooms, against one with none.

use std::time::{Duration, Instant};

use tempfile::TempDir;
use tokio::time::timeout;

use crate::crowd::{Crowd, read_until, seat};
use crate::measure::{EMPTY, FULL, HISTORY_CPU, HISTORY_DELAY, JOIN, START_UP};
use crate::options::Options;
use crate::report::{Report, median};
use crate::server::{self, DATABASE, Kind, Server};
use crate::{PATIENCE, link, model};

/// A database of `rooms` copies of one room that was really played to its end.
async fn seed(options: &Options, rooms: usize) -> TempDir {
    let folder = server::folder(options);
    {
        let server = Server::start(Kind::Weighroom, options, &folder).await;
        let mut crowd = Crowd::in_rooms(&server, 1, 0).await;
        crowd.play(4 * model::MOVES_TO_FINISH, Duration::from_millis(250)).await;
    }
    let database = rusqlite::Connection::open(folder.path().join(DATABASE)).unwrap();
    let copy = format!(
        "BEGIN;
         WITH RECURSIVE copies (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies WHERE n < {rooms})
         INSERT INTO rooms (code, setup, used_at)
             SELECT printf('%06X', n), setup, used_at FROM copies, rooms WHERE n > 0 AND id = 1;
         INSERT INTO events
             SELECT id, position, at, run, body FROM rooms CROSS JOIN events
             WHERE id > 1 AND room = 1;
         DELETE FROM events WHERE room = 1;
         DELETE FROM rooms WHERE id = 1;
         COMMIT;"
    );
    database.execute_batch(&copy).unwrap();
    folder
}

fn ms_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// The median time to make a room, take its seat and be sent the board.
async fn join_ms(server: &Server, joins: usize) -> f64 {
    let mut times = Vec::new();
    for number in 0..joins {
        let start = Instant::now();
        let code = link::create(server, number).await;
        read_until(&mut link::enter(server, &code, seat(number)).await, r#""type":"run""#).await;
        times.push(ms_since(start));
    }
    median(&mut times)
}

pub async fn compare(options: &Options, report: &mut Report) {
    let databases =
        [(EMPTY, seed(options, 0).await), (FULL, seed(options, options.sized(100_000)).await)];
    for _ in 0..options.repeats {
        for (subject, folder) in &databases {
            let start = Instant::now();
            let server = Server::start(Kind::Weighroom, options, folder).await;
            report.record(subject, None, &[(&START_UP, ms_since(start))]);
            let join = timeout(PATIENCE, join_ms(&server, options.sized(200))).await.unwrap();
            report.record(subject, None, &[(&JOIN, join)]);
            let rooms = options.sized(500);
            let mut crowd = Crowd::in_rooms(&server, rooms, 0).await;
            let played = crowd.play(rooms, options.window()).await;
            let cpu = played.cpu_us_for_each(played.moves);
            let values = [(&HISTORY_CPU, cpu), (&HISTORY_DELAY, played.delay_ms(50))];
            report.record(subject, Some(played.generator_load), &values);
        }
    }
}
