//! Modules in the sandbox: what they are handed, how they fail, and how they are cached.

mod caching;
mod failures;
mod interface;
mod selecting;

use crate::support::{Module, Repo};

/// One ConfigMap, and these modules as NAME.wasm in `modules/`.
fn repo_with(modules: &[Module]) -> Repo {
    let repo = Repo::with(&["app.yaml"]);
    for module in modules {
        let name = module.description["name"].as_str().unwrap();
        repo.write(&format!("modules/{name}.wasm"), module.bytes());
    }
    repo
}

const ONLY_THESE: [&str; 3] = ["--no-builtin", "-p", "modules"];
