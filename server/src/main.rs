use std::process::ExitCode;

use clap::Parser;
use weighroom::cli::{self, Options};

#[tokio::main]
async fn main() -> ExitCode {
    match cli::run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("weighroom: {message}");
            ExitCode::FAILURE
        }
    }
}
