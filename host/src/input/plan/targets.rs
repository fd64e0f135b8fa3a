//! Expands each `[[target]]` into its sets.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use plimsoll_manifests::Problem;

use super::options::SetOptions;
use super::scope::Scope;
use crate::config::Target;
use crate::input::path::{SourcePath, relative};
use crate::input::request::Request;
use crate::input::walk::filter::Exclude;
use crate::input::walk::glob::{matches, split_glob};

pub struct Expansion {
    pub name: Option<String>,
    pub scopes: Vec<Scope>,
    /// Each with a path: the mistake is reported only by a run that checks that path.
    pub mistakes: Vec<(SourcePath, Problem)>,
    pub if_empty: Problem,
}

pub fn expand(request: &Request, exclude: &Exclude) -> Vec<Expansion> {
    let targets = request.config.targets.iter().enumerate();
    let mut expansions: Vec<_> =
        targets.map(|(index, target)| expand_one(request, exclude, index, target)).collect();
    // Reports and --upgrade-from tell sets apart by name.
    let mut taken = HashSet::new();
    for scope in expansions.iter_mut().flat_map(|expansion| &mut expansion.scopes) {
        let name = scope.name.take().unwrap_or_default();
        let mut names = [name.clone()].into_iter().chain((2..).map(|n| format!("{name}#{n}")));
        scope.name = names.find(|name| taken.insert(name.clone()));
    }
    expansions
}

fn expand_one(request: &Request, exclude: &Exclude, index: usize, target: &Target) -> Expansion {
    let root = SourcePath::new(request.config.root());
    let problem = |key: &str, message: String| {
        request.config.problem(&format!("/target/{index}/{key}"), message)
    };
    let name_below = |base: &SourcePath, path: &SourcePath| {
        let below = relative(Path::new(&path.name), Path::new(&base.name));
        let below = if base.name == "." { path.name.clone() } else { below.display().to_string() };
        if below.is_empty() { ".".into() } else { below }
    };
    let mut mistakes = Vec::new();

    let groups: Vec<(String, Vec<SourcePath>)> = if let Some(glob) = &target.each {
        let mut found = matches(&root, glob);
        found.retain(|path| !exclude.covers(&path.real));
        if found.is_empty() {
            let error = problem("each", format!("`{glob}` matches nothing"));
            mistakes.push((root.join(split_glob(glob).0), error));
        }
        let prefix = target.name.as_ref().map(|name| format!("{name}:")).unwrap_or_default();
        let set_of = |path| (format!("{prefix}{}", name_below(&root, &path)), vec![path]);
        found.into_iter().map(set_of).collect()
    } else {
        let written = |path: &PathBuf| path.display().to_string();
        let name = (target.name.clone())
            .unwrap_or_else(|| target.paths.iter().map(written).collect::<Vec<_>>().join("+"));
        let mut paths = Vec::new();
        for (at, path) in target.paths.iter().enumerate() {
            let (whole, text) = (root.join(path), written(path));
            let found = if whole.real.exists() { vec![whole] } else { matches(&root, &text) };
            if found.is_empty() {
                let error = problem(&format!("paths/{at}"), format!("`{text}` does not exist"));
                mistakes.push((root.join(split_glob(&text).0), error));
            }
            paths.extend(found);
        }
        vec![(name, paths)]
    };

    let mut scopes = Vec::new();
    let mut has_variants = false;
    for (name, paths) in groups.iter().filter(|(_, paths)| !paths.is_empty()) {
        let scope = |name: String, variant| Scope {
            name: Some(name),
            paths: paths.clone(),
            stdin: false,
            options: SetOptions::new(request, target, variant),
        };
        let variants = target.each_values.iter().find_map(|glob| {
            let found = paths.iter().chain([&root]).map(|base| (base, matches(base, glob)));
            found.into_iter().find(|(_, files)| !files.is_empty())
        });
        let Some((base, files)) = variants else {
            scopes.push(scope(name.clone(), None));
            continue;
        };
        has_variants = true;
        let named = |file| scope(format!("{name}:{}", name_below(base, &file)), Some(file));
        scopes.extend(files.into_iter().map(named));
    }
    if let (Some(glob), Some(scope), false) = (&target.each_values, scopes.first(), has_variants) {
        let error = problem("each-values", format!("`{glob}` matches nothing"));
        mistakes.push((scope.paths[0].clone(), error));
    }
    let if_empty = problem("", "this target holds no manifest, chart or Kustomization".into());
    Expansion { name: target.name.clone(), scopes, mistakes, if_empty }
}
