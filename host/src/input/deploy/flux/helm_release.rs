//! A Flux HelmRelease.

use plimsoll_abi::indexed::Json;
use plimsoll_abi::pointer;
use plimsoll_manifests::Object;
use plimsoll_manifests::provenance::Written;
use plimsoll_manifests::redact::REDACTED;

use super::{post_render, sources};
use crate::bundle::Digest;
use crate::input::deploy::deployer::{items, spec, subject, text};
use crate::input::deploy::helm::Release;
use crate::input::deploy::job::{Job, Stop};
use crate::input::deploy::source::Source;
use crate::input::path::SourcePath;
use crate::input::remote::ChartReference;
use crate::input::unevaluated::Obstacle;

const LONGEST_RELEASE_NAME: usize = 53;

/// Which chart a HelmRelease means.
struct Wanted<'a> {
    source: Source,
    /// Of the chart in the source.
    path: &'a str,
    /// Its `chart.spec`, or the `spec` of its HelmChart.
    spec: Json<'a>,
}

/// Looks up all that it refers to, and gives its source with the path that is wanted of it.
pub fn survey(job: &mut Job) -> (Source, String) {
    for (_, reference) in items(job.json(), "/spec/valuesFrom") {
        values_object(reference, job);
    }
    let Wanted { source, path, .. } = wanted(job);
    (source, path.into())
}

pub fn render(job: &mut Job) -> Result<(), Stop> {
    let (deployer, reader) = (job.deployer, job.setting.reader);
    let own = spec(deployer);
    let namespace = text(own, "/targetNamespace").or(deployer.namespace());
    if own.at("/install/createNamespace").is_true() {
        job.outcome.created_namespace = namespace.map(String::from);
    }
    let Wanted { source, path, spec } = wanted(job);
    // What a HelmChart names is reported at the reference to it.
    let field = |below: &str| {
        if own.get("chartRef").is_null() {
            format!("/spec/chart/spec{below}")
        } else {
            "/spec/chartRef".into()
        }
    };
    let tree = source.open(path, job)?;
    let folder = job.locate(&tree, &tree.root, path, &field("/chart"))?;

    let mut release = Release::new(release_name(deployer), namespace, job)?;
    let installed = (release.options.release_name.clone(), release.options.namespace.clone());
    release.options.is_upgrade = job.setting.installed.contains(&installed);
    let action = own.get(if release.options.is_upgrade { "upgrade" } else { "install" });
    release.deployment.skips_schema = action.get("disableSchemaValidation").is_true();
    release.deployment.skips_crds =
        own.at("/install/skipCRDs").is_true() || text(own, "/install/crds") == Some("Skip");

    for (pointer, file) in items(spec, "/valuesFiles") {
        let path = file.as_str().unwrap_or_default();
        // These take the place of the chart's own values.yaml.
        release.deployment.ignores_defaults = true;
        if !spec.get("ignoreMissingValuesFiles").is_true()
            || tree.resolve(&tree.root, path)?.real.exists()
        {
            let file = job.locate(&tree, &tree.root, path, &field(&pointer))?;
            release.add_file(&tree, &file, job);
        }
    }
    for (pointer, reference) in items(job.json(), "/spec/valuesFrom") {
        add_values_from(&mut release, reference, &pointer, job)?;
    }
    release.add_json(
        own.get("values"),
        Written::Field(deployer.clone(), "/spec/values".into()),
        reader,
    )?;

    let mut contents = release.render(&tree, &folder, job)?;
    for object in &mut contents.objects {
        object.delivery_mut().default_namespace = namespace.map(Into::into);
    }
    if action.get("disableHooks").is_true() {
        contents.objects.retain(|object| !post_render::is_hook(object));
    }
    post_render::apply(&mut contents.objects, job)?;
    job.outcome.contents.append(contents);
    Ok(())
}

