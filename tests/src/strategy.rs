//! Perfect play of the classic puzzle, from nothing but the `run` messages.

use serde_json::{Value, json};

/// A fixed plan that is not the server's, so that tests don't lean on Load plan.
pub fn plan_rows() -> [[[u64; 4]; 2]; 3] {
    [[[9, 10, 11, 12], [5, 6, 7, 8]], [[5, 6, 8, 9], [2, 3, 4, 7]], [[2, 5, 7, 11], [1, 3, 6, 10]]]
}

/// The move that a perfect player makes in `run`; in a frozen one, Restart.
pub fn next_move(run: &Value) -> Value {
    let (step, log) = (&run["step"], run["weighings"].as_array().unwrap());
    match run["status"].as_str().unwrap() {
        "weighing" => {
            let [left, right] = plan_rows()[log.len()];
            json!({"type": "weigh", "step": step, "left": left, "right": right})
        }
        "answering" => {
            let answers = (1..=12).flat_map(|coin| [(coin, "heavy", 11), (coin, "light", 9)]);
            let mut possible = answers.filter(|&(coin, _, mass)| {
                log.iter().all(|weighing| weighing["outcome"] == outcome(weighing, coin, mass))
            });
            let (coin, kind, _) = possible.next().expect("the outcomes contradict each other");
            json!({"type": "guess", "step": step, "coins": [coin], "kind": kind})
        }
        _ => json!({"type": "restart", "step": step}),
    }
}

fn outcome(weighing: &Value, odd: u64, mass: u32) -> &'static str {
    let total = |pan: &str| -> u32 {
        let coins = weighing[pan].as_array().unwrap().iter();
        coins.map(|coin| if *coin == odd { mass } else { 10 }).sum()
    };
    match total("left").cmp(&total("right")) {
        std::cmp::Ordering::Greater => "left",
        std::cmp::Ordering::Equal => "balanced",
        std::cmp::Ordering::Less => "right",
    }
}
