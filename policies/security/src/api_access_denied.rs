use plimsoll_sdk::prelude::*;
use relations::command_line::words;
use relations::rbac::{Binding, RuleSearch, allows};
use relations::text::contains_any_case;
use rustc_hash::FxHashMap;

const TOKEN_FOLDER: &str = "/var/run/secrets/kubernetes.io";

/// A pod is evidently meant to call the API server, and cannot.
///
/// - Its account is given a role, and no pod of that account gets its token, because of
///   `automountServiceAccountToken: false`.
/// - It is started with `--leader-elect`, and its roles do not let it update a Lease. It then waits
///   for ever to become the leader.
///
/// ```yaml
/// args: [--leader-elect]
/// ---
/// kind: Role
/// rules:    # the fix
///   - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
/// ```
///
/// It judges only accounts that the input binds, to roles that it has. Roles that only allow the `use` of
/// a security policy, and pods that mount a token or a kubeconfig themselves, are left alone. So is
/// leader election outside a chart or a Kustomization, unless the input is `--complete`.
#[rule(
    severity = "warning",
    kinds = ["workloads", "ServiceAccount", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"]
)]
fn api_access_denied(set: &Set, report: &mut Report) {
    let grants = grants(set);
    if grants.is_empty() {
        return;
    }
    let mut tokenless = FxHashMap::default();
    for workload in set.nearby_workloads() {
        let key = (workload.namespace(), workload.account());
        let Some(grant) = grants.get(&key) else { continue };
        let refusal = token_refusal(set, workload);
        let first = tokenless.entry(key).or_insert(refusal.map(|field| (workload, field)));
        *first = first.filter(|_| refusal.is_some());
        let is_whole = workload.rendered_from().is_some() || set.run().is_complete();
        if !grant.may_lead
            && is_whole
            && workload.is_checked()
            && let Some(flag) = workload.containers().flat_map(words).find(|it| elects_leader(*it))
            && !has_own_credentials(workload)
        {
            report
                .at(
                    flag,
                    format!("{workload} elects a leader, and its account may not update Leases"),
                )
                .related(grant.binding, "its role is bound here")
                .help("allow `get`, `create` and `update` on `leases` in `coordination.k8s.io`");
        }
    }
    let mut found: Vec<_> =
        tokenless.into_iter().filter_map(|(key, it)| Some((it?, &grants[&key]))).collect();
    found.sort_unstable_by_key(|((workload, _), _)| workload.object());
    for ((workload, field), grant) in found {
        if let Some(rule) =
            grant.rule.filter(|_| workload.is_checked() && field.object().is_checked())
        {
            report
                .at(field, format!("{workload} gets no token, so it cannot use {}", rule.object()))
                .related(grant.binding, "the role is bound to its account here")
                .help("set `automountServiceAccountToken: true` in the pod, or remove the role");
        }
    }
}

/// What the bindings of one account give it.
struct Grant {
    binding: Object,
    /// The first that is of use only with a token.
    rule: Option<Node>,
    may_lead: bool,
}

fn grants(set: &Set) -> FxHashMap<(Option<&'static str>, &'static str), Grant> {
    let mut search = RuleSearch::new(set, |rule| {
        let is_for_calls = rule.get("verbs").strings().any(|verb| verb != "use");
        [is_for_calls, allows(rule, &["update"], &["coordination.k8s.io"], &["leases"])]
    });
    let mut grants = FxHashMap::default();
    for binding in Binding::nearby(set) {
        let found = search.of(binding);
        for (namespace, name) in binding.subjects().filter_map(|subject| subject.account()) {
            // A chart that is rendered without a namespace has `default` in its subjects.
            let unplaced = (namespace == Some("default")).then_some(None);
            for namespace in [namespace].into_iter().chain(unplaced) {
                let first = Grant { binding: *binding, rule: None, may_lead: false };
                let grant = grants.entry((namespace, name)).or_insert(first);
                grant.may_lead |= found.is_none_or(|[_, lease]| lease.is_some());
                if grant.rule.is_none() && name != "default" {
                    (grant.binding, grant.rule) = (*binding, found.and_then(|[rule, _]| rule));
                }
            }
        }
    }
    grants
}

/// The field that keeps the token from the pod.
fn token_refusal(set: &Set, workload: Workload) -> Option<Node> {
    const KEY: &str = "automountServiceAccountToken";
    let account = set.get("ServiceAccount", workload.namespace(), workload.account());
    let field = account
        .map_or(workload.pod_spec().get(KEY), |it| workload.pod_spec().get(KEY).or(it.get(KEY)));
    (field.as_bool() == Some(false) && !has_own_credentials(workload)).then_some(field)
}

pub fn has_own_credentials(workload: Workload) -> bool {
    let mounts = workload.containers().flat_map(|it| it.get("volumeMounts").items());
    let variables = workload.containers().flat_map(|it| it.get("env").items());
    let texts = (mounts.map(|mount| mount.get("mountPath")))
        .chain(variables.map(|variable| variable.get("name")))
        .chain(workload.containers().flat_map(words));
    let mut sources = (workload.pod_spec().get("volumes").items())
        .flat_map(|it| it.at("/projected/sources").items());
    sources.any(|source| source.get("serviceAccountToken").exists())
        || texts
            .filter_map(Node::text)
            .any(|it| it.starts_with(TOKEN_FOLDER) || contains_any_case(it, "kubeconfig"))
}

fn elects_leader(word: Node) -> bool {
    let flag = word.as_str().unwrap_or_default().trim_start_matches('-');
    let flag = flag.strip_suffix("=true").unwrap_or(flag);
    matches!(flag, "leader-elect" | "leader-election" | "enable-leader-election")
}
