//! Weighroom's web pages, embedded so that the server is one file.

/// Everything under `static/`. A debug build reads the folder afresh for each request.
#[derive(rust_embed::Embed)]
#[folder = "static"]
pub struct Files;
