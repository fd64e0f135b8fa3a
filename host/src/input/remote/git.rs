//! Gets the files of one revision of a Git repository.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::attempts::{Attempts, describe};
use super::cache::{Cache, unwritable};
use super::{address, versions};
use crate::input::unevaluated::Obstacle;
use crate::process;

pub const PROTOCOLS: [&str; 4] = ["https", "http", "ssh", "git"];
const LOGIN: &str = "a Git credential helper or an SSH key";

#[derive(Clone, Debug)]
pub enum Revision {
    /// Also `HEAD`.
    Branch(String),
    Tag(String),
    Commit(String),
    /// The highest tag in a range of versions.
    Range(String),
    /// A branch or a tag: Argo CD does not say which.
    Name(String),
}

#[derive(Clone)]
pub struct GitReference {
    pub url: String,
    pub revision: Revision,
}

impl GitReference {
    pub(super) fn key(&self) -> String {
        format!("git\n{}\n{:?}", self.url, self.revision)
    }

    pub(super) fn is_exact(&self) -> bool {
        match &self.revision {
            Revision::Tag(_) | Revision::Commit(_) => true,
            Revision::Name(name) => versions::exact(name).is_some(),
            Revision::Branch(_) | Revision::Range(_) => false,
        }
    }

    pub(super) fn fetch(&self, cache: &Cache, attempts: &Attempts) -> Result<PathBuf, Obstacle> {
        address::require(&self.url, &PROTOCOLS)?;
        let scratch = cache.scratch()?;
        let title = address::without_login(&self.url);
        let run = |arguments: &[&str]| {
            attempts.fetch(git(&scratch.root).args(arguments), &title, &self.url, LOGIN)
        };
        let lacks = || {
            let cause = format!("{title} has no revision `{}`", self.revision.text());
            Obstacle::new(cause, "correct the revision")
        };
        run(&["init", "--quiet", "--bare", "--template=", "."])?;
        let wanted = match &self.revision {
            Revision::Commit(commit) if is_commit(commit) => commit.clone(),
            revision => {
                let patterns = ["HEAD", "refs/heads/*", "refs/tags/*", revision.text()];
                let references = run(&[&["ls-remote", "--", &self.url], &patterns[..]].concat())?;
                revision.choose(&references).ok_or_else(lacks)?.into()
            }
        };
        if let Some(folder) = cache.get(&identity(&wanted)) {
            return Ok(folder);
        }
        // A server gives a single commit only by its whole name.
        if wanted.len() < 40 {
            run(&["fetch", "--quiet", "--", &self.url, "refs/heads/*:refs/heads/*"])?;
        } else {
            run(&["fetch", "--quiet", "--depth=1", "--no-tags", "--", &self.url, &wanted])?;
        }
        extract(&scratch.root, &wanted, cache, attempts)
    }
}

impl Revision {
    fn text(&self) -> &str {
        match self {
            Self::Branch(text) | Self::Tag(text) | Self::Commit(text) => text,
            Self::Range(text) | Self::Name(text) => text,
        }
    }

    /// Its object, among lines such as `git ls-remote` prints.
    fn choose<'a>(&self, references: &'a str) -> Option<&'a str> {
        let all = || references.lines().filter_map(|line| line.split_once(['\t', ' ']));
        let find = |folder: &str, name: &str| {
            all().find(|(_, full)| full.strip_prefix(folder) == Some(name)).map(|(id, _)| id)
        };
        let found = match self {
            Self::Branch(name) => find("refs/heads/", name).or_else(|| find("", name)),
            Self::Tag(name) => find("refs/tags/", name),
            Self::Name(name) => {
                ["refs/tags/", "refs/heads/", ""].iter().find_map(|it| find(it, name))
            }
            Self::Range(range) => {
                let tags = all().filter_map(|(_, full)| full.strip_prefix("refs/tags/"));
                find("refs/tags/", versions::highest(tags, range)?)
            }
            Self::Commit(_) => None,
        };
        found.filter(|id| is_commit(id))
    }

    /// Whether it is, or by its looks may be, something other than a branch.
    pub fn looks_fixed(&self) -> bool {
        match self {
            Self::Branch(_) => false,
            Self::Name(name) => versions::exact(name).is_some(),
            Self::Tag(_) | Self::Commit(_) | Self::Range(_) => true,
        }
    }

    /// Argo CD's `targetRevision`.
    pub fn guess(text: &str) -> Self {
        match text {
            "" | "HEAD" => Self::Branch("HEAD".into()),
            _ if is_commit(text) => Self::Commit(text.into()),
            _ if versions::is_range(text) => Self::Range(text.into()),
            _ => match text.strip_prefix("refs/tags/") {
                Some(tag) => Self::Tag(tag.into()),
                None => Self::Name(text.into()),
            },
        }
    }
}

/// The URLs of a local repository's remotes.
pub fn remotes(repository: &Path, timeout: Duration) -> Vec<String> {
    let listed = process::run(git(repository).args(["remote", "--verbose"]), timeout, 1 << 20);
    let listed = String::from_utf8(listed.unwrap_or_default()).unwrap_or_default();
    listed.lines().filter_map(|line| line.split_whitespace().nth(1)).map(String::from).collect()
}

/// The commit of a tag, or the whole name of a commit, in a local repository.
pub fn find_commit(repository: &Path, revision: &Revision, attempts: &Attempts) -> Option<String> {
    let run = |arguments: &[&str]| attempts.local(git(repository).args(arguments)).ok();
    let id = match revision {
        Revision::Branch(_) => return None,
        Revision::Commit(commit) => is_commit(commit).then(|| commit.clone())?,
        Revision::Name(name) if name.starts_with("refs/") => return None,
        _ => revision.choose(&run(&["show-ref", "--tags"])?)?.into(),
    };
    Some(run(&["rev-parse", "--verify", &format!("{id}^{{commit}}")])?.trim().into())
}

/// Writes a commit's files into the cache. The repository's own index and work tree stay as they are.
pub fn extract(
    repository: &Path,
    commit: &str,
    cache: &Cache,
    attempts: &Attempts,
) -> Result<PathBuf, Obstacle> {
    if let Some(folder) = cache.get(&identity(commit)) {
        return Ok(folder);
    }
    let scratch = cache.scratch()?;
    let files = scratch.root.join("files");
    std::fs::create_dir(&files).map_err(unwritable)?;
    let mut git = git(repository);
    git.env("GIT_INDEX_FILE", scratch.root.join("index")).env("GIT_WORK_TREE", &files);
    git.env("GIT_LFS_SKIP_SMUDGE", "1").args(["-c", "core.sparseCheckout=false"]);
    attempts.local(git.args(["read-tree", "--reset", "-u", commit])).map_err(|failure| {
        let cause = describe(failure);
        Obstacle::new(format!("commit {commit} cannot be read: {cause}"), "correct the revision")
    })?;
    cache.keep(&identity(commit), &files)
}

fn git(folder: &Path) -> Command {
    let mut git = process::command("git");
    git.current_dir(folder).env("GIT_ALLOW_PROTOCOL", PROTOCOLS.join(":"));
    git.env("GIT_NO_LAZY_FETCH", "1").env("LC_ALL", "C");
    git.args(["-c", "core.hooksPath=/dev/null", "-c", "safe.bareRepository=all"]);
    // In a CI container the checkout often belongs to another user.
    git.args(["-c", "safe.directory=*", "-c", "core.fsmonitor=false"]);
    git
}

fn identity(commit: &str) -> String {
    format!("commit\n{commit}")
}

fn is_commit(text: &str) -> bool {
    (7..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
