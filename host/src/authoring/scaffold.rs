//! The crate that `plimsoll new` writes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::sdk;
use crate::{atomic_file, signals};

const FILES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("template/Cargo.toml.in")),
    ("README.md", include_str!("template/README.md")),
    (".gitignore", "/target/\n"),
    ("src/lib.rs", include_str!("template/lib.rs")),
    ("cases/no-team-label/unlabelled/app.yaml", include_str!("template/unlabelled.yaml")),
    ("cases/no-team-label/ok-labelled/app.yaml", include_str!("template/labelled.yaml")),
];

pub fn scaffold(folder: &Path) -> Result<()> {
    // A fresh clone of an empty repository counts as empty.
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    ensure!(entries.all(|it| it.file_name() == ".git"), "{} is not empty", folder.display());
    let _writing = signals::postpone();
    atomic_file::in_folder(folder, || write(folder).inspect_err(|_| take_back(folder)))
        .with_context(|| format!("cannot write {}", folder.display()))
}

fn take_back(folder: &Path) {
    let paths = FILES.iter().map(|(file, _)| *file).chain([sdk::FOLDER]);
    for path in paths.filter_map(|path| path.split('/').next()).map(|top| folder.join(top)) {
        _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }
}

fn write(folder: &Path) -> Result<()> {
    let name =
        crate_name(&folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy());
    for (file, text) in FILES {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text.replace("{{name}}", &name))?;
    }
    sdk::unpack(&folder.join(sdk::FOLDER))
}

/// The folder's name, changed where cargo would refuse it or it would clash with another crate.
fn crate_name(folder: &str) -> String {
    let words = folder.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_lowercase();
    let is_taken = [
        "plimsoll-abi",
        "plimsoll-manifests",
        "plimsoll-release",
        "plimsoll-sdk",
        "std",
        "core",
        "test",
    ];
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) && !is_taken.contains(&&*name) {
        name
    } else {
        format!("policy-{name}").trim_end_matches('-').into()
    }
}
