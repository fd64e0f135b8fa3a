//! What an image's name tells about its program.

use plimsoll_sdk::prelude::*;

use crate::text::{split, split_path};

/// The last part of its image's path, such as `redis`.
pub fn name(container: Container) -> &'static str {
    let image = container.get("image").as_str().unwrap_or_default();
    split(split(split_path(image).1, b':').0, b'@').0
}

/// That name, if the image is one of Docker Hub's official ones. Other vendors use other folders.
pub fn official_name(container: Container) -> Option<&'static str> {
    let image = container.get("image").as_str()?;
    let folder = split_path(image).0;
    (matches!(folder, "" | "docker.io" | "library") || folder.ends_with("/library"))
        .then(|| name(container))
}

/// Whether its image is a bare system, which has no entry point and starts a shell by default.
pub fn is_bare_system(container: Container) -> bool {
    matches!(official_name(container), Some("alpine" | "busybox" | "debian" | "ubuntu"))
}
