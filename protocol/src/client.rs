use serde::{Deserialize, Serialize};

use crate::{Deal, ErrorCode, GuessInput, Key, MarksInput, PansInput, PlayerId, Refusal};

/// What a client sends on a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message.
    Hello(Hello),
    /// Asks for a `pong`, since a browser's scripts can't see the socket's own pings.
    Ping,
    /// The pans as they stand, for those who watch.
    Pans(PansInput),
    /// The pencil marks as they stand, for those who watch.
    Marks(MarksInput),
    Weigh {
        step: u64,
        #[serde(flatten)]
        pans: PansInput,
    },
    Guess {
        step: u64,
        #[serde(flatten)]
        guess: GuessInput,
    },
    Restart {
        step: u64,
        /// In a solo room, the deal for this run and later ones.
        #[cfg_attr(test, ts(optional))]
        deal: Option<Deal>,
    },
    /// Chooses whose board to see. Null follows the spotlight or the leader.
    Watch { player: Option<PlayerId> },
    /// Stands for every type that this version doesn't know.
    #[serde(other)]
    #[cfg_attr(test, ts(skip))]
    Unknown,
}

impl ClientMessage {
    /// Reads the text of a frame.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        match parse_object(text.as_bytes())? {
            Self::Unknown => Err(ErrorCode::UnknownType
                .saying("The server doesn't know that type of message. Reload the page.")),
            message => Ok(message),
        }
    }
}

/// Reads a message or a request's body, which must be one JSON object.
pub fn parse_object<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, Refusal> {
    // Left to itself, serde would also take a list of the fields' values.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(ErrorCode::BadJson.saying("That message isn't a JSON object. Reload the page."));
    }
    serde_json::from_slice(json).map_err(|error| {
        let code = if error.is_data() { ErrorCode::BadMessage } else { ErrorCode::BadJson };
        code.saying(format!("That message couldn't be read ({error}). Reload the page."))
    })
}

/// Who is at the other end of a socket. With no keys, a spectator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Hello {
    /// 32 random hex digits. A known key resumes its seat, and a new one takes a seat.
    pub seat_key: Option<Key>,
    /// The name for a new seat; generated when left out.
    pub name: Option<String>,
    pub host_key: Option<Key>,
}
