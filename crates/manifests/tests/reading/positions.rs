//! Every pointer leads to the right line and column.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{THING, line_and_column, object, value_at};

#[test]
fn an_absent_field_is_at_its_nearest_ancestor() {
    let thing = object(&format!("# note\n{THING}v:\n  - a: 1\n"));
    assert_eq!(line_and_column(&thing, "/v/0/b/c"), (6, 5));
    assert_eq!(line_and_column(&thing, "/v/7"), (5, 1));
    assert_eq!(line_and_column(&thing, "/w"), (2, 1));
}

#[test]
fn a_field_is_where_the_winning_text_is() {
    let text = "base: &base\n  a: 1\nalias: *base\nmerged:\n  <<: *base\n  b: 1\n  b: 2\n0x10: c\n";
    let thing = object(&format!("{THING}{text}"));
    for (pointer, line) in
        [("/alias", 6), ("/alias/a", 5), ("/merged/a", 5), ("/merged/b", 10), ("/16", 11)]
    {
        assert_eq!(line_and_column(&thing, pointer).0, line, "{pointer}");
    }
}

/// Writes a value, and counts for itself where each field lands.
#[derive(Default)]
struct Page {
    text: String,
    places: Vec<(String, (u32, u32))>,
}

impl Page {
    fn mark(&mut self, pointer: &str) {
        let line = self.text.matches('\n').count() + 1;
        let column = self.text.rsplit('\n').next().unwrap().chars().count() + 1;
        self.places.push((pointer.to_owned(), (line as u32, column as u32)));
    }

    fn flow(&mut self, value: &Value, pointer: &str, gap: &str) {
        let (open, close) = match value {
            Value::Object(_) => ('{', '}'),
            Value::Array(_) => ('[', ']'),
            scalar => return self.text += &scalar.to_string(),
        };
        self.text.push(open);
        for (index, (key, pointer, member)) in members(value, pointer).into_iter().enumerate() {
            self.text += &format!("{}{gap}", if index > 0 { "," } else { "" });
            self.mark(&pointer);
            self.text.extend(key.map(|key| format!("{}:", json!(key))));
            self.flow(member, &pointer, gap);
        }
        self.text.push(close);
    }

    fn block(&mut self, value: &Value, pointer: &str, indent: usize, gap: &str) {
        for (index, (key, pointer, member)) in members(value, pointer).into_iter().enumerate() {
            if index > 0 {
                self.text += &format!("{gap}{:indent$}", "");
            }
            self.text += if key.is_none() { "- " } else { "" };
            self.mark(&pointer);
            self.text.extend(key.map(|key| format!("{key}: ")));
            if let Some(lines) = member.as_str().filter(|text| text.contains('\n')) {
                self.text += "|-";
                self.text.extend(lines.lines().map(|line| format!("\n{:indent$}  {line}", "")));
                self.text += "\n";
            } else if index % 3 == 2 || members(member, "").is_empty() {
                self.flow(member, &pointer, " ");
            } else {
                let inner =
                    indent + if key.is_some() && member.is_array() { index % 2 * 2 } else { 2 };
                self.text.extend(key.map(|_| format!("{gap}{:inner$}", "")));
                self.block(member, &pointer, inner, gap);
            }
        }
    }
}

fn members<'a>(value: &'a Value, pointer: &str) -> Vec<(Option<&'a str>, String, &'a Value)> {
    let child = |token: &str| format!("{pointer}/{}", token.replace('~', "~0").replace('/', "~1"));
    let entries = value.as_object().into_iter().flatten();
    let items = value.as_array().into_iter().flatten().enumerate();
    (entries.map(|(key, member)| (Some(key.as_str()), child(key), member)))
        .chain(items.map(|(index, member)| (None, child(&index.to_string()), member)))
        .collect()
}

fn any_value() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        "[a-cé😀:#\"' ]{0,90}".prop_map(Value::from),
        "a[a-cé]{0,3}(\n[a-c#-]{1,3}){1,2}".prop_map(Value::from),
    ];
    scalar.prop_recursive(5, 60, 5, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec(("k[a-cé😀/~]{0,3}", inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_pointer_leads_to_its_field(spec in any_value()) {
        let value = json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
        // The tag takes a document past the scanner, to granit-parser.
        for (start, is_block, gap) in [
            ("", false, ""),
            ("\n", false, "\r\n\t"),
            ("---\n", false, " # é\n"),
            ("", true, "\n"),
            ("# é\n---\n", true, "\r\n# note\n"),
            ("!!map\n", true, "\n\n"),
        ] {
            let mut page = Page { text: start.into(), ..Page::default() };
            page.mark("");
            if is_block { page.block(&value, "", 0, gap) } else { page.flow(&value, "", gap) }
            let pod = object(&page.text);
            prop_assert_eq!(&value_at(&pod, ""), &value, "{}", page.text);
            for (pointer, place) in page.places {
                prop_assert_eq!(line_and_column(&pod, &pointer), place, "{} in {}", pointer, page.text);
            }
        }
    }
}
