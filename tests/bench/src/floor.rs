//! The least that a delivery can cost: one room, and a loop of bare socket writes.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::model;

/// About the mean size of a real `run` message.
const MESSAGE_BYTES: usize = 690;

fn frame(step: usize) -> Vec<u8> {
    let mut state = model::state(step).clone();
    state.step = step;
    let state = serde_json::to_string(&state).unwrap();
    let json = format!("{:MESSAGE_BYTES$}", state.replacen('{', r#"{"type":"run","#, 1));
    let mut bytes = Vec::new();
    Frame::message(json, OpCode::Data(Data::Text), true).format(&mut bytes).unwrap();
    bytes
}

fn answer(mut player: WebSocket<TcpStream>, audience: &Mutex<Vec<TcpStream>>) {
    let mut step = 0;
    while player.read().is_ok() {
        step += 1;
        let frame = frame(step);
        player.get_mut().write_all(&frame).ok();
        for spectator in audience.lock().unwrap().iter_mut() {
            spectator.write_all(&frame).ok();
        }
    }
}

pub fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    println!("http://{}", listener.local_addr().unwrap());
    let audience = Arc::new(Mutex::new(Vec::new()));
    let greeting = frame(0);
    for mut stream in listener.incoming().flatten() {
        stream.set_nodelay(true).unwrap();
        let mut socket = tungstenite::accept(stream.try_clone().unwrap()).unwrap();
        let plays = socket.read().unwrap().to_string().contains("seat_key");
        stream.write_all(&greeting).unwrap();
        if plays {
            let audience = audience.clone();
            std::thread::spawn(move || answer(socket, &audience));
        } else {
            audience.lock().unwrap().push(stream);
        }
    }
}
