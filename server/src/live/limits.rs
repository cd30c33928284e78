/// How much the rooms will hold.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The most players in a room
    #[arg(long = "max-seats", env = "WEIGHROOM_MAX_SEATS", value_name = "N", default_value_t = Self::DEFAULT.seats)]
    pub seats: usize,
}

impl Limits {
    /// The limits with no flags.
    pub const DEFAULT: Self = Self { seats: 2000 };
}
