//! Audits and releases, with the real controllers at work.

use std::process::{Command, Stdio};

use super::{Background, SHOP, Visit, wait_until};
use crate::cluster::{deployment, words};
use crate::support::apiserver::ApiServer;
use crate::support::{Check, Module, assert_has};

const PRESET_HOOK: &str = include_str!("../../data/cluster/preset-hook.yaml");
const CONTROLLERS: &str =
    "deployment,replicaset,statefulset,job,serviceaccount,root-ca-cert-publisher,endpointslice";

#[test]
#[ignore = "needs kube-apiserver"]
fn audits_and_releases() {
    let server = ApiServer::start();
    let _controllers = Background::start(
        Command::new("kube-controller-manager")
            .args(["--kubeconfig", &server.kubeconfig("admin")])
            .args(["--secure-port=0", "--leader-elect=false", "--controllers", CONTROLLERS])
            .stderr(Stdio::null()),
    );
    wait_until(|| server.kubectl("get configmaps -n default").contains("kube-root-ca.crt"));
    let admin = Visit::new(&server, "admin");

    a_new_cluster_raises_nothing(&admin);
    a_release_over_its_own_copy_raises_nothing(&server, &admin);
    no_secret_value_gets_anywhere(&server, &admin);
    a_fault_is_reported_once(&server, &admin);
    a_release_gets_only_its_own_findings(&server, &admin);
    the_context_fills_in_a_namespace_and_confines_nothing(&server);
    the_renamed_webhook_is_found(&server, &admin);
}

fn a_new_cluster_raises_nothing(admin: &Visit) {
    admin.check("").clean();
    admin.check("--rule *").clean();
}

fn a_release_over_its_own_copy_raises_nothing(server: &ApiServer, admin: &Visit) {
    admin.repo.write("shop.yaml", SHOP);
    admin.check("shop.yaml").clean();
    server.apply(SHOP);
    wait_until(|| server.kubectl("get pods -n shop -o name").lines().count() >= 4);
    admin.snapshot("");
    admin.check_both_ways("shop.yaml", "").clean();
    admin.check_both_ways("", "").clean();

    // The copy is compared with, so the silence above means something.
    admin.repo.write("shop.yaml", SHOP.replace("migrate:1", "migrate:2"));
    let changed = admin.check_both_ways("shop.yaml", "");
    assert_eq!(changed.found(), ["immutable-field-change Job/migrate"]);
}

fn no_secret_value_gets_anywhere(server: &ApiServer, admin: &Visit) {
    server.kubectl(r#"annotate secret till -n shop example.com/copy={"data":{"a":"open-sesame"}}"#);
    assert!(server.kubectl("get secret till -n shop -o jsonpath={.metadata}").contains("sesame"));
    let snapshot = admin.snapshot("");
    let secret = super::of_kind(&snapshot, "Secret")[0];
    let fields: Vec<_> = secret.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["apiVersion", "kind", "metadata"]);

    let echo = Module::running("echo", "(call $log (local.get $input) (local.get $length))");
    admin.repo.write("echo.wasm", echo.with_rule("kinds", ["Secret"].into()).bytes());
    let cache = admin.repo.path("cache");
    let arguments = format!("--cluster {} --no-builtin -p echo.wasm", admin.connection);
    let mut command = admin.repo.command();
    let audit = Check::of(command.env("PLIMSOLL_CACHE_DIR", &cache), &words(&arguments), "");
    assert_has(&audit.stderr, &["metadataOnly", "creationTimestamp", "uid"]);
    let mut outputs = vec![snapshot.to_string(), audit.report.to_string(), audit.stderr];
    for entry in ignore::WalkBuilder::new(cache).standard_filters(false).build() {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap_or_default();
        outputs.push(String::from_utf8_lossy(&bytes).into());
    }
    for leak in ["open-sesame", "b3Blbi1zZXNhbWU", "f:password"] {
        assert!(outputs.iter().all(|output| !output.contains(leak)), "{leak}");
    }
    assert!(!outputs[0].contains("managedFields") && !outputs[0].contains("last-applied"));
}

