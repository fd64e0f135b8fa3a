//! What the rules about images take from outside the manifests.

use crate::support::Repo;

#[test]
fn an_image_that_skaffold_builds_is_not_unpinned() {
    let pod = |name: &str| {
        format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: {name}}}\nspec: {{containers: [{{name: a, image: {name}}}]}}\n"
        )
    };
    let repo = Repo::new();
    repo.write("k8s/till.yaml", pod("till")).write("k8s/redis.yaml", pod("redis"));
    let arguments = ["k8s", "--rule=unpinned-image"];
    assert_eq!(repo.check(&arguments).passing().found().len(), 2);
    repo.write(
        "skaffold.yaml",
        "apiVersion: skaffold/v4beta13\nkind: Config\nbuild: {artifacts: [{image: till}]}\n",
    );
    assert_eq!(repo.check(&arguments).passing().found(), ["unpinned-image Pod/redis"]);
}
