//! Prunes, defaults and validates a custom resource by its schema, as the server does.

mod alternatives;
mod bounds;
mod formats;
pub mod schema;

use plimsoll_sdk::prelude::*;

use crate::built_in::table::Table;
use crate::built_in::{self, Rigour};
use crate::faults::{Faults, Stray};
use relations::definitions;
use relations::destination::is_filled_in_later;
use schema::{Patterns, Schema};

pub struct Walk<'a> {
    pub table: &'a Table,
    pub patterns: &'a Patterns,
    pub faults: &'a mut Faults,
}

impl Walk<'_> {
    /// `version` is an item of a CRD's `versions`.
    pub fn resource(&mut self, object: Object, version: Node) {
        let schema = Schema::read(definitions::schema_of(version));
        self.find_strays(object.node(), &schema, true);
        // The server drops a status that has an endpoint of its own.
        let has_status = version.get("subresources").get("status").exists();
        let schema = Schema { dropped: has_status.then_some("status"), ..schema };
        self.validate(object.node(), &schema, &schema);
        if let Some(path) = version.at("/subresources/scale/specReplicasPath").text() {
            let replicas = object.at(&path.replace('.', "/"));
            if replicas.as_i64().is_some_and(|it| it < 0 || it > i32::MAX.into()) {
                self.faults.not_a(replicas, "a number from 0 to 2147483647");
            }
        }
    }

    /// Finds what the server would prune.
    pub fn find_strays(&mut self, node: Node, schema: &Schema, is_resource: bool) {
        if node.value() == Value::List && schema.items.exists() {
            let mut item = Schema::read(schema.items);
            item.preserves_unknown |= schema.preserves_unknown;
            node.items().for_each(|it| self.find_strays(it, &item, item.is_embedded));
        }
        // A mapping in the place of something else is one fault, and its keys are not more.
        let takes_any = schema.preserves_unknown || schema.type_name != "object";
        for (key, value) in node.entries_with_nulls() {
            let member = schema.member(key);
            match (key, value.value()) {
                ("metadata", Value::Map) if is_resource => {
                    let mut walk = built_in::Walk { table: self.table, faults: self.faults };
                    walk.mapping(value, self.table.get("meta.ObjectMeta"), Rigour::Decoded);
                }
                ("metadata", _) if is_resource && value.exists() && !value.is_placeholder() => {
                    _ = self.faults.wrong_type(value, "a mapping")
                }
                ("apiVersion" | "kind" | "metadata", _) if is_resource => {}
                (_, Value::Map | Value::List) if member.exists() => {
                    let member = Schema::read(member);
                    self.find_strays(value, &member, member.is_embedded);
                }
                _ if member.exists() || takes_any => {}
                _ => self.faults.strays.push(Stray { holder: node, key }),
            }
        }
    }

    /// `schema` is `structure`, or a branch of one of its alternatives. Only `structure` has defaults.
    pub fn validate(&mut self, node: Node, schema: &Schema, structure: &Schema) {
        let value = node.value();
        let is_excused = match value {
            Value::Absent => structure.is_nullable || structure.default.exists(),
            Value::Str(text) => is_filled_in_later(text),
            _ => false,
        };
        if is_excused {
            return;
        }
        if let Some(wanted) = schema.wanted_type(value) {
            // The server skips the type of a list where the schema gives a string a format.
            let is_overlooked = value == Value::List
                && schema.type_name == "string"
                && schema.node.has_key("format");
            self.faults.wrong_type(node, wanted).is_certain = !is_overlooked;
            return;
        }
        let before = self.faults.count();
        match value {
            Value::Map => self.fields(node, schema, structure),
            Value::List if schema.items.exists() => {
                let (item, shape) = (Schema::read(schema.items), Schema::read(structure.items));
                node.items_with_nulls().for_each(|it| self.validate(it, &item, &shape));
            }
            _ => {}
        }
        if schema.has_bounds && node.exists() {
            self.bounds(node, schema, structure);
        }
        if schema.has_alternatives && self.faults.count() == before {
            self.alternatives(node, schema, structure);
        }
    }

    fn fields(&mut self, node: Node, schema: &Schema, structure: &Schema) {
        let is_branch = !std::ptr::eq(schema, structure);
        for (key, value) in node.entries().filter(|(key, _)| structure.dropped != Some(key)) {
            let member = schema.member(key);
            if member.exists() {
                let member = Schema::read(member);
                let shape = is_branch.then(|| Schema::read(structure.member(key)));
                self.validate(value, &member, shape.as_ref().unwrap_or(&member));
            }
        }
        for (key, member) in schema.properties.entries().take_while(|_| is_branch) {
            let default = structure.member(key).get("default");
            if default.exists() && !node.get(key).exists() {
                self.validate(default, &Schema::read(member), &Schema::read(structure.member(key)));
            }
        }
        if schema.is_embedded {
            self.embedded(node, structure);
        }
        for key in schema.required.strings() {
            if !structure.will_have(node, key) {
                self.faults.missing(node, &[key], "");
            }
        }
    }

    fn embedded(&mut self, resource: Node, structure: &Schema) {
        for key in ["apiVersion", "kind"] {
            match resource.get(key).value() {
                Value::Absent if structure.member(key).has_key("default") => {}
                Value::Absent | Value::Str("") => _ = self.faults.missing(resource, &[key], ""),
                Value::Str(_) => {}
                _ => _ = self.faults.wrong_type(resource.get(key), "a string"),
            }
        }
        built_in::Walk { table: self.table, faults: self.faults }
            .check_labels(resource.get("metadata"));
    }
}
