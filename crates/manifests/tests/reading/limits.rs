//! Input past a limit is refused by name. Below the limits, anything quadratic would take these
//! tests from seconds to hours.

use plimsoll_manifests::{Found, Limits, Reading};

use crate::support::{JSON, THING, excerpt, line_and_column, names, object, read, said, values};

fn read_within(text: &str, limits: &Limits) -> Reading {
    plimsoll_manifests::read("in.yaml", text.into(), Found::Named, limits)
}

fn assert_refused(reading: &Reading, key: &str) {
    let errors = said(&reading.errors);
    let remedy = format!("raise `{key}` under [limits]");
    assert!(errors.len() == 1 && errors[0].contains(&remedy), "{errors:?}");
}

#[test]
fn file_size() {
    let size = THING.len() as u64;
    assert_eq!(names(&read_within(THING, &Limits { file_size: size, ..Limits::default() })), ["a"]);
    assert_refused(
        &read_within(THING, &Limits { file_size: size - 1, ..Limits::default() }),
        "file-size",
    );
}

#[test]
fn objects() {
    let limits = Limits { objects: 3, ..Limits::default() };
    let forms = |count| {
        let list = |count| format!("kind: List\nitems: [{}]\n", vec![JSON; count].join(","));
        [
            vec![THING; count].join("---\n"),
            JSON.repeat(count),
            format!("[{}]", vec![JSON; count].join(",")),
            list(count),
            format!("{}---\n{}", list(2), list(count - 2)),
        ]
    };
    forms(3).iter().for_each(|text| assert_eq!(read_within(text, &limits).objects.len(), 3));
    forms(4).iter().for_each(|text| assert_refused(&read_within(text, &limits), "objects"));
}

/// An object nested `depth` deep, for each parser and each style.
fn nested(depth: usize) -> [String; 6] {
    let inner = depth - 1;
    let brackets = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let half = inner / 2;
    [
        format!("{THING}v: {}", brackets(inner)),
        format!("{THING}v: !!seq {}", brackets(inner)),
        format!("{THING}v:\n{}a", "- ".repeat(inner)),
        format!("{THING}w: &x {}\nv:\n{}*x", brackets(half), "- ".repeat(inner - half)),
        JSON.replace("}}", &format!("}},\"v\":{}}}", brackets(inner))),
        format!(
            "apiVersion: v1\nkind: Secret\ndata: {}1{}",
            "{a: ".repeat(inner),
            "}".repeat(inner)
        ),
    ]
}

#[test]
fn nesting() {
    let limit = Limits::default().nesting;
    for depth in [limit + 1, 100_000] {
        nested(depth).into_iter().for_each(|text| assert_refused(&read(text), "nesting"));
    }
    nested(limit).into_iter().for_each(|text| assert_eq!(values(&read(text)).len(), 1));
}

#[test]
fn the_deepest_nesting_that_can_be_allowed_fits_a_small_stack() {
    let check = || {
        let limits = Limits { nesting: usize::MAX, ..Limits::default() };
        for text in nested(512) {
            let reading = read_within(&text, &limits);
            assert!(serde_json::to_string(&reading.objects[0].json()).is_ok());
        }
        for text in nested(513) {
            assert!(
                said(&read_within(&text, &limits).errors)[0].contains("cannot be raised further")
            );
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}

/// Each level holds ten of the level before.
fn laughs(levels: usize) -> String {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(10));
    format!("{THING}a0: &a0 ha\n{}", (1..=levels).map(level).collect::<String>())
}

#[test]
fn alias_expansion() {
    let reading = read(format!("{}---\n{JSON}", laughs(30)));
    assert_refused(&reading, "alias-expansion");
    assert_eq!((reading.errors[0].line, names(&reading)), (Some(11), vec!["j"]));

    let long_text = format!("{THING}a: &a {}\nb: [{}]", "a".repeat(1 << 20), "*a,".repeat(100));
    assert_refused(&read(long_text), "alias-expansion");
}

#[test]
fn alias_expansion_counts_the_whole_file_and_merges_too() {
    let limits = Limits { alias_expansion: 100_000, ..Limits::default() };
    assert_eq!(names(&read_within(&laughs(3), &limits)), ["a"]);
    assert_refused(&read_within(&vec![laughs(3); 1000].join("---\n"), &limits), "alias-expansion");

    let keys: String = (0..100).map(|n| format!("k{n},")).collect();
    let merges = format!("{THING}v: {}{{{keys}}}{}", "{<<: ".repeat(100), "}".repeat(100));
    assert_refused(&read_within(&merges, &limits), "alias-expansion");
}

#[test]
fn every_key_of_a_huge_line_is_located_and_shown() {
    let entries: String = (0..200_000).map(|n| format!("é{n:06}: v, ")).collect();
    let secret = object(&format!("apiVersion: v1\nkind: Secret\ndata: {{{entries}}}"));
    for n in (0..200_000).step_by(4) {
        let pointer = format!("/data/é{n:06}");
        assert_eq!(line_and_column(&secret, &pointer), (3, 8 + 12 * n));
        let shown = excerpt(&secret, &pointer, 2);
        assert_eq!(shown.text[shown.highlight], format!("é{n:06}: <redacted>"));
    }
}

#[test]
fn every_repeated_key_gets_its_notice() {
    let reading = read(format!("{THING}{}", "v: 1\n".repeat(100_000)));
    assert_eq!(reading.notices.len(), 99_999);
}

#[test]
fn a_file_read_in_parallel_keeps_its_order() {
    let document = |n| match n % 100 {
        7 => "a: b: c\n\n\n---\n".to_owned(),
        _ => format!("apiVersion: v1\nkind: Pod\nmetadata: {{name: p{n}}}\n---\n"),
    };
    let reading = read((0..20_000).map(document).collect::<String>());
    let (broken, good): (Vec<u32>, Vec<u32>) = (0..20_000).partition(|n| n % 100 == 7);
    assert!(
        reading.errors.iter().map(|error| error.line).eq(broken.iter().map(|n| Some(4 * n + 1)))
    );
    assert_eq!(names(&reading), good.iter().map(|n| format!("p{n}")).collect::<Vec<_>>());
}
