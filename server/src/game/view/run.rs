use weighroom_protocol::{ErrorCode, PlanView, PlayerId, Refusal, RunView, Status};

use crate::game::Room;
use crate::puzzle::fixed_plan;

/// The `run` message for `player`, if they have a run.
pub fn run(room: &Room, player: PlayerId) -> Option<RunView> {
    let run = &room.seat(player)?.run;
    let round = run.current(&room.setup);
    let status = run.status(&room.setup);
    let plan = (room.setup.plan && status == Status::Weighing).then(|| fixed_plan(round.puzzle));
    Some(RunView {
        player,
        step: run.step,
        status,
        round: run.round + 1,
        score: run.score(),
        puzzle: round.puzzle,
        deal: round.deal,
        candidates: match run.weighings.last() {
            Some(weighing) => weighing.candidates,
            None => run.candidates(&room.setup).count(),
        },
        weighings: run.weighings.clone(),
        wrong_guesses: run.wrong_guesses.clone(),
        plan_row: plan.flatten().and_then(|rows| rows.get(run.weighings.len()).copied()),
        last_round: run.last_round.clone(),
    })
}

/// The whole plan for a round, counted from 1.
pub fn plan(room: &Room, round: usize) -> Result<PlanView, Refusal> {
    let round = round.checked_sub(1).and_then(|index| room.setup.rounds.get(index));
    let round = round.ok_or_else(|| ErrorCode::NotFound.saying("There is no such round."))?;
    match fixed_plan(round.puzzle) {
        Some(rows) if room.setup.plan => Ok(PlanView { rows }),
        _ => Err(ErrorCode::NotOffered.saying("The plan isn't offered in this room.")),
    }
}
