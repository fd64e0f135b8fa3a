use super::*;

fn of(spec: &str, finding: Value) -> String {
    let yaml = format!("apiVersion: v1\nkind: Pod\nmetadata: {{name: till}}\nspec: {spec}");
    Run::of(&yaml, [finding]).judge().findings[0].fingerprint.to_string()
}

#[test]
fn the_digests_in_users_baselines_never_change() {
    assert_eq!(of("{containers: [{name: main}]}", at("fault", MAIN_IMAGE)), "3eb199d834c689c4");
    let spec = "{tolerations: [{operator: Exists, tolerationSeconds: 5, keys: [b, a]}]}";
    assert_eq!(of(spec, with(at("fault", "/spec/tolerations/0"), "key", "k")), "957aa1b28320d78f");
}

#[test]
fn a_named_item_goes_by_its_name() {
    let first = of("{containers: [{name: a, image: x}, {name: b}]}", at("fault", MAIN_IMAGE));
    let reordered = "{containers: [{name: b}, {name: a, image: y}]}";
    assert_eq!(of(reordered, with(at("fault", PROXY_IMAGE), "message", "reworded")), first);
    assert_ne!(of(reordered, at("fault", MAIN_IMAGE)), first);
    assert_ne!(of(reordered, at("risk", PROXY_IMAGE)), first);
    assert_ne!(of(reordered, with(at("fault", PROXY_IMAGE), "key", "other")), first);
}

#[test]
fn an_item_without_a_name_goes_by_its_content() {
    let first = of("{rules: [{verbs: [get, list]}, {verbs: [x]}]}", at("fault", "/spec/rules/0"));
    let reordered = "{rules: [{verbs: [x]}, {verbs: [list, get]}]}";
    assert_eq!(of(reordered, at("fault", "/spec/rules/1")), first);
    assert_ne!(of(reordered, at("fault", "/spec/rules/0")), first);
}

#[test]
fn an_item_stays_itself_when_a_list_within_it_grows() {
    let (before, after) = (
        "{rules: [{host: a, paths: [{path: /x}]}]}",
        "{rules: [{host: a, paths: [{path: /new}, {path: /x}]}]}",
    );
    assert_eq!(
        of(before, at("fault", "/spec/rules/0/paths/0/path")),
        of(after, at("fault", "/spec/rules/0/paths/1/path")),
    );
}

#[test]
fn no_secret_goes_into_a_fingerprint() {
    let all = |secret: &str| {
        let yaml = format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: till}}\n\
             spec: {{jobs: [{{args: [{secret}], env: [{{name: A, value: {secret}}}]}}]}}"
        );
        let argument = "/spec/jobs/0/args/0";
        let flagged = with(with(at("fault", argument), "sensitive", true), "key", secret);
        let verdict =
            Run::of(&yaml, [flagged, at("risk", argument), at("advice", "/spec/jobs/0")]).judge();
        verdict.findings.iter().map(|finding| finding.fingerprint.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(all("hunter2"), all("swordfish"));
}
