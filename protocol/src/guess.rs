use serde::{Deserialize, Serialize};

use crate::{CoinSet, ErrorCode, Puzzle, Refusal, Variant};

/// What a guess says about its coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Heavy,
    Light,
    Standard,
}

/// A guess as a client described it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuessInput {
    pub coins: Vec<i64>,
    pub kind: Kind,
}

impl GuessInput {
    /// Checks that the guess is the sort of answer that `puzzle` asks for.
    pub fn check(&self, puzzle: Puzzle) -> Result<Guess, Refusal> {
        let coins = CoinSet::check(&self.coins, puzzle.coins)?;
        if coins.len() != usize::from(puzzle.fakes) {
            return Err(ErrorCode::BadGuess.saying(match puzzle.fakes {
                1 => "Name exactly one coin.".to_owned(),
                fakes => format!("Name exactly {fakes} coins."),
            }));
        }
        let advice = match (puzzle.variant, self.kind) {
            (Variant::Either, Kind::Heavy | Kind::Light)
            | (Variant::Heavy, Kind::Heavy)
            | (Variant::Light, Kind::Light)
            | (Variant::Majority, Kind::Standard) => return Ok(Guess { coins, kind: self.kind }),
            (Variant::Either, _) => "Say whether the coin is heavy or light.",
            (Variant::Heavy, _) => "In this round a fake is always heavy.",
            (Variant::Light, _) => "In this round a fake is always light.",
            (Variant::Majority, _) => "In this round, name a coin that is standard.",
        };
        Err(ErrorCode::BadGuess.saying(advice))
    }
}

/// An answer that a player gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guess {
    pub coins: CoinSet,
    pub kind: Kind,
}

impl From<Guess> for GuessInput {
    fn from(guess: Guess) -> Self {
        Self { coins: guess.coins.iter().map(i64::from).collect(), kind: guess.kind }
    }
}
