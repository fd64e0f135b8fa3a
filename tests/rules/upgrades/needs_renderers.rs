use crate::support::Repo;

fn migration(hook: &str) -> String {
    format!(
        "apiVersion: batch/v1\nkind: Job\nmetadata:\n  name: migrate\n  annotations: {{{hook}}}\n\
         spec:\n  template:\n    spec:\n      serviceAccountName: till\n"
    )
}

#[test]
#[ignore = "needs helm and kustomize"]
fn what_one_chart_or_kustomization_renders_is_ordered_across_folders() {
    let account = "apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: till\n";
    let repo = Repo::new();
    repo.write("chart/Chart.yaml", "apiVersion: v2\nname: till\nversion: 1.0.0\n")
        .write("chart/templates/account.yaml", account)
        .write("chart/templates/hooks/job.yaml", migration("helm.sh/hook: pre-install"))
        .write("overlay/kustomization.yaml", "resources: [base/account.yaml, job.yaml]\n")
        .write("overlay/base/account.yaml", account)
        .write("overlay/job.yaml", migration("argocd.argoproj.io/hook: PreSync"));
    assert_eq!(
        repo.check(&["--rule=install-order"]).passing().findings("install-order"),
        ["chart/templates/hooks/job.yaml:9", "overlay/job.yaml:9"]
    );
}
