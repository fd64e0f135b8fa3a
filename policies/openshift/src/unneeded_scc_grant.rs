mod accounts;
mod sccs;

use std::cell::LazyCell;

use plimsoll_sdk::prelude::*;
use relations::rbac::{Binding, Matches, RuleSearch, Subject, allows};

use accounts::{Accounts, Usage, is_due_a_sidecar, settled};
use sccs::{ESCALATION, FIXED_ID, SCCS, is_needed};

/// Besides one question for each SCC, a role is asked whether it lets its holder pass an SCC on.
const PASSES_ON: usize = SCCS.len();

#[settings]
#[derive(Default)]
struct Settings {
    /// Accounts that may hold any SCC, as globs on `namespace/account`.
    allow: Vec<String>,
}

/// An account is granted an OpenShift SCC that none of its workloads needs.
///
/// A SecurityContextConstraints grant covers any pod that runs as the account. One that was added
/// to get past a single refusal, such as `hostnetwork` for `allowPrivilegeEscalation: true`, lets
/// whoever can create pods in the namespace use all that the SCC allows.
///
/// ```yaml
/// kind: RoleBinding
/// roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
/// subjects:
///   - {kind: ServiceAccount, name: proxy}    # no pod of it has hostNetwork: remove the grant
/// ```
///
/// | SCC | Counts as use |
/// |---|---|
/// | `hostnetwork`, `hostnetwork-v2` | `hostNetwork`, a `hostPort` |
/// | `hostaccess` | those, `hostPID`, `hostIPC`, a `hostPath` volume |
/// | `anyuid` | a container that may be root: `runAsUser` is 0, or unset without `runAsNonRoot` |
/// | `hostmount-anyuid`, `hostmount-anyuid-v2` | a `hostPath` or `nfs` volume, `runAsUser: 0`, `seLinuxOptions` |
/// | `privileged` | what `hostaccess` and `hostmount-anyuid` are for, `privileged`, a capability other than `NET_BIND_SERVICE`, `sysctls`, `procMount`, a seccomp profile other than `RuntimeDefault`, a volume type that the default SCC lacks |
///
/// It leaves alone other SCCs, users and groups, the `default` account, and an account with no known
/// workload. It also leaves alone accounts whose pods it cannot see in full: one that another
/// resource names, one that can create workloads, roles or bindings, and one whose pods get an Istio
/// sidecar or ask for the SCC with `openshift.io/required-scc`.
#[rule(severity = "warning")]
fn unneeded_scc_grant(set: &Set, report: &mut Report, settings: &Settings) {
    let mut search = RuleSearch::new(set, ask);
    let bindings: Vec<_> = (Binding::nearby(set))
        .map(|binding| (binding, rules_of(binding, &mut search)))
        .filter(|(_, rules)| rules.iter().any(Option::is_some))
        .collect();
    let operators = bindings.iter().filter(|(_, rules)| rules[PASSES_ON].is_some());
    let operators = operators.flat_map(|(binding, _)| binding.subjects());
    let accounts = LazyCell::new(|| Accounts::new(set, operators.filter_map(Subject::account)));

    for (binding, rules) in bindings.iter().filter(|(binding, _)| binding.is_checked()) {
        let granted = (0..SCCS.len()).filter_map(|index| Some((index, rules[index]?)));
        if granted.clone().next().is_none() {
            continue;
        }
        for subject in binding.subjects().filter(|it| is_judged(*binding, it, settings)) {
            let usage = accounts.usage(subject.namespace, subject.name);
            let unused = granted.clone().filter(|(index, _)| !is_needed(*index, usage.features));
            let unused: Vec<_> = unused.map(|(index, rule)| (SCCS[index].name, rule)).collect();
            if !usage.workloads.is_empty()
                && !unused.is_empty()
                && !is_due_a_sidecar(set, subject.namespace)
            {
                add(report, *binding, subject, &unused, &usage);
            }
        }
    }
}

