//! Real applications, and what a real server lists, from `../shared` beside the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use plimsoll_abi::kinds;
use plimsoll_manifests::{Found, Limits, read};

use crate::support::said;

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path)
}

fn count_objects(path: &Path) -> usize {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|entry| count_objects(&entry.unwrap().path()))
            .sum();
    }
    if !path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
        return 0;
    }
    let reading = read("in.yaml", fs::read(path).unwrap(), Found::Walked, &Limits::default());
    assert_eq!(said(&reading.errors), [""; 0], "{}", path.display());
    reading.objects.len()
}

#[test]
#[ignore = "needs ../shared; run scripts/test"]
fn each_application_gives_its_stated_count_of_objects() {
    let table = fs::read_to_string(shared("corpus/SOURCES.md")).unwrap();
    let mut total = 0;
    for row in table.lines().filter(|line| line.contains("github.com")) {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let count = count_objects(&shared("corpus").join(cells[1]));
        assert_eq!(count.to_string(), cells[7], "{}", cells[1]);
        total += count;
    }
    assert_eq!(total, 580);
}

#[test]
#[ignore = "needs ../shared; run scripts/test"]
fn built_in_kinds_have_the_scopes_that_a_server_lists() {
    let table = fs::read_to_string(shared("kubernetes/scopes.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 65);
    for row in rows {
        assert_eq!(
            kinds::built_in_is_namespaced(row[0], row[1]),
            Some(row[2] == "true"),
            "{row:?}"
        );
    }
}