fn wanted<'a>(job: &mut Job<'a>) -> Wanted<'a> {
    let reference = spec(job.deployer).get("chartRef");
    let (user, spec) = match text(reference, "/kind") {
        None => (job.deployer, spec(job.deployer).at("/chart/spec")),
        Some(kind) => match sources::find(reference, job.deployer, job) {
            sources::Found { object: Some(chart), .. } if kind == "HelmChart" => {
                (chart, spec(chart))
            }
            sources::Found { source: Source::Artifact(it), .. } => {
                let source = Source::Chart(ChartReference::of_oci(&it.url, &it.version));
                return Wanted { source, path: ".", spec: Json::NULL };
            }
            sources::Found { source, .. } => return Wanted { source, path: ".", spec: Json::NULL },
        },
    };
    let name = text(spec, "/chart").unwrap_or_default();
    match sources::find(spec.get("sourceRef"), user, job).source {
        Source::Chart(repository) => {
            let version = text(spec, "/version").filter(|it| *it != "*").unwrap_or_default();
            let source = Source::Chart(ChartReference {
                name: name.into(),
                version: version.into(),
                ..repository
            });
            Wanted { source, path: ".", spec }
        }
        // A folder of this name is not the chart of a Helm repository.
        source if text(spec, "/sourceRef/kind") == Some("HelmRepository") => {
            Wanted { source, path: ".", spec }
        }
        source => Wanted { source, path: name, spec },
    }
}

fn release_name(release: &Object) -> String {
    let prefix =
        text(spec(release), "/targetNamespace").map(|it| format!("{it}-")).unwrap_or_default();
    let name = text(spec(release), "/releaseName")
        .map_or_else(|| prefix + release.name().unwrap_or_default(), String::from);
    if name.len() <= LONGEST_RELEASE_NAME {
        return name;
    }
    format!(
        "{}-{}",
        String::from_iter(name.chars().take(40)),
        &Digest::of(name.as_bytes()).hex()[..12]
    )
}

fn values_object<'a>(reference: Json, job: &mut Job<'a>) -> Option<&'a Object> {
    job.find(text(reference, "/kind")?, None, text(reference, "/name")?)
}

fn add_values_from(
    release: &mut Release,
    reference: Json,
    at: &str,
    job: &mut Job,
) -> Result<(), Stop> {
    let (reader, is_optional) = (job.setting.reader, reference.get("optional").is_true());
    let (key, target) =
        (text(reference, "/valuesKey").unwrap_or("values.yaml"), text(reference, "/targetPath"));
    let Some(object) = values_object(reference, job).filter(|it| it.kind() == "ConfigMap") else {
        let is_secret = text(reference, "/kind") == Some("Secret");
        match target {
            _ if is_optional && !is_secret => {}
            Some(target) => release.assign(
                target,
                REDACTED,
                true,
                Written::Whole(job.deployer.clone(), at.into()),
                reader,
            ),
            None => {
                release.has_unknown_values = true;
                let message = format!(
                    "{} was rendered without these values, which are in a Secret or outside the input",
                    subject(job.deployer)
                );
                job.outcome.contents.notices.push(job.deployer.trace(at).problem(message));
            }
        }
        return Ok(());
    };
    let mut field = "/data".to_owned();
    pointer::push(&mut field, key);
    let Some(value) = object.json().at(&field).as_str() else {
        let lacks = Obstacle::fault(
            format!("{} has no key `{key}`", subject(object)),
            "correct `valuesKey`",
        );
        return if is_optional {
            Ok(())
        } else {
            Err(Stop::ObstacleAt(lacks, job.deployer.trace(at)))
        };
    };
    match (target, generated_from(object, key).filter(|file| reader.text(file) == value)) {
        (Some(target), _) => {
            let unquoted =
                ['"', '\''].into_iter().find_map(|it| value.strip_prefix(it)?.strip_suffix(it));
            let is_literal = reference.get("literal").is_true();
            let value = unquoted.filter(|_| !is_literal).unwrap_or(value);
            release.assign(
                target,
                value,
                is_literal || unquoted.is_some(),
                Written::Whole(object.clone(), field),
                reader,
            );
            Ok(())
        }
        (None, Some(file)) => release.add_text(&file.name, value, Written::File, reader),
        (None, None) => release.add_text("", value, Written::Text(object.clone(), field), reader),
    }
}

/// The file that a `configMapGenerator` made a key of.
fn generated_from(config_map: &Object, key: &str) -> Option<SourcePath> {
    let generator = config_map.provenance()?.definition()?;
    let files = generator.base.json().get("files").array().iter().filter_map(Json::as_str);
    let mut keyed =
        files.map(|it| it.split_once('=').unwrap_or((it.rsplit('/').next().unwrap_or(it), it)));
    let (_, path) = keyed.find(|(own, _)| *own == key)?;
    Some(SourcePath::new(generator.file().as_ref()).folder().join(path))
}
