//! Any bytes can be read, every field can be located and shown, and the two YAML parsers agree.
//!
//! `crates/manifests/tests/data` makes a good first corpus.

#![no_main]

use plimsoll_manifests::{Found, Limits, Object, compare_parsers, read, read_documents};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let limits = Limits { alias_expansion: 32 << 10, ..Limits::default() };
    let found = if bytes.len().is_multiple_of(2) { Found::Named } else { Found::Walked };
    let as_secret = [b"apiVersion: v1\nkind: Secret\nmetadata: {}\ndata:", bytes].concat();
    for bytes in [bytes.to_vec(), as_secret] {
        read("in.yaml", bytes, found, &limits).objects.iter().for_each(show_every_field);
    }
    let _ = read_documents("in.yaml", bytes.to_vec(), &limits);
    if let Ok(text) = str::from_utf8(bytes) {
        compare_parsers(text);
    }
});

fn show_every_field(object: &Object) {
    let source = object.source().unwrap();
    let mut unvisited = vec![object.json()];
    while let Some(json) = unvisited.pop() {
        let place = object.locate(&object.json().pointer_to(json)).unwrap();
        assert!(!source.text()[place.span.clone()].contains(['\n', '\r']));
        assert!(source.text().get(place.value.clone()).is_some());
        let excerpt = source.excerpt(&place, 1, &[]);
        assert!(!excerpt.text[excerpt.highlight].contains('\n'));
        unvisited.extend(json.array().iter().chain(json.map().iter().map(|(_, value)| value)));
    }
}
