//! A chart repository, as `helm repo index` lays it out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Machine, assert_rendered, edit, release_of};
use crate::support::front::{Front, Response};
use crate::support::{Repo, assert_has};

/// `user:word`.
pub const LOGIN: &str = "Basic dXNlcjp3b3Jk";

pub fn demand_login() -> Response {
    Response::new(401, "").with("www-authenticate", "Basic realm=\"test\"")
}

/// With the versions 1.0.0 and 1.1.0. The flag makes it demand a login.
fn serve(machine: &Machine) -> (Front, Arc<AtomicBool>) {
    ["1.0.0", "1.1.0"].iter().for_each(|version| machine.package(version));
    machine.run("helm repo index .");
    let (folder, is_private) = (machine.0.path(""), Arc::new(AtomicBool::new(false)));
    let flag = is_private.clone();
    let front = Front::start(move |request| match std::fs::read(folder.join(&request.path[1..])) {
        _ if flag.load(Ordering::SeqCst) && request.header("authorization") != Some(LOGIN) => {
            demand_login()
        }
        Ok(bytes) => Response::new(200, bytes),
        Err(_) => Response::new(404, ""),
    });
    (front, is_private)
}

fn release(front: &Front, version: &str) -> Repo {
    let chart = format!(
        "chart: {{spec: {{chart: web, version: '{version}', sourceRef: {{kind: HelmRepository, name: far}}}}}}"
    );
    release_of(&format!("kind: HelmRepository\nspec: {{url: 'http://{}'}}", front.address), &chart)
}

#[test]
#[ignore = "needs helm; run scripts/test"]
fn a_chart_is_fetched_once_and_a_wrong_value_is_reported_at_its_line() {
    let machine = Machine(Repo::new());
    let (front, _) = serve(&machine);
    let (exact, range) = (release(&front, "1.0.0"), release(&front, "1.x"));
    machine.check(&exact, &["--offline"]).fails_with("--offline forbids fetching");
    assert_eq!(
        machine.check(&exact, &["--remote=skip"]).passing().report["summary"]["skippedSources"],
        1
    );
    assert!(front.requests().is_empty());

    assert_rendered(machine.check(&range, &[]));
    assert!(front.requests().iter().any(|it| it.path == "/web-1.1.0.tgz"));
    assert_rendered(machine.check(&exact, &[]));
    front.requests();
    assert_rendered(machine.check(&exact, &[]));
    assert!(front.requests().is_empty());

    drop(front);
    machine.check(&range, &[]).fails_with("gave no usable answer");
    assert_rendered(machine.check(&range, &["--offline"]));
    edit(&exact, "release.yaml", "image: till:1", "image: 7");
    assert_has(
        &machine.check(&exact, &[]).error(),
        &["release.yaml:8: ", "schema refuses `image`"],
    );
}

#[test]
#[ignore = "needs helm; run scripts/test"]
fn a_login_is_the_users_own_and_goes_only_to_its_repository() {
    let machine = Machine(Repo::new());
    let ((private, is_private), (other, _)) = (serve(&machine), serve(&machine));
    is_private.store(true, Ordering::SeqCst);
    machine.check(&release(&private, "1.0.0"), &[]).fails_with("refused access");
    machine.run(&format!(
        "helm repo add own http://{} --username=user --password=word",
        private.address
    ));
    assert_rendered(machine.check(&release(&private, "1.0.0"), &[]));
    assert_rendered(machine.check(&release(&other, "1.0.0"), &[]));
    assert!(other.requests().iter().all(|it| it.header("authorization").is_none()));
}

#[test]
#[ignore = "needs helm; run scripts/test"]
fn a_dependency_is_fetched_beside_the_checkout() {
    let (machine, repo) = (Machine(Repo::new()), Repo::new());
    let (front, _) = serve(&machine);
    let chart = |name, dependency| {
        format!("apiVersion: v2\nname: {name}\nversion: 1.0.0\ndependencies: [{dependency}]")
    };
    repo.write(
        "shop/Chart.yaml",
        chart("shop", "{name: till, version: 1.0.0, repository: 'file://../till'}".into()),
    );
    repo.write(
        "till/Chart.yaml",
        chart(
            "till",
            format!("{{name: web, version: 1.x, repository: 'http://{}'}}", front.address),
        ),
    );
    repo.write("shop/values.yaml", "till:\n  web:\n    image: till:1\n    memory: 512MB\n");
    assert_eq!(
        machine.check(&repo, &["shop"]).passing().findings("invalid-quantity"),
        ["shop/values.yaml:4"]
    );
    assert!(!repo.path("shop/charts").exists() && !repo.path("till/charts").exists());
}
