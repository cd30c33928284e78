use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use weighroom_protocol::{ErrorCode, Refusal};

use super::Dice;

const MAX_GRAPHEMES: usize = 24;

const ADJECTIVES: [&str; 8] =
    ["Bold", "Brave", "Bright", "Calm", "Clever", "Eager", "Keen", "Swift"];
const ANIMALS: [&str; 8] = ["Falcon", "Fox", "Heron", "Lynx", "Otter", "Owl", "Puffin", "Wren"];

/// A player's name, fit to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    /// Tidies what a player typed, and checks it.
    pub fn check(typed: &str) -> Result<Self, Refusal> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if (1..=MAX_GRAPHEMES).contains(&name.graphemes(true).count()) {
            Ok(Self(name))
        } else {
            Err(ErrorCode::BadName.saying("Type a name of 1 to 24 letters."))
        }
    }

    /// A friendly name such as Keen Otter.
    pub fn generate(dice: &mut dyn Dice) -> Self {
        let [adjective, animal] = [&ADJECTIVES, &ANIMALS].map(|words| dice.pick(words));
        Self(format!("{} {}", adjective.unwrap_or_default(), animal.unwrap_or_default()))
    }

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
