//! Long searches, done ahead of the room and off the async workers.
//!
//! The solver remembers its answers. So whoever is about to need one asks here first and waits
//! alone, and when the room's task asks the same question, the answer is already there.

use tokio::sync::Semaphore;
use weighroom_protocol::{
    ClientMessage, HintLevel, Outcome, PlayerId, Puzzle, PuzzleInput, Weighing,
};

use crate::game::{Actor, Room, Setup};
use crate::puzzle::{self, Candidates};

/// Games search one at a time, and never wait behind whoever is making a room.
static PLAYING: Semaphore = Semaphore::const_new(1);
static CHOOSING: Semaphore = Semaphore::const_new(1);

/// Whether any of these rounds takes a search.
pub fn is_needed(setup: &Setup) -> bool {
    setup.rounds.iter().any(|round| puzzle::needs_search(round.puzzle))
}

/// Before rounds are checked.
pub async fn before_choosing(rounds: Option<&Vec<PuzzleInput>>) {
    let rounds = rounds.filter(|rounds| rounds.len() <= Setup::MAX_ROUNDS);
    if let Some(rounds) =
        rounds.filter(|rounds| rounds.iter().any(puzzle::check_needs_search)).cloned()
    {
        run(&CHOOSING, move || {
            for puzzle in rounds.iter().filter_map(|round| puzzle::check(round).ok()) {
                position(puzzle, &[]);
            }
        })
        .await;
    }
}

/// Before boards that came from the journal are shown: all of them, or `only` one.
pub async fn before_showing(room: &Room, only: Option<PlayerId>) {
    if is_needed(&room.setup) {
        let room = room.clone();
        run(&PLAYING, move || {
            room.setup.rounds.iter().for_each(|round| position(round.puzzle, &[]));
            for (_, seat) in room.seats().filter(|&(player, _)| only.is_none_or(|it| it == player))
            {
                position(seat.run.current(&room.setup).puzzle, &seat.run.weighings);
            }
        })
        .await;
    }
}

/// Before `actor`'s weighing or request for a hint is decided.
pub async fn before_deciding(room: &Room, actor: Actor, message: &ClientMessage) {
    let Ok((_, played)) = room.run_in_play(actor) else { return };
    let (puzzle, log) = (played.current(&room.setup).puzzle, played.weighings.clone());
    if !puzzle::needs_search(puzzle) || log.len() >= puzzle.weighings.into() {
        return;
    }
    if let ClientMessage::Weigh { step, pans } = message
        && *step == played.step
        && let Ok(pans) = pans.check_weighing(puzzle.coins)
    {
        // Every outcome, so that the time taken says nothing about the true one.
        run(&PLAYING, move || {
            let before = Candidates::left_by(puzzle, &log);
            for outcome in Outcome::ALL {
                let next =
                    Weighing { pans, outcome, candidates: before.after(pans, outcome).count() };
                if next.candidates > 0 {
                    position(puzzle, &[&log[..], &[next]].concat());
                }
            }
        })
        .await;
    } else if let ClientMessage::Hint { step, .. } = *message
        && step == played.step
        && (room.setup.settings.hints || actor.host)
    {
        run(&PLAYING, move || _ = puzzle::hint(puzzle, &log, step, HintLevel::Best, None)).await;
    }
}

fn position(puzzle: Puzzle, log: &[Weighing]) {
    puzzle::solve(puzzle, log);
    puzzle::plan_row(puzzle, log);
}

async fn run(lane: &'static Semaphore, search: impl FnOnce() + Send + 'static) {
    let turn = lane.acquire().await;
    // The turn goes with the search, which runs on if its caller hangs up.
    let search = move || {
        let _turn = turn;
        search();
    };
    tokio::task::spawn_blocking(search).await.ok();
}
