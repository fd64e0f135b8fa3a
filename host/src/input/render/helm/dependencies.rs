//! Completes a chart whose dependencies are not in its `charts/`, in a copy of it.

use std::path::{Path, PathBuf};

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_manifests::provenance::Values;
use rayon::prelude::*;
use serde_json::json;

use super::chart::{Chart, Dependency};
use super::values::{self, DEFAULTS_FILE};
use crate::input::file_names::CHART_FILE;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::remote::{ChartReference, versions};
use crate::input::render::options::RenderOptions;
use crate::input::scratch::{Scratch, files_below};
use crate::input::tree::{Owner, Tree};
use crate::input::unevaluated::{Obstacle, Unevaluated};

/// Deeper than this, charts depend on one another in a circle.
const DEEPEST: usize = 16;
const MOST_CHARTS: usize = 1000;

/// Stops the render if helm, unlike plimsoll, finds that the dependency is switched on.
const SWITCHED_OFF: &str =
    "{{ fail \"this dependency seemed switched off, and was not fetched\" }}";

/// What a chart lacks, by where it belongs in the chart.
#[derive(Default)]
pub struct Completion {
    folders: Vec<(PathBuf, SourcePath)>,
    /// The files of empty charts that stand in for those that are off, or could not be had.
    stand_ins: Vec<(PathBuf, String)>,
    /// Packages that `build-dependencies` fetches anew.
    replaced: Vec<PathBuf>,
    /// The names of the dependencies, at any depth, that came from a repository.
    pub fetched: Vec<String>,
    pub unevaluated: Vec<Unevaluated>,
}

/// One chart among those of a render.
#[derive(Clone)]
struct Level {
    chart: Chart,
    /// Its folder, relative to the outermost chart's.
    place: PathBuf,
    tree: Tree,
    /// Each set of values that bears on it, with the JSON pointer of its part. The first wins.
    values: Vec<(Values, String)>,
}

impl Completion {
    /// `given` are all values but the charts' own.
    pub fn of(
        chart: &Chart,
        tree: &Tree,
        given: Values,
        options: &RenderOptions,
        reader: &Reader,
    ) -> Result<Self, Obstacle> {
        let mut completion = Self::default();
        let values = vec![(given, String::new())];
        let level =
            Level { chart: chart.clone(), place: PathBuf::new(), tree: tree.clone(), values };
        completion.add(level, options, reader).map(|()| completion)
    }

    pub fn is_empty(&self) -> bool {
        self.folders.is_empty() && self.stand_ins.is_empty()
    }

    /// A copy of the chart with all that it lacks, in the folder `chart` of the result.
    pub fn stage(&self, chart: &Chart, keeps_defaults: bool) -> Result<Scratch, Obstacle> {
        let (scratch, top) = (Scratch::new()?, Path::new("chart"));
        for (place, folder) in
            [&(PathBuf::new(), chart.folder.clone())].into_iter().chain(&self.folders)
        {
            for file in files_below(&folder.real) {
                let file = file?;
                let name = place.join(file.strip_prefix(&folder.real).unwrap_or(&file));
                if !self.replaced.contains(&name)
                    && (keeps_defaults || name != Path::new(DEFAULTS_FILE))
                {
                    scratch.copy(&file, top.join(name))?;
                }
            }
        }
        for (name, text) in &self.stand_ins {
            scratch.write(top.join(name), text)?;
        }
        Ok(scratch)
    }

    fn add(
        &mut self,
        mut level: Level,
        options: &RenderOptions,
        reader: &Reader,
    ) -> Result<(), Obstacle> {
        if !level.chart.has_dependencies() {
            return Ok(());
        }
        if level.place.iter().count() > 2 * DEEPEST || self.folders.len() > MOST_CHARTS {
            return Err(Obstacle::fault(
                "its charts depend on one another without end",
                "break the cycle",
            ));
        }
        let defaults = [level.chart.folder.child(DEFAULTS_FILE.as_ref())];
        level.values.push((values::of_files(&defaults, reader), String::new()));
        let vendored: Vec<_> =
            level.chart.vendored().into_iter().map(|it| Chart::load(it, reader)).collect();

        let (mut missing, mut inner) = (Vec::<Dependency>::new(), Vec::new());
        let mut dependencies: Vec<_> = level.chart.dependencies().collect();
        // One chart may be listed under several aliases, of which only some are on.
        dependencies.sort_by_key(|it| !level.is_on(it));
        for dependency in dependencies {
            let (name, repository) = (dependency.field("name"), dependency.field("repository"));
            let package = vendored.iter().find(|it| is_package_of(it.folder.file_name(), name));
            let place_of = |it: &Chart| level.place.join("charts").join(it.folder.file_name());
            let is_rebuilt = options.build_dependencies
                && (repository.starts_with("file://") || !options.remote.forbids_network());
            let is_listed = |it: &Dependency| {
                ["name", "version"].iter().all(|key| it.field(key) == dependency.field(key))
            };
            if let Some(folder) = vendored.iter().find(|it| it.field("name") == Some(name)) {
                inner.extend(
                    level
                        .is_on(&dependency)
                        .then(|| level.below(&dependency, folder.clone(), place_of(folder))),
                );
            } else if !repository.is_empty()
                && (package.is_none() || is_rebuilt)
                && !missing.iter().any(is_listed)
            {
                self.replaced.extend(package.map(place_of));
                missing.push(dependency);
            }
        }

        let obtain = |it: &Dependency| level.is_on(it).then(|| level.obtain(it, options, reader));
        let obtained: Vec<_> = missing.par_iter().with_max_len(1).map(obtain).collect();
        for (at, (dependency, obtained)) in missing.iter().zip(obtained).enumerate() {
            let place = level.place.join(format!("charts/dependency-{at}"));
            let description = json!({"apiVersion": "v2", "name": dependency.field("name"), "version": versions::any_in(dependency.field("version"))});
            match obtained {
                Some(Ok((folder, tree))) => {
                    let is_fetched = tree.root.real != level.tree.root.real;
                    self.fetched.extend(is_fetched.then(|| dependency.field("name").into()));
                    self.folders.push((place.clone(), folder.clone()));
                    inner.push(Level {
                        tree,
                        ..level.below(dependency, Chart::load(folder, reader), place)
                    });
                    continue;
                }
                Some(Err(obstacle)) => {
                    let subject = format!(
                        "dependency {} of chart {}",
                        dependency.field("name"),
                        level.chart.field("name").unwrap_or_default()
                    );
                    self.unevaluated.push(Unevaluated::new(
                        dependency.trace.clone(),
                        subject,
                        obstacle,
                        options.remote.skips,
                    ));
                }
                None => {
                    self.stand_ins.push((place.join("templates/off.yaml"), SWITCHED_OFF.into()))
                }
            }
            self.stand_ins.push((place.join(CHART_FILE), description.to_string()));
        }
        inner.into_iter().try_for_each(|level| self.add(level, options, reader))
    }

