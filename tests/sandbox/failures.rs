use serde_json::json;

use super::{ONLY_THESE, repo_with};
use crate::support::{Module, assert_has, config_map};

/// The one error of a run in which `bad` fails and a good module still reports.
#[track_caller]
fn failure(bad: Vec<u8>, limits: &str) -> String {
    let repo = repo_with(&[Module::new("good")]);
    repo.write("modules/bad.wasm", bad).write("plimsoll.toml", format!("[limits]\n{limits}"));
    let check = repo.check(&ONLY_THESE);
    assert_eq!(check.findings("good"), ["app.yaml:4"]);
    assert_eq!(check.report["findings"].as_array().unwrap().len(), 1);
    assert_has(check.report["errors"][0]["policy"].as_str().unwrap(), &["bad"]);
    assert_has(&check.error(), &["modules/bad.wasm"]);
    check.error()
}

fn running(check: &'static str) -> Vec<u8> {
    Module::running("bad", check).bytes()
}

const ENDLESS: &str = "(loop $again (br $again))";

#[test]
fn an_endless_loop_runs_out_of_fuel_at_the_default_limit() {
    assert_has(&failure(running(ENDLESS), ""), &["`bad`", "out of fuel", "module-fuel"]);
}

#[test]
fn the_clock_stops_what_fuel_does_not() {
    let limits = "module-fuel = 9000000000000000000\nmodule-timeout = '1s'";
    assert_has(&failure(running(ENDLESS), limits), &["timed out after 1s", "module-timeout"]);
}

#[test]
fn memory_ends_at_its_limit_which_can_be_raised() {
    let endless = running("(loop $again (drop (memory.grow (i32.const 100))) (br $again))");
    assert_has(&failure(endless, ""), &["out of memory", "512.0 MiB", "module-memory"]);

    let repo = repo_with(&[Module::running("big", "(drop (memory.grow (i32.const 10000)))")]);
    assert_has(&repo.check(&ONLY_THESE).error(), &["out of memory"]);
    repo.write("plimsoll.toml", "[limits]\nmodule-memory = '1GiB'");
    assert_eq!(repo.check(&ONLY_THESE).passing().findings("big").len(), 1);
}

#[test]
fn the_stack_ends_at_any_limit_before_the_hosts_does() {
    for limits in ["", "module-stack = '64MiB'"] {
        assert_has(&failure(running("(call $recurse)"), limits), &["stack", "module-stack"]);
    }
}

#[test]
fn a_trap_is_explained_by_the_last_line_of_a_flooded_log() {
    let check = "(local $n i32)
        (loop $again
          (call $log (i32.const 1024) (i32.const 100))
          (br_if $again (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.const 50000))))
        (call $log (i32.const 8194) (i32.const 8))
        unreachable";
    let repo = repo_with(&[Module::running("bad", check)]);
    let check = repo.check(&ONLY_THESE);
    assert_has(&check.error(), &["the module `bad` failed: it stopped: findings"]);
    assert_has(&check.stderr, &["lines left out"]);
    assert!(check.stderr.len() < 100_000);
}

#[test]
fn a_flood_of_findings_is_refused_unread() {
    let check = "(return (call $string (i32.shl (memory.grow (i32.const 1100)) (i32.const 16)) (i32.const 70000000)))";
    assert_has(&failure(running(check), ""), &["over the limit on output", "module-output"]);
}

#[test]
fn findings_name_only_what_the_module_was_given() {
    for (key, value, cause) in [
        ("object", json!(7), "named object 7"),
        ("related", json!([{"object": 7, "message": "there"}]), "named object 7"),
        ("rule", json!("good"), "the rule `good`"),
        ("pointer", json!("spec.replicas"), "not a JSON pointer"),
        ("message", json!(1), "answer is not valid"),
    ] {
        assert_has(&failure(Module::new("bad").with_finding(key, value).bytes(), ""), &[cause]);
    }
    let outside = running("(return (call $string (i32.const 2000000000) (i32.const 10)))");
    assert_has(&failure(outside, ""), &["out of bounds"]);
}

#[test]
fn what_does_not_fit_the_interface_is_named() {
    let wasi = r#"(import "wasi:random/random@0.2.0" (instance (export "get-random-u64" (func (result u64)))))"#;
    let whole = Module::new("bad").bytes();
    for (bytes, cause) in [
        (
            Module { imports: wasi, ..Module::new("bad") }.bytes(),
            "`wasi:random/random@0.2.0` from WASI",
        ),
        (
            Module { version: "2.0.0", ..Module::new("bad") }.bytes(),
            "checker@2.0.0`, and this plimsoll knows",
        ),
        (wat::parse_str("(module)").unwrap(), "core WebAssembly module"),
        (wat::parse_str("(component)").unwrap(), "does not export"),
        (b"package main".to_vec(), "not WebAssembly"),
        (Vec::new(), "not WebAssembly"),
        (whole[..whole.len() / 2].to_vec(), "not a valid WebAssembly component"),
        (Module::new("bad").with_rule("id", json!("Bad Id")).bytes(), "`Bad Id` is not valid"),
        (Module::new("bad").with_rule("kinds", json!([])).bytes(), "reads no kind"),
    ] {
        assert_has(&failure(bytes, ""), &[cause]);
    }
    assert_has(&failure([whole, vec![0; 9000]].concat(), "module-size = '8KiB'"), &["module-size"]);
}

#[test]
fn a_source_without_a_module_is_an_error() {
    let repo = repo_with(&[]);
    repo.write("empty/README.md", "");
    assert_has(&repo.check(&["-p", "empty"]).error(), &["no .wasm file"]);
    assert_has(&repo.check(&["-p", "absent.wasm"]).error(), &["absent.wasm", "cannot read"]);
    assert_has(&repo.check(&["--no-builtin"]).error(), &["leaves no rule"]);
}

#[test]
fn a_failure_names_its_rule_and_its_object_whatever_built_the_module() {
    // It loops if its input holds both `!`, in one object, and `~`, in one rule's settings.
    let check = "(local $seen i32) (local $byte i32)
        (loop $next
          (local.set $length (i32.sub (local.get $length) (i32.const 1)))
          (local.set $byte (i32.load8_u (i32.add (local.get $input) (local.get $length))))
          (local.set $seen (i32.or (local.get $seen) (i32.or (i32.eq (local.get $byte) (i32.const 33))
            (i32.shl (i32.eq (local.get $byte) (i32.const 126)) (i32.const 1)))))
          (br_if $next (local.get $length)))
        (loop $again (br_if $again (i32.eq (local.get $seen) (i32.const 3))))";
    let mut module = Module { answer: json!({"findings": []}), ..Module::running("calm", check) }
        .with_rule("scope", json!("object"))
        .with_rule("settings", json!({}));
    let mut second = module.description["rules"][0].clone();
    second["id"] = "wild".into();
    module.description["rules"].as_array_mut().unwrap().push(second);

    let repo = repo_with(&[module]);
    let map = |at: u32| {
        config_map(&format!("m{at}")) + if at == 6 { "data: {a: b!}\n---\n" } else { "---\n" }
    };
    repo.write("maps.yaml", (0..9).map(map).collect::<String>());
    repo.write("plimsoll.toml", "limits.module-fuel = 1000000\nrules.wild.settings.a = '~'");
    let error = repo.check(&ONLY_THESE).error();
    assert_has(&error, &["out of fuel", "(in the rule `wild`, on ConfigMap m6 in maps.yaml)"]);
}
