//! Finds each set's previous version in the tree that `--upgrade-from` names.

mod mirror;
pub mod succession;

use std::path::Path;

use mirror::Mirror;
use plimsoll_release::Set;

use super::contents::Contents;
use super::deploy::{self, Releases, Setting, Surroundings};
use super::execute::execute;
use super::path::{SourcePath, is_stdin};
use super::plan::division::Division;
use super::plan::{self, Plan, Planning, Scope};
use super::reader::Reader;
use super::request::Request;
use super::sets::{Loaded, remarks};
use super::unevaluated::summarize;
use super::walk::{self, Walker};

/// The previous release, not yet paired with the current one.
pub struct Previous {
    tree: SourcePath,
    planning: Planning,
    /// For each of its plans, the index of the current one.
    partners: Vec<Option<usize>>,
    /// As it sees the previous tree.
    walker: Walker,
    contents: Vec<Contents>,
}

impl Previous {
    /// Also marks those of the `current` plans that have a previous version as upgrades.
    pub fn plan(
        request: &Request,
        division: &Division,
        current: &mut [Plan],
        reader: &Reader,
    ) -> Option<Self> {
        let tree = request.upgrade_from?;
        let mut walker = request.walker();
        let (mut planning, partners) = plan(tree, division, current, &mut walker, reader);
        planning.plans.iter_mut().for_each(|plan| plan.options.render.is_upgrade = false);
        partners.iter().flatten().for_each(|at| current[*at].options.render.is_upgrade = true);
        Some(Self { tree: SourcePath::new(tree), planning, partners, walker, contents: Vec::new() })
    }

    /// Reads and renders it, and gives its Helm releases. `setting` is that of the current release.
    pub fn read(&mut self, setting: Setting) -> Releases {
        let (tree, reader) = (&*self.tree.real, setting.reader);
        let current = self.walker.mirrored.as_ref().map(|(_, current)| current);
        let current = current.or(setting.surroundings.checked.first().map(|path| &path.real));
        let surroundings = Surroundings {
            previous: Some((tree, current.map_or(tree, |it| it))),
            ..setting.surroundings
        };
        deploy::build_overlays_as_flux(&mut self.planning, tree, reader);
        self.contents = execute(&self.planning, reader);
        let setting =
            Setting { surroundings, walker: &self.walker, installed: &Releases::new(), reader };
        deploy::follow(&mut self.planning, &mut self.contents, setting);

        let sets = self.planning.plans.iter().zip(&self.contents);
        let releases = sets.flat_map(|(plan, contents)| {
            contents
                .objects
                .iter()
                .filter_map(|it| deploy::release_of(it, plan.options.render.namespace.as_deref()))
        });
        releases.map(|(name, namespace)| (name.into(), namespace.map(String::from))).collect()
    }

    /// Gives the sets of `loaded`, which are those of the `current` plans, their previous versions.
    pub fn add_to(
        mut self,
        loaded: &mut Loaded,
        current: &[Plan],
        division: &Division,
        verbose: bool,
    ) {
        let plans = &self.planning.plans;
        for cluster in &plans[self.partners.len()..] {
            self.partners.push(current.iter().position(|plan| plan.cluster == cluster.cluster));
        }
        for (contents, partner) in self.contents.iter_mut().zip(&self.partners) {
            if !division.other_names.is_empty()
                && !partner.is_some_and(|at| division.wants(&current[at]))
            {
                *contents = Contents::default();
            }
            let errors = summarize(&contents.unevaluated).errors;
            contents.errors.extend(errors);
            contents.objects.retain(|object| !object.context_only);
        }
        if verbose {
            loaded.log.extend(remarks::describe("previous set", &self.planning, &self.contents));
        }
        pair(loaded, &self.tree, plans, &self.partners, self.contents);
    }
}

