//! Every file is checked, or the run says why it was not.

use crate::support::{Check, Repo, assert_has, config_map};

const RULE: &str = "selector-mismatch";

pub const FAULTY: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: shelf}
    spec:
      containers: [{name: till, image: 'till:1.0'}]
";

#[test]
fn verbose_gives_each_file_one_state() {
    let repo = Repo::with(&["a.yaml", "old/b.yaml", "out/c.yaml"]);
    repo.write("plimsoll.toml", "exclude = ['old']").write(".gitignore", "out");
    repo.write("compose.yaml", "services: {}").write("d.yaml", config_map("d") + "\tx: y");
    assert_eq!(
        repo.check(&[]).states(),
        [
            ".gitignore: not a manifest",
            "a.yaml: checked",
            "compose.yaml: not a manifest",
            "d.yaml: failed",
            "old: excluded by `exclude`",
            "out: excluded by .gitignore",
            "plimsoll.toml: not a manifest",
        ]
    );
}

#[test]
fn what_looks_like_a_manifest_and_cannot_be_checked_is_an_error() {
    let named = config_map("a");
    for (text, cause) in [
        (FAULTY.replace("apiVersion", "ApiVersion").replace("kind", "Kind"), "`ApiVersion`"),
        (FAULTY.replace("apiVersion", "apiversion").replace("\n  name", "\n\tname"), "tab"),
        ("apiVersion: example.com/v1\nkind: Shelf\nmetdata: {name: a}\n".into(), "`metdata`"),
        (format!("{FAULTY}items: []\n"), "`items`"),
        (format!("{FAULTY}{named}"), "put `---` between them"),
        (format!("{named}...\n{FAULTY}"), "the document has ended"),
        (FAULTY.replacen("spec:", "---\nspec:", 1), "`---`"),
        ("version https://git-lfs.github.com/spec/v1\nsize 12\n".into(), "git lfs pull"),
        (
            FAULTY.replace("apiVersion: apps/v1\nkind: Deployment\n", ""),
            "no `apiVersion` and no `kind`",
        ),
        (r#"{"data": "ENC[AES256_GCM,data:YQ==,type:str]", "sops": {}}"#.into(), "SOPS"),
        ("\0GITCRYPT\0x".into(), "git-crypt unlock"),
        ("$ANSIBLE_VAULT;1.1;AES256\n3131\n".into(), "Ansible Vault"),
    ] {
        let repo = Repo::with(&["fine.yaml"]);
        assert_has(&repo.write("app.yaml", text).check(&[]).error(), &["app.yaml", cause]);
    }
}

#[test]
fn a_vault_of_ansible_variables_hides_no_manifest() {
    let (repo, vault) = (Repo::with(&["fine.yaml"]), "$ANSIBLE_VAULT;1.1;AES256\n3131\n");
    repo.write("group_vars/all/vault.yml", vault).write("roles/till/vars/main.yml", vault);
    repo.check(&[]).passing();
    assert_has(&repo.write("defaults/secret.yml", vault).check(&[]).error(), &["Ansible Vault"]);
}

#[test]
fn a_named_folder_must_give_something() {
    let repo = Repo::with(&["app/a.yaml", "more/b.yaml.txt"]);
    let error = repo.check(&["app", "more"]).error();
    assert_eq!(error, "more: no Kubernetes object was found in this folder");
    assert_has(&repo.check(&[]).notices().concat(), &["more/b.yaml.txt: starts as a manifest"]);
}

#[test]
fn the_objects_of_an_openshift_template_are_checked_at_their_lines() {
    let head =
        "apiVersion: template.openshift.io/v1\nkind: Template\nmetadata: {name: t}\nobjects:";
    let template =
        format!("{head}\n- kind: List\n  items:\n  - {}", FAULTY.replace('\n', "\n    "));
    let check = Repo::new().write("t.yaml", template).check(&[]).passing();
    assert_eq!(check.findings(RULE), ["t.yaml:12"]);
}

#[test]
fn a_deletion_annotation_counts_only_where_its_installer_applies_the_file() {
    let annotation = "  name: till\n  annotations: {release.openshift.io/delete: 'true'}\n";
    let marked = FAULTY.replace("  name: till\n", annotation);
    for (name, findings) in [("till.yaml", 1), ("0000_50_till.yaml", 0)] {
        let check = Repo::with(&["a.yaml"]).write(name, &marked).check(&[]).passing();
        assert_eq!(check.findings(RULE).len(), findings, "{name}");
    }
}

#[test]
fn a_configuration_counts_inside_the_checkout_and_one_that_is_passed_is_named() {
    let off = format!("[rules.{RULE}]\nseverity = 'off'");
    let repo = Repo::new();
    repo.write("outer/plimsoll.toml", &off).write("outer/work/a.yaml", FAULTY);
    let check = |folder: &str, arguments: &[&str]| {
        Check::of(repo.command().current_dir(repo.path(folder)), arguments, "").passing()
    };
    assert_eq!(check("outer/work", &[]).findings(RULE).len(), 0);
    assert_eq!(check("", &["outer"]).findings(RULE).len(), 0);

    let passed = check("", &[]);
    assert_eq!(passed.findings(RULE).len(), 1);
    assert_has(
        &passed.notices().concat(),
        &["outer/plimsoll.toml: this configuration was not used"],
    );

    repo.write("outer/work/.git/HEAD", "");
    assert_eq!(check("outer/work", &[]).findings(RULE).len(), 1);
}

#[test]
fn one_plain_file_is_no_upgrade_of_a_helm_release() {
    let repo = Repo::new();
    repo.write(
        "cluster/service.yaml",
        "{apiVersion: v1, kind: Service, spec: {ports: [{port: 80}]}, metadata: {name: till, \
         namespace: shop, annotations: {meta.helm.sh/release-name: till}}}",
    );
    repo.write(
        "ingress.yaml",
        "{apiVersion: networking.k8s.io/v1, kind: Ingress, \
         metadata: {name: more, namespace: shop, labels: {app.kubernetes.io/instance: till}}, \
         spec: {defaultBackend: {service: {name: till, port: {number: 80}}}}}",
    );
    let arguments = ["ingress.yaml", "--onto=cluster", "--rule=missing-backend"];
    repo.check(&arguments).clean();

    repo.write(
        "ingress.yaml",
        format!("---\n# Source: till/templates/a.yaml\n{}", repo.read("ingress.yaml")),
    );
    assert_eq!(repo.check(&arguments).found(), ["missing-backend Ingress/more"]);
}

#[test]
fn aliases_are_limited_over_the_whole_run() {
    let level = |at: usize| format!("  a{at}: &a{at} [{}]\n", format!("*a{},", at - 1).repeat(9));
    let aliases = "spec:\n  a0: &a0 x\n".to_owned() + &(1..4).map(level).collect::<String>();
    let repo = Repo::new();
    repo.write("plimsoll.toml", "[limits]\nalias-expansion = '100kB'");
    for at in 0..10 {
        let head = format!("apiVersion: example.com/v1\nkind: Shelf\nmetadata: {{name: s{at}}}\n");
        repo.write(&format!("{at}.yaml"), head + &aliases);
    }
    repo.check(&["0.yaml"]).passing();
    repo.check(&[]).fails_with("alias-expansion");
}
