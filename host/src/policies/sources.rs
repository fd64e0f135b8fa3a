//! Reads the modules that `--policy` and `[[policy]]` name.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use plimsoll_manifests::Problem;

use super::Options;
use crate::config::Config;
use crate::sandbox::Binary;

/// The modules, each once however often it is named, and the sources that could not be read.
pub fn read(options: &Options, config: &Config) -> (Vec<Binary>, Vec<Problem>) {
    let configured = config.policies.iter().map(|policy| config.root().join(&policy.source));
    let (mut binaries, mut errors) = (Vec::<Binary>::new(), Vec::new());
    for source in configured.chain(options.sources.iter().map(PathBuf::from)) {
        let files = files_in(&source).unwrap_or_else(|error| {
            errors.push(unreadable(&source, &error));
            Vec::new()
        });
        for file in files {
            match read_module(&file, config) {
                Ok(binary) if binaries.iter().any(|known| known.bytes == binary.bytes) => {}
                Ok(binary) => binaries.push(binary),
                Err(error) => errors.push(unreadable(&file, &error)),
            }
        }
    }
    (binaries, errors)
}

fn files_in(source: &Path) -> io::Result<Vec<PathBuf>> {
    if !source.is_dir() {
        return Ok(vec![source.into()]);
    }
    let mut files =
        fs::read_dir(source)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "wasm"));
    files.sort();
    if files.is_empty() {
        let is_crate = source.join("Cargo.toml").exists();
        let hint = if is_crate { "; use the file that `plimsoll build` prints" } else { "" };
        return Err(io::Error::other(format!("the folder holds no .wasm file{hint}")));
    }
    Ok(files)
}

/// One byte past the limit is enough for the sandbox to refuse it.
fn read_module(file: &Path, config: &Config) -> io::Result<Binary> {
    let mut bytes = Vec::new();
    File::open(file)?
        .take(config.limits.module_size.0.saturating_add(1))
        .read_to_end(&mut bytes)?;
    Ok(Binary { bytes: bytes.into(), source: Some(file.display().to_string()) })
}

fn unreadable(source: &Path, error: &io::Error) -> Problem {
    let source = source.display().to_string();
    Problem::new(format!("cannot read this policy: {error}")).in_file(&source).in_policy(source)
}