fn pair(
    loaded: &mut Loaded,
    tree: &SourcePath,
    plans: &[Plan],
    partners: &[Option<usize>],
    contents: Vec<Contents>,
) {
    let has_gaps = !loaded.errors.is_empty();
    if contents.iter().all(|each| each.objects.is_empty() && each.errors.is_empty()) {
        let message = "holds no previous version of what is checked";
        // If the tree holds other things, what is checked is simply new. An empty tree is a mistake.
        let is_new = plans.is_empty() && walk::has_entries(&tree.real);
        if is_new { &mut loaded.notices } else { &mut loaded.errors }.push(tree.problem(message));
    }
    let mut previous = Vec::new();
    for ((plan, partner), mut contents) in plans.iter().zip(partners).zip(contents) {
        // A chart or overlay that has since been deleted may fail to render: nothing is compared with it.
        let is_needed = partner.is_some() || plan.rendered().next().is_none() || plans.len() == 1;
        let problems = if is_needed { &mut loaded.errors } else { &mut loaded.notices };
        for error in &mut contents.errors {
            error.message.insert_str(0, "in the previous release: ");
        }
        loaded.renders.note(plan, &contents);
        problems.append(&mut contents.errors);
        let at = partner.unwrap_or_else(|| {
            loaded.sets.push(Set { has_gaps, ..plan.empty_set() });
            loaded.sets.len() - 1
        });
        previous.push((at, contents.objects));
    }
    succession::assign(&mut loaded.sets, previous);
}

/// Plans the previous release, and gives for each of its plans the index of the current one.
fn plan(
    tree: &Path,
    division: &Division,
    current: &[Plan],
    walker: &mut Walker,
    reader: &Reader,
) -> (Planning, Vec<Option<usize>>) {
    let stdin = is_stdin(tree);
    let tree = SourcePath::new(tree);
    let mirror = (!stdin && tree.real.exists())
        .then(|| Mirror::find(tree.clone(), &division.checked, current))
        .flatten();
    walker.avoided.remove(&tree.real);
    walker.avoided.extend(division.checked.iter().map(|path| path.real.clone()));

    let mut planning = if let Some(mirror) = &mirror {
        walker.mirrored = Some((tree.real.clone(), mirror.current.clone()));
        let claimed = mirror.of_all(&division.claimed);
        let folders = mirror.folders_of_files(&division.checked, &mut walker.avoided);
        let scopes = division.scopes.iter().map(|scope| {
            let mut paths = mirror.of_all(&scope.paths);
            if scope.name.is_none() {
                paths.extend(folders.clone());
                paths.retain(|path| !claimed.iter().any(|claim| claim.holds(path)));
            }
            let options = mirror.options(&scope.options);
            Scope { name: scope.name.clone(), paths, stdin: false, options }
        });
        plan::plan(scopes.collect(), &claimed, walker, reader)
    } else {
        let options =
            division.scopes.first().map(|scope| scope.options.clone()).unwrap_or_default();
        let paths = Vec::from_iter((!stdin).then_some(tree));
        plan::plan(vec![Scope { name: None, paths, stdin, options }], &[], walker, reader)
    };

    let is_same = |old: &Plan, new: &Plan| match (old.rendered().next(), new.rendered().next()) {
        _ if old.is_unlisted || new.is_unlisted => {
            old.is_unlisted == new.is_unlisted && old.name == new.name
        }
        _ if old.is_target || new.is_target => {
            old.is_target == new.is_target && old.name == new.name
        }
        (Some(old_folder), Some(folder)) => {
            let mirrored = mirror.as_ref().and_then(|mirror| mirror.of(folder));
            mirrored.is_some_and(|path| path.real == old_folder.real)
                && old.charts.len() == new.charts.len()
        }
        (None, None) => old.has_only_chart_files() == new.has_only_chart_files(),
        _ => false,
    };
    let partner = |old| current.iter().position(|new| is_same(old, new));
    let mut partners: Vec<_> = planning.plans.iter().map(partner).collect();

    // A single chart that was moved or renamed is still the same release.
    let mut old: Vec<_> = (0..partners.len()).filter(|at| partners[*at].is_none()).collect();
    let mut new: Vec<_> = (0..current.len()).filter(|at| !partners.contains(&Some(*at))).collect();
    old.retain(|at| !planning.plans[*at].has_only_chart_files());
    new.retain(|at| !current[*at].has_only_chart_files());
    if let ([old], [new]) = (old.as_slice(), new.as_slice()) {
        partners[*old] = Some(*new);
        let options = &current[*new].options;
        planning.plans[*old].options =
            mirror.as_ref().map_or_else(|| options.clone(), |mirror| mirror.options(options));
    }
    (planning, partners)
}
