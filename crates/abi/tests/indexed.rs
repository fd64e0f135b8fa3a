//! The indexed form holds any JSON, and survives any bytes.

#![cfg(feature = "serde")]

use plimsoll_abi::indexed::{Json, encode};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::Value;

fn any_json() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(?s).{0,12}".prop_map(Value::from),
    ];
    // Keys are compared eight bytes at a time, so some share a long start.
    let key = "(app.kubernetes.io/)?[a-b0-1/~é\\x00]{0,4}";
    scalar.prop_recursive(5, 80, 8, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..8).prop_map(Value::from),
            prop::collection::vec((key, inner), 0..8).prop_map(Value::from_iter),
        ]
    })
}

/// Every value inside `root`, and `root`.
fn descendants(root: Json<'_>) -> Vec<Json<'_>> {
    let (mut all, mut unvisited) = (Vec::new(), vec![root]);
    while let Some(json) = unvisited.pop() {
        all.push(json);
        unvisited.extend(json.array().iter().chain(json.map().iter().map(|(_, value)| value)));
    }
    all
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_json_round_trips_and_every_pointer_finds_its_value(value in any_json()) {
        let bytes = encode(&value);
        let root = Json::new(&bytes);
        for json in descendants(root) {
            let pointer = root.pointer_to(json);
            prop_assert!(std::ptr::eq(root.at(&pointer).bytes(), json.bytes()), "{}", pointer);
            prop_assert_eq!(Some(&serde_json::to_value(json).unwrap()), value.pointer(&pointer));
        }
    }

    #[test]
    fn damaged_bytes_still_read_as_some_json(
        value in any_json(),
        damage in prop::collection::vec((any::<Index>(), prop_oneof![0..9_u8, any::<u8>()]), 0..4),
        cut in prop::option::of(any::<Index>()),
    ) {
        let mut bytes = encode(&value);
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(usize::MAX, |index| index.index(bytes.len())));
        let root = Json::new(&bytes);
        for json in descendants(root) {
            root.at(&root.pointer_to(json));
        }
        let text = serde_json::to_string(&root).unwrap();
        prop_assert!(serde_json::from_str::<Value>(&text).is_ok(), "{}", text);
    }
}
