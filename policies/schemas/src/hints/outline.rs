//! One view of both kinds of schema, for finding where a field belongs.

use plimsoll_sdk::prelude::*;

use crate::built_in::table::{Field, Shape, Table, Type};
use crate::custom::schema::Schema;

#[derive(Clone, Copy)]
pub enum Outline {
    Kind(&'static Type),
    BuiltIn(&'static Shape),
    /// The root of a CRD's schema, whose `metadata` is built in.
    CustomKind(Node),
    Custom(Node),
}

impl Outline {
    /// Its own fields or, for a list, those of its items.
    pub fn fields(self, table: &Table) -> Vec<(&'static str, Self)> {
        match self {
            Self::Custom(schema) if schema.has_key("items") => {
                Self::Custom(schema.get("items")).fields(table)
            }
            Self::Custom(schema) => schema
                .get("properties")
                .entries()
                .map(|(key, it)| (key, Self::Custom(it)))
                .collect(),
            Self::CustomKind(schema) => {
                let mut fields = Self::Custom(schema).fields(table);
                fields.retain(|(key, _)| *key != "metadata");
                fields.push(("metadata", Self::Kind(table.get("meta.ObjectMeta"))));
                fields
            }
            _ => {
                let served = self.built_in_fields(table).iter().filter(|field| field.is_served);
                served.map(|field| (field.name, Self::BuiltIn(&field.shape))).collect()
            }
        }
    }

    /// Those of every version.
    pub fn built_in_fields(self, table: &Table) -> &'static [Field] {
        match self {
            Self::Kind(owner) => &owner.fields,
            Self::BuiltIn(Shape::Named(name, known)) => &table.resolve(name, known).fields,
            Self::BuiltIn(Shape::List(inner)) => Self::BuiltIn(inner).built_in_fields(table),
            _ => &[],
        }
    }

    /// What is under `key`, which may also be any key of an open mapping.
    pub fn member(self, key: &str, table: &Table) -> Option<Self> {
        match self {
            Self::BuiltIn(Shape::Map(value)) => Some(Self::BuiltIn(value)),
            Self::Custom(schema) if schema.get("additionalProperties").value() == Value::Map => {
                Some(Self::Custom(schema.get("additionalProperties")))
            }
            _ => self.fields(table).into_iter().find(|(name, _)| *name == key).map(|(_, it)| it),
        }
    }

    /// Whether it is a mapping of any keys to values like this one, as labels and limits are.
    pub fn is_open_to(self, value: Node) -> bool {
        match self {
            Self::BuiltIn(Shape::Map(inner)) => Self::BuiltIn(inner).fits(value),
            Self::Custom(schema) => {
                let inner = schema.get("additionalProperties");
                inner.value() == Value::Map && Self::Custom(inner).fits(value)
            }
            _ => false,
        }
    }

    /// Whether both are lists, both mappings or both scalars. A null fits anything.
    pub fn fits(self, value: Node) -> bool {
        let own = match self {
            Self::BuiltIn(Shape::Any) => return true,
            Self::BuiltIn(Shape::List(_)) => Value::List,
            Self::BuiltIn(Shape::Map(_) | Shape::Named(..) | Shape::SchemaOr(..)) => Value::Map,
            Self::Kind(_) | Self::CustomKind(_) => Value::Map,
            Self::BuiltIn(_) => Value::Absent,
            Self::Custom(schema) => match Schema::read(schema).type_name {
                "array" => Value::List,
                "object" => Value::Map,
                _ => Value::Absent,
            },
        };
        match value.value() {
            Value::Absent => true,
            found @ (Value::List | Value::Map) => found == own,
            _ => own == Value::Absent,
        }
    }
}
