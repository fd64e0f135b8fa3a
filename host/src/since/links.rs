//! Follows symbolic links, also to a file that has been deleted.

use std::path::{Component, Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The real path that `written` leads to from the real `folder`. `links` gains each link on the way.
pub fn resolve(folder: &Path, written: &Path, links: &mut Vec<PathBuf>) -> PathBuf {
    let mut followed = Vec::new();
    let real = follow(folder.into(), written, &mut followed);
    links.append(&mut followed);
    real
}

fn follow(mut real: PathBuf, written: &Path, followed: &mut Vec<PathBuf>) -> PathBuf {
    for part in written.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = real.pop(),
            _ => {
                real.push(part);
                if let Some(target) = real.read_link().ok().filter(|_| followed.len() < MOST_LINKS)
                {
                    followed.push(real.clone());
                    real.pop();
                    real = follow(real, &target, followed);
                }
            }
        }
    }
    real
}
