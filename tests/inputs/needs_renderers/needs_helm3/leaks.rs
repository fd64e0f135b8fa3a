//! What a renderer quotes when it fails is in no output.

use super::{chart, with_each_helm};
use crate::support::{Ran, Repo, assert_has};

const PASSWORD: &str = "Zx9hunter2Qq";
const SECRET: &str = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nstringData:\n";
const HINT: &str = "for the full message, which may show secrets, run: ";

#[track_caller]
fn assert_masked(ran: &Ran, kept: &[&str]) {
    let output = format!("{}{}", ran.stdout, ran.stderr);
    assert_has(&output, kept);
    for part in ["hunt", "ter2", "HUNT", "Wng5aHVu", "2345678"] {
        assert!(!output.contains(part), "{output}");
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn helms_failure_keeps_its_place_and_cause_and_quotes_no_value() {
    for (value, field, cause) in [
        (format!("'*{PASSWORD}'"), "{{ .Values.login }}", "unknown anchor"),
        (PASSWORD.into(), "!!int {{ .Values.login }}", "cannot decode"),
        (PASSWORD.into(), "{{ tpl (.Files.Get \"app.conf\") . }}", "nil pointer"),
        (PASSWORD.into(), "{{ fail (.Values.login | b64enc) }}", "execution error"),
        (PASSWORD.into(), "{{ fail (.Values.login | upper) }}", "execution error"),
        (PASSWORD.into(), "{{ fail (toJson .Values) }}", "execution error"),
        (PASSWORD.into(), "{{ range .Values.login }}{{ end }}", "can't iterate over"),
        ("12345678901".into(), "{{ fail (print .Values.login) }}", "execution error"),
    ] {
        let repo = chart(&format!("{SECRET}  a: {field}\n"));
        repo.write(
            "app/app.conf",
            format!("password={PASSWORD}\nhost={{{{ .Values.db.host }}}}\n"),
        );
        repo.write("values.yaml", format!("login: {value}\n"));
        for mut command in with_each_helm(&repo) {
            let ran = Ran::of(command.args(["check", "app", "--values=values.yaml"])).exits(2);
            let hint = format!("{HINT}helm template --values values.yaml release-name ");
            assert_masked(&ran, &["app/templates/a.yaml", cause, &hint]);
        }
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn kustomizes_failure_quotes_no_patch_and_no_generator_in_any_format() {
    let patch =
        |text: &str| format!("patches:\n- target: {{kind: Secret}}\n  patch: |\n    {text}\n");
    for rest in [
        patch(&format!("stringData: {{password: {PASSWORD}}}")),
        patch(&format!("stringData: {{password: {PASSWORD}")),
        patch(&format!("- {{op: test, path: /stringData/a, value: {PASSWORD}")),
        format!("secretGenerator: [{{name: g, literals: [a={PASSWORD}, {PASSWORD}]}}]"),
        "secretGenerator: [{name: g, envs: [a.env, a.env]}]".into(),
    ] {
        let repo = Repo::new();
        repo.write("s.yaml", format!("{SECRET}  a: b\n")).write("a.env", format!("a={PASSWORD}\n"));
        repo.write("kustomization.yaml", format!("resources: [s.yaml]\n{rest}"));
        let formats = ["json", "sarif", "junit", "github", "gitlab", "markdown"];
        let mut command = repo.command();
        command.arg("check").args(formats.map(|format| format!("--report={format}=out.{format}")));
        let mut ran = Ran::of(&mut command).exits(2);
        ran.stdout.extend(formats.map(|format| repo.read(&format!("out.{format}"))));
        assert_masked(&ran, &["kustomization.yaml", &format!("{HINT}kustomize build")]);
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn a_value_that_a_secret_has_is_masked_in_the_excerpts_of_other_objects() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: till}\nspec:\n  containers:\n    - name: till\n      \
               args: ['--login={{ .Values.login }}']\n      image: till\n";
    let repo = chart(&format!("{SECRET}  a: {{{{ .Values.login }}}}\n---\n{pod}"));
    repo.write("app/values.yaml", format!("login: {PASSWORD}\n"));
    assert_masked(&repo.run(&["check", "--rule=unpinned-image"]), &["args: ", "<redacted>"]);
}
