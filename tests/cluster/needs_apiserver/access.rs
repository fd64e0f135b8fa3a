//! Credentials, and accounts that may see only part of a cluster.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair};
use serde_json::{Value, json};

use super::{SHOP, Visit, add_namespace, of_kind};
use crate::cluster::{deployment, words};
use crate::support::apiserver::ApiServer;
use crate::support::{Check, Repo, assert_has};

const EXAMPLE_RBAC: &str = include_str!("../../../examples/cluster/rbac.yaml");
const EXAMPLE_CRONJOB: &str = include_str!("../../../examples/cluster/cronjob.yaml");

#[test]
#[ignore = "needs kube-apiserver"]
fn accounts_and_credentials() {
    let server = ApiServer::start();
    add_namespace(&server, "shop");
    server.apply(SHOP);

    a_viewer_is_told_what_was_not_seen(&server);
    a_confined_account_can_check_its_namespace(&server);
    the_example_role_is_enough(&server);
    an_expired_token_is_an_error(&server);
    kubeconfigs_are_merged_and_a_plugin_runs_once(&server);
}

fn add_account(server: &ApiServer, namespace: &str, name: &str) {
    let token = server.kubectl(&format!("create token {name} -n {namespace}"));
    server.add_user(name, |config| config["users"][0]["user"] = json!({"token": token.trim()}));
}

fn a_viewer_is_told_what_was_not_seen(server: &ApiServer) {
    let viewer = Visit::new(server, "viewer");
    assert_has(&viewer.try_snapshot("").exits(0).stderr, &["Secret", "(forbidden)"]);

    // The Deployment needs a Secret, which exists.
    let flags = "--rule missing-config --complete";
    let gap = "could not list Secret (forbidden); this affects missing-config";
    let audit = viewer.check_both_ways("", flags);
    assert_eq!((audit.status, audit.found()), (2, vec![]));
    assert_has(&audit.errors().concat(), &[gap]);
    let accepted = viewer.check_both_ways("", &format!("{flags} --allow-partial"));
    accepted.clean();
    assert_has(&accepted.notices().concat(), &[gap]);

    viewer.repo.write("shop.yaml", SHOP);
    let webhooks = viewer.check_both_ways("shop.yaml", "--rule duplicate-webhook");
    webhooks.fails_with("ValidatingWebhookConfiguration (forbidden); this affects dup");
    viewer.check_both_ways("shop.yaml", "--allow-partial").clean();

    let through_star = viewer.check_both_ways("", "--rule removed-api");
    through_star.clean();
    assert!(through_star.notices().iter().any(|notice| notice.contains("StorageClass")));
    let within_reach = viewer.check_both_ways("", "--rule unpinned-image");
    assert_eq!((within_reach.status, within_reach.notices()), (0, vec![]));
}

fn a_confined_account_can_check_its_namespace(server: &ApiServer) {
    add_namespace(server, "lab");
    server.kubectl("label namespace lab pod-security.kubernetes.io/enforce=restricted");
    server.apply(&deployment("lab", "web", "gone"));
    server.kubectl("create serviceaccount tenant -n lab");
    server.kubectl("create role all -n lab --verb=get,list --resource=*.*");
    server.kubectl("create rolebinding all -n lab --role=all --serviceaccount=lab:tenant");
    add_account(server, "lab", "tenant");
    let tenant = Visit::new(server, "tenant");

    let snapshot = tenant.snapshot("-n lab");
    assert_eq!(of_kind(&snapshot, "Namespace").len(), 1);
    let audit = tenant.check_both_ways("", "-n lab").passing();
    assert!(audit.notices().iter().any(|notice| notice.contains("ClusterRoleBinding")));
    for rule in ["missing-service-account", "pod-security"] {
        assert_has(&audit.found().concat(), &[&format!("{rule} Deployment/web")]);
    }

    let rule = "--rule missing-service-account -n lab";
    tenant.repo.write("app.yaml", deployment("", "cart", "gone"));
    let release = tenant.check_both_ways("app.yaml", rule);
    assert_eq!(release.passing().found(), ["missing-service-account Deployment/cart"]);
    tenant.repo.write("app.yaml", deployment("shop", "cart", "gone"));
    let abroad = tenant.check(&format!("app.yaml {rule}"));
    assert_eq!((abroad.status, abroad.found()), (2, vec![]));
    assert!(abroad.errors()[0].contains("in the namespace shop (forbidden)"));

    tenant.check("--allow-partial").fails_with("name that with --namespace");
    tenant.check("-n lba --allow-partial").fails_with("`lba` does not exist, or");
}

fn the_example_role_is_enough(server: &ApiServer) {
    server.apply(&format!("{EXAMPLE_RBAC}---\n{EXAMPLE_CRONJOB}"));
    add_account(server, "plimsoll", "plimsoll");
    let audit = Visit::new(server, "plimsoll").check("--rule *").passing();
    assert_has(&audit.found().concat(), &["missing-service-account Deployment/web"]);
    assert_eq!(audit.found(), Visit::new(server, "admin").check("--rule *").found());
    Visit::new(server, "plimsoll").check("-n plimsoll").clean();
}

/// The server issues no token for less than ten minutes, so the test issues its own.
fn an_expired_token_is_an_error(server: &ApiServer) {
    let issued = server.kubectl("create token plimsoll -n plimsoll");
    let [header, claims, _] = issued.split('.').collect::<Vec<_>>()[..] else { panic!("no JWT") };
    let mut claims: Value = serde_json::from_slice(&BASE64.decode(claims).unwrap()).unwrap();
    let now = claims["iat"].as_i64().unwrap();
    let (key, random) = (server.token_signing_key(), SystemRandom::new());
    let key = EcdsaKeyPair::from_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, &key, &random).unwrap();
    let mut with_token_until = |expiry: i64| {
        claims["exp"] = expiry.into();
        let text = format!("{header}.{}", BASE64.encode(claims.to_string()));
        let token =
            format!("{text}.{}", BASE64.encode(key.sign(&random, text.as_bytes()).unwrap()));
        server.add_user("guest", |config| config["users"][0]["user"] = json!({"token": token}));
        Visit::new(server, "guest")
    };
    with_token_until(now + 3600).check("-n plimsoll").clean();

    let late = with_token_until(now - 3600);
    late.check("--allow-partial").fails_with("(401 Unauthorized), which may have expired");
    late.try_snapshot("").exits(2);
    assert!(!late.repo.path("snapshot.json").exists());
}

fn kubeconfigs_are_merged_and_a_plugin_runs_once(server: &ApiServer) {
    let repo = Repo::new();
    server.add_user("plugin", |config| {
        let credential = json!({
            "apiVersion": "client.authentication.k8s.io/v1",
            "kind": "ExecCredential",
            "status": config["users"][0]["user"],
        });
        repo.write("credential.json", credential.to_string());
        let arguments = ["-c", "echo ran >> runs; cat credential.json"];
        let exec =
            json!({"apiVersion": credential["apiVersion"], "command": "sh", "args": arguments});
        config["users"][0]["user"] = json!({"exec": exec});
    });
    let paths = ["absent".into(), server.kubeconfig("viewer"), server.kubeconfig("plugin")];
    let audit = |flags: &str| {
        let arguments = format!("--cluster --rule duplicate-webhook {flags}");
        Check::of(repo.command().env("KUBECONFIG", paths.join(":")), &words(&arguments), "")
    };
    audit("").fails_with("(forbidden)");
    audit("--context admin").clean();
    assert_eq!(repo.read("runs"), "ran\n");
}
