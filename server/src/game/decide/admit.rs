use weighroom_protocol::{ErrorCode, Hello, Refusal};

use crate::game::{Actor, Dice, Event, KeyHash, Name, Room};

/// An accepted hello.
#[derive(Debug)]
pub struct Admission {
    pub actor: Actor,
    /// The new seat, if the hello took one.
    pub event: Option<Event>,
}

/// Decides who a hello speaks for.
pub fn admit(room: &Room, hello: &Hello, dice: &mut dyn Dice) -> Result<Admission, Refusal> {
    let host = hello.host_key.is_some();
    if hello.host_key.as_ref().is_some_and(|key| KeyHash::of(key) != room.setup.host_key) {
        return Err(ErrorCode::WrongHostKey.saying("That isn't this room's host link."));
    }
    let Some(seat_key) = &hello.seat_key else {
        return Ok(Admission { actor: Actor { player: None, host }, event: None });
    };
    seat_key.check_seat_key()?;
    let key = KeyHash::of(seat_key);
    if let Some((player, _)) = room.seats().find(|(_, seat)| seat.key == key) {
        return Ok(Admission { actor: Actor { player: Some(player), host }, event: None });
    }
    if room.seats().next().is_some() {
        return Err(ErrorCode::RoomFull.saying("Someone is already playing here. You can watch."));
    }
    let name = match &hello.name {
        Some(typed) => Name::check(typed)?,
        None => Name::generate(dice),
    };
    let actor = Actor { player: Some(room.next_player()), host };
    Ok(Admission { actor, event: Some(Event::Joined { key, name }) })
}
