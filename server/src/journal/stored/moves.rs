//! A move, as it is stored.

use serde::{Deserialize, Serialize, Serializer};
use weighroom_protocol::{self as wire, CoinSet, MAX_COINS};

use super::{convert_any, twin};
use crate::game::play;
use crate::puzzle;

twin!(enum Deal for wire::Deal { Classic, Shuffled, Adversary });

/// Weighings and guesses are most of a database, so they are written as lists, in the order of their
/// fields. That halves them, and serde reads a list just as it reads the objects of older formats.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    #[serde(serialize_with = "list_weighed")]
    Weighed {
        dealt: Option<Fixture>,
        weighing: Weighing,
    },
    Missed {
        taken_back: TakenBack,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<Weighing>,
    },
    AskedForHelp,
    #[serde(serialize_with = "list_guessed")]
    Guessed {
        guess: Guess,
        verdict: Verdict,
        sequel: AfterGuess,
    },
    Restarted {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deal: Option<Deal>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        round: Option<u8>,
    },
}

fn list_weighed<S: Serializer>(
    dealt: &Option<Fixture>,
    Weighing { left, right, outcome, candidates }: &Weighing,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let dealt = dealt.as_ref().map(|Fixture { fakes, heavy }| (fakes, heavy));
    (dealt, (left, right, outcome, candidates)).serialize(serializer)
}

fn list_guessed<S: Serializer>(
    Guess { coins, kind }: &Guess,
    verdict: &Verdict,
    sequel: &AfterGuess,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    ((coins, kind), verdict, sequel).serialize(serializer)
}

impl From<play::Move> for Move {
    fn from(made: play::Move) -> Self {
        match made {
            play::Move::Weighed { dealt, weighing } => {
                Self::Weighed { dealt: dealt.map(Into::into), weighing: weighing.into() }
            }
            play::Move::Missed { taken_back, instead } => {
                Self::Missed { taken_back: taken_back.into(), instead: convert_any(instead) }
            }
            play::Move::AskedForHelp => Self::AskedForHelp,
            play::Move::Guessed { guess, verdict, next: sequel } => Self::Guessed {
                guess: guess.into(),
                verdict: verdict.into(),
                sequel: sequel.into(),
            },
            play::Move::Restarted { deal, round } => {
                Self::Restarted { deal: deal.map(Into::into), round }
            }
        }
    }
}

impl From<Move> for play::Move {
    fn from(made: Move) -> Self {
        match made {
            Move::Weighed { dealt, weighing } => {
                Self::Weighed { dealt: dealt.map(Into::into), weighing: weighing.into() }
            }
            Move::Missed { taken_back, instead } => {
                Self::Missed { taken_back: taken_back.into(), instead: convert_any(instead) }
            }
            Move::AskedForHelp => Self::AskedForHelp,
            Move::Guessed { guess, verdict, sequel } => {
                Self::Guessed { guess: guess.into(), verdict: verdict.into(), next: sequel.into() }
            }
            Move::Restarted { deal, round } => {
                Self::Restarted { deal: deal.map(Into::into), round }
            }
        }
    }
}

twin!(struct Fixture for puzzle::Fixture { fakes: Coins, heavy: bool });
twin!(struct Guess for wire::Guess { coins: Coins, kind: Kind });
twin!(enum Kind for wire::Kind { Heavy, Light, Standard, Fake });
twin!(enum Outcome for wire::Outcome { Left, Balanced, Right });
twin!(enum Help for play::Help { Hint, Plan });
twin!(enum Verdict for play::Verdict { Proved, Lucky, Wrong });
twin!(enum AfterGuess for play::AfterGuess { Won, Forgiven, Deadlocked, Redealt, Twin(shift: u8), Settled(mastery: Mastery) });
twin!(enum Mastery for wire::Mastery { NotYet, WithHelp, Mastered });
twin!(enum Mistake for wire::Mistake { Halving, TooMuchLeftOff, GenuineUnused, ForgotLight, NoSwap });
twin!(struct Pans for wire::Pans { left: Coins, right: Coins });
twin!(struct Split for wire::Split { left: u32, balanced: u32, right: u32 });

twin!(struct TakenBack for wire::TakenBack {
    pans: Pans,
    split: Split,
    capacity: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    capacity_if_balanced: Option<u32>,
    mistake: Option<Mistake> => convert_any,
});

#[derive(Clone, Serialize, Deserialize)]
pub struct Weighing {
    left: Coins,
    right: Coins,
    outcome: Outcome,
    candidates: u32,
}

impl From<wire::Weighing> for Weighing {
    fn from(wire::Weighing { pans, outcome, candidates }: wire::Weighing) -> Self {
        let wire::Pans { left, right } = pans;
        Self { left: left.into(), right: right.into(), outcome: outcome.into(), candidates }
    }
}

impl From<Weighing> for wire::Weighing {
    fn from(Weighing { left, right, outcome, candidates }: Weighing) -> Self {
        let pans = wire::Pans { left: left.into(), right: right.into() };
        Self { pans, outcome: outcome.into(), candidates }
    }
}

/// Coins, stored as a list of their numbers in rising order.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Vec<i64>")]
pub struct Coins(CoinSet);

impl TryFrom<Vec<i64>> for Coins {
    type Error = &'static str;
    fn try_from(numbers: Vec<i64>) -> Result<Self, Self::Error> {
        CoinSet::check(&numbers, MAX_COINS).map(Self).map_err(|_| "not a set of coins")
    }
}

impl Serialize for Coins {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter())
    }
}

impl From<CoinSet> for Coins {
    fn from(coins: CoinSet) -> Self {
        Self(coins)
    }
}

impl From<Coins> for CoinSet {
    fn from(Coins(coins): Coins) -> Self {
        coins
    }
}

twin!(struct Tried for play::Tried { weighing: Weighing, keeps: bool });

twin!(struct Proposal for play::Proposal {
    choice: Choice,
    keeps: bool,
    split: Option<Split> => convert_any,
    mistake: Option<Mistake> => convert_any,
    points: u32,
});

twin!(enum Choice for wire::Choice { Weigh(pans: Pans), Guess(guess: Guess) });
