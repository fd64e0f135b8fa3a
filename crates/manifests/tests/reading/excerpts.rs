use plimsoll_manifests::merge_ranges;
use plimsoll_manifests::redact::Excerpt;

use crate::support::{THING, excerpt, object};

fn underlined(excerpt: &Excerpt) -> &str {
    &excerpt.text[excerpt.highlight.clone()]
}

#[test]
fn the_underline_stays_on_the_line_and_off_its_comment() {
    let text = "a: 1 # note\nb: # note\n  - c: &x 2 # note\n    d: |\n      e\nf: [*x, 3]\ng:\n";
    let thing = object(&format!("{THING}{text}"));
    for (pointer, expected) in [
        ("/a", "a: 1"),
        ("/b", "b"),
        ("/b/0", "c: &x 2"),
        ("/b/0/d", "d: |"),
        ("/f/0", "*x"),
        ("/f/1", "3"),
        ("/g", "g"),
        ("", "apiVersion: example.com/v1"),
    ] {
        assert_eq!(underlined(&excerpt(&thing, pointer, 2)), expected, "{pointer}");
    }
}

#[test]
fn context_stops_at_the_start_of_the_document() {
    let shown = excerpt(&object(&format!("# note\r\n---\r\n{THING}")), "/kind", 9);
    assert_eq!(
        (shown.first_line, &*shown.text),
        (2, "---\napiVersion: example.com/v1\nkind: Thing")
    );
}

#[test]
fn a_long_line_is_cut_around_the_place() {
    let filler = "é".repeat(5000);
    let shown =
        excerpt(&object(&format!("{THING}v: {{a: {filler}, b: 1, c: {filler}}}")), "/v/b", 0);
    assert_eq!(underlined(&shown), "b: 1");
    assert!(shown.text.starts_with("…é") && shown.text.ends_with("é…") && shown.text.len() < 250);
}

#[test]
fn sensitive_values_are_masked_where_they_are_written() {
    let thing = object(&format!("{THING}a: &x hunter2\nb: {{c: 1, d: 2}}\ne: *x\n"));
    let place = |pointer| thing.locate(pointer).unwrap();
    let mut sensitive = ["/e", "/b/c", "/b"].map(|pointer| place(pointer).value).to_vec();
    merge_ranges(&mut sensitive);
    let shown = thing.source().unwrap().excerpt(&place("/b/d"), 1, &sensitive);
    assert_eq!(shown.text, "a: &x <redacted>\nb: <redacted>");
    assert_eq!(underlined(&shown), "<redacted>");
}
