//! Renders a chart with `helm template`.

mod chart;
mod dependencies;
pub mod failure;
pub mod files;
mod quotable;
pub mod refusals;
pub mod schema;
mod value_words;
pub mod values;

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

pub use chart::Chart;
use dependencies::Completion;
pub use failure::Remedy;
use plimsoll_abi::kinds;
use plimsoll_manifests::provenance::{Provenance, Trace, Values};
use plimsoll_manifests::{Found, Object};

use super::options::RenderOptions;
use super::renderer::Renderer;
use super::tool::{self, Failure};
use crate::input::contents::Contents;
use crate::input::file_names::CHART_FILE;
use crate::input::path::{SourcePath, working_folder};
use crate::input::reader::Reader;
use crate::input::recipe::{Recipe, Source};
use crate::input::tree::{Owner, Tree, git_root};
use crate::input::unevaluated::{Obstacle, Unevaluated};

/// Stands in for the release's namespace when none is known.
const ANY_NAMESPACE: &str = "default";

/// What helm reads of every chart.
const CHART_PARTS: [&str; 8] = [
    ".helmignore",
    "Chart.lock",
    "Chart.yaml",
    "charts",
    "crds",
    "templates",
    "values.schema.json",
    "values.yaml",
];
/// What Flux or Argo CD adds to the options of a render.
#[derive(Default)]
pub struct Deployment {
    /// Without this, the values are those of the options, and fields are traced to templates only.
    pub is_followed: bool,
    pub values: Values,
    /// What asks for the chart, if the chart's own files are not in the working tree.
    pub origin: Option<Trace>,
    pub ignores_defaults: bool,
    pub skips_crds: bool,
    pub skips_schema: bool,
}

/// Why a chart gave nothing.
pub enum Halt {
    Obstacle(Obstacle),
    Tool(Failure),
}

impl Renderer for Chart {
    fn folder(&self) -> &SourcePath {
        &self.folder
    }

    fn recipe(&self, options: &RenderOptions) -> Recipe {
        let values = options.values.iter().cloned().map(Source::File);
        Recipe::new(values.chain([Source::Chart(self.folder.clone())]).collect(), options)
    }

    fn render(&self, options: &RenderOptions, reader: &Reader) -> Contents {
        let contents = self.template(options, reader);
        if contents.errors.is_empty() || !options.is_upgrade {
            return contents;
        }
        // Many charts refuse an upgrade unless `lookup` finds the passwords of the installed release.
        let mut installed =
            self.template(&RenderOptions { is_upgrade: false, ..options.clone() }, reader);
        if !installed.errors.is_empty() || !failure::may_need_cluster(self, reader) {
            return contents;
        }
        let message = "this chart uses `lookup` and does not render as an upgrade without a cluster, so it \
                       was checked as a first install";
        installed.notices.push(self.file().problem(message));
        installed
    }
}

impl Chart {
    fn template(&self, options: &RenderOptions, reader: &Reader) -> Contents {
        let mut contents = match self.run(options, &Deployment::default(), reader) {
            Ok(contents) => contents,
            Err(Halt::Tool(failure)) => {
                Contents::failed(failure::of_render(failure, self, options, reader))
            }
            Err(Halt::Obstacle(obstacle)) => Contents {
                unevaluated: vec![self.unevaluated(obstacle, options)],
                ..Contents::default()
            },
        };
        if contents.objects.is_empty() && !contents.has_gaps() {
            let message = "this chart renders no object with these values";
            contents.notices.push(self.file().problem(message));
        }
        contents
    }

