//! The mathematics: fixtures, candidates and plans. Pure.

mod candidates;
mod fixture;
mod plan;

pub use candidates::Candidates;
pub use fixture::Fixture;
pub use plan::fixed_plan;
