//! Turns kustomize's failure into errors that have a place, a remedy and no secret.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::redact::{KnownSecrets, names_secret};
use plimsoll_manifests::{Problem, read_documents};

use super::catalog::{Kustomization, PATCH_KEYS, references_of_entry, strings};
use crate::input::reader::Reader;
use crate::input::render::tool::{Failure, tidy};

/// A key of a `[[target]]` that lets a Kustomization render.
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

/// The first base, resource or chart that kustomize would fetch.
pub fn needed_network<'a>(included: &[&'a Kustomization]) -> Option<&'a str> {
    included.iter().find_map(|each| {
        let is_here = |chart: &Json| {
            let end = format!("{}/Chart.yaml", chart.get("name").as_str().unwrap_or_default());
            each.files.iter().any(|file| file.name.ends_with(&end))
        };
        let mut charts =
            each.json().get("helmCharts").array().iter().filter(|chart| !is_here(chart));
        let repository = charts.find_map(|chart| chart.get("repo").as_str());
        each.remotes.first().map(String::as_str).or(repository)
    })
}

/// `included` starts with the Kustomization that was rendered.
pub fn explain(failure: Failure, included: &[&Kustomization], reader: &Reader) -> Vec<Problem> {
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
        Some(Remedy(key)) => format!("set `{key}` in a [[target]] for it"),
        None if said.contains("plugins disabled") => {
            "plimsoll runs no plugins: pipe your own render into `plimsoll check -`".into()
        }
        None => "mend it, or add the folder to `exclude` in plimsoll.toml".into(),
    };
    let cause = tidy(&said, &known_secrets(included, reader));
    let mut errors = vec![root.file.problem(format!("{what}: {cause}\nhelp: {advice}"))];

    // kustomize counts lines from the start of a document, if at all.
    let files = included.iter().flat_map(|each| each.files.iter().chain([&each.file]));
    let blamed = files.filter(|file| said.contains(file.file_name()) && said.contains("yaml: "));
    errors.extend(blamed.filter_map(|file| reader.documents(file).err()));
    errors
}

fn known_secrets(included: &[&Kustomization], reader: &Reader) -> KnownSecrets {
    let mut secrets = KnownSecrets::default();
    for each in included {
        let mut add_generator = |generator: Json| {
            strings(generator.get("literals")).for_each(|literal| secrets.add_assignment(literal));
            for file in references_of_entry(generator) {
                let text = reader.text(&each.folder.join(file));
                secrets.add(&text);
                text.lines().for_each(|line| secrets.add_assignment(line));
            }
        };
        each.json().get("secretGenerator").array().iter().for_each(&mut add_generator);

        let patches = PATCH_KEYS.into_iter().flat_map(|key| each.json().get(key).array().iter());
        let inline = patches.filter_map(|patch| patch.get("patch").as_str().or(patch.as_str()));
        let documents: Vec<_> = (each.files.iter().map(|file| reader.documents(file)))
            .chain(inline.map(|text| read_documents("", text.into(), &reader.limits)))
            .flat_map(Result::unwrap_or_default)
            .collect();
        let is_generator = |json: &Json| json.get("kind").as_str() == Some("SecretGenerator");
        documents
            .iter()
            .map(|document| document.json())
            .filter(is_generator)
            .for_each(add_generator);
        for json in documents.iter().map(|document| document.json()).chain([each.json()]) {
            add_values(json, &mut secrets);
        }
    }
    secrets
}

/// The values of Secrets, and what JSON patches write to fields that may be theirs.
fn add_values(json: Json, secrets: &mut KnownSecrets) {
    if json.get("kind").as_str().is_some_and(names_secret) {
        secrets.add_all(json.get("data"));
        secrets.add_all(json.get("stringData"));
    }
    let path = json.get("path").as_str().unwrap_or_default();
    if path.starts_with("/data") || path.starts_with("/stringData") {
        secrets.add_all(json.get("value"));
    }
    secrets.add_found_in(json.get("valuesInline"));
    let lists = [json, json.get("items"), json.get("helmCharts")];
    lists
        .into_iter()
        .flat_map(|list| list.array().iter())
        .for_each(|item| add_values(item, secrets));
}
