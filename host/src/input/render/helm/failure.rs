//! Turns helm's failure into an error that has a place, a remedy and no secret.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::Problem;
use plimsoll_manifests::provenance::Provenance;
use plimsoll_manifests::redact::{KnownSecrets, is_secret_key, names_secret};

use super::chart::Chart;
use crate::input::path::words;
use crate::input::reader::Reader;
use crate::input::render::options::RenderOptions;
use crate::input::render::tool::{Failure, tidy};
use crate::input::walk::glob::matches;

const NOT_INSTALLED: &str = "this chart needs helm, which is not on PATH; install it, or add the \
                             chart to `exclude` in plimsoll.toml";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    Dependencies,
    KubeVersion,
    Values,
}

impl Remedy {
    /// What helps against a message of helm's, if that is known.
    pub fn of(message: &str) -> Option<Self> {
        let has = |text: &&str| message.contains(text);
        if has(&"missing in charts/") {
            Some(Self::Dependencies)
        } else if has(&"chart requires kubeVersion") {
            Some(Self::KubeVersion)
        } else {
            let signs = ["execution error", "nil pointer", "values don't meet", "wrong type for"];
            signs.iter().any(has).then_some(Self::Values)
        }
    }

    fn advice(self, chart: &Chart) -> String {
        match self {
            Self::Dependencies => format!(
                "run `helm dependency build {}`, or set `build-dependencies = true` in a [[target]]",
                chart.folder.name
            ),
            Self::KubeVersion => "give a version that it accepts with --kube-version".into(),
            Self::Values => {
                "if it needs values, give them with --values, or as `values` in a [[target]]".into()
            }
        }
    }
}

pub fn of_dependencies(failure: Failure, chart: &Chart) -> Problem {
    let cause = match failure {
        Failure::NotInstalled => return chart.file().problem(NOT_INSTALLED),
        Failure::Refused(message) => tidy(&message, &KnownSecrets::default()),
        Failure::Other(cause) => cause,
    };
    chart.file().problem(format!("helm could not build this chart's dependencies: {cause}"))
}

pub fn of_render(
    failure: Failure,
    chart: &Chart,
    options: &RenderOptions,
    reader: &Reader,
) -> Problem {
    let values: Vec<_> = options.values.iter().map(|file| file.name.as_str()).collect();
    let with =
        if values.is_empty() { String::new() } else { format!(" with {}", values.join(", ")) };
    let what = format!("helm could not render {}{with}", chart.folder.name);
    let said = match failure {
        Failure::NotInstalled => return chart.file().problem(NOT_INSTALLED),
        Failure::Other(cause) => return chart.file().problem(format!("{what}: {cause}")),
        Failure::Refused(said) => said,
    };
    let remedy = Remedy::of(&said);
    let advice = remedy.map_or_else(
        || "mend it, or add the chart to `exclude` in plimsoll.toml".into(),
        |remedy| remedy.advice(chart),
    );
    // helm checks dependencies and versions before it looks at any value.
    let cause = match remedy {
        Some(Remedy::Dependencies | Remedy::KubeVersion) => tidy(&said, &KnownSecrets::default()),
        _ => tidy(&said, &known_secrets(chart, options, reader)),
    };
    let problem = chart.file().problem(format!("{what}: {cause}\nhelp: {advice}"));

    // helm names a template as `shop/templates/a.yaml:12:3`.
    let mut words = said.split([' ', '\n', '(', ')', '"']);
    let Some(place) = words.find(|word| word.contains("/templates/")) else { return problem };
    let mut parts = place.split(':');
    match chart.provenance(parts.next().unwrap_or_default(), reader) {
        Provenance::Reference(trace) => Problem { line: trace.line, ..problem.in_file(trace.file) },
        template => {
            let line = parts.next().and_then(|line| line.parse().ok());
            Problem { line, ..problem.in_file(template.file()) }
        }
    }
}

/// Values whose key says that they are secret, and those that a Secret's template holds or uses.
fn known_secrets(chart: &Chart, options: &RenderOptions, reader: &Reader) -> KnownSecrets {
    let mut secrets = KnownSecrets::default();
    let mut used = Vec::new();
    for file in matches(&chart.folder, "**/templates/**") {
        let text = reader.text(&file);
        let is_secret = |document: &&str| {
            let mut kinds = document.lines().filter_map(|line| line.strip_prefix("kind:"));
            kinds.any(|kind| words(kind).any(|word| names_secret(&word)))
        };
        for document in text.split("\n---").filter(is_secret) {
            let starts = ["\ndata:", " data:", "stringData:"].map(|key| document.find(key));
            let Some(start) = starts.into_iter().flatten().min() else { continue };
            let data = &document[start..];
            used.extend(data.split(".Values.").skip(1).map(|rest| {
                let is_in_path = |c: &char| c.is_alphanumeric() || matches!(c, '.' | '_');
                rest.chars().take_while(is_in_path).collect::<String>()
            }));
            let entries = data.lines().filter(|line| line.starts_with(' ') && !line.contains("{{"));
            entries.for_each(|line| {
                secrets.add(line.split_once(": ").map_or(line, |(_, value)| value))
            });
        }
    }

    let defaults = matches(&chart.folder, "**/values.yaml");
    for file in defaults.iter().chain(&options.values) {
        for document in reader.documents(file).unwrap_or_default() {
            secrets.add_found_in(document.json());
            // A subchart's values lie under its name.
            let scopes = document.json().map().iter().map(|(_, values)| values);
            for values in scopes.chain([document.json()]) {
                used.iter()
                    .for_each(|path| secrets.add_all(path.split('.').fold(values, Json::get)));
            }
        }
    }
    let assignments = options.set.iter().flat_map(|assignments| assignments.split(','));
    for assignment in assignments.chain(options.set_json.iter().map(String::as_str)) {
        let key = assignment.split('=').next().unwrap_or_default();
        if key.split('.').any(is_secret_key) || used.iter().any(|path| key.contains(path.as_str()))
        {
            secrets.add_assignment(assignment);
        }
    }
    secrets
}
