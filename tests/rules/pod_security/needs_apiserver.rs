use serde_json::json;

use super::{Reasons, check, list, namespace, pods_in, reasons};
use crate::support::apiserver::ApiServer;

/// The last version before each change of the standards.
const REVISIONS: [(&str, u32); 10] = [
    ("restricted", 7),
    ("restricted", 18),
    ("restricted", 21),
    ("restricted", 22),
    ("restricted", 24),
    ("baseline", 18),
    ("baseline", 26),
    ("baseline", 28),
    ("baseline", 30),
    ("baseline", 33),
];

#[test]
#[ignore = "needs kube-apiserver, etcd and kubectl"]
fn each_older_revision_gives_the_servers_reasons() {
    let server = ApiServer::start();
    let names = REVISIONS.map(|(level, minor)| format!("{level}-{minor}"));
    let mut setting = Vec::new();
    for (name, (level, minor)) in names.iter().zip(REVISIONS) {
        setting.push(namespace(name, level, &format!("v1.{minor}")));
        let metadata = json!({"name": "default", "namespace": name});
        setting.push(json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}));
    }
    server.apply(&list(&setting));

    for name in names {
        let pods = pods_in(&name);
        let said =
            server.try_kubectl("create --dry-run=server --validate=false -f -", &list(&pods));
        let said = String::from_utf8(said.stderr).unwrap();
        let refusals = said.lines().filter(|line| !line.starts_with("Warning:"));
        let refused: Reasons = refusals.map(|line| refusal(&name, line)).collect();
        assert!(refused.len() > 30, "{said}");
        assert_eq!(reasons(&check(&[&*setting, &pods].concat(), ""), "error"), refused);
    }
}

/// Reads `… pods "name" is forbidden: violates PodSecurity "level:v1.N": reason (detail), …`.
fn refusal(namespace: &str, line: &str) -> (String, std::collections::BTreeSet<String>) {
    let (start, rest) = line.split_once("\" is forbidden: violates PodSecurity ").expect(line);
    let (pod, listed) = (start.rsplit_once('"').unwrap().1, rest.split_once("\": ").unwrap().1);
    let reasons = listed.split("), ").map(|reason| reason.split_once(" (").unwrap().0.into());
    (format!("{namespace}/{pod}"), reasons.collect())
}
