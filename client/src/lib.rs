//! Weighroom's web pages, embedded so that the server is one file.

use std::hash::{DefaultHasher, Hasher};
use std::sync::LazyLock;

/// Everything under `static/`. A debug build reads the folder afresh for each request.
#[derive(rust_embed::Embed)]
#[folder = "static"]
pub struct Files;

/// A short name for this version of the files, which changes when any of them does.
pub fn build() -> &'static str {
    static BUILD: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        for file in Files::iter().filter_map(|path| Files::get(&path)) {
            hasher.write(&file.metadata.sha256_hash());
        }
        format!("{:016x}", hasher.finish())
    });
    &BUILD
}
