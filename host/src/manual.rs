//! What modules say about their rules and what is in force, for `rules` and `explain`.

mod in_force;

use std::io::{self, Write};

pub use in_force::RuleInForce;
use plimsoll_engine::{EnabledRule, Scope};
use serde_json::{Value, json};

use crate::terminal::inert;

/// A longer list of settings is left to `explain`.
const LONGEST_CHOICE: usize = 200;

pub fn write_list(rules: &[RuleInForce], out: &mut dyn Write) -> io::Result<()> {
    let widest = |text: fn(&EnabledRule) -> usize| {
        rules.iter().map(|it| text(&it.enabled)).max().unwrap_or(0)
    };
    let id_width = widest(|it| it.id.len());
    let module_width = widest(|it| it.module.name.len()).min(30);
    for known @ RuleInForce { enabled: EnabledRule { id, module, .. }, .. } in rules {
        let summary = known.enabled.summary();
        let (name, summary) = (inert(&module.name), inert(&summary));
        writeln!(out, "{id:id_width$}  {:15}  {name:module_width$}  {summary}", standing(known))?;
        for line in known.lines(LONGEST_CHOICE) {
            writeln!(out, "    {}", inert(&line))?;
        }
    }
    Ok(())
}

pub fn write_json(rules: &[RuleInForce], out: &mut dyn Write) -> io::Result<()> {
    let describe = |known: &RuleInForce| {
        let enabled @ EnabledRule { id, former_ids, module, rule, .. } = &known.enabled;
        json!({
            "id": id,
            "formerIds": former_ids,
            "from": enabled.is_made_with_from().then_some(&rule.id),
            "policy": module.name,
            "policyVersion": module.version,
            "summary": enabled.summary(),
            "documentation": rule.documentation,
            "severity": rule.severity,
            "optIn": rule.opt_in,
            "scope": rule.scope,
            "kinds": rule.kinds,
            "context": rule.context,
            "settings": rule.settings,
            "inForce": known.to_json(),
        })
    };
    crate::report::write_inert_json(&rules.iter().map(describe).collect::<Value>(), out)
}

pub fn write_reference(rules: &[RuleInForce], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# Rules\n\n<!-- Written by `plimsoll rules --format markdown`. -->\n")?;
    writeln!(out, "| Rule | Severity | Finds |\n|---|---|---|")?;
    for known @ RuleInForce { enabled, .. } in rules {
        let summary = inert(&enabled.summary()).replace('|', "\\|");
        writeln!(out, "| [{0}](#{0}) | {1} | {summary} |", enabled.id, standing(known))?;
    }
    for known in rules {
        write!(out, "\n## ")?;
        write_page(known, out)?;
    }
    Ok(())
}

/// Markdown that also reads well as plain text.
pub fn write_page(known: &RuleInForce, out: &mut dyn Write) -> io::Result<()> {
    let EnabledRule { id, former_ids, module, rule, .. } = &known.enabled;
    let quoted =
        |words: &[String]| Vec::from_iter(words.iter().map(|it| format!("`{it}`"))).join(", ");
    let scope = if rule.scope == Scope::Set { "together" } else { "one at a time" };
    let mut page = format!(
        "{id}\n\n{}\n\nSeverity: {}. Module: {}. Reads {}, {scope}.\n",
        known.enabled.summary(),
        standing(known),
        module.name,
        quoted(&rule.kinds),
    );
    if !former_ids.is_empty() {
        page += &format!("Formerly {}.\n", quoted(former_ids));
    }
    if let lines @ [_, ..] = &known.lines(usize::MAX)[..] {
        page += &format!("\nIn force:\n\n- {}\n", lines.join("\n- "));
    }
    // The manual of the code that runs CEL says nothing about this rule.
    let is_in_cel = !known.enabled.cel.is_empty();
    if !rule.documentation.is_empty() && !is_in_cel {
        page += &format!("\n{}\n", rule.documentation);
    }
    if let Some(schema) = rule.settings.as_ref().filter(|_| !is_in_cel) {
        page += &format!("\nSettings, under `[rules.{id}.settings]` in plimsoll.toml:\n\n");
        list_settings(schema, schema, 0, &mut page);
    }
    page.lines().try_for_each(|line| writeln!(out, "{}", inert(line)))
}

fn standing(RuleInForce { enabled, is_on, choices, .. }: &RuleInForce) -> String {
    match is_on {
        true => enabled.severity.to_string(),
        false if choices.contains_key("severity") => "off".into(),
        false => format!("{}, opt-in", enabled.severity),
    }
}

/// A module writes its own schema, which may refer to itself.
const DEEPEST_SETTING: usize = 2;

fn list_settings(root: &Value, table: &Value, depth: usize, page: &mut String) {
    for (key, setting) in table["properties"].as_object().into_iter().flatten() {
        let shape = shape_of(root, setting);
        let text = setting["description"].as_str().unwrap_or_default().replace('\n', " ");
        let mut parts = vec![format!("{}- `{key}`:", "  ".repeat(depth)), text];
        let choices =
            list(&shape["enum"]).chain(list(&shape["oneOf"]).filter_map(|it| it.get("const")));
        let choices: Vec<_> = choices.map(|choice| format!("`{choice}`")).collect();
        if !choices.is_empty() {
            parts.push(format!("One of {}.", choices.join(", ")));
        }
        if !setting["default"].is_null() {
            parts.push(format!("Default: `{}`.", setting["default"]));
        }
        parts.retain(|part| !part.is_empty());
        *page += &(parts.join(" ") + "\n");
        if depth < DEEPEST_SETTING {
            list_settings(root, shape, depth + 1, page);
        }
    }
}

/// The named type of a setting, or of its items.
fn shape_of<'s>(root: &'s Value, setting: &'s Value) -> &'s Value {
    let mut wrappers = [setting, &setting["items"], &setting["anyOf"][0]].into_iter();
    wrappers.find_map(|it| root.pointer(it["$ref"].as_str()?.strip_prefix('#')?)).unwrap_or(setting)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
