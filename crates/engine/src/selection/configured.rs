//! Every rule with what its module, the bundles and the configuration say of it, in that order.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use anyhow::{Result, bail};
use plimsoll_abi::pointer;
use plimsoll_manifests::Problem;

use crate::config::{KeyLines, RuleConfig, RuleSeverity, RulesConfig};
use crate::description::id_mistake;
use crate::policies::{KnownRule, Policies};
use crate::rule::{EnabledRule, unknown_rule};
use crate::sandbox::Module;

/// A rule as it is in force, before any flag.
pub struct ConfiguredRule<'p> {
    pub enabled: EnabledRule<'p>,
    pub is_on: bool,
    /// The tables that speak of it. A later one overrides an earlier one, key by key.
    pub layers: Vec<Layer>,
    pub module: &'p Module,
    /// False for a built-in rule under `--no-builtin`, which may still be named.
    pub can_run: bool,
}

/// One `[rules.ID]` table.
#[derive(Clone)]
pub struct Layer {
    /// `None` for the configuration's own.
    pub bundle: Option<String>,
    /// As it is written, so it may be a former one.
    pub id: String,
    pub table: RuleConfig,
    /// See [`RuleDefault::lines`](crate::RuleDefault::lines).
    pub lines: Option<Arc<KeyLines>>,
}

impl Layer {
    /// A table of the configuration itself.
    pub fn own(id: &str, table: &RuleConfig) -> Self {
        Self { bundle: None, id: id.into(), table: table.clone(), lines: None }
    }

    /// A message about the key at the JSON pointer `below`.
    pub fn problem(
        &self,
        config: &RulesConfig,
        below: &str,
        message: impl Into<String>,
    ) -> Problem {
        match (&self.bundle, &self.lines) {
            (_, Some(lines)) => {
                lines.problem(below.trim_start_matches("/admission-policy"), message)
            }
            (Some(bundle), None) => Problem::new(message).in_file(bundle),
            (None, None) => config.problem(&(pointer_to(&self.id) + below), message),
        }
    }
}

pub fn pointer_to(id: &str) -> String {
    let mut key = "/rules".to_owned();
    pointer::push(&mut key, id);
    key
}

impl<'p> ConfiguredRule<'p> {
    /// By id. Fails for a `from` or a `match` that cannot work. A table that names no rule is left out.
    pub fn all(policies: &'p Policies, config: &RulesConfig) -> Result<Vec<Self>> {
        let of_bundles = policies.defaults.iter().map(|it| Layer {
            bundle: Some(it.bundle.clone()),
            id: it.id.clone(),
            table: it.config.clone(),
            lines: it.lines.clone(),
        });
        let own = config.rules.iter().map(|(id, table)| Layer::own(id, table));
        let layers = Vec::from_iter(of_bundles.chain(own));

        let mut rules = Vec::from_iter(policies.rules().map(|known| Self::new(known, true)));
        rules.extend(policies.declared_rules().map(|known| Self::new(known, false)));
        for layer in &layers {
            let copy = Self::made_by(layer, &rules, policies);
            rules.extend(copy.map_err(|(below, message)| layer.problem(config, below, message))?);
        }

        // An id that a rule has today is no other rule's former one.
        let mut taken: HashSet<_> = rules.iter().map(|it| it.enabled.id.clone()).collect();
        rules.iter_mut().for_each(|it| it.enabled.former_ids.retain(|id| taken.insert(id.clone())));
        rules.sort_by(|a, b| a.enabled.id.cmp(&b.enabled.id));

        for layer in layers {
            if let Some(kind) = layer.table.matching.impossible_kind() {
                let message = format!(
                    "`{kind}` is not a kind such as \"Service\" or \"Certificate.cert-manager.io\", or \"workloads\""
                );
                bail!(layer.problem(config, "/match/kinds", message));
            }
            if let Some(rule) = rules.iter_mut().find(|it| it.enabled.is_named(&layer.id)) {
                if let Some(key) = layer.table.cel_keys().keys().next()
                    && !layer.table.is_in_cel()
                    && rule.enabled.cel.is_empty()
                {
                    let message = format!("`{key}` is for a rule that is made with `cel`");
                    bail!(layer.problem(config, &format!("/{key}"), message));
                }
                rule.apply(layer);
            }
        }
        turn_off_templates(&mut rules);
        Ok(rules)
    }

