//! Whether a resource fits its schema well enough for the server to evaluate its rules. What does not
//! is reported by the `schemas` module.

use plimsoll_sdk::prelude::*;
use relations::destination::is_filled_in_later;

use crate::values::Schema;

pub fn is_sound(object: Object, schema: Schema, dropped: Option<&str>) -> bool {
    has_sound_fields(
        object.node(),
        schema,
        &["apiVersion", "kind", "metadata", dropped.unwrap_or("kind")],
    )
}

fn has_sound_fields(mapping: Node, schema: Schema, exempt: &[&str]) -> bool {
    let takes_any = schema.node.get("x-kubernetes-preserve-unknown-fields").is_true()
        || !schema.node.has_key("type");
    let mut fields = mapping.entries().filter(|(key, _)| !exempt.contains(key));
    let is_there = |key| mapping.has_key(key) || schema.value_of(mapping, key).exists();
    schema.node.get("required").strings().all(is_there)
        && fields.all(|(key, field)| match schema.member(key) {
            member if member.node.exists() => fits(field, member),
            _ => takes_any,
        })
}

fn fits(field: Node, schema: Schema) -> bool {
    let is_within = |keyword, size: usize| {
        schema.node.get(keyword).as_i64().is_none_or(|most| size as i64 <= most)
    };
    let type_is =
        |names: &[&str]| schema.node.get("type").as_str().is_none_or(|it| names.contains(&it));
    let choices = schema.node.get("enum");
    let is_embedded = schema.node.get("x-kubernetes-embedded-resource").is_true();
    let fits = match field.value() {
        Value::Str(text) if is_filled_in_later(text) => return true,
        Value::Str(text) => type_is(&["string"]) && is_within("maxLength", text.chars().count()),
        Value::Int(_) => type_is(&["integer", "number"]),
        Value::Float(number) => {
            type_is(&["number"]) || number.fract() == 0.0 && type_is(&["integer"])
        }
        Value::Bool(_) => type_is(&["boolean"]),
        Value::List => {
            type_is(&["array"])
                && is_within("maxItems", field.items().count())
                && field.items().all(|it| fits(it, schema.item()))
        }
        _ => {
            let exempt: &[&str] =
                if is_embedded { &["apiVersion", "kind", "metadata"] } else { &[] };
            type_is(&["object"])
                && is_within("maxProperties", field.entries().count())
                && has_sound_fields(field, schema, exempt)
        }
    };
    fits && (!choices.exists() || choices.items().any(|it| it == field))
}
