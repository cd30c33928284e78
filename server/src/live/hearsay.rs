//! Handing what other servers say to the rooms that are in memory here.

use std::sync::Arc;

use super::Rooms;
use super::inbox::{Inbox, Input};
use crate::journal::{Heard, Notice, ServerId};

pub async fn pass_on(rooms: Arc<Rooms>) {
    while let Some(relay) = rooms.world.relay()
        && let Some(heard) = relay.hear().await
    {
        match heard {
            Heard::Gap => rooms.inboxes.iter().for_each(|inbox| tell(&inbox, Input::Changed)),
            Heard::Notices(sender, all) => all.iter().for_each(|it| deliver(&rooms, sender, it)),
        }
    }
}

fn deliver(rooms: &Rooms, sender: ServerId, notice: &Notice) {
    let (Notice::Changed(code) | Notice::Passing(code, _)) = notice;
    let Some(inbox) = rooms.inboxes.get(code) else { return };
    match notice {
        Notice::Changed(_) => tell(&inbox, Input::Changed),
        Notice::Passing(_, text) => {
            if let Ok(report) = serde_json::from_str(text) {
                tell(&inbox, Input::Report(sender, report));
            }
        }
    }
}

/// A room whose inbox is full misses it, and makes up for that at its next beat.
fn tell(inbox: &Inbox, input: Input) {
    inbox.try_send(Box::new(input)).ok();
}
