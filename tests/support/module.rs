//! Small real modules, assembled from text.

use serde_json::{Value, json};

/// By default it has one rule, named like itself, which reports the first object.
pub struct Module {
    pub description: Value,
    pub answer: Value,
    /// Instructions that run before it answers. `$input` and `$length` are its input.
    pub check: &'static str,
    pub imports: &'static str,
    pub version: &'static str,
}

impl Module {
    pub fn new(name: &str) -> Self {
        let rule = json!({"id": name, "summary": "A test.", "severity": "error", "kinds": ["*"], "scope": "set"});
        let finding =
            json!({"rule": name, "object": 0, "pointer": "/metadata/name", "message": "found"});
        Self {
            description: json!({"name": name, "version": "1.0.0", "rules": [rule]}),
            answer: json!({"findings": [finding]}),
            check: "",
            imports: "",
            version: "1.0.0",
        }
    }

    pub fn running(name: &str, check: &'static str) -> Self {
        Self { check, ..Self::new(name) }
    }

    pub fn with_rule(mut self, key: &str, value: Value) -> Self {
        self.description["rules"][0][key] = value;
        self
    }

    pub fn with_finding(mut self, key: &str, value: Value) -> Self {
        self.answer["findings"][0][key] = value;
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let data = |json: &Value| {
            json.to_string().bytes().map(|it| format!("\\{it:02x}")).collect::<String>()
        };
        let text = include_str!("../data/sandbox/module.wat")
            .replace("{{description}}", &data(&self.description))
            .replace("{{answer}}", &data(&self.answer))
            .replace("{{check}}", self.check)
            .replace("{{imports}}", self.imports)
            .replace("{{version}}", self.version);
        wat::parse_str(text).unwrap()
    }
}
