mod requests;

use plimsoll_sdk::prelude::*;
use relations::command_line::{commands, words};
use relations::images;
use relations::nearest::Nearest;
use relations::rbac::{Binding, allows};
use requests::{Request, request};
use rustc_hash::FxHashMap;

use crate::api_access_denied::has_own_credentials;

/// An account with more roles than this is not judged.
const MOST_ROLES: usize = 32;

/// A container runs kubectl, and its account is not allowed what it asks for.
///
/// The hook or init container fails with "Forbidden", or waits for ever.
///
/// ```yaml
/// command: [kubectl, wait, --for=condition=complete, job/migrate]
/// ---
/// kind: Role
/// rules:
///   - {apiGroups: [batch], resources: [jobs], verbs: [get, list]}    # the fix: add watch
/// ```
///
/// It reads commands and scripts in a chart, a Kustomization or a `--complete` input, for common verbs and
/// built-in resources.
/// It judges an account that the input binds, only to roles that it has, and one that a chart makes or leaves
/// at `default`. It leaves alone a call whose failure the script handles with `||`, and pods with credentials
/// of their own. Namespaces and `resourceNames` are not compared.
#[rule(
    severity = "warning",
    kinds = ["workloads", "ServiceAccount", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"]
)]
fn kubectl_forbidden(set: &Set, report: &mut Report) {
    let mut roles = None;
    let is_whole = |it: &Workload| it.rendered_from().is_some() || set.run().is_complete();
    for workload in set.checked_workloads().filter(|it| is_whole(it)) {
        let calls: Vec<_> = workload.containers().flat_map(calls).collect();
        if calls.is_empty() || has_own_credentials(workload) {
            continue;
        }
        let account = workload.account();
        let own = match roles.get_or_insert_with(|| roles_by_account(set)).get(account) {
            Some(own) if own.len() <= MOST_ROLES && !own.contains(&None) => own.as_slice(),
            None if belongs_to_chart(set, workload) => &[],
            _ => continue,
        };
        let is_allowed = |asked: &Request| {
            let mut rules = own.iter().flatten().flat_map(|role| role.get("rules").items());
            rules.any(|rule| allows(rule, asked.verbs, &[asked.group], &[asked.resource]))
        };
        if let Some((field, asked)) = calls.iter().find(|(_, asked)| !is_allowed(asked)) {
            let (verb, resource, group) = (asked.verbs[0], asked.resource, asked.group);
            report
                .at(*field, format!("{workload} runs kubectl, and its account `{account}` may not {verb} {resource}"))
                .help(format!("bind it to a role that allows `{verb}` on `{resource}` in the group \"{group}\""));
        }
    }
}

fn calls(container: Container) -> Vec<(Node, Request)> {
    let texts: Vec<_> = words(container).filter_map(|it| Some((it, it.text()?))).collect();
    let is_kubectl = |word: &str| word.rsplit('/').next() == Some("kubectl");
    let Some(&(first, program)) = texts.first() else { return Vec::new() };
    let is_entry_point = container.get("command").is_empty() && is_kubectl(images::name(container));
    if is_kubectl(program) || is_entry_point {
        let arguments = texts.iter().map(|it| it.1).skip(usize::from(is_kubectl(program)));
        return Vec::from_iter(request(&arguments.collect::<Vec<_>>()).map(|it| (first, it)));
    }
    let mut found = Vec::new();
    for (field, script) in texts.into_iter().filter(|(_, text)| text.contains("kubectl ")) {
        let steps = script.lines().filter(|line| !line.contains("||")).flat_map(commands);
        let steps = steps.filter(|step| is_kubectl(step[0]));
        found.extend(steps.filter_map(|step| Some((field, request(&step[1..])?))));
    }
    found
}

/// By the account's name, in any namespace. A role whose rules are not known is `None`.
fn roles_by_account(set: &Set) -> FxHashMap<&'static str, Vec<Option<Object>>> {
    let roles = Nearest::new(set, &["ClusterRole", "Role"]);
    let mut found = FxHashMap::<_, Vec<_>>::default();
    for binding in Binding::all(set) {
        let (kind, namespace) = match binding.cluster_role() {
            Some(_) => ("ClusterRole", None),
            None => ("Role", binding.namespace()),
        };
        let role =
            binding.role_field().text().and_then(|it| roles.get(*binding, kind, namespace, it));
        let role = role.filter(|role| !role.get("aggregationRule").exists());
        for (_, name) in binding.subjects().filter_map(|subject| subject.account()) {
            found.entry(name).or_default().push(role);
        }
    }
    found
}

fn belongs_to_chart(set: &Set, workload: Workload) -> bool {
    let account = set.get("ServiceAccount", workload.namespace(), workload.account());
    workload.chart_part().is_some()
        && (workload.account() == "default" || account.is_some_and(Object::is_checked))
}
