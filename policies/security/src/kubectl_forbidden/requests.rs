//! What a call of kubectl asks of the API server.

/// Group, resource, and what else kubectl takes for it.
const RESOURCES: [(&str, &str, &[&str]); 17] = [
    ("", "configmaps", &["cm", "configmap"]),
    ("", "endpoints", &["ep"]),
    ("", "namespaces", &["namespace", "ns"]),
    ("", "nodes", &["node"]),
    ("", "persistentvolumeclaims", &["persistentvolumeclaim", "pvc"]),
    ("", "pods", &["po", "pod"]),
    ("", "secrets", &["secret"]),
    ("", "serviceaccounts", &["sa", "serviceaccount"]),
    ("", "services", &["service", "svc"]),
    (
        "admissionregistration.k8s.io",
        "mutatingwebhookconfigurations",
        &["mutatingwebhookconfiguration"],
    ),
    (
        "admissionregistration.k8s.io",
        "validatingwebhookconfigurations",
        &["validatingwebhookconfiguration"],
    ),
    (
        "apiextensions.k8s.io",
        "customresourcedefinitions",
        &["crd", "crds", "customresourcedefinition"],
    ),
    ("apps", "daemonsets", &["daemonset", "ds"]),
    ("apps", "deployments", &["deploy", "deployment"]),
    ("apps", "statefulsets", &["statefulset", "sts"]),
    ("batch", "cronjobs", &["cronjob"]),
    ("batch", "jobs", &["job"]),
];

/// Flags whose value is the next word.
const WITH_VALUE: [&str; 10] =
    ["--for", "--namespace", "--output", "--selector", "--timeout", "-c", "-l", "-n", "-o", "-p"];

pub struct Request {
    /// One of these is needed.
    pub verbs: &'static [&'static str],
    pub group: &'static str,
    pub resource: &'static str,
}

/// A request that kubectl is sure to make with these arguments.
pub fn request(arguments: &[&str]) -> Option<Request> {
    // Such a call may never reach the server, or reaches it as someone else.
    let is_apart = ["--as", "--dry-run", "--local", "--server", "--token", "\\"];
    if arguments.iter().any(|word| is_apart.iter().any(|flag| word.starts_with(flag))) {
        return None;
    }
    let is_operand = |at: &usize| {
        !arguments[*at].starts_with('-') && (*at == 0 || !WITH_VALUE.contains(&arguments[at - 1]))
    };
    let mut operands = (0..arguments.len()).filter(is_operand).map(|at| arguments[at]);
    let verbs: &[&str] = match operands.next()? {
        "annotate" | "label" | "patch" => &["patch"],
        "create" => &["create"],
        "delete" => &["delete"],
        "exec" => {
            return Some(Request { verbs: &["create", "get"], group: "", resource: "pods/exec" });
        }
        "get" => &["get", "list"],
        "rollout" => match operands.next()? {
            "restart" => &["patch"],
            "status" => &["watch"],
            _ => return None,
        },
        "wait" => &["watch"],
        _ => return None,
    };
    let name = operands.next()?.trim_matches(['"', '\'']).split('/').next()?;
    let (group, resource, _) = RESOURCES.iter().find(|it| it.1 == name || it.2.contains(&name))?;
    Some(Request { verbs, group, resource })
}
