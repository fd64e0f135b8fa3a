//! Whatever kubeconfig kubectl takes, plimsoll takes, as the same user.

use std::process::Command;

use serde_json::{Value, json};

use super::relay::Relay;
use crate::support::apiserver::ApiServer;
use crate::support::certificates::{openssl, self_signed};
use crate::support::front::Front;
use crate::support::{Check, Ran, Repo, assert_has};

struct Cluster {
    server: ApiServer,
    repo: Repo,
    admin: Value,
}

#[test]
#[ignore = "needs kube-apiserver"]
fn kubeconfigs_that_kubectl_takes() {
    let repo = Repo::new();
    self_signed(&repo, "clients", "DNS:clients.test");
    self_signed(&repo, "server", "DNS:self-signed.test");
    let path = |name: &str| repo.path(name).display().to_string();
    let server = ApiServer::start_with(&[
        &format!("--client-ca-file={}", path("clients.crt")),
        &format!("--tls-sni-cert-key={},{}", path("server.crt"), path("server.key")),
    ]);
    let admin = serde_json::from_str(&server.kubectl("config view --raw -o json")).unwrap();
    let cluster = Cluster { server, repo, admin };

    cluster.a_token_file_may_end_in_a_newline();
    cluster.empty_strings_are_not_set();
    cluster.a_plugin_is_told_that_there_is_no_terminal_and_runs_again_on_expiry();
    cluster.proxies_are_read_as_go_reads_them();
    cluster.a_server_needs_no_scheme();
    cluster.certificates_of_every_kind();
}

impl Cluster {
    /// Writes the admin's kubeconfig, with fields of its cluster changed and maybe another user.
    fn configure(&self, cluster: Value, user: Option<Value>) -> Value {
        let mut config = self.admin.clone();
        for (field, value) in cluster.as_object().unwrap() {
            config["clusters"][0]["cluster"][field] = value.clone();
        }
        if let Some(user) = user {
            config["users"][0]["user"] = user;
        }
        self.repo.write("kubeconfig", config.to_string());
        config
    }

    /// Only an admin may list what this lists.
    fn audit(&self, variables: &[(&str, &str)]) -> Check {
        let mut command = self.repo.command();
        let arguments = ["--cluster", "--rule=duplicate-webhook"];
        Check::of(command.envs(variables.iter().copied()), &arguments, "")
    }

    #[track_caller]
    fn kubectl_connects(&self, variables: &[(&str, &str)]) {
        let mut kubectl = Command::new("kubectl");
        kubectl.args(["--cache-dir=.cache", "get", "validatingwebhookconfigurations"]);
        Ran::of(self.repo.surround(&mut kubectl).envs(variables.iter().copied())).exits(0);
    }

    #[track_caller]
    fn both_connect(&self, variables: &[(&str, &str)]) {
        self.kubectl_connects(variables);
        self.audit(variables).clean();
    }

    fn token(&self) -> &str {
        self.admin["users"][0]["user"]["token"].as_str().unwrap()
    }

    fn address(&self) -> &str {
        self.admin["clusters"][0]["cluster"]["server"]
            .as_str()
            .unwrap()
            .trim_start_matches("https://")
    }

    /// A plugin that logs what it is told, and answers with `status`.
    fn plugin(&self, status: Value) -> Value {
        let version = "client.authentication.k8s.io/v1";
        let credential = json!({"apiVersion": version, "kind": "ExecCredential", "status": status});
        self.repo.write("credential.json", credential.to_string()).write("told", "");
        let script = "echo \"$KUBERNETES_EXEC_INFO\" >>told; cat credential.json";
        json!({"apiVersion": version, "command": "sh", "args": ["-c", script], "interactiveMode": "IfAvailable"})
    }

    fn a_token_file_may_end_in_a_newline(&self) {
        self.repo.write("token", format!("{}\r\n", self.token()));
        self.configure(json!({}), Some(json!({"tokenFile": "token"})));
        self.both_connect(&[]);
    }

