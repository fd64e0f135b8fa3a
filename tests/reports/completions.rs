use crate::support::{Ran, Repo, assert_has};

#[test]
fn every_shell_gets_the_commands_and_flags() {
    let repo = Repo::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = repo.run(&["completions", shell]).exits(0).stdout;
        assert_has(&script, &["normalize", "upgrade-from"]);
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_a_format() {
    let repo = Repo::new();
    let script = repo.run(&["completions", "bash"]).stdout
        + "COMP_WORDS=(plimsoll check --format git) COMP_CWORD=3\n\
           _plimsoll plimsoll git --format; echo \"${COMPREPLY[@]}\"";
    let file = repo.write("complete.bash", script).path("complete.bash");
    assert_eq!(Ran::of(std::process::Command::new("bash").arg(file)).stdout, "github gitlab\n");
}
