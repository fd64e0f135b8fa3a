//! What the server demands of the schemas in a CustomResourceDefinition: above all, that they are
//! structural.

use plimsoll_sdk::prelude::*;

use crate::custom::Walk;
use crate::custom::schema::Schema;
use crate::faults::Faults;
use relations::definitions;
use relations::pattern;
use relations::text::{is_unsettled, settled, words};

const TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];
const UNSUPPORTED: &str =
    "$ref $schema additionalItems definitions dependencies id patternProperties";
const NOT_IN_BRANCHES: &str = "additionalProperties default description nullable title type \
    x-kubernetes-embedded-resource x-kubernetes-int-or-string x-kubernetes-list-map-keys \
    x-kubernetes-list-type x-kubernetes-map-type x-kubernetes-validations";

pub fn check_schemas(definition: Object, walk: &mut Walk) {
    for version in definition.get("spec").get("versions").items() {
        let node = definitions::schema_of(version);
        if node.value() == Value::Map {
            check_root(node, version.at("/subresources/status").exists(), walk.faults);
            check_level(node, walk);
        }
    }
}

fn check_root(root: Node, has_status: bool, faults: &mut Faults) {
    let metadata = root.at("/properties/metadata");
    for (field, wanted) in [
        (root.get("type"), "object"),
        (metadata.get("type"), "object"),
        (root.at("/properties/kind/type"), "string"),
        (root.at("/properties/apiVersion/type"), "string"),
    ] {
        require_type(field, wanted, "here", faults);
    }
    let is_restriction = |key: &str, field: Node| {
        !matches!(key, "type" | "properties" | "example" | "externalDocs" | "items")
            && field.as_bool() != Some(false)
    };
    let in_metadata = metadata.entries().filter(|(key, field)| is_restriction(key, *field));
    let fields = metadata.get("properties").entries();
    let fields = fields.filter(|(key, _)| !matches!(*key, "name" | "generateName"));
    for (_, field) in in_metadata.chain(fields).filter(|(_, field)| !field.is_empty()) {
        faults.invalid(
            field,
            "may not be set",
            "describe only `name` and `generateName` in `metadata`",
        );
    }
    let excluded = if has_status {
        "additionalProperties nullable allOf anyOf oneOf not"
    } else {
        "additionalProperties nullable"
    };
    forbid(root, excluded, "may not be set at the root", faults);
}

fn check_level(node: Node, walk: &mut Walk) {
    if node.value() != Value::Map && node.exists() {
        return;
    }
    let schema = Schema::read(node);
    check_type(&schema, walk.faults);
    if schema.has_bounds {
        check_keywords(&schema, walk.faults);
    }
    if schema.has_alternatives {
        check_branches(node, &schema, walk.faults);
    }
    if let Some(flag) = Some(node.get("x-kubernetes-preserve-unknown-fields"))
        .filter(|it| it.as_bool() == Some(false))
    {
        walk.faults.invalid(flag, "may not be false", "remove it");
    }
    for rule in node.get("x-kubernetes-validations").items().filter(|it| it.get("rule").is_empty())
    {
        walk.faults.missing(rule, &["rule"], "");
    }
    let before = walk.faults.count();
    schema.properties.entries_with_nulls().for_each(|(_, member)| check_level(member, walk));
    for inner in [schema.items, schema.additional].into_iter().filter(|it| it.exists()) {
        check_level(inner, walk);
    }
    if schema.default.exists() && walk.faults.count() == before {
        walk.find_strays(schema.default, &schema, schema.is_embedded);
        walk.validate(schema.default, &schema, &schema);
    }
}

fn check_type(schema: &Schema, faults: &mut Faults) {
    let (node, name) = (schema.node, schema.type_name);
    match name {
        "" if schema.is_embedded || !(schema.is_int_or_string || schema.preserves_unknown) => {
            if node.get("type").is_empty() {
                faults.missing(node, &["type"], "");
            }
        }
        "array" if !schema.items.exists() => _ = faults.missing(node, &["items"], " in an array"),
        "string" | "object" | "" => {}
        _ if TYPES.contains(&name) || is_placeholder(name) => {}
        _ => _ = faults.not_among(node.get("type"), &TYPES),
    }
    // The server reads a scalar here as no `items` at all.
    let is_scalar = !matches!(schema.items.value(), Value::Map | Value::Absent)
        && !schema.items.is_placeholder();
    if schema.items.value() == Value::List || (name == "array" && is_scalar) {
        faults.wrong_type(schema.items, "a mapping");
    }
    if schema.properties.exists() && !schema.properties.is_empty() {
        let additional = node.get("additionalProperties");
        if additional.exists() && !additional.is_true() {
            faults.invalid(
                additional,
                "may not be set beside `properties`",
                "keep only one of them",
            );
        }
    } else if schema.is_embedded && !schema.preserves_unknown {
        faults.missing(node, &["properties", "x-kubernetes-preserve-unknown-fields"], "");
    }
    if schema.is_embedded {
        require_type(node.get("type"), "object", "for an embedded resource", faults);
    }
    if schema.is_int_or_string {
        let others = "x-kubernetes-preserve-unknown-fields x-kubernetes-embedded-resource";
        forbid(node, others, "may not be set beside `x-kubernetes-int-or-string`", faults);
    }
}

