//! The files that Git tracks although a `.gitignore` matches them. They are in every clone.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use plimsoll_manifests::Problem;

use crate::input::path::SourcePath;
use crate::process;

const TIMEOUT: Duration = Duration::from_secs(60);

/// Asks git once for each checkout, and only about one in which something is ignored.
#[derive(Default)]
pub struct Tracked {
    /// Such files and the folders that lead to them. `None` where git could not say.
    by_checkout: HashMap<PathBuf, Option<HashSet<PathBuf>>>,
    pub notices: Vec<Problem>,
}

impl Tracked {
    /// Whether Git tracks this ignored file, or any file in this ignored folder.
    pub fn includes(&mut self, path: &Path) -> bool {
        let Some(checkout) = path.ancestors().skip(1).find(|it| it.join(".git").exists()) else {
            return false;
        };
        let tracked = self.by_checkout.entry(checkout.into()).or_insert_with(|| {
            let tracked = list(checkout);
            let message = "git could not list the files that it tracks, so all that a .gitignore \
                           matches was left out";
            self.notices
                .extend(tracked.is_none().then(|| SourcePath::new(checkout).problem(message)));
            tracked
        });
        tracked.as_ref().is_some_and(|tracked| tracked.contains(path))
    }
}

fn list(checkout: &Path) -> Option<HashSet<PathBuf>> {
    let mut git = process::command("git");
    // Named outright, a checkout may belong to another user, as in many CI containers. Then its
    // configuration must start no program.
    git.current_dir(checkout).args([
        "--git-dir=.git",
        "--work-tree=.",
        "-c",
        "core.fsmonitor=false",
    ]);
    git.args(["ls-files", "-z", "--cached", "--ignored", "--exclude-per-directory=.gitignore"]);
    let output = process::run(&mut git, TIMEOUT, u64::MAX).ok()?;
    let names = String::from_utf8_lossy(&output);
    let paths = names.split_terminator('\0').flat_map(|name| Path::new(name).ancestors());
    Some(paths.map(|path| checkout.join(path)).collect())
}
