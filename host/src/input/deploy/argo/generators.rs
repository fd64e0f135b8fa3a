//! The generators of an ApplicationSet.

use std::collections::{BTreeMap, HashMap};

use plimsoll_abi::indexed::{self, Json};
use plimsoll_manifests::read_documents;
use serde_json::{Value, json};

use super::clusters::{Registration, registration};
use super::git_generator;
use super::parameters::{Parameters, normalized, selects};
use super::templates::fill;
use crate::input::deploy::deployer::{IN_CLUSTER, text};
use crate::input::deploy::job::{Job, Stop};
use crate::input::unevaluated::Obstacle;

const MOST_APPLICATIONS: usize = 10_000;

/// Argo CD takes a matrix or a merge inside another, and no deeper.
const DEEPEST: usize = 2;

/// The name of a generator's kind, and its settings.
pub fn kind_of(generator: Json<'_>) -> (&str, Json<'_>) {
    generator.map().iter().find(|(key, _)| *key != "selector").unwrap_or(("", Json::NULL))
}

/// `outer` are the parameters of the generator before it in a matrix.
pub fn generate(
    generator: Json,
    outer: &Parameters,
    depth: usize,
    job: &mut Job,
) -> Result<Vec<Parameters>, Stop> {
    let (kind, own) = kind_of(generator);
    let mut all = match kind {
        "list" => list(own, job)?,
        "git" => git_generator::generate(own, job)?,
        "clusters" => clusters(own, job)?,
        "matrix" if depth < DEEPEST => matrix(own, depth, job)?,
        "merge" if depth < DEEPEST => merged(own, outer, depth, job)?,
        "matrix" | "merge" => return Err(refused("its generators nest too deeply")),
        _ => {
            return Err(
                Obstacle::unsupported(format!("its `{kind}` generator needs a service")).into()
            );
        }
    };
    if !own.get("values").map().is_empty() {
        let visible: Vec<_> = all.iter().map(|own| outer.under(own)).collect();
        let values = fill(&json!({"values": own.get("values")}), &visible, job)?;
        all = all
            .iter()
            .zip(values)
            .map(|(own, values)| own.under(&Parameters::new(values)))
            .collect();
    }
    if own.get("flatList").is_true() {
        all = vec![Parameters::new(
            json!({"clusters": Vec::from_iter(all.iter().map(|it| &it.values))}),
        )];
    }
    all.retain(|parameters| selects(generator.get("selector"), &parameters.flattened()));
    require_few(all.len()).map(|()| all)
}

fn refused(cause: &str) -> Stop {
    Obstacle::fault(cause, "mend its generators").into()
}

fn require_few(count: usize) -> Result<(), Stop> {
    match count > MOST_APPLICATIONS {
        true => Err(refused(&format!("it generates more than {MOST_APPLICATIONS} Applications"))),
        false => Ok(()),
    }
}

fn list(list: Json, job: &Job) -> Result<Vec<Parameters>, Stop> {
    let more = read_documents(
        "",
        text(list, "/elementsYaml").unwrap_or_default().into(),
        &job.setting.reader.limits,
    );
    let more = more.map_err(|error| {
        refused(&format!("its `elementsYaml` cannot be read: {}", error.message))
    })?;
    let elements = list
        .get("elements")
        .array()
        .iter()
        .chain(more.iter().flat_map(|it| it.json().array().iter()));
    Ok(elements.map(|element| Parameters::new(json!(element))).collect())
}

fn clusters(generator: Json, job: &Job) -> Result<Vec<Parameters>, Stop> {
    let secrets = &job.home.cluster_secrets;
    let registered: Option<Vec<_>> =
        secrets.iter().map(|it| registration(it, job.setting.reader)).collect();
    let Some(registered) = registered.filter(|all| !all.is_empty()) else {
        let remedy = "check it together with the Secrets that register the clusters";
        return Err(Obstacle::new(
            "the clusters of its `clusters` generator are not in the input",
            remedy,
        )
        .into());
    };
    let describe = |Registration { name, server, project }: &Registration, metadata: Value| {
        Parameters::new(
            json!({"name": name, "nameNormalized": normalized(name), "server": server, "project": project, "metadata": metadata}),
        )
    };
    let (selector, mut all) = (generator.get("selector"), Vec::new());
    for (secret, cluster) in secrets.iter().zip(&registered) {
        let labels = secret
            .labels()
            .map()
            .iter()
            .map(|(key, it)| (key.into(), it.as_str().unwrap_or_default().into()));
        if selects(selector, &BTreeMap::from_iter(labels)) {
            let annotations =
                Value::Object(json!(secret.annotations()).as_object().cloned().unwrap_or_default());
            all.push(describe(
                cluster,
                json!({"labels": secret.labels(), "annotations": annotations}),
            ));
        }
    }
    // Argo CD's own cluster needs no Secret, and then has no label to be selected by.
    let selects_all = selector.get("matchLabels").map().is_empty()
        && selector.get("matchExpressions").array().is_empty();
    if selects_all && registered.iter().all(|it| it.server != IN_CLUSTER.1) {
        all.push(describe(
            &Registration {
                name: IN_CLUSTER.0.into(),
                server: IN_CLUSTER.1.into(),
                project: String::new(),
            },
            json!({}),
        ));
    }
    Ok(all)
}

fn matrix(matrix: Json, depth: usize, job: &mut Job) -> Result<Vec<Parameters>, Stop> {
    let [first, second] = Vec::from_iter(matrix.get("generators").array().iter())[..] else {
        return Err(refused("a matrix takes exactly two generators"));
    };
    let outer = generate(first, &Parameters::default(), depth + 1, job)?;
    // Its `values` may name parameters that only the second generator itself gives.
    let (kind, own) = kind_of(second);
    let mut template = json!(second);
    template[kind].as_object_mut().into_iter().for_each(|it| _ = it.remove("values"));

    let mut all = Vec::new();
    for (outer, mut second) in outer.iter().zip(fill(&template, &outer, job)?) {
        second[kind]
            .as_object_mut()
            .into_iter()
            .for_each(|it| _ = it.insert("values".into(), json!(own.get("values"))));
        let inner = generate(Json::new(&indexed::encode(&second)), outer, depth + 1, job)?;
        require_few(all.len() + inner.len())?;
        all.extend(inner.iter().map(|inner| inner.under(outer)));
    }
    Ok(all)
}

fn merged(
    merge: Json,
    outer: &Parameters,
    depth: usize,
    job: &mut Job,
) -> Result<Vec<Parameters>, Stop> {
    let key = |parameters: &Parameters| {
        let flat = parameters.flattened();
        Vec::from_iter(
            merge.get("mergeKeys").array().iter().map(|key| flat.get(key.as_str()?).cloned()),
        )
    };
    let mut generators = merge.get("generators").array().iter();
    let mut all = generate(generators.next().unwrap_or(Json::NULL), outer, depth + 1, job)?;
    let keys: Vec<_> = all.iter().map(key).collect();
    for generator in generators {
        let overrides: HashMap<_, _> = generate(generator, outer, depth + 1, job)?
            .into_iter()
            .map(|it| (key(&it), it))
            .collect();
        for (base, other) in
            all.iter_mut().zip(&keys).filter_map(|(base, key)| Some((base, overrides.get(key)?)))
        {
            *base = base.under(other);
        }
    }
    Ok(all)
}
