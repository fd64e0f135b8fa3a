//! One module's rules of one scope, on one set: its calls, and whether to believe their answers.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use plimsoll_abi::indexed::Json;
use plimsoll_release::{ObjectSet, RuleCall};
use serde::Deserialize;

use super::call::Call;
use super::interface::Linked;
use super::module::Module;
use crate::config::{ModuleLimits, remedy};
use crate::description::{InputForm, RuleDescription, Scope};
use crate::evaluation::{RawFinding, RawUnverified};
use crate::rule::EnabledRule;

pub struct Job<'a> {
    pub module: &'a Module,
    pub scope: Scope,
    /// What its rules read.
    pub entries: Vec<usize>,
    pub input_size: usize,
    /// The selectors of what they read beside that.
    context: Vec<&'a str>,
    rules: Vec<RuleCall<'a>>,
    set: &'a ObjectSet<'a>,
    output_size: AtomicUsize,
    first_failed_batch: AtomicUsize,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub findings: Vec<RawFinding>,
    #[serde(default)]
    pub unverified_references: u32,
    #[serde(default)]
    pub unverified: Vec<RawUnverified>,
    #[serde(default)]
    pub unvalidated_objects: Vec<usize>,
}

pub struct CallResult {
    pub answer: Result<Answer>,
    pub fuel: u64,
    pub log: Vec<String>,
}

impl<'a> Job<'a> {
    /// `None` if there is nothing to run, or nothing to run it on.
    pub fn new(
        module: &'a Module,
        scope: Scope,
        rules: &'a [EnabledRule],
        set: &'a ObjectSet<'a>,
    ) -> Option<Self> {
        let rules = rules
            .iter()
            .filter(|it| std::ptr::eq(it.module, &module.description) && it.rule.scope == scope);
        let selectors = |of: fn(&RuleDescription) -> &Vec<String>| {
            let all = rules.clone().flat_map(|it| of(it.rule)).map(String::as_str);
            Vec::from_iter(all.collect::<BTreeSet<_>>())
        };
        let kinds = Some(selectors(|rule| &rule.kinds)).filter(|kinds| !kinds.is_empty())?;
        let (entries, context) =
            set.select_for(&kinds, &selectors(|rule| &rule.context), scope == Scope::Set);
        let call = |it: &'a EnabledRule| RuleCall {
            id: &it.rule.id,
            settings: &it.settings,
            severity_is_configured: it.severity_is_configured,
        };
        (!entries.is_empty()).then(|| Self {
            module,
            scope,
            input_size: set.input_size(&entries),
            entries,
            context,
            rules: rules.map(call).collect(),
            set,
            output_size: 0.into(),
            first_failed_batch: usize::MAX.into(),
        })
    }

    /// After a failure, only earlier batches still run: the first to fail is the one reported.
    pub fn wants(&self, batch: usize) -> bool {
        batch < self.first_failed_batch.load(Relaxed)
    }

    pub fn run(
        &self,
        code: &Linked,
        limits: &ModuleLimits,
        batch: usize,
        handed: &[usize],
    ) -> CallResult {
        let context = self.set.context(&self.context, handed);
        let mut input = self.set.input(handed, &context, self.scope == Scope::Set, &self.rules);
        if self.module.description.input == InputForm::Text {
            input = serde_json::to_vec(&Json::new(&input)).expect("the indexed form is JSON");
        }
        let mut call = Call::check(code, limits, &input);
        let answer = call.answer(|json| {
            let written = self.output_size.fetch_add(json.len(), Relaxed) + json.len();
            let limit = limits.output;
            ensure!(
                written <= limit.bytes().saturating_add(self.input_size),
                "its findings are over the limit on output ({limit}); {}",
                remedy("module-output")
            );
            let mut answer: Answer =
                serde_json::from_str(json).context("its answer is not valid")?;
            // A definition from outside the set has no place in its report.
            let outside = self.set.entries.len()..self.set.entries.len() + context.outside.len();
            for finding in &mut answer.findings {
                finding.related.retain(|related| !outside.contains(&related.object));
            }
            self.verify(&answer, handed, &context.entries).map(|()| answer)
        });
        if answer.is_err() {
            self.first_failed_batch.fetch_min(batch, Relaxed);
        }
        CallResult { answer, fuel: call.fuel_used(), log: call.into_log() }
    }

    fn verify(&self, answer: &Answer, handed: &[usize], context: &[usize]) -> Result<()> {
        ensure!(
            answer.unvalidated_objects.iter().all(|object| handed.binary_search(object).is_ok()),
            "it could not validate an object that it was not given"
        );
        let previous = std::cell::LazyCell::new(|| {
            let mut ids: Vec<_> = handed
                .iter()
                .chain(context)
                .filter_map(|at| self.set.entries[*at].previous())
                .collect();
            ids.sort_unstable();
            ids
        });
        for RawUnverified { object, .. } in &answer.unverified {
            ensure!(
                handed.binary_search(object).is_ok(),
                "it named object {object}, which it was not given"
            );
        }
        for RawFinding { rule, object, pointer, related, .. } in &answer.findings {
            ensure!(
                self.rules.iter().any(|it| it.id == rule),
                "it reported a finding of the rule `{rule}`, which it was not asked to run"
            );
            let places = related.iter().map(|it| (&it.object, &it.pointer));
            for (object, pointer) in places.chain([(object, pointer)]) {
                ensure!(
                    handed.binary_search(object).is_ok()
                        || context.binary_search(object).is_ok()
                        || previous.binary_search(object).is_ok(),
                    "its rule `{rule}` named object {object}, which it was not given"
                );
                ensure!(
                    pointer.is_empty() || pointer.starts_with('/'),
                    "its rule `{rule}` gave `{pointer}`, which is not a JSON pointer"
                );
            }
        }
        Ok(())
    }
}
