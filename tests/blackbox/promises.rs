//! What was recorded from format 1 holds for every later version. The fixtures are never
//! rewritten: a later version may add fields and messages, and may change none of these.

use std::collections::HashMap;

use serde_json::Value;
use weighroom_tests::{Room, Server, Socket};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

fn lines(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether `actual` is `pinned` but for added fields.
fn keeps(actual: &Value, pinned: &Value) -> bool {
    match (actual, pinned) {
        (Value::Object(actual), Value::Object(pinned)) => pinned
            .iter()
            .all(|(name, pinned)| actual.get(name).is_some_and(|actual| keeps(actual, pinned))),
        (Value::Array(actual), Value::Array(pinned)) => {
            actual.len() == pinned.len() && actual.iter().zip(pinned).all(|(a, p)| keeps(a, p))
        }
        _ => actual == pinned,
    }
}

/// Acts out a transcript. Each line makes or names a room, sends on or expects from a named
/// socket, or makes a request as the host.
async fn act_out(server: &Server, name: &str) {
    let mut room =
        Room { address: server.address.clone(), code: String::new(), host_key: String::new() };
    let mut sockets = HashMap::<String, Socket>::new();
    for line in lines(name) {
        let text = |field: &str| line[field].as_str().map(str::to_owned);
        if line["create"].is_object() {
            room = server.create(line["create"].clone()).await;
        } else if let Some((code, host_key)) = text("room").zip(text("host_key")) {
            (room.code, room.host_key) = (code, host_key);
        } else if let Some(path) = text("get") {
            let (_, reply) = server.get_as(&room.host_key, &room.path(&path)).await;
            assert!(keeps(&reply, &line["reply"]), "{path} gave {reply}");
        } else if let Some(path) = text("post") {
            let (_, reply) = server.post(&path, line["body"].clone()).await;
            assert!(keeps(&reply, &line["reply"]), "{path} gave {reply}");
        } else if line["hello"].is_object() {
            let hello = line["hello"].to_string().replace("HOST_KEY", &room.host_key);
            sockets.insert(
                text("who").unwrap(),
                room.hello(serde_json::from_str(&hello).unwrap()).await,
            );
        } else if line["send"].is_object() {
            sockets.get_mut(&text("who").unwrap()).unwrap().send(line["send"].clone()).await;
        } else {
            let (socket, pinned) =
                (sockets.get_mut(&text("who").unwrap()).unwrap(), &line["expect"]);
            socket.until(pinned["type"].as_str().unwrap(), |actual| keeps(actual, pinned)).await;
        }
    }
}

#[tokio::test]
async fn the_wire_format_is_as_it_was_recorded() {
    act_out(&Server::start(), "wire-1.jsonl").await;
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(format!("{FIXTURES}/format-1.db"), folder.path().join("weighroom.db")).unwrap();
    act_out(&Server::in_folder(folder, &["--keep-days", "0"]), "format-1.jsonl").await;
}