    /// Fetches the dependencies that the chart lacks, and runs helm.
    pub fn run(
        &self,
        options: &RenderOptions,
        deployment: &Deployment,
        reader: &Reader,
    ) -> Result<Contents, Halt> {
        let parts = CHART_PARTS.iter().map(|part| self.folder.real.join(part));
        parts
            .chain(options.values.iter().map(|it| it.real.clone()))
            .for_each(crate::files_read::note);
        let given = if deployment.is_followed {
            deployment.values.clone()
        } else {
            values::of_files(&options.values, reader)
        };
        let all = Values([given.0.clone(), values::of_target(options, reader)].concat());
        let mut completion = Completion::of(self, &self.tree(options), all, options, reader)
            .map_err(Halt::Obstacle)?;
        let needs_copy =
            !completion.is_empty() || deployment.ignores_defaults && self.folder.real.is_dir();
        let copy = needs_copy
            .then(|| completion.stage(self, !deployment.ignores_defaults))
            .transpose()
            .map_err(Halt::Obstacle)?;
        let folder = copy
            .as_ref()
            .map_or_else(|| self.folder.clone(), |it| SourcePath::new(&it.root.join("chart")));

        let mut helm = tool::command("helm");
        helm.env("HELM_NO_PLUGINS", "1").arg("template");
        helm.args((!deployment.skips_crds).then_some("--include-crds"));
        let mut remote_schema = None;
        if options.remote.forbids_network() {
            tool::forbid_network(&mut helm);
            remote_schema = (!deployment.skips_schema)
                .then(|| schema::remote_reference(&folder, reader))
                .flatten();
        }
        helm.args(
            (deployment.skips_schema || remote_schema.is_some())
                .then_some("--skip-schema-validation"),
        );
        let mut contents = match tool::run(helm.args(arguments(&folder.real, options)), reader) {
            Ok(output) => {
                self.read_output(&output, given, &completion.fetched, (options, deployment), reader)
            }
            // It may well have failed for lack of a library, or of a subchart's values.
            Err(Failure::Refused(_)) if !completion.unevaluated.is_empty() => Contents::default(),
            Err(failure) => return Err(Halt::Tool(failure)),
        };
        value_words::mark(&mut contents.objects, self, options, reader);
        contents.used.extend(completion.folders().map(|it| it.child(CHART_FILE.as_ref()).name));
        contents.unevaluated.append(&mut completion.unevaluated);
        if let Some(address) = remote_schema {
            let flag = if options.remote.skips { "--remote skip" } else { "--offline" };
            let cause = format!(
                "{flag} forbids fetching {address}, so the values were not held against the chart's schema"
            );
            contents
                .unevaluated
                .push(self.unevaluated(Obstacle::new(cause, "run without --offline"), options));
        }
        Ok(contents)
    }

    /// `given` are its values, and `fetched` the subcharts that came from a repository.
    fn read_output(
        &self,
        output: &[u8],
        mut given: Values,
        fetched: &[String],
        (options, deployment): (&RenderOptions, &Deployment),
        reader: &Reader,
    ) -> Contents {
        if deployment.origin.is_none() && (deployment.is_followed || !fetched.is_empty()) {
            given.0.splice(..0, values::of_file(&self.folder.join(values::DEFAULTS_FILE), reader));
        }
        let (given, mut templates) = (Arc::new(given), HashMap::new());
        let output = String::from_utf8_lossy(output);
        let parts = sections(&output).map(|(source, text)| {
            let is_fetched = !fetched.is_empty()
                && self.subcharts_of(source).iter().any(|it| fetched.contains(it));
            let find = || {
                let own = deployment
                    .origin
                    .clone()
                    .map_or_else(|| self.provenance(source, reader), Provenance::Reference);
                Arc::new(if deployment.is_followed || is_fetched {
                    Provenance::Filled(own.into(), given.clone())
                } else {
                    own
                })
            };
            let mut contents =
                read_section(text, templates.entry(source).or_insert_with(find), options, reader);
            for object in &mut contents.objects {
                object.in_crds_folder = is_in_crds(source);
                if is_fetched {
                    object.delivery_mut().is_third_party = true;
                }
            }
            contents
        });
        let mut contents = Contents::from_iter(parts);
        contents.mark_rendered_from(&self.folder);
        contents.subcharts.extend(templates.keys().flat_map(|source| self.subcharts_of(source)));
        contents
    }

    /// Where its `file://` dependencies must lie. `build-dependencies` vouches for any place.
    fn tree(&self, options: &RenderOptions) -> Tree {
        let (own, here) = (&*self.folder.real, working_folder());
        let root = match options.build_dependencies {
            true => own.ancestors().last(),
            false => git_root(own)
                .or(own.parent().map(|it| if it.starts_with(&here) { &*here } else { it })),
        };
        options.source.clone().unwrap_or_else(|| Tree::new(root.unwrap_or(own), Owner::WorkingTree))
    }

    fn unevaluated(&self, obstacle: Obstacle, options: &RenderOptions) -> Unevaluated {
        let at = Trace { file: self.file().name, line: None, column: None };
        let subject = format!("chart {}", self.field("name").unwrap_or(&self.folder.name));
        Unevaluated::new(at, subject, obstacle, options.remote.skips)
    }
}

