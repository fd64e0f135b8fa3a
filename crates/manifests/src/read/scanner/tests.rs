use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::comparison::compare_parsers;

const INDENTS: &[&str] = &["", "", "", " ", "  ", "  ", "  ", "    ", "      ", "  \t"];
const OPENERS: &[&str] = &[
    "", "", "a: ", "b: ", "c: ", "d:", "- ", "- ", "-", "- a: ", "- - ", "\"k\": ", "'k' : ",
    "1: ", "y:\t", "<<: ", "é: ", "a: &x ", "- &y ", "*x : ",
];
const VALUES: &[&str] = &[
    "",
    "",
    "",
    "",
    "text",
    "two words",
    "0644",
    "1e3",
    "~",
    "no",
    "a#b",
    "a:b",
    "-a",
    "?a",
    "ü",
    "\"a\\n\\u00e9\"",
    "\"open",
    "shut\"",
    "\"a \\",
    "'it''s'",
    "'open ",
    "shut'",
    "''",
    "|",
    "|-",
    "|+",
    ">",
    ">-",
    ">+",
    "|2",
    ">1-",
    "[]",
    "{}",
    "[a, 'b', 1]",
    "{a: 1, b, c: }",
    "[a,",
    "b]",
    "{a:",
    "1}",
    "[{\"a\":1}, [b]]",
    "[&x a, *x]",
    "*x",
    "*y",
    "!!str 1",
    "? a",
];
const ENDINGS: &[&str] = &["\n", "\n", "\n", "\n", "\n\n", " \n", "\t\n", " # note\n", "\r\n"];

#[test]
fn the_scanner_agrees_with_granit_on_random_lines() {
    let line = [INDENTS, OPENERS, VALUES, ENDINGS].map(select).prop_map(|parts| parts.concat());
    let config = Config {
        cases: 40_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let agreed = std::cell::Cell::new(0);
    let compare = |lines: Vec<String>| {
        agreed.set(agreed.get() + compare_parsers(&lines.concat()).0);
        Ok(())
    };
    TestRunner::new(config).run(&prop::collection::vec(line, 1..6), compare).unwrap();
    assert!(agreed.get() > 4000, "only {} documents were compared", agreed.get());
}

#[test]
fn the_scanner_agrees_with_granit_on_what_the_fuzzer_found() {
    for text in [">\n#a", "&a"] {
        assert_eq!(compare_parsers(text), (1, 0), "{text:?}");
    }
}

mod needs_shared {
    use std::path::{Path, PathBuf};

    use super::compare_parsers;

    #[test]
    #[ignore = "needs ../shared; run scripts/test"]
    fn the_scanner_agrees_with_granit_on_the_corpus() {
        let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus");
        let (mut paths, mut agreed): (Vec<PathBuf>, _) = (vec![corpus], 0);
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
                let counts = compare_parsers(&std::fs::read_to_string(&path).unwrap());
                assert_eq!(counts.1, 0, "the scanner declines a document of {}", path.display());
                agreed += counts.0;
            }
        }
        assert!(agreed > 500, "only {agreed} documents were compared");
    }
}
