//! Checks configuration against a JSON Schema, in the words of someone who edits TOML.

use boon::{Compiler, ErrorKind, Schemas, SchemeUrlLoader, Type, ValidationError};
use percent_encoding::percent_decode_str;
use plimsoll_abi::pointer;
use regex::Regex;
use serde_json::Value;

/// A name, never fetched. boon does not check a schema at this host against the metaschemas, and
/// compiling those would take longer than a small check.
const SCHEMA_URL: &str = "https://json-schema.org/plimsoll";

/// A module writes its own schema, which may refer to itself without end.
const MOST_STEPS: usize = 1_000_000;
const DEEPEST: usize = 100;

/// The JSON pointer of what is wrong, and a message.
pub fn first_mistake(schema: &Value, value: &Value) -> Option<(String, String)> {
    let cannot_check = |why| Some((String::new(), format!("the value cannot be checked: {why}")));
    let schema = checkable_part(schema, schema);
    if !is_bounded(&schema, &schema, value, 0, &mut 0) {
        return cannot_check("its schema refers to itself");
    }
    let Some((schemas, root)) = compile(schema.clone()) else {
        return cannot_check("its schema is not valid");
    };
    let error = schemas.validate(value, root).err()?;
    let Mistake { pointer, message, .. } = Wording { schema: &schema, value }.mistake(&error);
    Some((pointer, message))
}

/// The candidate that is most like `wrong`.
pub fn nearest<'a>(wrong: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |candidate: &str| strsim::jaro_winkler(wrong, candidate);
    candidates.max_by(|left, right| likeness(left).total_cmp(&likeness(right)))
}

fn compile(schema: Value) -> Option<(Schemas, boon::SchemaIndex)> {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    // The default loader reads files. This one knows no scheme.
    compiler.use_loader(Box::new(SchemeUrlLoader::new()));
    compiler.add_resource(SCHEMA_URL, schema).ok()?;
    let root = compiler.compile(SCHEMA_URL, &mut schemas).ok()?;
    Some((schemas, root))
}

fn referred_to<'s>(schema: &'s Value, reference: &str) -> Option<&'s Value> {
    schema.pointer(&percent_decode_str(reference.strip_prefix('#')?).decode_utf8().ok()?)
}

/// A copy without what is left to the module: references other than JSON pointers into `root`, and
/// patterns that the regex crate does not take, such as a look-ahead.
fn checkable_part(root: &Value, schema: &Value) -> Value {
    let is_checkable = |keyword: &str, text: Option<&str>| match (keyword, text) {
        ("$schema" | "$id" | "$dynamicRef" | "$recursiveRef", Some(_)) => false,
        ("$ref", Some(reference)) => referred_to(root, reference).is_some(),
        ("pattern", Some(pattern)) => Regex::new(pattern).is_ok(),
        ("patternProperties" | "additionalProperties", _) => {
            table(&schema["patternProperties"]).all(|(pattern, _)| Regex::new(pattern).is_ok())
        }
        _ => true,
    };
    match schema {
        Value::Object(keywords) => (keywords.iter())
            .filter(|(keyword, part)| is_checkable(keyword, part.as_str()))
            .map(|(keyword, part)| (keyword, checkable_part(root, part)))
            .collect(),
        Value::Array(parts) => parts.iter().map(|part| checkable_part(root, part)).collect(),
        other => other.clone(),
    }
}

/// boon has no limit on its steps or its depth, so this first walks every path that it could take.
fn is_bounded(
    root: &Value,
    schema: &Value,
    value: &Value,
    depth: usize,
    steps: &mut usize,
) -> bool {
    *steps += 1;
    if *steps > MOST_STEPS || depth > DEEPEST {
        return false;
    }
    let mut visit = |part: &Value, value: &Value| is_bounded(root, part, value, depth + 1, steps);
    let is_unlisted = |(key, _): &(&String, &Value)| schema["properties"].get(key).is_none();
    table(schema).all(|(keyword, part)| match keyword.as_str() {
        "$ref" => (part.as_str().and_then(|reference| referred_to(root, reference)))
            .is_none_or(|part| visit(part, value)),
        "not" | "if" | "then" | "else" => visit(part, value),
        "allOf" | "anyOf" | "oneOf" => list(part).all(|part| visit(part, value)),
        "dependencies" | "dependentSchemas" => table(part).all(|(_, part)| visit(part, value)),
        "properties" => table(value).all(|(key, item)| visit(&part[key], item)),
        "patternProperties" => {
            table(part).all(|(_, part)| table(value).all(|(_, item)| visit(part, item)))
        }
        "additionalProperties" | "unevaluatedProperties" => {
            table(value).filter(is_unlisted).all(|(_, item)| visit(part, item))
        }
        "propertyNames" => table(value).all(|_| visit(part, &Value::Null)),
        "items" | "contains" | "unevaluatedItems" => list(value).all(|item| visit(part, item)),
        "prefixItems" => list(part).zip(list(value)).all(|(part, item)| visit(part, item)),
        _ => true,
    })
}

