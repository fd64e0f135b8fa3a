//! An Argo CD ApplicationSet, which gives Applications.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::provenance::{Layer, Provenance, Values, Written};
use plimsoll_manifests::{Found, Problem, read_documents};
use serde_json::{Value, json};

use super::generators::{generate, kind_of};
use super::parameters::{Parameters, merge};
use super::templates::fill;
use crate::input::deploy::deployer::{items, spec, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::unevaluated::Obstacle;

/// Whether it should wait for other deployers, which may yet render the Secrets of clusters.
pub fn needs_clusters(generators: Json) -> bool {
    generators
        .array()
        .iter()
        .map(kind_of)
        .any(|(kind, own)| kind == "clusters" || needs_clusters(own.get("generators")))
}

pub fn render(job: &mut Job) -> Result<(), Stop> {
    for (pointer, generator) in items(job.json(), "/spec/generators") {
        let result = add_applications(generator, pointer, job);
        job.note(result);
    }
    Ok(())
}

fn add_applications(generator: Json, pointer: String, job: &mut Job) -> Result<(), Stop> {
    let (set, reader) = (job.deployer, job.setting.reader);
    let all = generate(generator, &Parameters::default(), 0, job)?;
    let mut template = json!(spec(set).get("template"));
    merge(
        &mut template,
        &without_blanks(json!(kind_of(generator).1.get("template"))).unwrap_or(json!({})),
    );
    let filled = fill(&json!([template, text(spec(set), "/templatePatch")]), &all, job)?;

    let written = read_documents("", json!(generator).to_string().into(), &reader.limits)
        .ok()
        .and_then(|mut it| it.pop());
    let written = written
        .map(|it| Layer { document: Arc::new(it), written: Written::Field(set.clone(), pointer) });
    let inner = Arc::new(Provenance::Embedded(set.clone(), "/spec/template".into()));
    for (parameters, filled) in all.into_iter().zip(filled) {
        let mut application = json!({"apiVersion": "argoproj.io/v1alpha1", "kind": "Application"});
        merge(&mut application, &json!({"metadata": filled[0]["metadata"]}));
        merge(
            &mut application,
            &json!({"metadata": {"namespace": set.namespace()}, "spec": filled[0]["spec"]}),
        );
        let preserves = spec(set).at("/syncPolicy/preserveResourcesOnDeletion").is_true();
        if !preserves && application["metadata"]["finalizers"].is_null() {
            let finalizers = ["resources-finalizer.argocd.argoproj.io"];
            merge(&mut application, &json!({"metadata": {"finalizers": finalizers}}));
        }
        let patch =
            read_documents("", filled[1].as_str().unwrap_or_default().into(), &reader.limits);
        let unreadable = |error: Problem| {
            Obstacle::fault(
                format!("its `templatePatch` gives no YAML: {}", error.message),
                "mend it",
            )
        };
        if let Some(patch) =
            patch.map_err(unreadable)?.pop().filter(|it| !it.json().map().is_empty())
        {
            // The patch has no say in the project.
            let project = json!({"spec": {"project": application["spec"]["project"]}});
            [json!(patch.json()), project].iter().for_each(|it| merge(&mut application, it));
        }

        let mut contents =
            reader.parse(&job.place().file, format!("{application:#}").into(), Found::Named);
        let values = Arc::new(Values(written.iter().cloned().chain(parameters.layers).collect()));
        let provenance = Arc::new(Provenance::Filled(inner.clone(), values));
        contents.objects.iter_mut().for_each(|object| object.set_provenance(provenance.clone()));
        contents.files.clear();
        contents.mark_lines_as_rendered();
        job.outcome.contents.append(contents);
    }
    Ok(())
}

/// A generator's template has to spell out required fields, and leaves them blank to take the set's.
fn without_blanks(value: Value) -> Option<Value> {
    match value {
        Value::Object(fields) => {
            let kept = serde_json::Map::from_iter(
                fields.into_iter().filter_map(|(key, it)| Some((key, without_blanks(it)?))),
            );
            (!kept.is_empty()).then(|| kept.into())
        }
        other => Some(other).filter(|it| !it.is_null() && it != ""),
    }
}