fn a_fault_is_reported_once(server: &ApiServer, admin: &Visit) {
    server.kubectl("create namespace lab");
    server.apply(&deployment("lab", "web", "default").replace(":1\n", ":latest\n"));
    server.kubectl("create cronjob nightly -n lab --image=nightly --schedule=@yearly");
    server.kubectl("create job nightly-1 -n lab --from=cronjob/nightly");
    wait_until(|| server.kubectl("get pods -n lab -o name").lines().count() == 3);

    server.kubectl("create configmap operator -n lab");
    let uid = server.kubectl("get configmap operator -n lab -o jsonpath={.metadata.uid}");
    for name in ["db-1", "db-2"] {
        server.apply(&format!(
            "{{apiVersion: v1, kind: Pod, spec: {{containers: [{{name: db, image: db}}]}},
              metadata: {{name: {name}, namespace: lab, ownerReferences: [
                {{apiVersion: v1, kind: ConfigMap, name: operator, uid: {uid}, controller: true}}]}}}}"
        ));
    }
    admin.snapshot("");
    let expected = ["CronJob/nightly", "Deployment/web", "Pod/db-1"];
    for flags in ["--rule unpinned-image", "--rule unpinned-image -n lab"] {
        let audit = admin.check_both_ways("", flags);
        assert_eq!(audit.found(), expected.map(|object| format!("unpinned-image {object}")));
        assert_eq!(audit.findings("unpinned-image"), [""; 3]);
    }
    server.kubectl("create clusterrolebinding boss --clusterrole=cluster-admin --user=boss");
    admin.snapshot("");
    let rule = "--rule cluster-admin-binding";
    let audit = admin.check_both_ways("", rule);
    assert_eq!(audit.found(), ["cluster-admin-binding ClusterRoleBinding/boss"]);
    admin.check_both_ways("", "-n shop").clean();
    admin.check_both_ways("", "-n shpo").fails_with("the namespace `shpo` does not exist");
}

fn a_release_gets_only_its_own_findings(server: &ApiServer, admin: &Visit) {
    let release = deployment("shop", "cart", "till") + &deployment("shop", "stock", "gone");
    admin.repo.write("app.yaml", release);
    let expected = ["missing-service-account Deployment/stock"];
    assert_eq!(admin.check_both_ways("app.yaml", "").found(), expected);
    assert_eq!(admin.check_both_ways("app.yaml", "-n lab").found(), expected);

    admin.repo.write("dump.yaml", server.kubectl("get all,serviceaccounts,secrets -A -o yaml"));
    assert_eq!(admin.repo.check(&words("app.yaml --onto dump.yaml")).found(), expected);
}

fn the_context_fills_in_a_namespace_and_confines_nothing(server: &ApiServer) {
    server
        .add_user("clerk", |config| config["contexts"][0]["context"]["namespace"] = "shop".into());
    let clerk = Visit::new(server, "clerk");
    clerk.repo.write("app.yaml", deployment("", "cart", "till"));
    clerk.check("app.yaml").clean();
    let elsewhere = clerk.check("app.yaml -n lab");
    assert_eq!(elsewhere.found(), ["missing-service-account Deployment/cart"]);
    assert!(clerk.check("").found().contains(&"unpinned-image Deployment/web".into()));
}

fn the_renamed_webhook_is_found(server: &ApiServer, admin: &Visit) {
    server.apply(PRESET_HOOK);
    let renamed = PRESET_HOOK.replace("studio-preset-hook", "studio-presets");
    admin.repo.write("hook.yaml", &renamed);
    admin.repo.check(&words("hook.yaml")).clean();

    admin.snapshot("");
    let checked = admin.check_both_ways("hook.yaml", "");
    let duplicate = "duplicate-webhook MutatingWebhookConfiguration/studio-presets";
    let leftover = "upgrade-leftover MutatingWebhookConfiguration/studio-preset-hook";
    assert_eq!(checked.passing().found(), [duplicate, leftover]);

    server.apply(&renamed);
    assert_eq!(admin.check("--rule duplicate-webhook").found(), [duplicate]);
    server.kubectl("delete mutatingwebhookconfiguration studio-preset-hook");
    admin.check("hook.yaml").clean();
}
