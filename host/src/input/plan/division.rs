//! Divides what a run checks between its targets and the rest.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};
use plimsoll_engine::json_schema::nearest;
use plimsoll_manifests::Problem;

use super::Plan;
use super::options::SetOptions;
use super::scope::Scope;
use super::targets::{self, Expansion};
use crate::config::Target;
use crate::input::contents::Contents;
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
    /// What `--target` names and the configuration does not. Each may yet turn out to be a cluster.
    pub other_names: Vec<String>,
    /// The names of the configuration's targets and their sets.
    pub names: Vec<String>,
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
    let of_sets = expansions.iter().flat_map(|each| &each.scopes).map(|scope| &scope.name);
    let names: Vec<_> =
        expansions.iter().map(|each| &each.name).chain(of_sets).flatten().cloned().collect();
    let other_names: Vec<_> =
        request.targets.iter().filter(|it| !names.contains(it)).cloned().collect();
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

    if request.targets.is_empty() || !other_names.is_empty() {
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
    Ok(Division { checked, scopes, claimed, expected, errors, other_names, names })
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

impl Division {
    /// Whether `--target` leaves a set in. Only the targets that it names have been planned.
    pub fn wants(&self, plan: &Plan) -> bool {
        self.other_names.is_empty()
            || plan.is_target
            || self.other_names.iter().any(|name| is_cluster_named(plan, name))
    }

    /// Fails if `--target` names something that is neither a target nor a cluster.
    pub fn require_named(&self, plans: &[Plan]) -> Result<()> {
        if let Some(unknown) =
            self.other_names.iter().find(|name| !plans.iter().any(|it| is_cluster_named(it, name)))
        {
            let clusters = plans
                .iter()
                .filter(|plan| plan.has_deployers)
                .filter_map(|plan| plan.name.as_ref());
            match nearest(unknown, self.names.iter().chain(clusters).map(String::as_str)) {
                Some(near) => bail!("no target is named `{unknown}`; did you mean `{near}`?"),
                None => {
                    bail!("no target is named `{unknown}`: there is no [[target]] in plimsoll.toml")
                }
            }
        }
        Ok(())
    }

    /// Empties the sets that were read only to find the clusters that `--target` names.
    pub fn keep_wanted(&self, plans: &[Plan], contents: &mut [Contents]) {
        let unwanted = plans.iter().zip(contents).filter(|(plan, _)| !self.wants(plan));
        unwanted.for_each(|(_, contents)| *contents = Contents::default());
    }
}

/// The name of a cluster also stands for those that it deploys to.
fn is_cluster_named(plan: &Plan, name: &str) -> bool {
    let rest = plan.name.as_ref().and_then(|own| own.strip_prefix(name.trim_end_matches('/')));
    plan.has_deployers && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(':'))
}
