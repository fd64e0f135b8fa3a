//! From a request to its sets.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, ensure};

use super::account;
use super::deploy::{self, Releases, Setting, Surroundings};
use super::execute::{execute, execute_thoroughly};
use super::outline::Outline;
use super::path::{SourcePath, is_stdin, working_folder};
use super::plan::{self, Plan, Planning, division};
use super::previous::Previous;
use super::reader::Reader;
use super::request::Request;
use super::schemas::Schemas;
use super::sets::{Loaded, remarks};
use super::skaffold;
use super::walk::filter::Exclude;
use super::walk::{ListedFile, Role, Walker};
use crate::config::Limits;

/// Fails only for a wrong call. What cannot be read is among the errors of the result.
pub fn load(request: &Request) -> Result<Loaded> {
    if request.cluster.is_audit {
        return Loaded::of_audit(request);
    }
    require_readable_once(request)?;
    let fetches = request.fetches.cloned().unwrap_or_default();
    let request = &Request { fetches: Some(&fetches), ..*request };
    let mut reader = Reader::new(&request.config.limits).with_streams(request.streams);
    reader.gate = request.gate.cloned();
    let walker = request.walker();

    let division = division::divide(request, &walker.exclude)?;
    let known = request.catalog.and_then(OnceLock::get).cloned().unwrap_or_default();
    let mut planning =
        plan::plan_again(division.scopes.clone(), &division.claimed, &walker, &known, &reader);
    request.catalog.inspect(|kept| _ = kept.set(planning.catalog.clone()));
    let mut previous = Previous::plan(request, &division, &mut planning.plans, &reader);
    let here = working_folder();
    let top = division
        .checked
        .iter()
        .map(|it| &it.real)
        .find(|it| !it.starts_with(&here))
        .unwrap_or(&here);
    deploy::build_overlays_as_flux(&mut planning, top, &reader);
    let mut contents = execute_thoroughly(&mut planning, &reader);

    let (patterns, timeout) = (&request.config.this_repository, reader.render_timeout);
    let surroundings =
        Surroundings { checked: &division.checked, previous: None, patterns, timeout };
    let installed = Releases::from_iter(request.installed_releases.iter().cloned());
    let setting = Setting { surroundings, walker: &walker, installed: &installed, reader: &reader };
    let of_previous = previous.as_mut().map(|previous| previous.read(setting)).unwrap_or_default();
    deploy::follow(
        &mut planning,
        &mut contents,
        Setting { installed: &(&installed | &of_previous), ..setting },
    );
    if !request.may_lack_targets {
        division.require_named(&planning.plans)?;
    }
    division.keep_wanted(&planning.plans, &mut contents);

    let mut log = Vec::new();
    if request.verbose {
        log.extend(remarks::describe("set", &planning, &contents));
        log.extend(account::describe(&planning, &contents));
    }
    let is_one_of_several = request.paths.len() > 1 && !request.is_second_reading;
    let named = if is_one_of_several { &division.checked[..] } else { &[] };
    let empty_folders = account::empty_folders(named, &planning, &contents);

    let sets = planning.plans.iter().zip(&contents).filter(|_| request.gate.is_some());
    let outlines = sets.map(|(plan, contents)| Outline::of(plan, contents));
    // A plan is left empty if all that it had turns out to be deployed.
    let outlines = outlines.filter(|it| !it.files.is_empty() || !it.renders.is_empty()).collect();

    let mut loaded =
        Loaded { log, outlines, ..Loaded::of(&planning, contents).for_request(request) };
    loaded.errors.extend(empty_folders);
    loaded.check_expectations(request, &division, &planning.plans);
    if !request.is_second_reading {
        loaded.notices.extend(account::notices(&planning, request.config));
    }
    loaded.add_openshift_templates();
    skaffold::note_built_images(&mut loaded.sets, &reader);
    if let Some(previous) = previous {
        previous.add_to(&mut loaded, &planning.plans, &division, request.verbose);
    }
    let configured = request.config.schemas.iter().map(|path| request.config.root().join(path));
    let paths: Vec<_> = request.schemas.iter().cloned().chain(configured).collect();
    let schemas = Schemas::read(&paths, &loaded.sets, &reader);
    loaded.errors.extend(schemas.errors);
    loaded.schemas = schemas.definitions;
    Ok(loaded.finish(&reader))
}

fn require_readable_once(request: &Request) -> Result<()> {
    ensure!(
        !(request.upgrade_from.is_some_and(is_stdin) && request.paths.iter().any(|p| is_stdin(p))),
        "standard input cannot hold both the manifests and the previous release"
    );
    for file in request.values {
        // A pipe would give its values to the first render, and silently none to the others.
        ensure!(file.is_file(), "--values needs a regular file, and {} is none", file.display());
    }
    Ok(())
}

/// Reads a file, or the manifests in a folder, as at most one set. Nothing is rendered.
pub fn load_plain(path: &Path, limits: &Limits) -> Loaded {
    let reader = Reader::new(limits);
    let walker = Walker::new(Exclude::new(Path::new(""), &[]), false);
    let mut listing = walker.list(&[SourcePath::new(path)]);
    let message = "a chart describes no cluster; render it first";
    listing.errors.extend(listing.charts.iter().map(|chart| chart.problem(message)));
    let kustomizations = listing.kustomizations.into_iter();
    listing.files.extend(kustomizations.map(|file| ListedFile { role: Role::Walked, ..file }));

    let plans = vec![Plan { files: listing.files, errors: listing.errors, ..Plan::default() }];
    let planning = Planning { plans, notices: listing.notices, ..Planning::default() };
    Loaded::of(&planning, execute(&planning, &reader)).finish(&reader)
}