struct Mistake<'s> {
    pointer: String,
    message: String,
    /// The only values that the schema takes here, if it lists them.
    choices: Vec<&'s Value>,
}

/// Turns boon's tree of errors into one sentence.
struct Wording<'s> {
    schema: &'s Value,
    value: &'s Value,
}

impl<'s> Wording<'s> {
    fn mistake(&self, error: &ValidationError) -> Mistake<'s> {
        // A misspelt key is also a missing one, and the misspelling is the better hint.
        let is_missing_key = |it: &&ValidationError| matches!(it.kind, ErrorKind::Required { .. });
        match (&error.kind, error.causes.iter().min_by_key(is_missing_key)) {
            (ErrorKind::AnyOf | ErrorKind::OneOf(None), _) => self.of_alternatives(error),
            (
                ErrorKind::Schema { .. }
                | ErrorKind::Group
                | ErrorKind::Reference { .. }
                | ErrorKind::AllOf,
                Some(cause),
            ) => self.mistake(cause),
            _ => self.of_keyword(error),
        }
    }

    fn of_alternatives(&self, error: &ValidationError) -> Mistake<'s> {
        let pointer = error.instance_location.to_string();
        // TOML has no null, so that alternative of an optional value never explains a mistake.
        let mistakes: Vec<_> = (error.causes.iter())
            .filter(|cause| self.schema_of(cause)["type"] != "null")
            .map(|cause| self.mistake(cause))
            .collect();
        if mistakes.len() > 1
            && mistakes.iter().all(|it| it.pointer == pointer && !it.choices.is_empty())
        {
            let choices: Vec<_> = mistakes.into_iter().flat_map(|it| it.choices).collect();
            let message = format!("{} {}", self.name(&pointer), self.none_of(&choices, &pointer));
            return Mistake { pointer, message, choices };
        }
        // The alternative that got furthest is the one that was meant.
        (mistakes.into_iter().max_by_key(|it| it.pointer.len()))
            .unwrap_or_else(|| self.of_keyword(error))
    }

    fn of_keyword(&self, error: &ValidationError) -> Mistake<'s> {
        let mut pointer = error.instance_location.to_string();
        let schema = self.schema_of(error);
        let choices: Vec<_> = (list(&schema["enum"]).chain(schema.get("const")))
            .filter(|choice| !choice.is_null())
            .collect();
        let message = match &error.kind {
            ErrorKind::Required { want } => format!("`{}` is missing", want[0]),
            ErrorKind::AdditionalProperties { got } => {
                pointer::push(&mut pointer, &got[0]);
                let known = table(&schema["properties"]).map(|(key, _)| key.as_str());
                match nearest(&got[0], known) {
                    Some(meant) => format!("unknown key `{}`; did you mean `{meant}`?", got[0]),
                    None => format!("unknown key `{}`; no key is allowed here", got[0]),
                }
            }
            ErrorKind::Enum { .. } | ErrorKind::Const { .. } => {
                format!("{} {}", self.name(&pointer), self.none_of(&choices, &pointer))
            }
            other => format!("{} {}", self.name(&pointer), complaint(other)),
        };
        Mistake { pointer, message, choices }
    }

    fn schema_of(&self, error: &ValidationError) -> &'s Value {
        let reference = error.schema_url.trim_start_matches(SCHEMA_URL);
        referred_to(self.schema, reference).unwrap_or(&Value::Null)
    }

    fn name(&self, pointer: &str) -> String {
        let Some((parent, _)) = pointer.rsplit_once('/') else { return "the value".into() };
        if self.value.pointer(parent).is_some_and(Value::is_array) {
            return format!("each item of {}", self.name(parent));
        }
        format!("`{}`", pointer::tokens(pointer).last().unwrap_or_default())
    }

    fn none_of(&self, choices: &[&Value], pointer: &str) -> String {
        let choices: Vec<_> = choices.iter().map(ToString::to_string).collect();
        let value = self.value.pointer(pointer).unwrap_or(&Value::Null);
        format!("cannot be {value}; it is one of {}", choices.join(", "))
    }
}

