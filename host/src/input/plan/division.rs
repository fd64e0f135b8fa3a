//! Divides what a run checks between its targets and the rest.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};
use plimsoll_engine::json_schema::nearest;
use plimsoll_manifests::Problem;

use super::options::SetOptions;
use super::scope::Scope;
use super::targets::{self, Expansion};
use crate::config::Target;
use crate::input::path::{SourcePath, is_stdin};
use crate::input::request::Request;
use crate::input::walk::filter::Exclude;

/// What a run checks.
pub struct Division {
    /// The paths that the user asked for, by name or through `--target`.
    pub checked: Vec<SourcePath>,
    pub scopes: Vec<Scope>,
    /// The paths of all targets, checked or not.
    pub claimed: Vec<SourcePath>,
    /// For each target that is checked whole: the names of its sets, and the error if all are empty.
    pub expected: Vec<(Vec<String>, Problem)>,
    pub errors: Vec<Problem>,
}

pub fn divide(request: &Request, exclude: &Exclude) -> Result<Division> {
    let root = SourcePath::new(request.config.root());
    let stdin = request.paths.iter().any(|path| is_stdin(path));
    let mut checked: Vec<_> =
        request.paths.iter().filter(|path| !is_stdin(path)).map(|p| SourcePath::new(p)).collect();
    let by_name_only = request.paths.is_empty() && !request.targets.is_empty();
    if request.paths.is_empty() {
        checked.push(SourcePath::new(Path::new(".")));
    }
    let covers_all = by_name_only || checked.iter().any(|path| path.holds(&root));
    let is_checked = |path: &SourcePath| covers_all || checked.iter().any(|own| own.holds(path));

    let expansions = targets::expand(request, exclude);
    refuse_unknown_names(request.targets, &expansions)?;
    let claimed: Vec<_> = (expansions.iter().flat_map(|expansion| &expansion.scopes))
        .flat_map(|scope| scope.paths.clone())
        .collect();

    let (mut scopes, mut expected, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for Expansion { name, scopes: all, mistakes, if_empty } in expansions {
        let is_wanted = |name: &Option<String>| {
            request.targets.is_empty() || name.as_ref().is_some_and(|n| request.targets.contains(n))
        };
        let (total, mut whole) = (all.len(), Vec::new());
        for mut scope in all.into_iter().filter(|scope| is_wanted(&name) || is_wanted(&scope.name))
        {
            if scope.paths.iter().any(is_checked) {
                whole.extend(scope.name.clone());
                scopes.push(scope);
                continue;
            }
            // Only a part of the target was named, and a part proves nothing absent.
            let is_inside = |part: &&SourcePath| scope.paths.iter().any(|path| path.holds(part));
            scope.paths = checked.iter().filter(is_inside).cloned().collect();
            scope.options.complete = request.complete;
            if !scope.paths.is_empty() {
                scopes.push(scope);
            }
        }
        let mistakes = mistakes
            .into_iter()
            .filter(|(near, _)| !whole.is_empty() || is_wanted(&name) && is_checked(near));
        let before = errors.len();
        errors.extend(mistakes.map(|(_, error)| error));
        if total > 0 && whole.len() == total && errors.len() == before {
            expected.push((whole, if_empty));
        }
    }

    if request.targets.is_empty() {
        let is_free = |path: &&SourcePath| !claimed.iter().any(|claim| claim.holds(path));
        let paths = checked.iter().filter(is_free).cloned().collect();
        let options = SetOptions::new(request, &Target::default(), None);
        scopes.insert(0, Scope { name: None, paths, stdin, options });
    } else {
        let of_targets: Vec<_> = scopes.iter().flat_map(|scope| scope.paths.clone()).collect();
        let is_apart = |path: &&SourcePath| !of_targets.iter().any(|own| path.holds(own));
        let apart = checked.iter().find(|path| !covers_all && is_apart(path));
        if let Some(name) = apart.map(|path| path.name.as_str()).or(stdin.then_some("-")) {
            bail!("`{name}` is no part of what --target names, and would not be checked");
        }
        checked = of_targets;
    }
    Ok(Division { checked, scopes, claimed, expected, errors })
}

/// Tells of a set's name or a file's path whether it exists, and this run was asked to leave it out.
pub fn left_out_by(request: &Request) -> impl Fn(&str) -> bool {
    let exclude = request.walker().exclude;
    let of_targets = targets::expand(request, &exclude).into_iter().flat_map(|it| it.scopes);
    let of_targets: HashSet<_> = of_targets.filter_map(|scope| scope.name).collect();
    // Reading the input reports a wrong call.
    let division = divide(request, &exclude).ok();
    move |name| {
        let Some(Division { checked, scopes, .. }) = &division else { return false };
        if of_targets.contains(name) {
            return !scopes.iter().any(|scope| scope.name.as_deref() == Some(name));
        }
        let path = SourcePath::new(Path::new(name));
        path.real.exists() && !checked.iter().any(|own| own.holds(&path))
    }
}

fn refuse_unknown_names(wanted: &[String], expansions: &[Expansion]) -> Result<()> {
    let of_sets = expansions.iter().flat_map(|each| &each.scopes).map(|scope| &scope.name);
    let names = expansions.iter().map(|each| &each.name).chain(of_sets).flatten();
    let Some(unknown) = wanted.iter().find(|name| !names.clone().any(|known| known == *name))
    else {
        return Ok(());
    };
    match nearest(unknown, names.map(String::as_str)) {
        Some(near) => bail!("no target is named `{unknown}`; did you mean `{near}`?"),
        None => bail!("no target is named `{unknown}`: there is no [[target]] in plimsoll.toml"),
    }
}