fn check_keywords(schema: &Schema, faults: &mut Faults) {
    let node = schema.node;
    for (keyword, field) in node.entries() {
        match keyword {
            "description" | "type" | "format" | "properties" | "items" => {}
            "pattern" => {
                if let Some(reason) = settled(field).and_then(pattern::syntax_error) {
                    faults.invalid(
                        field,
                        &["is no pattern: ", reason].concat(),
                        "write it in Go's syntax",
                    );
                }
            }
            "uniqueItems" if field.is_true() => {
                faults.invalid(field, "may not be true", "use `x-kubernetes-list-type: set`");
            }
            "x-kubernetes-map-type" => {
                require_among(field, &["atomic", "granular"], faults);
                require_type(node.get("type"), "object", "with a map type", faults);
            }
            "x-kubernetes-list-type" | "x-kubernetes-list-map-keys" => check_list(schema, faults),
            _ if words(UNSUPPORTED).any(|it| it == keyword) => {
                forbid(node, keyword, "is not supported", faults)
            }
            _ => {}
        }
    }
}

fn check_list(schema: &Schema, faults: &mut Faults) {
    let (node, item) = (schema.node, Schema::read(schema.items));
    let (kind, keys) = (node.get("x-kubernetes-list-type"), node.get("x-kubernetes-list-map-keys"));
    require_among(kind, &["atomic", "map", "set"], faults);
    require_type(node.get("type"), "array", "with a list type", faults);
    if kind == "set"
        && item.type_name == "object"
        && item.node.get("x-kubernetes-map-type") != "atomic"
    {
        faults.invalid(
            kind,
            "needs atomic items",
            "set `x-kubernetes-map-type: atomic` on `items`",
        );
    }
    if kind != "map" {
        if !keys.is_empty() && (!kind.exists() || kind == "set" || kind == "atomic") {
            faults.invalid(
                keys,
                "needs a list of the type `map`",
                "set `x-kubernetes-list-type: map`",
            );
        }
        return;
    }
    require_type(item.node.get("type"), "object", "in a list of the type `map`", faults);
    if keys.is_empty() {
        faults.missing(node, &["x-kubernetes-list-map-keys"], " in a list of the type `map`");
    }
    for (index, key) in keys.items().enumerate().filter(|(_, key)| settled(*key).is_some()) {
        let name = key.as_str().unwrap_or_default();
        let member = Schema::read(item.properties.get(name));
        let is_always_there =
            member.default.exists() || item.required.contains(name) || is_unsettled(item.required);
        if !member.node.exists()
            || !is_always_there
            || member.is_nullable
            || matches!(member.type_name, "array" | "object")
        {
            faults.not_a(key, "a scalar field of the items that is required or has a default");
        } else if keys.strings().take(index).any(|earlier| earlier == name) {
            faults.repeated(key, "value");
        }
    }
}

/// `structure` is the schema outside the alternatives, or absent below the level that has them.
fn check_branches(holder: Node, structure: &Schema, faults: &mut Faults) {
    let lists = words("allOf anyOf oneOf").flat_map(|keyword| holder.get(keyword).items());
    for branch in lists.chain([holder.get("not")]).filter(|it| it.value() == Value::Map) {
        check_branch(branch, structure, faults);
    }
    let types = holder.get("anyOf").items().filter(|it| it.has_key("type"));
    if types.clone().next().is_some()
        && !types.clone().map(|it| it.get("type").as_str()).eq([Some("integer"), Some("string")])
    {
        let help = "give types here only as `integer` and then `string`";
        faults.invalid(holder.get("anyOf"), "may not give a `type`", help);
    }
    for branch in words("allOf oneOf").flat_map(|keyword| holder.get(keyword).items()) {
        forbid(branch, "type", "may not be set in an alternative", faults);
    }
}

fn check_branch(branch: Node, structure: &Schema, faults: &mut Faults) {
    for keyword in words(NOT_IN_BRANCHES).filter(|it| *it != "type" && branch.has_key(it)) {
        forbid(branch, keyword, "may not be set in an alternative", faults);
    }
    check_branches(branch, structure, faults);
    for (key, member) in branch.get("properties").entries() {
        forbid(member, "type", "may not be set in an alternative", faults);
        check_branch(member, &Schema::read(structure.member(key)), faults);
    }
}

fn forbid(holder: Node, keywords: &str, complaint: &str, faults: &mut Faults) {
    for field in words(keywords).map(|keyword| holder.get(keyword)) {
        if !field.is_empty() && field.as_bool() != Some(false) {
            faults.invalid(field, complaint, "remove it");
        }
    }
}

fn require_among(field: Node, values: &[&str], faults: &mut Faults) {
    if field.as_str().is_some_and(|it| !values.contains(&it) && !is_placeholder(it)) {
        faults.not_among(field, values);
    }
}

fn require_type(field: Node, wanted: &str, place: &str, faults: &mut Faults) {
    if settled(field).is_some_and(|name| name != wanted) {
        faults.not_a(field, &format!("`{wanted}` {place}"));
    }
}
