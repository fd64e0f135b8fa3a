//! From a deployer's source to its files: those of this checkout, or fetched ones.

use std::path::{Path, PathBuf};

use globset::GlobBuilder;

use super::deployer::{has_placeholder, subject};
use super::job::{Job, Stop};
use crate::input::remote::{ArtifactReference, ChartReference, GitReference, Revision};
use crate::input::scratch::{Scratch, files_below};
use crate::input::tree::{Owner, Tree};
use crate::input::unevaluated::Obstacle;

#[derive(Clone)]
pub enum Source {
    Git(GitReference),
    /// The repository that Flux was bootstrapped from.
    Bootstrap(Option<GitReference>),
    Artifact(ArtifactReference),
    Chart(ChartReference),
    /// Parts of other sources, as an ArtifactGenerator or a GitRepository's `include` joins them.
    Joined(Vec<Part>),
    /// As in "GitRepository shop".
    Undefined(String),
    /// The deployer has no field for it.
    Unnamed,
    Unsupported(String),
}

#[derive(Clone)]
pub struct Part {
    pub source: Source,
    /// A file, a folder or a glob.
    pub from: String,
    pub to: String,
    pub excluded: Vec<String>,
}

impl Source {
    /// `path` is what is wanted of it. Where Git has no remote, that shows whether it is this checkout.
    pub fn open(&self, path: &str, job: &mut Job) -> Result<Tree, Stop> {
        let (checkout, remote) = (job.checkout, &job.options.render.remote);
        let working_tree = || Tree::new(&checkout.root.real, Owner::WorkingTree);
        let fetched = |folder: PathBuf| Tree::new(&folder, Owner::ThirdParty);
        match self {
            Self::Bootstrap(None) => Ok(working_tree()),
            Self::Bootstrap(Some(git)) if !checkout.has_patterns() => own_revision(git, job),
            Self::Git(git) | Self::Bootstrap(Some(git)) => {
                if checkout.is(&git.url, path) || has_placeholder(&git.url) && checkout.has(path) {
                    return own_revision(git, job);
                }
                require_filled(&git.url)?;
                Ok(fetched(remote.git(git)?))
            }
            // A pipeline may push this very repository as an artifact.
            Self::Artifact(it) if checkout.is(&it.url, path) && checkout.has(path) => {
                Ok(working_tree())
            }
            Self::Artifact(artifact) => {
                require_filled(&format!("{}{}", artifact.url, artifact.version))?;
                Ok(fetched(remote.artifact(artifact)?))
            }
            Self::Chart(chart) => {
                require_filled(&format!("{}{}{}", chart.repository, chart.name, chart.version))?;
                Ok(fetched(remote.chart(chart)?))
            }
            Self::Joined(parts) => join(parts, job),
            Self::Undefined(_) if checkout.has(path) && path.contains(char::is_alphanumeric) => {
                Ok(working_tree())
            }
            // `missing-source` reports these two.
            Self::Unnamed => Err(Stop::Explained),
            Self::Undefined(source) if job.options.complete => {
                let message =
                    format!("{} was not followed: there is no {source}", subject(job.deployer));
                let notice = job.place().problem(message);
                job.outcome.contents.notices.push(notice);
                Err(Stop::Explained)
            }
            Self::Undefined(source) => {
                let remedy = "check it together with the file that defines that source";
                Err(Obstacle::new(format!("the {source} is not in the input"), remedy).into())
            }
            Self::Unsupported(what) => {
                Err(Obstacle::unsupported(format!("plimsoll cannot read {what}")).into())
            }
        }
    }
}

fn require_filled(reference: &str) -> Result<(), Obstacle> {
    let cause = "its source has a variable that nothing in the input sets";
    let unfilled = has_placeholder(reference)
        .then(|| Obstacle::new(cause, "check it together with what sets the variable"));
    unfilled.map_or(Ok(()), Err)
}

/// A branch means the working tree.
fn own_revision(git: &GitReference, job: &Job) -> Result<Tree, Stop> {
    let remote = &job.options.render.remote;
    let local =
        job.checkout.repository.as_ref().and_then(|it| remote.own_revision(it, &git.revision));
    let folder = match local {
        Some(folder) => folder?,
        // A shallow clone lacks most tags and commits.
        None if git.revision.looks_fixed()
            && !matches!(&git.revision, Revision::Tag(it) if has_placeholder(it)) =>
        {
            remote.git(git)?
        }
        None => return Ok(Tree::new(&job.checkout.root.real, Owner::WorkingTree)),
    };
    Ok(Tree::new(&folder, Owner::OwnRevision))
}

/// The globs of Flux and Argo CD. `*` crosses folders only if `is_greedy`.
pub fn glob(pattern: &str, is_greedy: bool) -> Result<globset::GlobMatcher, Obstacle> {
    let built = GlobBuilder::new(pattern).literal_separator(!is_greedy).build();
    built
        .map(|it| it.compile_matcher())
        .map_err(|error| Obstacle::fault(error.to_string(), "correct the pattern"))
}

/// The folders at the start of a glob that have no wildcard. All of it, if it is no glob.
pub fn fixed_start(pattern: &str) -> String {
    Vec::from_iter(pattern.split('/').take_while(|part| !part.contains(['*', '?', '[', '{'])))
        .join("/")
}

fn join(parts: &[Part], job: &mut Job) -> Result<Tree, Stop> {
    let (links, mut trees) = (Scratch::new()?, Vec::new());
    for Part { source, from, to, excluded } in parts {
        let start = fixed_start(from);
        let tree = source.open(&start, job)?;
        let top = tree.resolve(&tree.root, &start)?;
        tree.require_whole(&top)?;
        if Path::new(to).is_absolute()
            || to.split(['/', '\\']).any(|part| part == "..")
            || !top.real.exists()
        {
            return Err(Obstacle::fault(
                format!("its artifact cannot copy `{from}` to `{to}`"),
                "correct the paths",
            )
            .into());
        }
        let wanted = glob(from.trim_start_matches("./"), false)?;
        let excluded: Vec<_> =
            excluded.iter().map(|it| glob(it, false)).collect::<Result<_, _>>()?;
        // As `cp` has it, but for `folder/**`, which gives what the folder holds.
        let base = match (start == *from, from.ends_with("**")) {
            (true, _) => top.real.parent().unwrap_or(&top.real),
            (false, true) => &top.real,
            (false, false) => &tree.root.real,
        };
        for file in files_below(&top.real) {
            let file = file?;
            let [whole, below] =
                [&*tree.root.real, base].map(|it| file.strip_prefix(it).unwrap_or(&file));
            let is_excluded = excluded.iter().any(|it| {
                [whole, below].iter().any(|path| it.is_match(path))
                    || it.is_match(file.file_name().unwrap_or_default())
            });
            if (start == *from || wanted.is_match(whole)) && !is_excluded && below.is_relative() {
                let is_renamed = top.real.is_file() && !to.is_empty() && !to.ends_with('/');
                links
                    .link(&file, &if is_renamed { to.into() } else { Path::new(to).join(below) })?;
            }
        }
        trees.push(tree);
    }
    Ok(Tree::of_links(links, &trees))
}
