//! The same policies and objects are put to a real server and to plimsoll.

mod defaults;
mod definitions;
mod expressions;
mod matching;

use std::time::{Duration, Instant};

use super::{binding, demanding, documents, policy};
use crate::support::apiserver::ApiServer;
use crate::support::config_map;

#[test]
#[ignore = "needs kube-apiserver"]
fn cel_gives_the_verdicts_of_a_real_server() {
    let server = ApiServer::start();
    server.apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}");
    defaults::compare(&server);
    definitions::compare(&server);
    expressions::compare(&server);
    matching::compare(&server);
}

/// The server takes a moment to compile policies. Once it has a later one, it has these too.
fn enforce(server: &ApiServer, policies: &str, name: &str) {
    let last = policy(name, demanding(&format!("object.metadata.name != '{name}'")));
    let created =
        server.try_kubectl("create -f -", &[policies, &documents(&[last, binding(name)])].concat());
    assert!(created.status.success(), "{}", String::from_utf8_lossy(&created.stderr));
    let deadline = Instant::now() + Duration::from_secs(120);
    while server.try_kubectl("create --dry-run=server -f -", &config_map(name)).status.success() {
        assert!(Instant::now() < deadline, "the server never applied its policies");
        std::thread::sleep(Duration::from_millis(200));
    }
}
