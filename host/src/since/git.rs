//! What `--since` asks of Git. No command here writes to the index, the work tree or a ref.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use plimsoll_engine::config::remedy;

use crate::input::Request;
use crate::process::{self, Failure};

/// A work tree, and the repository that it belongs to.
pub struct Checkout {
    /// Absolute and without links.
    pub top: PathBuf,
    pub git_folder: PathBuf,
    is_offline: bool,
    timeout: Duration,
}

/// A file, link or submodule of a commit.
pub struct Committed {
    /// From the top of the checkout.
    pub path: PathBuf,
    /// The commit, if this is a submodule.
    pub submodule: Option<String>,
    /// As `git ls-tree` prints it.
    record: Vec<u8>,
}

/// How the work tree stands to a commit.
pub struct Status {
    /// What Git tracks today, and what it neither tracks nor ignores.
    pub present: Vec<PathBuf>,
    /// Files of the commit for which Git cannot vouch that the work tree has them unchanged.
    pub suspects: HashSet<PathBuf>,
}

impl Checkout {
    pub fn around_working_folder(request: &Request) -> Result<Self> {
        let mut git = process::command("git");
        // A repository that is kept apart from its work tree can be found only through these two.
        if let [Some(repository), Some(top)] = ["GIT_DIR", "GIT_WORK_TREE"].map(std::env::var_os) {
            git.env("GIT_DIR", repository).env("GIT_WORK_TREE", top);
        }
        let timeout = request.config.limits.render_timeout.0;
        Self::find(&mut git, request.offline, timeout).context("--since needs a Git checkout")
    }

    /// `None` if the submodule is not checked out.
    pub fn submodule(&self, path: &Path) -> Option<Self> {
        let folder = self.top.join(path);
        let mut git = process::command("git");
        let found = Self::find(git.current_dir(&folder), self.is_offline, self.timeout).ok()?;
        (found.top == folder).then_some(found)
    }

    fn find(git: &mut Command, is_offline: bool, timeout: Duration) -> Result<Self> {
        let output =
            run(git.args(["rev-parse", "--show-toplevel", "--absolute-git-dir"]), timeout)?;
        let mut lines = output.split(|byte| *byte == b'\n').map(path_of);
        let (top, git_folder) = lines.next().zip(lines.next()).context("git named no folder")?;
        Ok(Self { top: top.canonicalize()?, git_folder, is_offline, timeout })
    }

    /// The merge base of `reference` and `HEAD`. `None` before the first commit.
    pub fn merge_base(&self, reference: &str) -> Result<Option<String>> {
        let head = self.commit("HEAD");
        if head.is_none() && reference == "HEAD" {
            return Ok(None);
        }
        let Some(other) = self.commit(reference) else {
            bail!("this clone has no commit `{reference}`; {}", self.how_to_fetch(reference));
        };
        match head.and_then(|head| self.line(&["merge-base", &other, &head])) {
            Some(base) => Ok(Some(base)),
            None if self.is_shallow() => bail!(
                "this clone is too shallow to have the merge base of `{reference}` and HEAD; {}",
                self.how_to_fetch(reference)
            ),
            None => bail!("`{reference}` and HEAD have no history in common"),
        }
    }

