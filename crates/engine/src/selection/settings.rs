//! Holds a rule's settings to its schema, and then to its module's own opinion.

use anyhow::{Result, bail};
use plimsoll_abi::pointer;
use serde_json::json;

use super::configured::{ConfiguredRule, pointer_to};
use crate::config::RulesConfig;
use crate::json_schema;
use crate::sandbox::Sandbox;

pub fn require_valid(
    configured: &ConfiguredRule,
    config: &RulesConfig,
    sandbox: &Sandbox,
) -> Result<()> {
    let ConfiguredRule { enabled, module, .. } = configured;
    let takes_none = json!({"additionalProperties": false});
    let schema = enabled.rule.settings.as_ref().unwrap_or(&takes_none);
    // Compiling a schema or a module takes long for a small check, and the built-in defaults are valid.
    let settings = enabled.settings_for_module();
    let is_worth_asking = !settings.is_empty() || module.source().is_some();
    if !is_worth_asking && schema["required"].is_null() {
        return Ok(());
    }
    let ask = || is_worth_asking.then(|| sandbox.settings_mistake(module, enabled)).flatten();
    let mistake = json_schema::first_mistake(schema, &settings.clone().into_owned().into());
    let Some((below, mistake)) = mistake.or_else(ask) else { return Ok(()) };

    let key = pointer::tokens(&below).next().unwrap_or_default();
    if let Some(layer) = configured.last_layer(|table| table.cel_keys().contains_key(&*key)) {
        bail!(layer.problem(config, &below, format!("in the rule `{}`: {mistake}", enabled.id)));
    }
    let message = format!("in the settings of `{}`: {mistake}", enabled.id);
    let layer = configured.last_layer(|table| table.settings.contains_key(&*key));
    bail!(match layer.or(configured.layers.last()) {
        Some(layer) => layer.problem(config, &format!("/settings{below}"), message),
        None => config.problem(&pointer_to(&enabled.id), message),
    })
}
