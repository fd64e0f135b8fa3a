//! Where plimsoll keeps what it can make or fetch again.

use std::path::PathBuf;

/// A folder of the cache, made if need be. `None` when there can be none: a run works without.
pub fn folder(name: &str) -> Option<PathBuf> {
    let root = match std::env::var_os("PLIMSOLL_CACHE_DIR").filter(|path| !path.is_empty()) {
        Some(path) => PathBuf::from(path),
        None => dirs::cache_dir()?.join("plimsoll"),
    };
    let folder = root.join(name);
    std::fs::create_dir_all(&folder).ok().map(|()| folder)
}