    pub fn commit(&self, revision: &str) -> Option<String> {
        self.line(&["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")])
    }

    fn is_shallow(&self) -> bool {
        self.line(&["rev-parse", "--is-shallow-repository"]).as_deref() == Some("true")
    }

    fn how_to_fetch(&self, reference: &str) -> String {
        let remotes = self.line(&["remote"]).unwrap_or_default();
        let fetch = if self.is_shallow() { "git fetch --unshallow" } else { "git fetch" };
        let name = reference.split(['~', '^']).next().unwrap_or_default();
        let name = name.strip_prefix("refs/remotes/").unwrap_or(name);
        let of_remote = |remote| Some((remote, name.strip_prefix(remote)?.strip_prefix('/')?));
        let remote = remotes.lines().find(|it| *it == "origin").or(remotes.lines().next());
        let is_hash = name.len() >= 40 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        match (remotes.lines().find_map(of_remote), remote) {
            // A clone of one branch stores no other, unless the fetch says where.
            (Some((remote, branch)), _) => {
                format!("run `{fetch} {remote} +{branch}:refs/remotes/{remote}/{branch}`")
            }
            (None, None) => "name a branch, a tag or a commit".into(),
            (None, Some(remote)) if self.commit(name).is_some() => {
                format!("run `{fetch} {remote}`")
            }
            (None, Some(remote)) if is_hash => format!("run `{fetch} {remote} {name}`"),
            (None, Some(remote)) => format!("run `{fetch} {remote} {name}:{name}`"),
        }
    }

    pub fn files_of(&self, commit: &str) -> Result<Vec<Committed>> {
        let listing = run(self.git().args(["ls-tree", "-r", "-z", commit]), self.timeout)?;
        let file = |record: &[u8]| {
            let tab = record.iter().position(|byte| *byte == b'\t')?;
            let commit = record[..tab].strip_prefix(b"160000 commit ");
            let submodule = commit.map(|id| String::from_utf8_lossy(id).into_owned());
            Some(Committed { path: path_of(&record[tab + 1..]), submodule, record: record.into() })
        };
        Ok(records(&listing).filter_map(file).collect())
    }

    pub fn status(&self, commit: Option<&str>) -> Result<Status> {
        let mut suspects = HashSet::new();
        if let Some(commit) = commit {
            // `git diff` would refresh the index.
            let diff = ["diff-index", "--name-only", "-z", "--ignore-submodules=all", commit, "--"];
            suspects.extend(records(&run(self.git().args(diff), self.timeout)?).map(path_of));
        }
        let list = ["ls-files", "-z", "-v", "--cached", "--others", "--exclude-standard"];
        let mut present = Vec::new();
        for record in records(&run(self.git().args(list), self.timeout)?) {
            let (tag, path) = (record[0], path_of(&record[2..]));
            let is_skipped = tag.eq_ignore_ascii_case(&b'S');
            if is_skipped && self.top.join(&path).symlink_metadata().is_err() {
                // A sparse checkout leaves it out of both sides.
                suspects.remove(&path);
                continue;
            }
            // Git does not look at a file that is marked skip-worktree or assume-unchanged.
            if is_skipped || tag.is_ascii_lowercase() {
                suspects.insert(path.clone());
            }
            present.push(path);
        }
        Ok(Status { present, suspects })
    }

    /// Writes `files` below `folder` as a checkout would, with line ends and filters applied.
    pub fn check_out(&self, files: &[&Committed], folder: &Path) -> Result<()> {
        if files.is_empty() {
            return Ok(());
        }
        let scratch = tempfile::tempdir()?;
        let list = scratch.path().join("list");
        let bytes = files.iter().flat_map(|file| file.record.iter().copied().chain([0]));
        std::fs::write(&list, Vec::from_iter(bytes))?;
        let with_own_index = || {
            let mut git = self.git();
            git.env("GIT_INDEX_FILE", scratch.path().join("index"));
            for setting in ["splitIndex", "sparseCheckout", "fsmonitor"] {
                git.arg("-c").arg(format!("core.{setting}=false"));
            }
            git
        };
        let fill = ["update-index", "-z", "--index-info"];
        run(with_own_index().args(fill).stdin(File::open(list)?), self.timeout)?;
        let write = ["checkout-index", "--all", "--force", "--prefix"];
        run(with_own_index().args(write).arg(folder.join("")), self.timeout).map(drop)
    }

    fn git(&self) -> Command {
        let mut git = process::command("git");
        git.current_dir(&self.top).env("GIT_DIR", &self.git_folder).env("GIT_WORK_TREE", &self.top);
        if self.is_offline {
            git.env("GIT_NO_LAZY_FETCH", "1").env("GIT_LFS_SKIP_SMUDGE", "1");
        }
        git
    }

    /// The answer to a question that Git may refuse.
    fn line(&self, arguments: &[&str]) -> Option<String> {
        let output = run(self.git().args(arguments), self.timeout).ok()?;
        Some(String::from_utf8_lossy(&output).trim().into())
    }
}

fn run(git: &mut Command, timeout: Duration) -> Result<Vec<u8>> {
    process::run(git, timeout, u64::MAX).map_err(|failure| match failure {
        Failure::TimedOut | Failure::TooMuchOutput => {
            anyhow!("git timed out after {timeout:?}; {}", remedy("render-timeout"))
        }
        Failure::NotInstalled => anyhow!("git is not on PATH"),
        Failure::Refused(said) | Failure::Other(said) => {
            anyhow!("git failed: {}", said.split_whitespace().collect::<Vec<_>>().join(" "))
        }
    })
}

fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|byte| *byte == 0).filter(|record| !record.is_empty())
}

#[cfg(unix)]
fn path_of(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}
