//! The game that every player plays: the classic five rounds by a fixed plan, then a restart.

use std::cmp::Ordering;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::json;

/// Three weighings and a guess in each round.
pub const MOVES_TO_FINISH: usize = 4 * FIXTURES.len();
const CYCLE: usize = MOVES_TO_FINISH + 1;

/// A coin, and 1 if it is heavy or -1 if it is light.
type Fake = (u8, i8);
type Pans = [[u8; 4]; 2];

const FIXTURES: [Fake; 5] = [(1, 1), (6, -1), (12, 1), (8, -1), (10, 1)];
const PLAN: [Pans; 3] = [
    [[1, 2, 3, 10], [4, 5, 6, 11]],
    [[1, 2, 3, 11], [7, 8, 9, 10]],
    [[1, 4, 7, 10], [2, 5, 8, 12]],
];

/// The fields of a `run` message that are checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State<'a> {
    pub step: usize,
    status: &'a str,
    round: usize,
    score: usize,
    candidates: usize,
    #[serde(borrow)]
    weighings: Vec<Weighing<'a>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Weighing<'a> {
    outcome: &'a str,
}

impl State<'_> {
    pub fn is_right(&self) -> bool {
        let model = state(self.step);
        (self.status, self.round, self.score, self.candidates, &self.weighings)
            == (model.status, model.round, model.score, model.candidates, &model.weighings)
    }
}

fn outcome([left, right]: &Pans, (coin, weight): Fake) -> &'static str {
    let side = i8::from(left.contains(&coin)) - i8::from(right.contains(&coin));
    match (side * weight).cmp(&0) {
        Ordering::Greater => "left",
        Ordering::Equal => "balanced",
        Ordering::Less => "right",
    }
}

fn work_out(step: usize) -> State<'static> {
    let won = step / 4;
    let (round, status, weighed) = match (step, step % 4) {
        (MOVES_TO_FINISH, _) => (won, "complete", &PLAN[..]),
        (_, 3) => (won + 1, "answering", &PLAN[..]),
        (_, count) => (won + 1, "weighing", &PLAN[..count]),
    };
    let fixture = FIXTURES[round - 1];
    let fits =
        |fake: &Fake| weighed.iter().all(|pans| outcome(pans, *fake) == outcome(pans, fixture));
    let candidates = (1..=12).flat_map(|coin| [(coin, 1), (coin, -1)]).filter(fits).count();
    let weighings = weighed.iter().map(|pans| Weighing { outcome: outcome(pans, fixture) });
    State { step, status, round, score: 200 * won, candidates, weighings: weighings.collect() }
}

/// What a run must show at `step`, but for the step itself, which goes on rising.
pub fn state(step: usize) -> &'static State<'static> {
    static STATES: LazyLock<Vec<State>> = LazyLock::new(|| (0..CYCLE).map(work_out).collect());
    &STATES[step % CYCLE]
}

fn move_fields(step: usize) -> String {
    let fields = match (FIXTURES.get(step / 4), PLAN.get(step % 4)) {
        (None, _) => json!({"type": "restart"}),
        (_, Some([left, right])) => json!({"type": "weigh", "left": left, "right": right}),
        (Some((coin, 1)), None) => json!({"type": "guess", "coins": [coin], "kind": "heavy"}),
        (Some((coin, _)), None) => json!({"type": "guess", "coins": [coin], "kind": "light"}),
    };
    fields.to_string().trim_matches(['{', '}']).to_owned()
}

/// The move to make at `step`, as JSON.
pub fn next_move(step: usize) -> String {
    static MOVES: LazyLock<Vec<String>> = LazyLock::new(|| (0..CYCLE).map(move_fields).collect());
    format!(r#"{{{},"step":{step}}}"#, MOVES[step % CYCLE])
}
