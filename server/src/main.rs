//! The program. All that it does is in the library, starting at `cli`.

use std::process::ExitCode;

use weighroom::cli;

/// A socket takes a tenth more memory with glibc's allocator, and a gradebook half as long again
/// with musl's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    match cli::run(cli::read_options()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("weighroom: {message}");
            ExitCode::FAILURE
        }
    }
}
