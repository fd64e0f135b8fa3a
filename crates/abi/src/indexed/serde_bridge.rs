//! Converts between the indexed form and serde's world.

use serde::{Serialize, Serializer};

use super::{Json, Value, Writer};

/// Encodes a value. As for kubectl, an integer outside the range of `i64` becomes a float.
pub fn encode(value: &serde_json::Value) -> Vec<u8> {
    let mut writer = Writer::default();
    write(&mut writer, value);
    writer.finish()
}

fn write(writer: &mut Writer, value: &serde_json::Value) {
    match value {
        serde_json::Value::Null => writer.null(),
        serde_json::Value::Bool(flag) => writer.bool(*flag),
        serde_json::Value::Number(number) => match number.as_i64() {
            Some(integer) => writer.int(integer),
            None => writer.float(number.as_f64().unwrap_or_default()),
        },
        serde_json::Value::String(text) => writer.str(text),
        serde_json::Value::Array(items) => writer.array(items.iter(), write),
        serde_json::Value::Object(map) => {
            // Any crate in the build can switch serde_json to insertion order.
            let mut entries: Vec<_> = map.iter().map(|(key, value)| (&**key, value)).collect();
            entries.sort_unstable_by_key(|(key, _)| *key);
            writer.map(entries.into_iter(), write);
        }
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value() {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(flag) => serializer.serialize_bool(flag),
            Value::Int(integer) => serializer.serialize_i64(integer),
            Value::Float(float) => serializer.serialize_f64(float),
            Value::Str(text) => serializer.serialize_str(text),
            Value::Array(items) => serializer.collect_seq(items.iter()),
            Value::Map(entries) => serializer.collect_map(entries.iter()),
        }
    }
}
