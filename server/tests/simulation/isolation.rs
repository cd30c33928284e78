//! What one room can't do to another, or to itself over time.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use weighroom::journal::Journal;
use weighroom::live::{Rooms, World};
use weighroom_protocol::{Code, PlayerId, Reason};

use crate::disk::{Disk, Mount};
use crate::link::Link;

async fn solo(rooms: &Arc<Rooms>, deal: &str) -> (Code, Link) {
    let request = serde_json::from_value(json!({"mode": "solo", "deal": deal})).unwrap();
    let code = rooms.create(&request).await.unwrap().code;
    (code, seat(rooms, code).await)
}

async fn seat(rooms: &Arc<Rooms>, code: Code) -> Link {
    Link::open(rooms, code, json!({"seat_key": "0".repeat(32)})).await.unwrap()
}

/// The last message to arrive once everything has settled, in virtual time.
async fn settled(link: &Link) -> Value {
    sleep(Duration::from_secs(1)).await;
    link.take().pop().unwrap()
}

fn weigh(step: u64) -> Value {
    json!({"type": "weigh", "step": step, "left": [1], "right": [2]})
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_one_room_closes_its_sockets_and_nothing_else() {
    let mut world = World::simulated(Journal::new(Mount::new(&Disk::new(0))), Instant::now(), 0);
    let fair = world.dice;
    world.dice =
        Box::new(move |sides| if sides == 24 { panic!("a bug in dealing") } else { fair(sides) });
    let rooms = Rooms::new(world);
    let ((code, doomed), (_, bystander)) =
        (solo(&rooms, "shuffled").await, solo(&rooms, "classic").await);
    doomed.send(&json!({"type": "restart", "step": 0})).await;
    settled(&doomed).await;
    doomed.send(&weigh(1)).await;
    bystander.send(&weigh(0)).await;
    assert_eq!(settled(&bystander).await["step"], 1);
    assert!(doomed.is_closed() && !bystander.is_closed());
    assert_eq!(settled(&seat(&rooms, code).await).await["step"], 1);
}

#[tokio::test(start_paused = true)]
async fn a_run_of_100_000_moves_is_as_small_as_a_new_one_and_loads_from_its_snapshot() {
    let disk = Disk::new(0);
    let rooms = Rooms::new(World::simulated(Journal::new(Mount::new(&disk)), Instant::now(), 0));
    let (code, link) = solo(&rooms, "classic").await;
    let size = |room: &_| serde_json::to_string::<weighroom::game::Room>(room).unwrap().len();
    let when_new = size(&rooms.fetch(code).await.unwrap().room);
    for step in 0..100_000 {
        link.send(&if step % 2 == 0 {
            weigh(step)
        } else {
            json!({"type": "restart", "step": step})
        })
        .await;
        link.take();
    }
    settled(&link).await;
    let live = rooms.fetch(code).await.unwrap().room;
    assert_eq!(live.games.newest().board(PlayerId(1)).unwrap().run.step, 100_000);
    assert!(size(&live) < when_new + 100, "only its counters have more digits");

    assert_eq!(rooms.world().journal.load(code).await.unwrap().0, live);
    assert!(disk.lock().rows_read < 4096);
    disk.lock().rooms[0].snapshot.as_mut().unwrap().body.truncate(50);
    assert_eq!(rooms.world().journal.load(code).await.unwrap().0, live);
}

#[tokio::test(start_paused = true)]
async fn a_room_leaves_memory_when_idle_and_an_abandoned_race_ends_first() {
    let disk = Disk::new(0);
    let rooms = Rooms::new(World::simulated(Journal::new(Mount::new(&disk)), Instant::now(), 0));
    let room =
        rooms.create(&serde_json::from_value(json!({"mode": "race"})).unwrap()).await.unwrap();
    let host = Link::open(&rooms, room.code, json!({"host_key": room.host_key})).await.unwrap();
    let racer = seat(&rooms, room.code).await;
    drop(host);
    sleep(Duration::from_secs(31)).await;
    assert_eq!(settled(&racer).await["stand_in"], 1);
    racer.send(&json!({"type": "start"})).await;
    drop(racer);

    sleep(Duration::from_secs(200)).await;
    assert_eq!(disk.lock().rows_read, 0);
    let view = json!(rooms.fetch(room.code).await.unwrap().view);
    assert_eq!((&view["phase"], disk.lock().rows_read), (&json!("ended"), 4));
}

#[tokio::test(start_paused = true)]
async fn a_room_that_is_made_during_a_count_of_rooms_counts_towards_the_limit() {
    let mut world = World::simulated(Journal::new(Mount::new(&Disk::new(0))), Instant::now(), 0);
    world.limits.rooms = 2;
    let rooms = Rooms::new(world);
    let request = serde_json::from_value(json!({"mode": "solo"})).unwrap();
    rooms.create(&request).await.unwrap();
    let (counted, second) = tokio::join!(biased; rooms.expire(), rooms.create(&request));
    assert!(counted.is_ok() && second.is_ok());
    assert_eq!(rooms.create(&request).await.unwrap_err(), Reason::NoSpaceForRoom.into());
}
