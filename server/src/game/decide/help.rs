//! Hints, and presses of Load plan. Both are recorded for the results, and neither is a move.

use weighroom_protocol::{ErrorCode, HintLevel, PansInput, Refusal, ServerMessage, Status};

use super::Accepted;
use super::play::check_step;
use crate::game::{Actor, Event, Help, Room};
use crate::puzzle;

pub(super) fn hint(
    room: &Room,
    actor: Actor,
    step: u64,
    level: HintLevel,
    pans: Option<&PansInput>,
) -> Result<Accepted, Refusal> {
    let (player, run) = room.run_in_play(actor)?;
    let setup = room.setup_for(player);
    if !setup.settings.hints {
        return Err(ErrorCode::NotOffered.saying("Hints are off in this room."));
    }
    check_step(run, step)?;
    if run.status(&setup) != Status::Weighing {
        return Err(
            ErrorCode::NoWeighingsLeft.saying("There is no weighing left to give a hint for.")
        );
    }
    let puzzle = run.current(&setup).puzzle;
    let pans = pans.and_then(|pans| pans.check_weighing(puzzle.coins).ok());
    let hint = puzzle::hint(puzzle, &run.weighings, step, level, pans);
    let event = (!run.helped.contains(&Help::Hint)).then_some(Event::Helped(player, Help::Hint));
    Ok(Accepted::Stored { event, answer: Some(ServerMessage::Hint(hint)) })
}

/// A press that doesn't fit the board loaded nothing, and is dropped: an error here could be
/// taken for the answer to the weighing that follows it.
pub(super) fn load_plan(room: &Room, actor: Actor, step: u64) -> Accepted {
    let pressed = room.run_in_play(actor).ok().filter(|&(player, run)| {
        let setup = room.setup_for(player);
        setup.settings.plan
            && run.step == step
            && run.status(&setup) == Status::Weighing
            && !run.helped.contains(&Help::Plan)
    });
    Accepted::Stored {
        event: pressed.map(|(player, _)| Event::Helped(player, Help::Plan)),
        answer: None,
    }
}
