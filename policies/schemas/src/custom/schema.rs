//! One level of a CRD's schema.

use std::cell::RefCell;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use relations::pattern::Pattern;

/// The keywords that every value needs, read in one pass.
pub struct Schema {
    pub node: Node,
    /// Empty if it takes any.
    pub type_name: &'static str,
    pub properties: Node,
    pub additional: Node,
    pub items: Node,
    pub required: Node,
    pub default: Node,
    pub is_nullable: bool,
    pub is_int_or_string: bool,
    pub is_embedded: bool,
    pub preserves_unknown: bool,
    pub has_bounds: bool,
    pub has_alternatives: bool,
    /// A field that the server removes before it validates.
    pub dropped: Option<&'static str>,
}

impl Schema {
    pub fn read(node: Node) -> Self {
        let absent = node.get("");
        let mut schema = Self {
            node,
            type_name: "",
            properties: absent,
            additional: absent,
            items: absent,
            required: absent,
            default: absent,
            is_nullable: false,
            is_int_or_string: false,
            is_embedded: false,
            preserves_unknown: false,
            has_bounds: false,
            has_alternatives: false,
            dropped: None,
        };
        for (keyword, value) in node.entries() {
            match keyword {
                "description" | "x-kubernetes-validations" => {}
                "type" => schema.type_name = value.as_str().unwrap_or_default(),
                "properties" => schema.properties = value,
                "items" => schema.items = value,
                "required" => schema.required = value,
                "default" => schema.default = value,
                // Catalogs of schemas write `false` for what the server does anyway.
                "additionalProperties" if value.as_bool() == Some(false) => {}
                "additionalProperties" => schema.additional = value,
                "nullable" => schema.is_nullable = value.is_true(),
                "x-kubernetes-int-or-string" => schema.is_int_or_string = value.is_true(),
                "x-kubernetes-embedded-resource" => schema.is_embedded = value.is_true(),
                "x-kubernetes-preserve-unknown-fields" => {
                    schema.preserves_unknown = value.is_true()
                }
                "allOf" | "anyOf" | "oneOf" | "not" => schema.has_alternatives = true,
                _ => schema.has_bounds = true,
            }
        }
        schema
    }

    /// The schema of a field. Absent if there is none.
    pub fn member(&self, key: &str) -> Node {
        self.properties.get(key).or(self.additional)
    }

    /// Whether the mapping has the field once nulls are pruned and defaults are filled in.
    pub fn will_have(&self, mapping: Node, key: &str) -> bool {
        let member = self.member(key);
        mapping.get(key).exists()
            || member.get("default").exists()
            || (mapping.has_key(key) && (member.get("nullable").is_true() || !member.exists()))
    }

    /// What the value should be, if it has another type.
    pub fn wanted_type(&self, value: Value) -> Option<&'static str> {
        let is_whole = matches!(value, Value::Int(_))
            || matches!(value, Value::Float(it) if it.fract() == 0.0);
        let is_text = matches!(value, Value::Str(_));
        let (fits, wanted) = match self.type_name {
            // The server checks the default of such a field by its `type` alone.
            "object" if self.is_int_or_string && value == Value::Map => return None,
            _ if self.is_int_or_string => (is_whole || is_text, "a whole number or a string"),
            "string" => (is_text, "a string"),
            "object" => (value == Value::Map, "a mapping"),
            "array" => (value == Value::List, "a list"),
            "integer" => (is_whole, "a whole number"),
            "number" => (is_whole || matches!(value, Value::Float(_)), "a number"),
            "boolean" => (matches!(value, Value::Bool(_)), "a boolean"),
            _ => return None,
        };
        (!fits).then_some(wanted)
    }
}

/// Each pattern is compiled once.
#[derive(Default)]
pub struct Patterns(RefCell<FxHashMap<&'static str, Option<Pattern>>>);

impl Patterns {
    pub fn refuses(&self, pattern: &'static str, text: &str) -> bool {
        let mut known = self.0.borrow_mut();
        let compiled = known.entry(pattern).or_insert_with(|| Pattern::new(pattern));
        compiled.as_ref().is_some_and(|it| it.refuses(text))
    }
}
