//! Turns kustomize's failure into errors that have a place, a remedy and no secret.

use plimsoll_manifests::Problem;

use super::kustomization::Kustomization;
use super::quotable;
use crate::input::reader::Reader;
use crate::input::remote::sounds_unreachable;
use crate::input::render::helm::schema;
use crate::input::render::options::RenderOptions;
use crate::input::render::tool::{Failure, full_message_hint, tidy};
use crate::input::unevaluated::Obstacle;

/// A key of the configuration that lets a Kustomization render.
pub struct Remedy(pub &'static str);

impl Remedy {
    /// What helps against a message of kustomize's, if that is known.
    pub fn of(message: &str) -> Option<Self> {
        if message.contains("--enable-helm") {
            Some(Self("enable-helm = true"))
        } else {
            (message.contains("is not in or below") && !message.contains("no such file"))
                .then_some(Self("load-restrictor = \"LoadRestrictionsNone\""))
        }
    }
}

/// The first schema of a local chart that helm would fetch.
pub fn remote_schema(included: &[&Kustomization], reader: &Reader) -> Option<String> {
    let mut charts = included.iter().flat_map(|each| &each.charts);
    charts.find_map(|chart| schema::remote_reference(chart.folder.as_ref()?, reader))
}

/// For a build that a deployer asked for.
pub fn as_obstacle(failure: Failure, included: &[&Kustomization], reader: &Reader) -> Obstacle {
    let said = match failure {
        Failure::NotInstalled => {
            return Obstacle::fault("neither kustomize nor kubectl is on PATH", "install one");
        }
        Failure::Other(cause) => {
            return Obstacle::fault(format!("kustomize failed: {cause}"), "mend what it builds");
        }
        Failure::Refused(said) => said,
    };
    let cause = format!(
        "kustomize could not build it: {}",
        tidy(&said, &quotable::input(included, reader))
    );
    if said.contains("plugins disabled") {
        Obstacle::unsupported("plimsoll runs no plugin of kustomize's")
    } else if sounds_unreachable(&said) && included.iter().any(|each| !each.remotes.is_empty()) {
        Obstacle::new(cause, "try again")
    } else {
        Obstacle::fault(cause, "mend it, or add the folder to `exclude` in plimsoll.toml")
    }
}

/// `included` starts with the Kustomization that was rendered.
pub fn explain(
    failure: Failure,
    included: &[&Kustomization],
    options: &RenderOptions,
    reader: &Reader,
) -> Vec<Problem> {
    let root = included[0];
    let what = format!("kustomize could not render {}", root.folder.name);
    let said = match failure {
        Failure::NotInstalled => {
            let message = "this Kustomization needs kustomize or kubectl, and neither is on PATH; \
                           install one, or add the folder to `exclude` in plimsoll.toml";
            return vec![root.file.problem(message)];
        }
        Failure::Other(cause) => return vec![root.file.problem(format!("{what}: {cause}"))],
        Failure::Refused(said) => said,
    };
    let advice = match Remedy::of(&said) {
        Some(Remedy(key)) => format!("set `{key}` in plimsoll.toml, at the top or in a [[target]]"),
        None if said.contains("plugins disabled") => {
            "plimsoll runs no plugins: pipe your own render into `plimsoll check -`".into()
        }
        None => "mend it, or add the folder to `exclude` in plimsoll.toml".into(),
    };
    let cause = tidy(&said, &quotable::input(included, reader));
    let folder = root.folder.as_argument();
    let restrictor = options.load_restrictor.iter().flat_map(|it| ["--load-restrictor", it]);
    let flags = restrictor.chain(options.enable_helm.then_some("--enable-helm"));
    let hint = full_message_hint(["kustomize", "build"].into_iter().chain(flags).chain([&*folder]));
    let mut errors = vec![root.file.problem(format!("{what}: {cause}\nhelp: {advice}\n{hint}"))];

    // kustomize counts lines from the start of a document, if at all.
    let files = included.iter().flat_map(|each| each.files.iter().chain([&each.file]));
    let blamed = files.filter(|file| said.contains(file.file_name()) && said.contains("yaml: "));
    errors.extend(blamed.filter_map(|file| reader.documents(file).err()));
    errors
}
