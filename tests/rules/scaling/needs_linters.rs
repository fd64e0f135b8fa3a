use std::process::Command;

use crate::support::{Ran, Repo, project};

#[test]
#[ignore = "needs python3"]
fn ten_times_the_fleet_is_about_ten_times_the_work() {
    let mut command = Command::new("python3");
    command.arg("-B").arg(project("bench/scaling.py")).arg(env!("CARGO_BIN_EXE_plimsoll"));
    Ran::of(Repo::new().surround(command.args(["--apps=20", "--by-module"]))).exits(0);
}
