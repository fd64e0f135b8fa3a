//! With Helm 3 as well as Helm 4.

mod leaks;
mod rendering;

use std::path::Path;
use std::process::Command;

use crate::support::Repo;

fn chart(template: &str) -> Repo {
    let repo = Repo::new();
    repo.write("app/Chart.yaml", "apiVersion: v2\nname: app\nversion: 1.0.0\n");
    repo.write("app/templates/a.yaml", template);
    repo
}

/// plimsoll with Helm 4 on its PATH, and with Helm 3.
fn with_each_helm(repo: &Repo) -> [Command; 2] {
    let (helm3, path) = (std::env::var("HELM3").unwrap(), std::env::var("PATH").unwrap());
    let mut commands = [repo.command(), repo.command()];
    commands[1].env("PATH", format!("{}:{path}", Path::new(&helm3).parent().unwrap().display()));
    commands
}
