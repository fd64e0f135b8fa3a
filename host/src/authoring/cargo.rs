//! Runs the user's cargo, and finds what it built.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";

/// A compiled `cdylib`.
pub struct Artifact {
    pub name: String,
    pub crate_folder: PathBuf,
    pub core_module: PathBuf,
    pub target_folder: PathBuf,
}

/// A line of `--message-format json`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Default, Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

pub fn build(folder: &Path) -> Result<Vec<Artifact>> {
    ensure!(
        folder.join("Cargo.toml").is_file(),
        "{} has no Cargo.toml; `plimsoll new DIR` starts a policy",
        folder.display()
    );
    require_target(folder)?;
    let root = folder.canonicalize()?;
    let format = if io::stderr().is_terminal() { "json-diagnostic-rendered-ansi" } else { "json" };
    let mut cargo = Command::new("cargo")
        .args(["build", "--release", "--target", TARGET, "--message-format", format])
        .current_dir(folder)
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run cargo")?;

    let (mut artifacts, mut failed_dependency) = (Vec::new(), None);
    for line in BufReader::new(cargo.stdout.take().expect("it is piped")).lines() {
        let message: Message = serde_json::from_str(&line?).unwrap_or_default();
        let crate_folder = message.manifest_path.parent().and_then(|it| it.canonicalize().ok());
        let own_folder =
            crate_folder.and_then(|it| Some(folder.join(it.strip_prefix(&root).ok()?)));
        if let Some(Diagnostic { level, rendered }) = &message.message {
            _ = io::stderr().write_all(rendered.as_deref().unwrap_or_default().as_bytes());
            if level == "error" && own_folder.is_none() {
                failed_dependency.get_or_insert(message.target.name);
            }
        } else if let Some(crate_folder) = own_folder {
            artifacts.extend(artifact(message, crate_folder));
        }
    }
    match (cargo.wait()?.success(), failed_dependency) {
        (false, Some(name)) => bail!(
            "the dependency `{name}` does not build for {TARGET}. A policy has no WASI, so no \
             files, network, clock or randomness: turn off the features that need them, or remove \
             the dependency (`cargo tree -i {name}` shows what wants it)"
        ),
        (false, None) => bail!("cargo could not build {}", folder.display()),
        (true, _) => {}
    }
    ensure!(
        !artifacts.is_empty(),
        "cargo built no WebAssembly; add `crate-type = [\"cdylib\"]` under [lib] in Cargo.toml"
    );
    artifacts.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(artifacts)
}

fn artifact(message: Message, crate_folder: PathBuf) -> Option<Artifact> {
    let is_wasm = |file: &PathBuf| file.extension().is_some_and(|it| it == "wasm");
    let core_module = message.filenames.into_iter().find(is_wasm)?;
    Some(Artifact {
        name: message.target.name.replace('_', "-"),
        crate_folder,
        target_folder: core_module.ancestors().find(|it| it.ends_with(TARGET))?.parent()?.into(),
        core_module,
    })
}

/// Cargo would first build every macro, and then fail with "can't find crate for `core`".
fn require_target(folder: &Path) -> Result<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .current_dir(folder)
        .output()
        .context("cannot run rustc; building a policy needs Rust (https://rustup.rs)")?;
    ensure!(
        !output.status.success()
            || Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir(),
        "this Rust has no {TARGET} target. Run `rustup target add {TARGET}`, or put on PATH a \
         compiler that has it, such as conda-forge's `rust` with `rust-std-{TARGET}`"
    );
    Ok(())
}
