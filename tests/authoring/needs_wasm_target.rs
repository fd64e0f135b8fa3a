use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Check, Ran, Repo, assert_has, follow, plimsoll, project};

/// `scripts/test` sets `WASM_PATH` when the host's compiler lacks the target.
fn wasm_path() -> String {
    std::env::var("WASM_PATH").or(std::env::var("PATH")).unwrap()
}

/// A shell that finds the copy of plimsoll in the repository's `bin`, and knows no checkout.
fn shell(repo: &Repo) -> Command {
    let mut shell = Command::new("sh");
    shell.env("PATH", format!("{}:{}", repo.path("bin").display(), wasm_path()));
    shell.env("PLIMSOLL_CACHE_DIR", repo.path("cache")).env_remove("CARGO_TARGET_DIR");
    shell
}

/// One crate serves all of this, since its first build takes a while.
#[test]
#[ignore = "needs a Rust with the wasm32-unknown-unknown target"]
fn an_installed_binary_takes_a_new_user_through_the_tutorial_and_its_mistakes() {
    let repo = Repo::new();
    fs::create_dir(repo.path("bin")).unwrap();
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_plimsoll"))
            .arg(repo.path("bin"))
            .status()
            .unwrap()
            .success()
    );
    let page = fs::read_to_string(project("docs/tutorial.md")).unwrap();
    let starter = fs::read_to_string(project("host/src/authoring/template/lib.rs")).unwrap();
    assert_has(&page, &[&starter]);
    assert_eq!(follow(&page, &repo.path(""), || shell(&repo)), 11);
    let migrating = fs::read_to_string(project("docs/migrating.md")).unwrap();
    assert_has(&page, &[migrating.split("```").find_map(|it| it.strip_prefix("rust\n")).unwrap()]);

    fs::rename(repo.path("team-policy"), repo.path("moved")).unwrap();
    let run =
        |command: &str| Ran::of(shell(&repo).args(["-c", command]).current_dir(repo.path("moved")));
    let build = |source: &str| {
        repo.write("moved/src/lib.rs", source);
        run("plimsoll build -o policy.wasm")
    };
    repo.write("moved/plimsoll.toml", repo.read("moved/plimsoll.toml").replace("^[a-z]+$", "(a"));
    let refusal = "plimsoll.toml:6: in the settings of `team-in-production`: `(a` is not valid";
    assert_has(&run("plimsoll check cases").exits(2).stderr, &[refusal]);
    fs::remove_file(repo.path("moved/plimsoll.toml")).unwrap();

    assert_eq!(build(&starter).exits(0).stdout, "policy.wasm\n");
    assert!(fs::metadata(repo.path("moved/policy.wasm")).unwrap().len() < 100_000);

    for (right, wrong, message) in [
        ("workload: Workload", "workload: String", "expected `Object`, `Workload`, `Container`"),
        ("report: &mut Report", "report: Report", "second parameter is `&mut Report`"),
        (", report: &mut Report", "", "a rule is `fn name(subject: S, report: &mut Report)`"),
        ("Report) {", "Report) -> bool {", "a rule returns nothing"),
        ("\"error\"", "\"fatal\"", "expected \"error\", \"warning\" or \"note\""),
        ("policy!(no_team_label);", "", "it exports no rules"),
    ] {
        assert_has(&build(&starter.replace(right, wrong)).exits(2).stderr, &[message]);
    }

    let with_statement =
        |statement: &str| starter.replace("    if workload", &format!("{statement}\nif workload"));
    let forgotten =
        "/// Forgotten.\n#[rule(severity = \"note\")]\nfn spare(_: Object, _: &mut Report) {}";
    let built = build(&(with_statement("println!(\"here\");") + forgotten)).exits(0);
    assert_has(&built.stderr, &["lib.rs:8: `println!` prints nothing", "`spare` never runs"]);

    let wasi = "#[link(wasm_import_module = \"wasi_snapshot_preview1\")]
        unsafe extern \"C\" { safe fn sched_yield() -> i32; } sched_yield();";
    assert_has(&build(&with_statement(wasi)).exits(2).stderr, &["`sched_yield`", "no WASI"]);

    for (statement, cause) in [
        (
            "assert!(workload.name() != \"till\", \"no tills\");",
            "rule `no-team-label` panicked on Pod till at src/lib.rs:8:1: no tills",
        ),
        ("loop { report.at(workload, \"x\".repeat(10_000)); }", "out of memory"),
        ("for _ in 0..8000 { report.at(workload, \"x\".repeat(10_000)); }", "module-"),
        (
            "fn deep(n: u64) -> u64 { std::hint::black_box([n; 64])[0] + std::hint::black_box(deep(n + 1)) } deep(0);",
            "stack",
        ),
    ] {
        build(&with_statement(statement)).exits(0);
        let check = repo.check(&[
            "--no-builtin",
            "-p",
            "moved/policy.wasm",
            "moved/cases/no-team-label/unlabelled",
        ]);
        assert_has(&check.error(), &["`team-policy`", cause]);
    }

    repo.write("native/Cargo.toml", "[package]\nname = 'native'\nedition = '2024'");
    repo.write("native/src/lib.rs", "pub use std::os::unix::fs::symlink;");
    repo.write(
        "moved/Cargo.toml",
        repo.read("moved/Cargo.toml")
            .replace("[dependencies]", "[dependencies]\nnative.path = '../native'"),
    );
    assert_has(
        &build(&starter).exits(2).stderr,
        &["the dependency `native` does not build", "no WASI"],
    );
}

#[test]
#[ignore = "needs a Rust with the wasm32-unknown-unknown target"]
fn the_example_and_built_in_policies_build_and_pass_their_cases() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("policies");
    for workspace in ["examples/policies", "policies"] {
        let mut command = plimsoll(&project(""));
        command.args(["test", workspace]).env("PATH", wasm_path()).env("CARGO_TARGET_DIR", &target);
        assert!(!Ran::of(&mut command).exits(0).stdout.contains("has no case"));
    }
    let storage = target.join("plimsoll/storage.wasm");
    let cases = project("examples/policies/storage/cases/single-node-claim-shared");
    let check = Check::in_folder(&cases, &["-p", storage.to_str().unwrap(), "two-workloads"]);
    assert_eq!(check.passing().findings("single-node-claim-shared"), ["two-workloads/app.yaml:39"]);
}
