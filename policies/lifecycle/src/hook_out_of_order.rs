use plimsoll_sdk::prelude::*;
use relations::command_line::{hosts_called, words};
use relations::pod_needs::pod_needs;
use relations::rbac::Binding;
use rustc_hash::FxHashMap;

/// A Helm hook runs before what it needs, or is not there for what needs it.
///
/// `pre-install` hooks finish before any ordinary object exists, and `post-delete` hooks start when
/// all are gone. With `--wait`, as Flux and Argo CD work too, `post-install` hooks start only once
/// the ordinary pods are ready. So the release hangs until it times out when:
///
/// - a `pre-install` Job calls a Service of its own release, or gets its role from an ordinary binding;
/// - a `post-delete` Job uses an ordinary account, ConfigMap or Secret;
/// - an init container waits for a `post-install` Job;
/// - an ordinary pod uses a hook that is deleted once it succeeds, or that an install does not create.
///
/// ```yaml
/// kind: Job
/// metadata:
///   annotations: {helm.sh/hook: pre-install}    # the fix: post-install
/// spec:
///   template:
///     spec:
///       containers:
///         - env: [{name: DB_HOST, value: till-postgres}]    # the same chart installs it
/// ```
///
/// It compares only objects of one chart or folder. `install-order` reports the account, ConfigMaps
/// and Secrets that a `pre-install` hook lacks.
#[rule(
    severity = "warning",
    kinds = [
        "workloads", "Service", "ServiceAccount", "ConfigMap", "Secret", "PersistentVolumeClaim",
        "RoleBinding", "ClusterRoleBinding",
    ]
)]
fn hook_out_of_order(set: &Set, report: &mut Report) {
    if !set.checked("*").any(|object| object.annotation(HOOK).is_some()) || set.run().is_audit() {
        return;
    }
    let mut bindings = FxHashMap::<_, Vec<Binding>>::default();
    for binding in Binding::nearby(set).filter(|binding| binding.is_checked()) {
        for (_, account) in binding.subjects().filter_map(|subject| subject.account()) {
            bindings.entry((home(*binding), account)).or_default().push(binding);
        }
    }
    for workload in set.checked_workloads() {
        if workload.annotation(HOOK).is_none() {
            check_ordinary(set, workload, report);
        } else if runs_at(*workload, "pre-install") && workload.is("Job") {
            let own = bindings.get(&(home(*workload), workload.account()));
            check_pre_install(set, workload, own.map_or(&[], Vec::as_slice), report);
        } else if runs_at(*workload, "post-delete") {
            let is_deleted = |it: &Object| is_ordinary(*it) && !lists(*it, KEEP, "keep");
            for (field, needed) in needs(set, workload).filter(|(_, it)| is_deleted(it)) {
                report.at(field, format!("{workload} runs after Helm has deleted {needed}")).help(
                    "make that a `post-delete` hook with a lower weight, or use `pre-delete`",
                );
            }
        }
    }
}

const HOOK: &str = "helm.sh/hook";
const KEEP: &str = "helm.sh/resource-policy";
const DELETE_POLICY: &str = "helm.sh/hook-delete-policy";

fn check_pre_install(set: &Set, job: Workload, bindings: &[Binding], report: &mut Report) {
    let mut hosts = job.containers().flat_map(hosts_called);
    let service = hosts.find_map(|(field, host)| {
        let service = sibling(set, job, "Service", host.split('.').next()?)?;
        (is_ordinary(service) && service.previous().is_none()).then_some((field, service))
    });
    if let Some((field, service)) = service {
        report
            .at(
                field,
                format!("{job} is a pre-install hook, and calls {service}, which comes later"),
            )
            .related(service, "installed once the hook has succeeded")
            .help("run the Job at `post-install`, or do its work in an init container");
    }
    let is_late = |binding: &Binding| is_ordinary(**binding) && binding.previous().is_none();
    let has_early_account =
        sibling(set, job, "ServiceAccount", job.account()).is_some_and(|it| !is_ordinary(it));
    // An account that ordinary pods share may have its role only for their sake.
    let uses_api = job.containers().any(|it| {
        words(it).chain([it.get("image")]).filter_map(Node::text).any(|it| it.contains("kube"))
    });
    if let Some(binding) = bindings.first().filter(|_| has_early_account && uses_api)
        && bindings.iter().all(is_late)
    {
        report
            .at(job, format!("{job} is a pre-install hook, and {binding} gives it its role later"))
            .related(**binding, "installed once the hook has succeeded")
            .help("make the binding and its role `pre-install` hooks with a lower weight");
    }
}

fn check_ordinary(set: &Set, workload: Workload, report: &mut Report) {
    for (field, hook) in needs(set, workload).filter(|(_, it)| !is_ordinary(*it)) {
        let fault = if lists(hook, DELETE_POLICY, "hook-succeeded") {
            "is deleted once it has succeeded"
        } else if !runs_at(hook, "pre-install") && hook.previous().is_none() {
            "is not there when an install creates the pods"
        } else {
            continue;
        };
        report
            .at(field, format!("{workload} needs {hook}, a hook that {fault}"))
            .related(hook.annotations().get(HOOK), "the hook")
            .help("make it an ordinary object, or a `pre-install` hook without `hook-succeeded`");
    }
    let waiters = workload.containers().filter(|it| it.role() == ContainerRole::Init);
    for word in waiters.flat_map(words) {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let names = word.as_str().unwrap_or_default().split(|c| !is_in_name(c));
        // A name without a dash, such as `migrate`, is more likely a command.
        let mut jobs =
            names.filter(|it| it.contains('-')).filter_map(|it| sibling(set, workload, "Job", it));
        if let Some(job) = jobs.find(|job| runs_at(*job, "post-install")) {
            report
                .at(word, format!("{workload} waits for {job}, a hook that waits for its pods"))
                .related(job.annotations().get(HOOK), "runs once the pods are ready")
                .help("make the Job an ordinary object, or a `pre-install` hook");
            return;
        }
    }
}

/// What its pods cannot start without, if the same release has it once.
fn needs(set: &Set, workload: Workload) -> impl Iterator<Item = (Node, Object)> {
    let named = pod_needs(workload).into_iter().filter(|need| !need.is_optional);
    let account = workload.account_field().map(|field| ("ServiceAccount", field));
    let mut seen = rustc_hash::FxHashSet::default();
    (account.into_iter().chain(named.map(|need| (need.kind, need.field))))
        .filter_map(move |(kind, field)| {
            Some((field, sibling(set, workload, kind, field.text()?)?))
        })
        .filter(move |(_, object)| seen.insert(*object))
}

fn sibling(set: &Set, user: Workload, kind: &str, name: &str) -> Option<Object> {
    let mut copies = set.get_all(kind, user.namespace(), name);
    let only = copies.next().filter(|_| copies.next().is_none())?;
    (only.is_checked() && home(only) == home(*user)).then_some(only)
}

fn home(object: Object) -> Option<&'static str> {
    object.rendered_from().or(object.folder())
}

fn is_ordinary(object: Object) -> bool {
    object.annotation(HOOK).is_none()
}

fn runs_at(object: Object, event: &str) -> bool {
    lists(object, HOOK, event)
}

fn lists(object: Object, annotation: &str, value: &str) -> bool {
    object.annotation(annotation).is_some_and(|list| list.split(',').any(|it| it.trim() == value))
}
