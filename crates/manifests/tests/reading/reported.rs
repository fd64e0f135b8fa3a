//! Inputs of kinds that broke other checkers.

use plimsoll_manifests::Reading;
use serde_json::{Value, json};

use crate::support::{data, line_and_column, names, pointers, read_file, said, value_at};

const PRIVILEGED: &str = "/spec/containers/0/securityContext/privileged";

fn reported(name: &str) -> Reading {
    read_file(&data(&format!("reported/{name}.yaml")))
}

fn clean(name: &str) -> Reading {
    let reading = reported(name);
    assert_eq!((said(&reading.errors), said(&reading.notices)), (vec![], vec![]));
    reading
}

/// The values of every field with this key.
fn fields(reading: &Reading, key: &str) -> Vec<Value> {
    let of_object = |object| {
        let pointers = pointers(object).into_iter().filter(|pointer| pointer.ends_with(key));
        pointers.map(move |pointer| value_at(object, &pointer))
    };
    reading.objects.iter().flat_map(of_object).collect()
}

#[test]
fn a_comment_after_a_separator_still_separates() {
    let reading = clean("01-multi-document");
    assert_eq!(names(&reading), ["tide-table", "lookout", "winch"]);
    assert_eq!(value_at(&reading.objects[2], PRIVILEGED), true);
    assert_eq!(line_and_column(&reading.objects[2], PRIVILEGED), (25, 9));
}

#[test]
fn comments_and_directives_are_no_documents() {
    assert_eq!(names(&clean("03-comments-only")), ["ferry-settings"]);
    assert_eq!(names(&clean("04-yaml-directive")), ["buoy-map"]);
}

#[test]
fn a_byte_order_mark_hides_nothing() {
    assert_eq!(fields(&clean("06-utf8-bom"), PRIVILEGED), [true]);
}

#[test]
fn the_last_of_a_repeated_key_wins_with_a_notice() {
    let reading = reported("08-duplicate-key");
    assert_eq!(fields(&reading, "/securityContext"), [json!({"runAsNonRoot": true})]);
    assert_eq!(
        said(&reading.notices),
        ["12: the key `securityContext` is repeated: line 12 overrides line 10, as for kubectl"]
    );
}

#[test]
fn a_list_gives_its_items_and_must_have_some() {
    let reading = reported("09-kind-list");
    let places: Vec<_> = reading.objects.iter().map(|item| line_and_column(item, "")).collect();
    assert_eq!(places, [(4, 5), (11, 5)]);
    assert_eq!(said(&reading.errors), ["23: the List has no `items`"]);
}

#[test]
fn null_fields_stay_null() {
    assert!(fields(&clean("10-null-fields"), "/annotations").contains(&Value::Null));
}

#[test]
fn a_date_is_a_string_and_a_fraction_a_number() {
    let reading = clean("11-date-and-float-scalars");
    assert_eq!(reading.objects.len(), 2);
    assert!(fields(&reading, "/cpu").contains(&json!(0.25)));
    let is_date = |value: &Value| value.as_str().is_some_and(|text| text.starts_with("20"));
    assert!(fields(&reading, "").iter().any(is_date));
}

#[test]
fn both_spellings_of_octal_are_read() {
    assert_eq!(fields(&clean("12-octal-mode"), "/defaultMode"), [288; 3]);
}

#[test]
fn a_bad_quantity_drops_no_object() {
    let reading = clean("13-bad-value-drops-object");
    assert_eq!(reading.objects.len(), 2);
    assert!(fields(&reading, "/memory").contains(&json!("768MB")));
}

#[test]
fn an_unrendered_template_is_called_one() {
    let errors = said(&reported("14-unrendered-template").errors);
    assert_eq!(errors.len(), 1);
    assert!(errors[0].starts_with("4: the file looks like an unrendered template"), "{errors:?}");
}