    /// The folders of the local charts that were taken in.
    pub fn folders(&self) -> impl Iterator<Item = &SourcePath> {
        self.folders.iter().map(|(_, folder)| folder)
    }
}

impl Level {
    fn below(&self, dependency: &Dependency, chart: Chart, place: PathBuf) -> Self {
        let key = Some(dependency.field("alias"))
            .filter(|it| !it.is_empty())
            .unwrap_or(dependency.field("name"));
        let values =
            self.values.iter().map(|(values, part)| (values.clone(), format!("{part}/{key}")));
        Self { chart, place, tree: self.tree.clone(), values: values.collect() }
    }

    /// As helm decides: the first condition that is set, else on unless all its tags are off.
    fn is_on(&self, dependency: &Dependency) -> bool {
        let flag =
            |json: Json| if let Value::Bool(flag) = json.value() { Some(flag) } else { None };
        let find = |pointer: String, is_own: bool| {
            let mut layers = self.values.iter();
            let found = layers.find_map(|(values, part)| {
                values.get(&format!("{}{pointer}", if is_own { part } else { "" }))
            });
            flag(found?.0)
        };
        let mut conditions =
            dependency.field("condition").split(',').filter(|it| !it.trim().is_empty());
        let tags = dependency.json.get("tags").array().iter().filter_map(Json::as_str);
        let tagged = || tags.filter_map(|tag| find(format!("/tags/{tag}"), false)).max();
        conditions.find_map(|it| find(values::pointer_of(it), true)).or_else(tagged).unwrap_or(true)
    }

    fn obtain(
        &self,
        dependency: &Dependency,
        options: &RenderOptions,
        reader: &Reader,
    ) -> Result<(SourcePath, Tree), Obstacle> {
        let (name, repository) = (dependency.field("name"), dependency.field("repository"));
        if let Some(path) = repository.strip_prefix("file://") {
            let folder = self.chart.folder.join(path);
            self.tree.require(&folder, repository)?;
            self.tree.require_whole(&folder)?;
            if !folder.real.join(CHART_FILE).is_file() {
                return Err(Obstacle::fault(
                    format!("there is no chart at `{repository}`"),
                    "correct the path",
                ));
            }
            return Ok((folder, self.tree.clone()));
        }
        let version =
            self.locked_version(dependency, reader).unwrap_or(dependency.field("version").into());
        let folder = options.remote.chart(&ChartReference {
            repository: repository.into(),
            name: name.into(),
            version,
        })?;
        Ok((SourcePath::new(&folder), Tree::new(&folder, Owner::ThirdParty)))
    }

    /// None if the lock is older than the dependency's entry.
    fn locked_version(&self, dependency: &Dependency, reader: &Reader) -> Option<String> {
        let locks =
            ["Chart.lock", "requirements.lock"].map(|name| self.chart.folder.child(name.as_ref()));
        let lock = locks.iter().find_map(|file| reader.documents(file).ok()?.pop())?;
        let entries = lock.json().get("dependencies").array().iter();
        let own = entries.filter(|it| it.get("name").as_str() == Some(dependency.field("name")));
        versions::highest(
            own.filter_map(|it| it.get("version").as_str()),
            dependency.field("version"),
        )
        .map(String::from)
    }
}

/// Whether a file is named as `cache-1.2.0.tgz` is for the chart `cache`.
fn is_package_of(file: &str, chart: &str) -> bool {
    let rest = file.strip_suffix(".tgz").and_then(|stem| stem.strip_prefix(chart));
    rest.is_some_and(|rest| {
        rest.is_empty()
            || rest.trim_start_matches(['-', 'v']).starts_with(|it: char| it.is_ascii_digit())
    })
}