    fn empty_strings_are_not_set(&self) {
        let exec = self.plugin(
            json!({"token": self.token(), "clientCertificateData": "", "clientKeyData": ""}),
        );
        self.configure(json!({}), Some(json!({"token": "", "exec": exec})));
        self.both_connect(&[]);

        let cluster = json!({"certificate-authority": "", "proxy-url": "", "tls-server-name": ""});
        let user = json!({"token": self.token(), "username": "", "password": "", "tokenFile": "", "as": "",
            "client-certificate": "", "client-certificate-data": "", "client-key": "", "client-key-data": ""});
        let mut config = self.configure(cluster, Some(user));
        config["kind"] = "".into();
        self.repo.write("kubeconfig", config.to_string());
        let merged = format!("kubeconfig:{}", self.server.kubeconfig("viewer"));
        self.both_connect(&[]);
        self.both_connect(&[("KUBECONFIG", &merged)]);
    }

    fn a_plugin_is_told_that_there_is_no_terminal_and_runs_again_on_expiry(&self) {
        for (expiry, runs_again) in
            [("2999-01-01T00:00:00Z", false), ("2001-01-01T00:00:00Z", true)]
        {
            let exec = self.plugin(json!({"token": self.token(), "expirationTimestamp": expiry}));
            self.configure(json!({}), Some(json!({"exec": exec})));
            self.audit(&[]).clean();
            let told = self.repo.read("told");
            assert!(told.lines().all(|line| line.contains(r#""interactive":false"#)), "{told}");
            assert_eq!(told.lines().count() > 1, runs_again);
        }
    }

    fn proxies_are_read_as_go_reads_them(&self) {
        let proxy = Front::tunnel_to(self.address());
        let remote = json!({"server": "https://cluster.test:6443", "tls-server-name": "127.0.0.1"});
        self.configure(remote.clone(), None);
        let odd = "<local>,169.254/16, other.test cluster.test:1,";
        self.both_connect(&[("HTTPS_PROXY", &proxy.address), ("NO_PROXY", odd)]);
        assert!(proxy.requests().iter().all(|request| request.path == "cluster.test:6443"));

        let mut named = remote;
        named["proxy-url"] = format!("http://me:p%40ss@{}", proxy.address).into();
        self.configure(named, None);
        self.both_connect(&[("NO_PROXY", "*")]);
        let login = Some("Basic bWU6cEBzcw==");
        assert!(proxy.requests().iter().all(|it| it.header("proxy-authorization") == login));

        self.configure(json!({}), None);
        self.both_connect(&[("HTTPS_PROXY", &proxy.address), ("NO_PROXY", odd)]);
        assert!(proxy.requests().is_empty());
    }

    fn a_server_needs_no_scheme(&self) {
        let relay = Relay::start(&self.server);
        self.configure(json!({"server": relay.upstream, "certificate-authority-data": ""}), None);
        self.both_connect(&[]);
        self.configure(json!({"server": self.address()}), None);
        self.audit(&[]).clean();
    }

    fn certificates_of_every_kind(&self) {
        let issue = |curve: &str| {
            openssl(&self.repo, &format!("ecparam -name {curve} -genkey -out me.key"));
            openssl(&self.repo, "req -new -key me.key -subj /O=system:masters/CN=me -out me.csr");
            // Without extensions, OpenSSL before 3.2 makes an X.509 v1 certificate.
            let signer = "-CA clients.crt -CAkey clients.key -set_serial 2";
            openssl(&self.repo, &format!("x509 -req -in me.csr {signer} -days 1 -out me.crt"));
            self.configure(
                json!({}),
                Some(json!({"client-certificate": "me.crt", "client-key": "me.key"})),
            );
        };
        issue("prime256v1");
        self.both_connect(&[]);
        let (certificate, key) = (self.repo.read("me.crt"), self.repo.read("me.key"));
        let exec = self.plugin(json!({"clientCertificateData": certificate, "clientKeyData": key}));
        self.configure(json!({}), Some(json!({"exec": exec})));
        self.audit(&[]).clean();
        assert_eq!(self.repo.read("told").lines().count(), 1);

        issue("secp521r1");
        self.kubectl_connects(&[]);
        assert_has(&self.audit(&[]).errors().concat(), &["not P-521", "`kubectl proxy`"]);

        let trusting = |authority: &str| {
            let cluster = json!({"certificate-authority-data": "", "certificate-authority": authority,
                "tls-server-name": "self-signed.test"});
            self.configure(cluster, None);
        };
        trusting("server.crt");
        self.both_connect(&[]);
        trusting("clients.crt");
        self.audit(&[]).fails_with("UnknownIssuer");
    }
}
