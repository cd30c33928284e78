use std::process::ExitCode;

use weighroom::cli::{self, Options};

#[tokio::main]
async fn main() -> ExitCode {
    match cli::run(Options::read()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("weighroom: {message}");
            ExitCode::FAILURE
        }
    }
}
