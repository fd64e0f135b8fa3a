use serde_json::{Value, json};

use super::assert_no_rule_traps;
use crate::support::{Repo, shared};

#[test]
#[ignore = "needs ../shared"]
fn no_rule_traps_on_the_objects_of_the_corpus() {
    let mut objects = Repo::new().objects(&[shared("corpus").to_str().unwrap()]);
    assert!(objects.len() > 500);
    objects.iter_mut().for_each(shorten);
    assert_no_rule_traps(&objects);
}

/// The schemas of CRDs, which no rule reads, and dashboards are nearly all of the corpus's bytes.
fn shorten(value: &mut Value) {
    if let Some(schema) = value.get_mut("openAPIV3Schema") {
        *schema = json!({"type": "object"});
    }
    match value {
        Value::String(text) => text.truncate(text.floor_char_boundary(200)),
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(fields) => fields.values_mut().for_each(shorten),
        _ => {}
    }
}
