//! Renders a chart with `helm template`.

mod capabilities;
mod chart;
mod failure;
mod template;

use std::collections::HashMap;
use std::ffi::OsString;

use plimsoll_manifests::{Found, Object, Problem};

use super::options::Options;
use super::origin::Origin;
use super::path::SourcePath;
use super::reader::{Contents, Reader};
use super::tool;
pub use chart::Chart;
pub use failure::Remedy;
pub use template::Template;

pub const CHART_FILE: &str = "Chart.yaml";
/// Stands in for the release's namespace when none is known.
const ANY_NAMESPACE: &str = "default";

/// Whether an entry beside Chart.yaml is only for helm to read.
pub fn is_part_of_chart(entry: &str) -> bool {
    matches!(entry, "templates" | "crds" | "charts" | "requirements.yaml")
        || entry.starts_with("values")
}

pub fn build_dependencies(
    chart: &Chart,
    options: &Options,
    reader: &Reader,
) -> Result<(), Problem> {
    // Offline, the render makes do with what is there, or says what is missing.
    if !chart.has_dependencies() || options.offline && chart.has_remote_dependencies() {
        return Ok(());
    }
    let mut helm = tool::command("helm");
    helm.args(["dependency", "build"]);
    if !chart.has_remote_dependencies() {
        helm.arg("--skip-refresh");
    }
    match tool::run(helm.arg("--").arg(&chart.folder.real), reader) {
        Ok(_) => Ok(()),
        Err(failure) => Err(failure::of_dependencies(failure, chart)),
    }
}

pub fn render(chart: &Chart, options: &Options, reader: &Reader) -> Contents {
    if reader.overflow().is_some() {
        return Contents::default();
    }
    let mut helm = tool::command("helm");
    helm.env("HELM_NO_PLUGINS", "1").args(arguments(chart, options));
    let output = match tool::run(&mut helm, reader) {
        Ok(output) => output,
        Err(failure) => {
            return Contents::failed(failure::of_render(failure, chart, options, reader));
        }
    };
    let mut origins = HashMap::new();
    let output = String::from_utf8_lossy(&output);
    let parts = sections(&output).map(|(source, text)| {
        let origin = origins.entry(source).or_insert_with(|| chart.origin(source, reader));
        read_section(text, origin, options, reader)
    });
    let mut contents = Contents::from_iter(parts);
    contents.mark_rendered_from(&chart.folder);
    if contents.objects.is_empty() && contents.errors.is_empty() {
        let message = "this chart renders no object with these values";
        contents.notices.push(chart.file().problem(message));
    }
    contents
}

/// Every value is joined to its flag or follows `--`, so none can be taken for an option.
fn arguments(chart: &Chart, options: &Options) -> Vec<OsString> {
    let namespace = options.namespace.as_deref().unwrap_or(ANY_NAMESPACE);
    let mut flags = vec![format!("--namespace={namespace}"), "--include-crds".into()];
    flags.extend(options.kube_version.iter().map(|version| format!("--kube-version={version}")));
    let apis = capabilities::served_by(options.kube_version.as_deref());
    let apis = apis.chain(options.api_versions.iter().cloned());
    flags.extend(apis.map(|api| format!("--api-versions={api}")));
    // helm reads this flag as CSV, and a path that is not absolute may be a URL to it.
    let quoted = |file: &SourcePath| file.real.to_string_lossy().replace('"', "\"\"");
    flags.extend(options.values.iter().map(|file| format!("--values=\"{}\"", quoted(file))));
    flags.extend(options.set.iter().map(|assignment| format!("--set={assignment}")));
    flags.extend(options.set_json.iter().map(|assignment| format!("--set-json={assignment}")));
    (["template".into()].into_iter().chain(flags))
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

fn read_section(text: &str, origin: &Origin, options: &Options, reader: &Reader) -> Contents {
    let mut contents = reader.parse(origin.file(), text.into(), Found::Named);
    contents.objects.retain(|object| options.keeps_test_hooks || !is_test_hook(object));
    for object in &mut contents.objects {
        contents.origins.record(object, origin.clone());
        object.release = Some(options.release_name.as_str().into());
        object.placeholder_namespace =
            options.namespace.is_none() && object.namespace() == Some(ANY_NAMESPACE);
    }
    for problem in contents.errors.iter_mut().chain(&mut contents.notices) {
        super::origin::unpin_from_rendered_line(problem);
    }
    contents
}

/// helm's own `--skip-tests` would also drop a hook that runs for tests and on install.
fn is_test_hook(object: &Object) -> bool {
    let events = object.annotations().get("helm.sh/hook").as_str();
    events.is_some_and(|events| events.split(',').all(|event| event.trim().starts_with("test")))
}
