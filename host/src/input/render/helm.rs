//! Renders a chart with `helm template`.

mod chart;
mod failure;
pub mod files;
mod quotable;
pub mod schema;
mod value_words;

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::sync::Arc;

pub use chart::Chart;
pub use failure::Remedy;
use plimsoll_abi::kinds;
use plimsoll_manifests::provenance::Provenance;
use plimsoll_manifests::{Found, Object, Problem};

use super::options::RenderOptions;
use super::renderer::Renderer;
use super::tool;
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;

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

impl Renderer for Chart {
    fn folder(&self) -> &SourcePath {
        &self.folder
    }

    fn build_dependencies(&self, options: &RenderOptions, reader: &Reader) -> Result<(), Problem> {
        // Offline, the render uses what is there, or says what is missing.
        if !self.has_dependencies() || options.offline && self.has_remote_dependencies() {
            return Ok(());
        }
        let mut helm = tool::command("helm");
        helm.args(["dependency", "build"]);
        if !self.has_remote_dependencies() {
            helm.arg("--skip-refresh");
        }
        match tool::run(helm.arg("--").arg(&self.folder.real), reader) {
            Ok(_) => Ok(()),
            Err(failure) => Err(failure::of_dependencies(failure, self)),
        }
    }

    fn render(&self, options: &RenderOptions, reader: &Reader) -> Contents {
        let parts = CHART_PARTS.iter().map(|part| self.folder.real.join(part));
        parts
            .chain(options.values.iter().map(|it| it.real.clone()))
            .for_each(crate::files_read::note);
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
        let mut helm = tool::command("helm");
        helm.env("HELM_NO_PLUGINS", "1").arg("template");
        if options.offline {
            tool::forbid_network(&mut helm);
        }
        let remote_schema =
            options.offline.then(|| schema::remote_reference(&self.folder, reader)).flatten();
        helm.args(remote_schema.is_some().then_some("--skip-schema-validation"));
        let output = match tool::run(helm.args(arguments(self, options)), reader) {
            Ok(output) => output,
            Err(failure) => {
                return Contents::failed(failure::of_render(failure, self, options, reader));
            }
        };
        let mut templates = HashMap::new();
        let output = String::from_utf8_lossy(&output);
        let parts = sections(&output).map(|(source, text)| {
            let find = || Arc::new(self.provenance(source, reader));
            let provenance = templates.entry(source).or_insert_with(find);
            let mut section = read_section(text, provenance, options, reader);
            section.objects.iter_mut().for_each(|it| it.in_crds_folder = is_in_crds(source));
            section
        });
        let mut contents = Contents::from_iter(parts);
        contents.mark_rendered_from(&self.folder);
        contents.subcharts.extend(templates.keys().flat_map(|source| self.subcharts_of(source)));
        if let Some(address) = remote_schema {
            let message = format!(
                "--offline forbids fetching {address}, so the values were not held against the chart's schema"
            );
            contents.errors.push(self.file().problem(message));
        }
        value_words::mark(&mut contents.objects, self, options, reader);
        if contents.objects.is_empty() && contents.errors.is_empty() {
            let message = "this chart renders no object with these values";
            contents.notices.push(self.file().problem(message));
        }
        contents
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
fn arguments(chart: &Chart, options: &RenderOptions) -> Vec<OsString> {
    let namespace = options.namespace.as_deref().unwrap_or(ANY_NAMESPACE);
    let mut flags = vec![format!("--namespace={namespace}"), "--include-crds".into()];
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
        .chain([chart.folder.real.clone().into()])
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