fn ask(rule: Node) -> [bool; PASSES_ON + 1] {
    let uses = allows(rule, &["use"], &["security.openshift.io"], &["securitycontextconstraints"]);
    let creates =
        |groups: &[&str], resources: &[&str]| allows(rule, &["create"], groups, resources);
    std::array::from_fn(|index| match SCCS.get(index) {
        Some(scc) => uses && rule.get("resourceNames").contains(scc.name),
        None => CREATED_BY_OPERATORS.iter().any(|(groups, resources)| creates(groups, resources)),
    })
}

/// API groups, and their resources that are workloads, roles or bindings.
const CREATED_BY_OPERATORS: [(&[&str], &[&str]); 8] = [
    (&[""], &["pods", "replicationcontrollers"]),
    (&["apps", "extensions"], &["daemonsets", "deployments", "replicasets", "statefulsets"]),
    (&["batch"], &["cronjobs", "jobs"]),
    (&["", "apps.openshift.io"], &["deploymentconfigs"]),
    (&["argoproj.io"], &["rollouts"]),
    (&["serving.knative.dev"], &["services"]),
    (&["apps.kruise.io"], &["clonesets"]),
    (
        &["rbac.authorization.k8s.io", "authorization.openshift.io"],
        &["clusterrolebindings", "clusterroles", "rolebindings", "roles"],
    ),
];

/// The roles that a cluster comes with are known by their names.
fn rules_of(
    binding: Binding,
    search: &mut RuleSearch<{ PASSES_ON + 1 }>,
) -> Matches<{ PASSES_ON + 1 }> {
    let mut rules = search.of(binding).unwrap_or_default();
    let index = binding.cluster_role().and_then(|role| match role {
        "cluster-admin" | "admin" | "edit" => Some(PASSES_ON),
        _ => {
            SCCS.iter().position(|scc| role.strip_prefix("system:openshift:scc:") == Some(scc.name))
        }
    });
    if let Some(index) = index {
        rules[index].get_or_insert(binding.role_field());
    }
    rules
}

fn is_judged(binding: Binding, subject: &Subject, settings: &Settings) -> bool {
    // An SCC is asked for in the pod's own namespace.
    let homes = settled(binding.namespace()).zip(settled(subject.namespace));
    let is_allowed = |pattern: &String| {
        // An unknown namespace may be the one that the pattern names.
        let namespace = subject.namespace.or(pattern.split('/').next()).unwrap_or_default();
        matches_glob(pattern, &format!("{namespace}/{}", subject.name))
    };
    subject.kind == "ServiceAccount"
        && subject.name != "default"
        && !is_placeholder(subject.name)
        && homes.is_none_or(|(granted_in, home)| granted_in == home)
        && !settings.allow.iter().any(is_allowed)
}

fn add(
    report: &mut Report,
    binding: Binding,
    subject: Subject,
    unused: &[(&str, Node)],
    usage: &Usage,
) {
    let names: Vec<_> = unused.iter().map(|(name, _)| *name).collect();
    let plural = if names.len() == 1 { "" } else { "s" };
    let mut message = format!(
        "{binding} grants {subject} the SCC{plural} `{}`, which none of its workloads needs",
        names.join("`, `")
    );
    if usage.features & FIXED_ID != 0 {
        message += "; a fixed UID or `fsGroup` needs only `nonroot-v2`";
    }
    if usage.features & ESCALATION != 0 {
        message += "; `allowPrivilegeEscalation: true` must go, or needs only `restricted`";
    }
    let finding = report
        .at(subject.item, message)
        .help("remove the grant, or list the account in the setting `allow` if it has pods that are not in the input")
        .key(format!("{subject}: {}", names.join(",")));
    for (name, rule) in unused {
        finding.related(*rule, format!("this grants `{name}`"));
    }
    for workload in &usage.workloads {
        finding.related(*workload, format!("{workload} runs as the account"));
    }
}
