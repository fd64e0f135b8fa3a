//! Follows a page of the manual as its reader would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Ran, Repo, assert_has};

/// Writes each block marked `file=PATH`, and runs each `$` line of a `console` block. The lines
/// after a command must be in its output, but for what `…` leaves out. A command that has none must succeed.
pub fn follow(page: &str, folder: &Path, shell: impl Fn() -> Command) -> usize {
    let (mut folder, mut commands): (PathBuf, _) = (folder.into(), 0);
    for block in page.split("```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        if let Some((_, file)) = info.split_once("file=") {
            fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
            fs::write(folder.join(file), body).unwrap();
        }
        for step in format!("\n{body}").split("\n$ ").skip(1).filter(|_| info == "console") {
            let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
            commands += 1;
            if let Some(name) = command.strip_prefix("cd ") {
                folder.push(name);
                continue;
            }
            let ran = Ran::of(shell().args(["-c", command]).current_dir(&folder));
            assert!(
                ran.status == 0 || (ran.status == 1 && !expected.is_empty()),
                "{command}: {ran:?}"
            );
            assert_has(&(ran.stdout + &ran.stderr), &Vec::from_iter(expected.split(['\n', '…'])));
        }
    }
    commands
}

impl Repo {
    /// A shell that has this repository's surroundings, and plimsoll on its PATH.
    pub fn shell(&self) -> Command {
        let mut shell = Command::new("sh");
        self.surround(&mut shell).env("PATH", path_with_plimsoll());
        shell
    }
}

/// A PATH on which `plimsoll` is the binary under test.
pub fn path_with_plimsoll() -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_plimsoll")).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}
