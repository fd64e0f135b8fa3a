//! Files as editors and shells really save them.

use plimsoll_manifests::{Found, Limits, Reading};

use crate::support::{JSON, THING, line_and_column, names, pointers, read, said, values};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn places(reading: &Reading) -> Vec<(u32, u32)> {
    let of_object =
        |object| pointers(object).into_iter().map(move |at| line_and_column(object, &at));
    reading.objects.iter().flat_map(of_object).collect()
}

#[test]
fn encoding_and_line_endings_change_no_value_and_no_place() {
    let yaml = format!("# é\n{THING}v: |\n  é\n\n  b\nw: {{é: 'a\n  b', c: d}}\n---\n{THING}");
    for text in [yaml, format!("{JSON}\n{}\n", JSON.replace(',', ",\n"))] {
        let (clean, marked) = (read(text.as_str()), format!("\u{FEFF}{text}"));
        assert_eq!(clean.objects.len(), 2);
        for bytes in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.trim_end().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked.replace('\n', "\r\n"), u16::to_be_bytes),
            marked.into_bytes(),
        ] {
            let reading = read(bytes);
            assert_eq!((values(&reading), places(&reading)), (values(&clean), places(&clean)));
        }
    }
}

#[test]
fn invalid_text_costs_only_its_own_document() {
    let reading = read([THING.as_bytes(), b"v: caf\xE9\n---\n", JSON.as_bytes()].concat());
    assert_eq!(
        said(&reading.errors),
        ["4: the text is not valid UTF-8 or UTF-16; save the file as UTF-8"]
    );
    assert_eq!(names(&reading), ["j"]);
}

#[test]
fn utf16_without_a_mark_is_an_error_even_in_a_walk() {
    let bytes = utf16(THING, u16::to_le_bytes);
    let reading = plimsoll_manifests::read("in.yaml", bytes, Found::Walked, &Limits::default());
    assert!(said(&reading.errors)[0].contains("UTF-16 with a byte-order mark"));
}

#[test]
fn files_joined_with_their_marks_are_read() {
    let reading = read(format!("\u{FEFF}{THING}---\n\u{FEFF}# note\n{THING}"));
    assert_eq!((names(&reading), said(&reading.errors)), (vec!["a", "a"], vec![]));
}
