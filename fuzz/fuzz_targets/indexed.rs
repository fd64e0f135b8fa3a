//! Any bytes can be read as the indexed form, and any JSON survives being written in it.

#![no_main]

use plimsoll_abi::indexed::{Json, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let root = Json::new(bytes);
    let mut unvisited = vec![root];
    // Damaged tables can make members overlap, so there may be more values than bytes.
    for _ in 0..1000 {
        let Some(json) = unvisited.pop() else { break };
        json.value();
        root.at(&root.pointer_to(json));
        unvisited.extend(json.array().iter().chain(json.map().iter().map(|(_, value)| value)));
    }

    if let Ok(value) = serde_json::from_slice::<serde_json::Value>(bytes) {
        let encoded = encode(&value);
        assert_same(Json::new(&encoded), &value);
    }
});

fn assert_same(json: Json<'_>, value: &serde_json::Value) {
    match value {
        serde_json::Value::Array(items) => {
            assert_eq!(json.array().len(), items.len());
            json.array().iter().zip(items).for_each(|(json, item)| assert_same(json, item));
        }
        serde_json::Value::Object(entries) => {
            assert_eq!(json.map().len(), entries.len());
            entries.iter().for_each(|(key, value)| assert_same(json.get(key), value));
        }
        // Integers past the range of `i64` become floats, as for kubectl.
        _ if value.is_u64() && !value.is_i64() => {
            assert_eq!(serde_json::json!(json).as_f64(), value.as_f64());
        }
        _ => assert_eq!(&serde_json::json!(json), value),
    }
}
