//! From a `sourceRef` to what it means.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::Object;

use crate::input::deploy::deployer::{items, spec, text};
use crate::input::deploy::job::Job;
use crate::input::deploy::source::{Part, Source};
use crate::input::remote::{ArtifactReference, ChartReference, GitReference, Revision};

const BOOTSTRAP: &str = "flux-system";

/// Sources that include one another more deeply than this do so in a circle.
const DEEPEST: usize = 4;

pub struct Found<'a> {
    pub source: Source,
    pub object: Option<&'a Object>,
}

/// What `reference`, a field of `user`, names.
pub fn find<'a>(reference: Json, user: &Object, job: &mut Job<'a>) -> Found<'a> {
    find_kind(text(reference, "/kind").unwrap_or("GitRepository"), reference, user, 0, job)
}

fn find_kind<'a>(
    kind: &str,
    reference: Json,
    user: &Object,
    depth: usize,
    job: &mut Job<'a>,
) -> Found<'a> {
    let name = text(reference, "/name").unwrap_or_default();
    let namespace = text(reference, "/namespace").or(user.namespace());
    let is_bootstrap = matches!(kind, "GitRepository" | "OCIRepository")
        && name == BOOTSTRAP
        && namespace.is_none_or(|it| it == BOOTSTRAP);
    let object = match is_bootstrap {
        true => job.home.find(kind, namespace, name, user),
        false => job.find(kind, namespace, name),
    };
    let source = match (object, kind) {
        _ if depth > DEEPEST => Source::Unsupported("sources that include one another".into()),
        (Some(object), "GitRepository") => git(object, is_bootstrap, depth, job),
        _ if is_bootstrap => Source::Bootstrap(None),
        _ if reference.is_null() => Source::Unnamed,
        (Some(object), "OCIRepository") => {
            let version = ["/ref/digest", "/ref/semver", "/ref/tag"]
                .into_iter()
                .find_map(|it| text(spec(object), it));
            Source::Artifact(ArtifactReference {
                url: url(object),
                version: version.unwrap_or("latest").into(),
            })
        }
        (Some(object), "HelmRepository") => Source::Chart(ChartReference {
            repository: url(object),
            name: String::new(),
            version: String::new(),
        }),
        (Some(object), "ExternalArtifact") if object.kind() == "ArtifactGenerator" => {
            generated(object, name, depth, job)
        }
        (Some(_), _) => Source::Unsupported(format!("a source of kind {kind}")),
        (None, _) => Source::Undefined(format!("{kind} {name}")),
    };
    Found { source, object }
}

fn url(source: &Object) -> String {
    text(spec(source), "/url").unwrap_or_default().into()
}

fn git(object: &Object, is_bootstrap: bool, depth: usize, job: &mut Job) -> Source {
    let field = |key: &str| text(spec(object).get("ref"), key).map(String::from);
    let named = |name: String| {
        name.strip_prefix("refs/tags/")
            .map_or(Revision::Branch(name.clone()), |tag| Revision::Tag(tag.into()))
    };
    let revision = (field("/commit").map(Revision::Commit))
        .or(field("/name").map(named))
        .or(field("/semver").map(Revision::Range))
        .or(field("/tag").map(Revision::Tag))
        .unwrap_or(Revision::Branch(field("/branch").unwrap_or("master".into())));
    let reference = GitReference { url: url(object), revision };
    let own =
        if is_bootstrap { Source::Bootstrap(Some(reference)) } else { Source::Git(reference) };

    let mut parts = Vec::new();
    for (_, include) in items(spec(object), "/include") {
        let source =
            find_kind("GitRepository", include.get("repository"), object, depth + 1, job).source;
        let from = text(include, "/fromPath")
            .map_or("**".into(), |it| format!("{}/**", it.trim_matches(['.', '/'])));
        let to = text(include, "/toPath").or(text(include, "/repository/name")).unwrap_or_default();
        parts.push(Part {
            source,
            from: from.trim_start_matches('/').into(),
            to: to.trim_start_matches('/').into(),
            excluded: Vec::new(),
        });
    }
    if parts.is_empty() {
        return own;
    }
    parts.insert(
        0,
        Part { source: own, from: "**".into(), to: String::new(), excluded: Vec::new() },
    );
    Source::Joined(parts)
}

fn generated(generator: &Object, name: &str, depth: usize, job: &mut Job) -> Source {
    let with = |list: &str, key: &str, value: &str| {
        spec(generator)
            .get(list)
            .array()
            .iter()
            .find(|it| it.get(key).as_str() == Some(value))
            .unwrap_or(Json::NULL)
    };
    let mut parts = Vec::new();
    for copy in with("artifacts", "name", name).get("copy").array().iter() {
        if let Some(strategy) = text(copy, "/strategy").filter(|it| *it != "Overwrite") {
            return Source::Unsupported(format!(
                "an artifact that is copied with the strategy {strategy}"
            ));
        }
        let split = |key: &str| {
            text(copy, key)
                .and_then(|it| it.trim_start_matches('@').split_once('/'))
                .unwrap_or_default()
        };
        let ((alias, from), (_, to)) = (split("/from"), split("/to"));
        let reference = with("sources", "alias", alias);
        let source = find_kind(
            text(reference, "/kind").unwrap_or_default(),
            reference,
            generator,
            depth + 1,
            job,
        )
        .source;
        let excluded =
            copy.get("exclude").array().iter().filter_map(Json::as_str).map(String::from).collect();
        parts.push(Part { source, from: from.into(), to: to.into(), excluded });
    }
    Source::Joined(parts)
}
