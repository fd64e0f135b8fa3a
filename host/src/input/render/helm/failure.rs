//! Turns helm's failure into an error that has a place, a remedy and no secret.

use plimsoll_manifests::Problem;
use plimsoll_manifests::provenance::{Provenance, Trace};
use plimsoll_manifests::redact::REDACTED;

use super::chart::Chart;
use super::{files, quotable};
use crate::input::reader::Reader;
use crate::input::render::options::RenderOptions;
use crate::input::render::tool::{Failure, full_message_hint, tidy, tidy_unmasked};

const NOT_INSTALLED: &str = "this chart needs helm, which is not on PATH; install it, or add the \
                             chart to `exclude` in plimsoll.toml";

const LOOKUP: &str = "this template uses `lookup`, which finds nothing here because helm gets no \
                      cluster; let it do without a result, or give the value that it looks up";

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
        // A template's own message may say anything.
        let is_helms = !has(&"/templates/");
        if is_helms && has(&"missing in charts/") {
            Some(Self::Dependencies)
        } else if is_helms && has(&"chart requires kubeVersion") {
            Some(Self::KubeVersion)
        } else {
            let signs = ["execution error", "nil pointer", "values don't meet", "wrong type for"];
            signs.iter().any(has).then_some(Self::Values)
        }
    }

    fn advice(self, chart: &Chart) -> String {
        match self {
            Self::Dependencies => {
                format!(
                    "give the dependency a `repository`, or put it into {}/charts",
                    chart.folder.name
                )
            }
            Self::KubeVersion => "give a version that it accepts with --kube-version".into(),
            Self::Values => {
                "if it needs values, give them with --values, or as `values` in a [[target]]".into()
            }
        }
    }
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
    let advice = match remedy {
        Some(Remedy::Values) | None if fails_in_lookup(&said, chart, reader) => LOOKUP.into(),
        Some(remedy) => remedy.advice(chart),
        None => "mend it, or add the chart to `exclude` in plimsoll.toml".into(),
    };
    let message = match remedy {
        // helm checks dependencies and versions before it looks at any value.
        Some(Remedy::Dependencies | Remedy::KubeVersion) => {
            format!("{what}: {}\nhelp: {advice}", tidy_unmasked(&said))
        }
        _ => {
            let cause = masked(&said, chart, options, reader);
            format!("{what}: {cause}\nhelp: {advice}\n{}", hint(chart, options))
        }
    };
    match blamed_line(&said, chart, reader) {
        Some(template) => template.problem(message),
        None => chart.file().problem(message),
    }
}

/// A message of helm's, without what it quotes of the values.
pub fn masked(said: &str, chart: &Chart, options: &RenderOptions, reader: &Reader) -> String {
    tidy(said, &quotable::input(chart, options, reader))
}

/// The line of the template that helm blames, if it blames one.
pub fn blamed_line(said: &str, chart: &Chart, reader: &Reader) -> Option<Trace> {
    let mut parts = blamed_templates(said).next()?.split(':');
    Some(match chart.provenance(parts.next().unwrap_or_default(), reader) {
        Provenance::Reference(trace) => trace,
        template => Trace {
            file: template.file().into(),
            line: parts.next().and_then(|line| line.parse().ok()),
            column: None,
        },
    })
}

/// Whether any template of the chart asks the cluster for an object.
pub fn may_need_cluster(chart: &Chart, reader: &Reader) -> bool {
    templates_with_lookup(chart, reader).next().is_some()
}

pub fn fails_in_lookup(message: &str, chart: &Chart, reader: &Reader) -> bool {
    let mut templates = templates_with_lookup(chart, reader);
    templates.any(|path| blamed_templates(message).any(|blamed| blamed.contains(&path)))
}

fn templates_with_lookup(chart: &Chart, reader: &Reader) -> impl Iterator<Item = String> {
    let templates =
        files::of_chart(&chart.folder, reader, |path| path.iter().any(|it| it == "templates"));
    let with_lookup = templates.into_iter().filter(|file| file.text().contains("lookup \""));
    with_lookup.map(|file| file.path.to_string_lossy().into_owned())
}

/// helm names each as `shop/templates/a.yaml:12:3`, the outermost first.
fn blamed_templates(message: &str) -> impl Iterator<Item = &str> {
    message.split([' ', '\n', '(', ')', '"']).filter(|word| word.contains("/templates/"))
}

/// The command leaves out the APIs that every cluster serves, and the values of `set`.
fn hint(chart: &Chart, options: &RenderOptions) -> String {
    let mut words = vec!["helm".to_owned(), "template".into()];
    let mut flag = |name: &str, value: &str| words.extend([format!("--{name}"), value.into()]);
    options.namespace.iter().for_each(|it| flag("namespace", it));
    options.kube_version.iter().for_each(|it| flag("kube-version", it));
    options.api_versions.iter().for_each(|it| flag("api-versions", it));
    options.values.iter().for_each(|it| flag("values", &it.name));
    for assignment in options.set.iter().chain(&options.set_json) {
        flag("set", &format!("{}={REDACTED}", assignment.split('=').next().unwrap_or_default()));
    }
    words.extend(options.is_upgrade.then(|| "--is-upgrade".into()));
    words.extend([options.release_name.clone(), chart.folder.as_argument()]);
    full_message_hint(words.iter().map(String::as_str))
}