    fn new(KnownRule { module, rule }: KnownRule<'p>, can_run: bool) -> Self {
        let enabled = EnabledRule::new(&module.description, rule);
        Self { enabled, is_on: !rule.opt_in, layers: Vec::new(), module, can_run }
    }

    /// The new rule that a table makes with `from` or CEL, or the key and the words of its mistake.
    fn made_by(
        Layer { id, table, .. }: &Layer,
        rules: &[Self],
        policies: &Policies,
    ) -> Result<Option<Self>, (&'static str, String)> {
        if table.is_in_cel() && table.from.is_some() {
            return Err(("/from", "a rule is made with `from` or with `cel`, not both".into()));
        }
        let Some((key, from)) = table.base() else {
            let message = "`former-ids` is for a rule that is made with `from`";
            return if table.former_ids.is_empty() {
                Ok(None)
            } else {
                Err(("/former-ids", message.into()))
            };
        };
        // A ValidatingAdmissionPolicy keeps its name, which may be a long domain.
        let is_domain = |id: &&String| {
            let is_allowed =
                |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c);
            table.admission_policy.is_some()
                && (1..=253).contains(&id.len())
                && id.chars().all(is_allowed)
        };
        let ids = [id].into_iter().chain(&table.former_ids);
        if let Some(mistake) = ids.filter(|id| !is_domain(id)).find_map(|id| id_mistake(id)) {
            return Err(("", format!("the {mistake}")));
        }
        let by_id = |id: &str| rules.iter().find(|it| it.enabled.id == id);
        let Some(base) = by_id(from).or_else(|| rules.iter().find(|it| it.enabled.is_named(from)))
        else {
            return match policies.ids_run_elsewhere.contains(from) {
                // A module that did not load may be the one that has the rule.
                _ if !policies.errors.is_empty() => Ok(None),
                true => Err((
                    "/from",
                    format!(
                        "only the enforced file loads `{from}`; name its source under [[policy]] here too"
                    ),
                )),
                false => Err((
                    "/from",
                    unknown_rule(
                        from,
                        rules.iter().map(|it| &*it.enabled.id).filter(|it| it != id),
                    ),
                )),
            };
        };
        let code = base.enabled.rule;
        if base.enabled.is_made_with_from() {
            return Err((
                "/from",
                format!("`{from}` is itself made from `{}`; name that rule", code.id),
            ));
        }
        match by_id(id).map(|it| &it.enabled) {
            Some(same) if same.is_made_with_from() && std::ptr::eq(same.rule, code) => Ok(None),
            Some(_) => {
                Err((key, format!("there is a rule `{id}` already; give the new one another id")))
            }
            None => {
                // A rule in CEL is the user's own, so `--no-builtin` leaves it on.
                let can_run = base.can_run || table.is_in_cel();
                let mut copy = Self::new(KnownRule { module: base.module, rule: code }, can_run);
                (copy.enabled.id, copy.enabled.former_ids) = (id.clone(), table.former_ids.clone());
                Ok(Some(Self { is_on: true, ..copy }))
            }
        }
    }

    fn apply(&mut self, layer: Layer) {
        let RuleConfig { severity, settings, matching, .. } = layer.table.clone();
        let enabled = &mut self.enabled;
        if let Some(severity) = severity.map(RuleSeverity::when_on) {
            (self.is_on, enabled.severity_is_configured) = (severity.is_some(), severity.is_some());
            enabled.severity = severity.unwrap_or(enabled.rule.severity);
        }
        enabled.settings.extend(settings);
        enabled.cel.extend(layer.table.cel_keys());
        enabled.matching = matching.over(std::mem::take(&mut enabled.matching));
        self.layers.push(layer);
    }

    /// The last table of which `has` holds, and so the one that counts.
    pub fn last_layer(&self, has: impl Fn(&RuleConfig) -> bool) -> Option<&Layer> {
        self.layers.iter().rfind(|layer| has(&layer.table))
    }
}

/// A rule that cannot run without settings, and gets them only through `from`, does not run by itself.
fn turn_off_templates(rules: &mut [ConfiguredRule]) {
    let copies = rules.iter().map(|it| &it.enabled).filter(|it| it.is_made_with_from());
    let bases: BTreeMap<_, _> = copies.map(|it| (it.rule.id.clone(), it.rule)).collect();
    for rule in rules.iter_mut().filter(|it| it.layers.is_empty()) {
        let schema = bases.get(&rule.enabled.id).and_then(|base| base.settings.as_ref());
        rule.is_on &= schema.is_none_or(|schema| schema["required"][0].is_null());
    }
}
