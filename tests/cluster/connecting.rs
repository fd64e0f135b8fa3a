//! Finding a cluster, and failing to. The only servers here are sockets that the tests hold.

use std::io::ErrorKind;
use std::net::TcpListener;

use super::{deployment, words};
use crate::support::{Repo, assert_has};

fn kubeconfig(listener: &TcpListener, user: &str) -> String {
    format!(
        "current-context: test
contexts: [{{name: test, context: {{cluster: test, user: test}}}}]
clusters: [{{name: test, cluster: {{server: 'http://{}'}}}}]
users: [{{name: test, user: {user}}}]
",
        listener.local_addr().unwrap()
    )
}

/// A kubeconfig for a server that never answers.
fn silent_server(repo: &Repo, user: &str) -> TcpListener {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    repo.write("kubeconfig", kubeconfig(&listener, user));
    listener
}

#[test]
fn no_cluster_is_contacted_unless_asked_for() {
    let repo = Repo::new();
    let server = silent_server(&repo, "{}");
    repo.write("app.yaml", deployment("shop", "till", "default"));
    repo.check(&words("app.yaml")).clean();
    repo.check(&words("app.yaml --onto app.yaml")).clean();
    assert_has(
        &repo.run(&words("check app.yaml --context test")).exits(2).stderr,
        &["need --cluster"],
    );

    server.set_nonblocking(true).unwrap();
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_silent_server_times_out_and_the_manifests_are_still_checked() {
    let repo = Repo::new();
    let _server = silent_server(&repo, "{}");
    repo.write("plimsoll.toml", "[limits]\ncluster-timeout = '200ms'");
    repo.write("app.yaml", deployment("shop", "till", "default").replace(":1\n", ":latest\n"));
    let checked = repo.check(&words("app.yaml --cluster --allow-partial"));
    checked.fails_with("no answer in 200ms");
    assert_eq!(checked.found(), ["unpinned-image Deployment/till"]);
}

#[test]
fn a_missing_kubeconfig_or_context_is_named() {
    let repo = Repo::new();
    repo.check(&words("--cluster")).fails_with("no cluster is configured");
    repo.check(&words("--cluster --kubeconfig gone")).fails_with("cannot read the kubeconfig gone");
    let server = silent_server(&repo, "{}");
    repo.check(&words("--cluster --context prod")).fails_with("has no context `prod`");
    repo.write("kubeconfig", kubeconfig(&server, "{}").replace("context: test\n", "context: ''\n"));
    repo.check(&words("--cluster")).fails_with("has no current context");

    assert_has(
        &repo.run(&words("check --cluster -n ../secrets")).exits(2).stderr,
        &["is not the name of a namespace"],
    );
}

#[test]
fn a_broken_kubeconfig_is_not_quoted() {
    let repo = Repo::new();
    let _server = silent_server(&repo, "{token: hush-hush, exec: 7}");
    let checked = repo.check(&words("--cluster --kubeconfig kubeconfig"));
    checked.fails_with("kubeconfig:4: this is not a valid kubeconfig");
    assert!(!checked.report.to_string().contains("hush-hush"));
}

#[test]
#[cfg(unix)]
fn what_a_failed_credential_plugin_printed_is_not_quoted() {
    let repo = Repo::new();
    for (script, expected) in [
        ("echo hush-hush; echo log in first >&2; exit 3", "(exit status: 3): log in first"),
        ("echo hush-hush", "printed no ExecCredential"),
    ] {
        let user =
            format!("{{exec: {{command: sh, args: [-c, '{script}'], interactiveMode: Never}}}}");
        let _server = silent_server(&repo, &user);
        let checked = repo.check(&["--cluster"]);
        checked.fails_with(expected);
        assert!(!checked.report.to_string().contains("hush-hush"));
    }
}