fn complaint(kind: &ErrorKind) -> String {
    let count =
        |number: &usize, noun| format!("{number} {noun}{}", if *number == 1 { "" } else { "s" });
    match kind {
        ErrorKind::Type { want, .. } => {
            format!("must be {}", want.iter().find_map(type_name).unwrap_or("left out"))
        }
        ErrorKind::Minimum { want, .. } => format!("must be at least {want}"),
        ErrorKind::Maximum { want, .. } => format!("must be at most {want}"),
        ErrorKind::ExclusiveMinimum { want, .. } => format!("must be more than {want}"),
        ErrorKind::ExclusiveMaximum { want, .. } => format!("must be less than {want}"),
        ErrorKind::MinItems { want, .. } => format!("must have at least {}", count(want, "item")),
        ErrorKind::MaxItems { want, .. } => format!("must have at most {}", count(want, "item")),
        ErrorKind::MinLength { want, .. } => {
            format!("must have at least {}", count(want, "character"))
        }
        ErrorKind::MaxLength { want, .. } => {
            format!("must have at most {}", count(want, "character"))
        }
        ErrorKind::Pattern { want, .. } => format!("must match the pattern `{want}`"),
        ErrorKind::UniqueItems { .. } => "must not have the same item twice".into(),
        ErrorKind::FalseSchema => "is not allowed".into(),
        other => format!("is not valid: {other}"),
    }
}

fn type_name(wanted: Type) -> Option<&'static str> {
    match wanted {
        Type::String => Some("a string"),
        Type::Integer => Some("a whole number"),
        Type::Number => Some("a number"),
        Type::Boolean => Some("true or false"),
        Type::Array => Some("a list"),
        Type::Object => Some("a table"),
        Type::Null => None,
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn table(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refusal(schema: Value, value: Value) -> String {
        first_mistake(&schema, &value).map(|(at, why)| format!("{at}: {why}")).unwrap_or_default()
    }

    #[test]
    fn each_keyword_has_its_sentence() {
        let hosts = json!({"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/a%20host"}});
        let modes = json!({"oneOf": [{"type": "string", "const": "a"}, {"enum": ["b", "c"]}]});
        let schema = json!({
            "properties": {"hosts": hosts, "mode": {"anyOf": [modes, {"type": "null"}]}},
            "$defs": {"a host": {"type": "string", "minLength": 2, "pattern": "^[a-z]+$"}},
            "required": ["hosts"],
            "additionalProperties": false,
        });
        for (value, expected) in [
            (json!({"hosts": ["ab"], "mode": "c"}), ""),
            (json!({}), ": `hosts` is missing"),
            (json!({"host": []}), "/host: unknown key `host`; did you mean `hosts`?"),
            (json!({"hosts": []}), "/hosts: `hosts` must have at least 1 item"),
            (json!({"hosts": [1]}), "/hosts/0: each item of `hosts` must be a string"),
            (
                json!({"hosts": ["ab", "c"]}),
                "/hosts/1: each item of `hosts` must have at least 2 characters",
            ),
            (
                json!({"hosts": ["AB"]}),
                "/hosts/0: each item of `hosts` must match the pattern `^[a-z]+$`",
            ),
            (
                json!({"hosts": ["ab"], "mode": 1}),
                r#"/mode: `mode` cannot be 1; it is one of "a", "b", "c""#,
            ),
        ] {
            assert_eq!(refusal(schema.clone(), value), expected);
        }
    }

    #[test]
    fn a_schema_may_be_recursive_but_not_endless() {
        let tree = json!({"type": "object", "additionalProperties": {"$ref": "#"}});
        assert_eq!(refusal(tree, json!({"a": {"b": 1}})), "/a/b: `b` must be a table");

        let chain = |length: usize, width: usize| {
            let link = |at: usize| json!({"$ref": format!("#/$defs/{at}")});
            let mut links: Value = (0..length)
                .map(|at| (at.to_string(), json!({"allOf": vec![link(at + 1); width]})))
                .collect();
            links[length.to_string()] = json!({});
            json!({"$ref": "#/$defs/0", "$defs": links})
        };
        for schema in [json!({"$ref": "#"}), chain(40, 2), chain(10_000, 1)] {
            assert!(refusal(schema, json!({})).ends_with("its schema refers to itself"));
        }
        assert_eq!(refusal(chain(49, 1), json!({})), "");
    }

    #[test]
    fn nothing_outside_the_schema_is_read() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "false").unwrap();
        let url = format!("file://{}", file.path().display());
        for keyword in ["$ref", "$dynamicRef", "$schema"] {
            assert_eq!(refusal(json!({keyword: url}), json!({})), "");
        }
    }

    #[test]
    fn a_look_ahead_is_left_to_the_module() {
        let keys = json!({"patternProperties": {"^(?!a)": {}}, "additionalProperties": false});
        assert_eq!(refusal(keys, json!({"b": 1})), "");
        let schema = json!({"pattern": "^(?!a)", "minLength": 2});
        assert_eq!(refusal(schema.clone(), json!("bb")), "");
        assert_eq!(refusal(schema, json!("b")), ": the value must have at least 2 characters");
    }
}
