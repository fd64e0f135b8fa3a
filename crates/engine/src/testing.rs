//! Verdicts on real manifests, with the findings that a module might give.

use plimsoll_manifests::{Found, Limits, Object, Problem};
use plimsoll_release::{FileCounts, ObjectSet, Set, SetParts};
use serde_json::{Value, json};

use crate::config::{RulesConfig, parse_toml};
use crate::description::Description;
use crate::evaluation::Evaluation;
use crate::judge::Judge;
use crate::matching::Matcher;
use crate::rule::EnabledRule;
use crate::verdict::{Baseline, Verdict};

pub const POD: &str = "\
apiVersion: v1
kind: Pod
metadata:
  name: till
  namespace: shop
spec:
  containers:
    - name: main
      image: till
    - name: proxy
      image: proxy
";

pub const MAIN_IMAGE: &str = "/spec/containers/0/image";
pub const PROXY_IMAGE: &str = "/spec/containers/1/image";

/// A finding in a set's first object. The rules are `fault`, `risk` and `advice`.
pub fn at(rule: &str, pointer: &str) -> Value {
    json!({"rule": rule, "message": "it is wrong", "object": 0, "pointer": pointer})
}

pub fn with(mut finding: Value, key: &str, value: impl Into<Value>) -> Value {
    finding[key] = value.into();
    finding
}

#[derive(Default)]
pub struct Run {
    config: RulesConfig,
    baseline: Option<Baseline>,
    sets: Vec<(Set, Vec<Value>)>,
    errors: Vec<Problem>,
}

impl Run {
    pub fn of(yaml: &str, findings: impl IntoIterator<Item = Value>) -> Self {
        Self::default().set(None, &[("app.yaml", yaml)], findings)
    }

    pub fn set(
        self,
        name: Option<&str>,
        files: &[(&str, &str)],
        findings: impl IntoIterator<Item = Value>,
    ) -> Self {
        let read = |(file, yaml): &(&str, &str)| {
            let reading =
                plimsoll_manifests::read(file, (*yaml).into(), Found::Named, &Limits::default());
            assert_eq!(reading.errors, []);
            reading.objects
        };
        self.objects(name, files.iter().flat_map(read).collect(), findings)
    }

    pub fn objects(
        mut self,
        name: Option<&str>,
        objects: Vec<Object>,
        findings: impl IntoIterator<Item = Value>,
    ) -> Self {
        let set = Set { name: name.map(String::from), manifests: objects, ..Set::default() };
        self.sets.push((set, findings.into_iter().collect()));
        self
    }

    pub fn config(self, toml: &str) -> Self {
        let (json, lines) = parse_toml("plimsoll.toml", toml).unwrap();
        let tables = |key: &str| json[key].as_array().into_iter().flatten();
        let config = RulesConfig {
            waivers: tables("waiver")
                .map(|it| serde_json::from_value(it.clone()).unwrap())
                .collect(),
            refuses_inline_waivers: json["inline-waivers"] == false,
            lines,
            ..RulesConfig::default()
        };
        Self { config, ..self }
    }

    /// With the baseline of an earlier run, by way of its text.
    pub fn after(self, earlier: Run) -> Self {
        let text = earlier.judge().to_baseline().to_text().unwrap();
        Self { baseline: Some(Baseline::parse("baseline.json", &text, |_| true).unwrap()), ..self }
    }

    pub fn error(mut self, error: Problem) -> Self {
        self.errors.push(error);
        self
    }

    pub fn judge(self) -> Verdict {
        let rule = |id: &str, severity: &str| {
            json!({"id": id, "severity": severity, "summary": "Something is wrong.",
                "documentation": "It hurts.", "kinds": ["*"], "scope": "object"})
        };
        let rules = [rule("fault", "error"), rule("risk", "warning"), rule("advice", "note")];
        let module: Description =
            serde_json::from_value(json!({"name": "house", "version": "1", "rules": rules}))
                .unwrap();
        let rules: Vec<_> =
            module.rules.iter().map(|rule| EnabledRule::new(&module, rule)).collect();
        let mut judge = Judge::new(&self.config, &rules, self.baseline);
        for (set, findings) in self.sets {
            let objects =
                ObjectSet::new(SetParts { manifests: &set.manifests, ..SetParts::default() });
            let findings = serde_json::from_value(findings.into()).unwrap();
            let matcher = Matcher::new(set.name.as_deref(), &objects);
            judge.add(&set, &objects, &matcher, Evaluation { findings, ..Evaluation::default() });
        }
        judge.finish(self.errors, Vec::new(), FileCounts { files: 1, ..FileCounts::default() })
    }
}
