//! Some of a module's rules, all of one scope, on one set: its calls, and whether to believe their answers.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use plimsoll_release::{ObjectSet, RuleCall};
use serde::Deserialize;

use super::call::Call;
use super::interface::Linked;
use super::module::Module;
use crate::config::{ModuleLimits, remedy};
use crate::description::{InputForm, RuleDescription, Scope};
use crate::evaluation::{Lacks, RawFinding, RawUnevaluated, RawUnverified};
use crate::matching::{Fit, Matcher};
use crate::rule::EnabledRule;

/// The input decides how many passes there are, and must not lift the limit on fuel without end.
const MOST_PASSES: usize = 100;

pub struct Job<'a> {
    pub module: &'a Module,
    pub scope: Scope,
    /// What its rules read.
    pub entries: Vec<usize>,
    pub input_size: usize,
    /// The selectors of what they read beside that.
    context: Vec<&'a str>,
    pub rules: Vec<&'a EnabledRule<'a>>,
    /// A rule may go over its input once for each object that it `needs`, as for each admission policy.
    passes: u64,
    is_validating: bool,
    pub set: &'a ObjectSet<'a>,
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
    #[serde(default)]
    pub unevaluated: Vec<RawUnevaluated>,
    #[serde(default)]
    pub invalid_settings: Vec<InvalidSetting>,
    #[serde(default)]
    pub lacks: Lacks,
}

#[derive(Deserialize)]
pub struct InvalidSetting {
    pub rule: String,
    #[serde(default)]
    pub pointer: String,
    pub message: String,
}

pub struct CallResult {
    pub answer: Result<Answer>,
    pub fuel: u64,
    pub log: Vec<String>,
    pub has_timed_out: bool,
}

impl<'a> Job<'a> {
    /// A module's jobs. Rules of one scope share a call, but for those that need one of their own:
    /// a module knows a rule by one id, and hands each rule all objects of its kinds.
    pub fn all(module: &'a Module, rules: &'a [EnabledRule], set: &'a ObjectSet<'a>) -> Vec<Self> {
        let own = rules.iter().filter(|it| std::ptr::eq(it.module, &module.description));
        let own = own.filter(|it| set.meets(&it.rule.needs));
        let (alone, shared): (Vec<_>, Vec<_>) = own.partition(|it| {
            it.is_made_with_from() || it.rule.scope == Scope::Object && !it.matching.is_empty()
        });
        let (of_sets, of_objects) = shared.into_iter().partition(|it| it.rule.scope == Scope::Set);
        let groups = [of_sets, of_objects].into_iter().chain(alone.into_iter().map(|it| vec![it]));
        groups
            .filter(|rules| !rules.is_empty())
            .map(|rules| Self::new(module, rules, set))
            .collect()
    }

    /// `rules` are at least one, and of one scope.
    pub fn new(
        module: &'a Module,
        rules: Vec<&'a EnabledRule<'a>>,
        set: &'a ObjectSet<'a>,
    ) -> Self {
        let scope = rules[0].rule.scope;
        let selectors = |of: fn(&RuleDescription) -> &Vec<String>| {
            let all = rules.iter().flat_map(|it| of(it.rule)).map(String::as_str);
            Vec::from_iter(all.collect::<BTreeSet<_>>())
        };
        let (kinds, context) = (selectors(|rule| &rule.kinds), selectors(|rule| &rule.context));
        let (entries, context) = set.select_for(&kinds, &context, scope == Scope::Set);
        let passes = match &selectors(|rule| &rule.needs)[..] {
            [] => 1,
            needs => set.select(needs, true).len().clamp(1, MOST_PASSES) as u64,
        };
        Self {
            module,
            scope,
            input_size: set.input_size(&entries),
            entries,
            context,
            rules,
            passes,
            is_validating: false,
            set,
            output_size: 0.into(),
            first_failed_batch: usize::MAX.into(),
        }
    }

    /// Its answer may refuse the settings.
    pub fn validating(self) -> Self {
        Self { is_validating: true, ..self }
    }

    /// A fresh job of one of its rules, for one call on `entries`.
    pub fn with_only(&self, rule: &'a EnabledRule<'a>, entries: &[usize]) -> Self {
        Self {
            input_size: self.set.input_size(entries),
            entries: entries.into(),
            context: self.context.clone(),
            rules: vec![rule],
            output_size: 0.into(),
            first_failed_batch: usize::MAX.into(),
            ..*self
        }
    }

    /// Leaves out the objects that a per-object rule's `match` does not take.
    pub fn narrow(&mut self, matcher: &Matcher) {
        if let ([only], Scope::Object) = (&self.rules[..], self.scope) {
            self.entries
                .retain(|at| matcher.fit(&only.matching, &self.set.entries[*at]) != Fit::No);
            self.input_size = self.set.input_size(&self.entries);
        }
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
        let settings = Vec::from_iter(self.rules.iter().map(|it| it.settings_for_module()));
        let rules = self.rules.iter().zip(&settings).map(|(it, settings)| RuleCall {
            id: &it.rule.id,
            settings,
            severity_is_configured: it.severity_is_configured,
        });
        let mut input =
            self.set.input(handed, &context, self.scope == Scope::Set, &Vec::from_iter(rules));
        if self.module.description.input == InputForm::Text {
            input = input.into_text();
        }
        let fuel_per_byte = limits.fuel_per_byte.saturating_mul(self.passes);
        let limits = &ModuleLimits { fuel_per_byte, ..*limits };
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
            self.verify(&answer, handed, &context.entries)?;
            if let [only] = self.rules[..] {
                answer.findings.iter_mut().for_each(|finding| finding.rule.clone_from(&only.id));
                answer.unevaluated.iter_mut().for_each(|it| it.rule.clone_from(&only.id));
            }
            Ok(answer)
        });
        if answer.is_err() {
            self.first_failed_batch.fetch_min(batch, Relaxed);
        }
        CallResult {
            answer,
            fuel: call.fuel_used(),
            has_timed_out: call.has_timed_out,
            log: call.into_log(),
        }
    }

    fn verify(&self, answer: &Answer, handed: &[usize], context: &[usize]) -> Result<()> {
        if let Some(InvalidSetting { rule, message, .. }) = answer.invalid_settings.first() {
            ensure!(self.is_validating, "its rule `{rule}` refuses its settings: {message}");
        }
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
        let unevaluated = answer.unevaluated.iter().map(|it| &it.object);
        for object in answer.unverified.iter().map(|it| &it.object).chain(unevaluated) {
            ensure!(
                handed.binary_search(object).is_ok(),
                "it named object {object}, which it was not given"
            );
        }
        for RawFinding { rule, object, pointer, related, .. } in &answer.findings {
            ensure!(
                self.rules.iter().any(|it| it.rule.id == *rule),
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
