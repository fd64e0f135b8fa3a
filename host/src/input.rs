//! Reads a run's manifests: plain files, standard input, Helm charts and Kustomizations.
//!
//! `scope` divides the paths between targets, `walk` lists what they hold, `plan` makes sets of
//! that, and `execute` reads and renders them. `previous` does the same for `--upgrade-from`.

pub mod cluster;
mod execute;
mod filter;
mod helm;
mod kustomize;
pub mod leftovers;
mod loaded;
mod options;
mod origin;
mod path;
mod plain;
mod plan;
mod previous;
mod reader;
mod remarks;
mod renders;
mod request;
mod scope;
mod secrets;
mod starter;
mod streams;
mod succession;
mod targets;
mod tool;
mod walk;

use std::path::Path;

use anyhow::{Result, ensure};
use plimsoll_manifests::Limits;

use crate::config::Config;
use filter::Exclude;
pub use loaded::{Loaded, Set};
use path::SourcePath;
use plan::{Plan, Planning};
use reader::Reader;
pub use request::Request;
use scope::is_stdin;
pub use starter::draft;
pub use streams::Streams;
use walk::Walker;

/// Fails only for a wrong call. What cannot be read is among the errors of the result.
pub fn load(request: &Request) -> Result<Loaded> {
    ensure!(
        !(request.upgrade_from.is_some_and(is_stdin) && request.paths.iter().any(|p| is_stdin(p))),
        "standard input cannot hold both the manifests and the previous release"
    );
    for file in request.values {
        // A pipe would give its values to the first render, and silently none to the others.
        ensure!(file.is_file(), "--values needs a regular file, and {} is none", file.display());
    }
    let reader = Reader::new(request.config.limits.for_reading()).with_streams(request.streams);
    let others = request.onto.into_iter().chain(request.upgrade_from);
    let root = if request.enforced { Path::new("") } else { request.config.root() };
    let mut walker = Walker::new(Exclude::at(root, request.config), request.honour_gitignore);
    walker.enters_dot_folders = request.enforced;
    // Otherwise naming a folder as the cluster, or as the previous release, would hide it.
    let others = others.filter(|_| !request.enforced);
    walker.avoided.extend(others.map(|path| SourcePath::new(path).real));
    let division = scope::divide(request, &walker.exclude)?;
    let mut planning = plan::plan(division.scopes.clone(), &division.claimed, &walker, &reader);
    let planned = planning.plans.len();
    let mut contents = execute::execute(&planning, &reader);
    execute::rescue_bases(&mut planning, &mut contents, &reader);
    if request.verbose {
        remarks::describe("set", &planning, &contents);
    }

    let mut loaded = Loaded::of(&planning, contents);
    loaded.check_expectations(request, &division, &planning.plans);
    if let Some(tree) = request.upgrade_from {
        let plans = &planning.plans[..planned];
        let (previous, partners) = previous::plan(tree, &division, plans, walker, &reader);
        let contents = execute::execute(&previous, &reader);
        if request.verbose {
            remarks::describe("previous set", &previous, &contents);
        }
        loaded.add_previous(&SourcePath::new(tree), &previous.plans, &partners, contents);
    }
    Ok(loaded.finish(&reader))
}

/// Reads a file, or the manifests in a folder, as at most one set. Nothing is rendered.
pub fn read_plain(path: &Path, limits: &Limits) -> Loaded {
    let reader = Reader::new(limits.clone());
    let walker = Walker::new(Exclude::of(&Config::default()), false);
    let mut listing = walker.list(&[SourcePath::new(path)]);
    let message = "a chart describes no cluster; render it first";
    listing.errors.extend(listing.charts.iter().map(|chart| chart.problem(message)));
    let kustomizations = listing.kustomizations.into_iter();
    listing
        .files
        .extend(kustomizations.map(|file| walk::Entry { role: walk::Role::Walked, ..file }));

    let plans = vec![Plan { files: listing.files, errors: listing.errors, ..Plan::default() }];
    let planning = Planning { plans, notices: listing.notices, ..Planning::default() };
    Loaded::of(&planning, execute::execute(&planning, &reader)).finish(&reader)
}