/// What every cluster serves, as helm gets it from one: `group/version`, and `group/version/Kind`.
///
/// `helm template` alone knows no kinds and not every group, so a chart that asks for one would fall
/// back to a version that has been removed.
fn stable_apis(kube_version: Option<&str>) -> BTreeSet<String> {
    let minor = kube_version.and_then(|version| version.split('.').nth(1)?.parse().ok());
    let served = kinds::stable_kinds(minor.unwrap_or(u32::MAX));
    served.flat_map(|(api, kind)| [format!("{api}/{kind}"), api]).collect()
}

/// Every value is joined to its flag or follows `--`, so none can be taken for an option.
fn arguments(folder: &Path, options: &RenderOptions) -> Vec<OsString> {
    let namespace = options.namespace.as_deref().unwrap_or(ANY_NAMESPACE);
    let mut flags = vec![format!("--namespace={namespace}")];
    flags.extend(options.is_upgrade.then(|| "--is-upgrade".into()));
    flags.extend(options.kube_version.iter().map(|version| format!("--kube-version={version}")));
    let apis = stable_apis(options.kube_version.as_deref()).into_iter();
    // helm reads this flag as CSV, and the name of a CRD from a file may hold anything.
    let is_plain =
        |api: &&String| api.chars().all(|c| c.is_ascii_alphanumeric() || "./-".contains(c));
    let of_cluster = options.cluster_apis.iter().filter(is_plain);
    let apis = BTreeSet::from_iter(apis.chain(of_cluster.chain(&options.api_versions).cloned()));
    flags.extend(apis.iter().map(|api| format!("--api-versions={api}")));
    // helm reads this flag as CSV, and a path that is not absolute may be a URL to it.
    let quoted = |file: &SourcePath| file.real.to_string_lossy().replace('"', "\"\"");
    flags.extend(options.values.iter().map(|file| format!("--values=\"{}\"", quoted(file))));
    flags.extend(options.set.iter().map(|assignment| format!("--set={assignment}")));
    flags.extend(options.set_json.iter().map(|assignment| format!("--set-json={assignment}")));
    (flags.into_iter())
        .chain(["--".into(), options.release_name.clone()])
        .map(OsString::from)
        .chain([folder.into()])
        .collect()
}

/// The output cut at helm's `# Source:` comments: each name, and the text that follows it.
fn sections(output: &str) -> impl Iterator<Item = (&str, &str)> {
    const MARK: &str = "---\n# Source: ";
    let starts = output.match_indices(MARK).map(|(at, _)| at);
    let starts: Vec<_> = starts.filter(|at| *at > 0 && output[..*at].ends_with('\n')).collect();
    let ends = starts.clone().into_iter().chain([output.len()]);
    [0].into_iter().chain(starts).zip(ends).map(|(start, end)| {
        let section = &output[start..end];
        let named = section.strip_prefix(MARK).and_then(|rest| rest.split_once('\n'));
        named.unwrap_or(("", section))
    })
}

/// A source is `CHART/FOLDER/…`, with `charts/SUBCHART` between the two for each level of subcharts.
fn is_in_crds(source: &str) -> bool {
    source.split('/').skip(1).step_by(2).find(|folder| *folder != "charts") == Some("crds")
}

fn read_section(
    text: &str,
    provenance: &Arc<Provenance>,
    options: &RenderOptions,
    reader: &Reader,
) -> Contents {
    let mut contents = reader.parse(provenance.file(), text.into(), Found::Named);
    contents.objects.retain(|object| options.keeps_test_hooks || !is_test_hook(object));
    for object in &mut contents.objects {
        object.set_provenance(provenance.clone());
        object.release = Some(options.release_name.as_str().into());
        object.placeholder_namespace =
            options.namespace.is_none() && object.namespace() == Some(ANY_NAMESPACE);
    }
    contents.mark_lines_as_rendered();
    contents
}

/// helm's own `--skip-tests` would also drop a hook that runs for tests and on install.
fn is_test_hook(object: &Object) -> bool {
    let events = object.annotations().get("helm.sh/hook").as_str();
    events.is_some_and(|events| events.split(',').all(|event| event.trim().starts_with("test")))
}
