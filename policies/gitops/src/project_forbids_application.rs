mod project;

use plimsoll_sdk::prelude::*;
use project::Project;
use relations::deployers::{APPLICATION, applier_of, is_applied_by};
use rustc_hash::{FxHashMap, FxHashSet};

/// In the keys of labels that tools put on everything.
const TOOL_LABELS: [&str; 4] = ["app.kubernetes.io/", "argoproj.io/", "fluxcd.io/", "helm.sh/"];

/// An Argo CD Application has a source, a destination or an object that its AppProject does not allow.
///
/// Argo CD refuses to sync it.
///
/// ```yaml
/// kind: AppProject
/// spec:
///   destinations: [{server: "*", namespace: shop}]
/// ---
/// kind: Application
/// spec:
///   destination: {name: in-cluster, namespace: ledger}    # only shop is allowed
/// ```
///
/// Allow it in the project, or move the Application to another:
///
/// ```yaml
/// destinations: [{server: "*", namespace: shop}, {server: "*", namespace: ledger}]
/// ```
///
/// A project can inherit more from the `globalProjects` of `argocd-cm`. The rule is silent if that
/// ConfigMap has them. If it is not in the input and the project has labels that could select one, the
/// finding is a warning or, for labels of your own, a note. A project from outside the Application's
/// cluster gives a warning too.
///
/// It is silent about sources and destinations if a repository or a cluster in the input belongs to a
/// project. A cluster that one side calls by name and the other by address may be any. A list that the
/// project `default` leaves out keeps the `*` that Argo CD created it with.
#[rule(
    severity = "error",
    kinds = ["AppProject.argoproj.io"],
    context = ["*", "Application.argoproj.io"]
)]
fn project_forbids_application(set: &Set, report: &mut Report) {
    let applications = set.all(APPLICATION).filter(|it| it.origin() == Origin::Manifest);
    if applications.clone().next().is_none() {
        return;
    }
    let mut settings = set.get_all("ConfigMap", None, "argocd-cm").peekable();
    let knows_settings = settings.peek().is_some();
    if settings.any(|it| it.at("/data/globalProjects").exists()) {
        return;
    }
    let has_scoped_secrets = set.all("Secret").any(|secret| {
        secret.label("argocd.argoproj.io/secret-type").is_some()
            && ["/data/project", "/stringData/project"].iter().any(|it| secret.at(it).exists())
    });
    let mut forbid = |project: Project, place: Node, list: &str, message: String| {
        let Project(project) = project;
        let finding = report
            .at(place, format!("{message}, which {project} does not allow"))
            .related(
                project.get("spec").get(list).or(project.into()),
                format!("the project's `{list}`"),
            )
            .help(format!("allow it in the project's `{list}`, or use another project"));
        let is_deployed = project.is_checked()
            || project.applied_by().is_some()
            || project.origin() == Origin::Cluster;
        let is_own_label = |(key, _): (&str, Node)| !TOOL_LABELS.iter().any(|it| key.contains(it));
        if !knows_settings && project.labels().entries().any(is_own_label) {
            finding.at_most(Severity::Note);
        } else if !is_deployed || !knows_settings && !project.labels().is_empty() {
            finding.at_most(Severity::Warning);
        }
    };

    let mut projects = FxHashMap::default();
    for application in applications {
        let reference = Reference::new(application.at("/spec/project")).in_namespace(None);
        let [project] = set.resolve("AppProject.argoproj.io", reference)[..] else { continue };
        let (project, spec) = (Project(project), application.get("spec"));
        let namespace = spec.at("/destination/namespace");
        let is_allowed = has_scoped_secrets
            || project.allows_destination(
                spec.get("destination"),
                namespace.as_str().unwrap_or_default(),
            );
        projects.insert(application, (project, is_allowed));
        if has_scoped_secrets || !application.is_checked() {
            continue;
        }
        let several = spec.get("sources");
        let sources = several.items().chain(several.is_empty().then(|| spec.get("source")));
        for url in sources.map(|source| source.get("repoURL")) {
            if url.text().is_some_and(|url| !project.allows_source(url)) {
                forbid(
                    project,
                    url,
                    "sourceRepos",
                    format!("{application} has the source `{url}`"),
                );
            }
        }
        if !is_allowed {
            let destination = spec.get("destination");
            let cluster = destination.get("name").or(destination.get("server"));
            let place =
                namespace.text().map(|it| format!("the namespace `{it}` of ")).unwrap_or_default();
            let message = format!("{application} deploys to {place}`{cluster}`");
            forbid(project, namespace.or(destination), "destinations", message);
        }
    }

    // One finding for each kind or namespace, since one line of the project allows them all.
    let mut reported = FxHashSet::default();
    for object in set.checked("*").filter(|it| is_applied_by("Application", *it)) {
        let Some(application) = applier_of(set, object) else { continue };
        let Some((project, is_allowed)) = projects.get(&application).copied() else { continue };
        if let Some(list) = project.list_against(object) {
            if reported.insert((application, object.kind())) {
                forbid(
                    project,
                    object.get("kind"),
                    list,
                    format!("{application} applies {object}"),
                );
            }
        } else if let Some(namespace) =
            object.namespace().filter(|_| is_allowed && !has_scoped_secrets)
            && project::has_known_scope(object)
            && !project.allows_destination(application.at("/spec/destination"), namespace)
            && reported.insert((application, namespace))
        {
            let message = format!("{application} applies {object} in the namespace `{namespace}`");
            forbid(
                project,
                object.at("/metadata/namespace").or(object.into()),
                "destinations",
                message,
            );
        }
    }
}
