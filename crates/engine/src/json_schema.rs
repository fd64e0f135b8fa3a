//! Checks configuration against a JSON Schema, in the words of someone who edits TOML.
//!
//! This knows the keywords that schemars derives. A module refuses what any other keyword forbids
//! when it reads its settings.

use plimsoll_abi::pointer;
use serde_json::Value;

/// The JSON pointer of what is wrong, and a message.
type Mistake = (String, String);

/// A module writes its own schema, which may refer to itself without end.
const MOST_STEPS: usize = 1_000_000;
const DEEPEST: usize = 100;

pub fn first_mistake(schema: &Value, value: &Value) -> Option<Mistake> {
    let place = Place { pointer: String::new(), name: "the value", depth: 0 };
    Validator { root: schema, steps: 0 }.check(schema, value, &place).err()
}

/// The candidate that is most like `wrong`.
pub fn nearest<'a>(wrong: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |candidate: &str| strsim::jaro_winkler(wrong, candidate);
    candidates.max_by(|left, right| likeness(left).total_cmp(&likeness(right)))
}

struct Place<'a> {
    pointer: String,
    name: &'a str,
    depth: usize,
}

impl<'a> Place<'a> {
    fn deeper(&self, token: Option<&str>, name: &'a str) -> Self {
        let mut pointer = self.pointer.clone();
        token.inspect(|token| pointer::push(&mut pointer, token));
        Self { pointer, name, depth: self.depth + 1 }
    }

    fn refuse(&self, complaint: String) -> Result<(), Mistake> {
        Err((self.pointer.clone(), format!("{} {complaint}", self.name)))
    }
}

struct Validator<'s> {
    root: &'s Value,
    steps: usize,
}

impl<'s> Validator<'s> {
    fn check(&mut self, schema: &'s Value, value: &Value, place: &Place) -> Result<(), Mistake> {
        self.steps += 1;
        if self.steps > MOST_STEPS || place.depth > DEEPEST {
            return place.refuse("cannot be checked: its schema refers to itself".into());
        }
        let here = place.deeper(None, place.name);
        for part in self.target(schema).into_iter().chain(list(&schema["allOf"])) {
            self.check(part, value, &here)?;
        }
        self.check_alternatives(schema, value, &here)?;
        check_scalar(schema, value, place)?;
        let item_name = format!("each item of {}", place.name);
        for (index, item) in list(value).enumerate() {
            self.check(
                &schema["items"],
                item,
                &place.deeper(Some(&index.to_string()), &item_name),
            )?;
        }
        self.check_table(schema, value, place)
    }

    fn target(&self, schema: &Value) -> Option<&'s Value> {
        self.root.pointer(schema["$ref"].as_str()?.strip_prefix('#')?)
    }

    fn check_alternatives(
        &mut self,
        schema: &'s Value,
        value: &Value,
        place: &Place,
    ) -> Result<(), Mistake> {
        // TOML has no null, so that alternative of an optional value never explains a mistake.
        let alternatives: Vec<_> = (list(&schema["anyOf"]).chain(list(&schema["oneOf"])))
            .filter(|alternative| alternative["type"] != "null")
            .collect();
        let mut mistakes = Vec::new();
        for alternative in &alternatives {
            match self.check(alternative, value, place) {
                Ok(()) => return Ok(()),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        if alternatives.iter().all(|alternative| choices(alternative).next().is_some()) {
            check_choice(alternatives.into_iter().flat_map(choices).collect(), value, place)?;
        }
        // The alternative that got furthest is the one that was meant.
        mistakes.into_iter().max_by_key(|(pointer, _)| pointer.len()).map_or(Ok(()), Err)
    }

    fn check_table(
        &mut self,
        schema: &'s Value,
        value: &Value,
        place: &Place,
    ) -> Result<(), Mistake> {
        let Some(table) = value.as_object() else { return Ok(()) };
        let (known, others) = (&schema["properties"], &schema["additionalProperties"]);
        for (key, item) in table {
            let name = format!("`{key}`");
            let place = place.deeper(Some(key), &name);
            if known.get(key).is_none() && *others == false {
                let keys = known.as_object().into_iter().flatten().map(|(key, _)| key.as_str());
                let hint = nearest(key, keys).map_or_else(
                    || "no key is allowed here".into(),
                    |key| format!("did you mean `{key}`?"),
                );
                return Err((place.pointer, format!("unknown key {name}; {hint}")));
            }
            self.check(known.get(key).unwrap_or(others), item, &place)?;
        }
        let mut required = list(&schema["required"]).filter_map(Value::as_str);
        match required.find(|key| !table.contains_key(*key)) {
            Some(key) => Err((place.pointer.clone(), format!("`{key}` is missing"))),
            None => Ok(()),
        }
    }
}

fn check_scalar(schema: &Value, value: &Value, place: &Place) -> Result<(), Mistake> {
    let types = list(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
    let types: Vec<_> = types.filter_map(|name| describe_type(name, value)).collect();
    if let Some((wanted, _)) = types.first()
        && !types.iter().any(|(_, fits)| *fits)
    {
        return place.refuse(format!("must be {wanted}"));
    }
    check_choice(choices(schema).collect(), value, place)?;
    match (value.as_f64(), schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(number), Some(least), _) if number < least => {
            place.refuse(format!("must be at least {least}"))
        }
        (Some(number), _, Some(most)) if number > most => {
            place.refuse(format!("must be at most {most}"))
        }
        _ => Ok(()),
    }
}

fn check_choice(choices: Vec<&Value>, value: &Value, place: &Place) -> Result<(), Mistake> {
    if choices.is_empty() || choices.contains(&value) {
        return Ok(());
    }
    let choices: Vec<_> = choices.iter().map(ToString::to_string).collect();
    place.refuse(format!("cannot be {value}; it is one of {}", choices.join(", ")))
}

/// What a user calls a JSON Schema type, and whether `value` has it.
fn describe_type(name: &str, value: &Value) -> Option<(&'static str, bool)> {
    Some(match name {
        "string" => ("a string", value.is_string()),
        "integer" => ("a whole number", value.is_i64() || value.is_u64()),
        "number" => ("a number", value.is_number()),
        "boolean" => ("true or false", value.is_boolean()),
        "array" => ("a list", value.is_array()),
        "object" => ("a table", value.is_object()),
        _ => return None,
    })
}

fn choices(schema: &Value) -> impl Iterator<Item = &Value> {
    list(&schema["enum"]).chain(schema.get("const")).filter(|choice| !choice.is_null())
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
