use weighroom_protocol::{
    Deal, ErrorCode, GuessInput, PansInput, PlayerId, Refusal, Status, Weighing,
};

use crate::game::setup::CLASSIC_FIXTURES;
use crate::game::{Dice, Event, Move, Room, Run, Sequel, Verdict};
use crate::puzzle::Fixture;

/// A move that a player asks to make.
#[derive(Clone, Copy, Debug)]
pub enum Play<'a> {
    Weigh(&'a PansInput),
    Guess(&'a GuessInput),
    Restart(Option<Deal>),
}

/// Decides `player`'s move for `step`.
pub fn play(
    room: &Room,
    player: Option<PlayerId>,
    step: u64,
    play: Play<'_>,
    dice: &mut dyn Dice,
) -> Result<Event, Refusal> {
    let Some((player, seat)) = player.and_then(|player| Some((player, room.seat(player)?))) else {
        return Err(ErrorCode::NotPlaying.saying("You are watching, so you can't make moves."));
    };
    let run = &seat.run;
    if step != run.step {
        return Err(ErrorCode::Stale
            .saying("The board has changed since that move. Look at it again, then carry on."));
    }
    let made = match (play, run.status(&room.setup)) {
        (Play::Restart(deal), _) => {
            deal.map_or(Ok(()), |deal| room.setup.check_deal(deal))?;
            Move::Restarted { deal }
        }
        (_, Status::Complete | Status::Deadlocked) => {
            return Err(ErrorCode::RunOver.saying("This run is over. Restart to play again."));
        }
        (Play::Weigh(pans), Status::Weighing) => weigh(room, run, pans, dice)?,
        (Play::Weigh(_), Status::Answering) => {
            return Err(ErrorCode::NoWeighingsLeft
                .saying("You have used all your weighings. Now give your answer."));
        }
        (Play::Guess(guess), Status::Answering) => judge(room, run, guess)?,
        (Play::Guess(_), Status::Weighing) => {
            return Err(
                ErrorCode::GuessTooEarly.saying("Use all your weighings before you answer.")
            );
        }
    };
    Ok(Event::Moved(player, made))
}

fn weigh(room: &Room, run: &Run, pans: &PansInput, dice: &mut dyn Dice) -> Result<Move, Refusal> {
    let round = run.current(&room.setup);
    let pans = pans.check_weighing(round.puzzle.coins)?;
    let candidates = run.candidates(&room.setup);
    let dealt = match (run.fixture(), round.deal) {
        (Some(_), _) => None,
        (None, Deal::Classic) => CLASSIC_FIXTURES.get(usize::from(run.round)).copied(),
        (None, _) => dice.pick(candidates.fixtures()),
    };
    let outcome = run.fixture().or(dealt).unwrap_or(Fixture::heavy(1)).outcome(pans);
    let candidates = candidates.after(pans, outcome).count();
    Ok(Move::Weighed { dealt, weighing: Weighing { pans, outcome, candidates } })
}

fn judge(room: &Room, run: &Run, guess: &GuessInput) -> Result<Move, Refusal> {
    let guess = guess.check(run.current(&room.setup).puzzle)?;
    if run.wrong_guesses.contains(&guess) {
        return Err(ErrorCode::RepeatedGuess
            .saying("You have tried that answer already, so it didn't count. Try another."));
    }
    let first_try = run.wrong_guesses.is_empty();
    let (verdict, sequel) = if first_try && run.candidates(&room.setup).prove(guess) {
        (Verdict::Proved, Sequel::Won)
    } else if run.fixture().is_some_and(|fixture| fixture.agrees_with(guess)) {
        (Verdict::Lucky, Sequel::Won)
    } else if first_try {
        (Verdict::Wrong, Sequel::Forgiven)
    } else {
        (Verdict::Wrong, Sequel::Deadlocked)
    };
    Ok(Move::Guessed { guess, verdict, sequel })
}
