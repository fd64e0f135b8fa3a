use std::process::Command;

use super::World;
use crate::support::{Module, follow, path_with_plimsoll, project};

#[test]
#[ignore = "needs crane and cosign"]
fn the_commands_of_the_manual_work() {
    let world = World::new();
    world.repo.write("house.wasm", Module::new("no-team-label").bytes());
    let page = std::fs::read_to_string(project("docs/bundles.md")).unwrap();
    let page = page.replace("registry.example.com", &world.address);
    let shell = || {
        let mut shell = Command::new("sh");
        world.isolate(&mut shell).env("PATH", path_with_plimsoll());
        shell
    };
    assert!(follow(&page, &world.repo.path(""), shell) >= 8);
}
