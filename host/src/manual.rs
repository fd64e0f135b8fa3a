//! What modules say about their rules, for `rules` and `explain`.

use std::io::{self, Write};

use plimsoll_engine::{KnownRule, Scope};
use serde_json::{Value, json};

use crate::terminal::inert;

pub fn write_list(rules: &[KnownRule], out: &mut dyn Write) -> io::Result<()> {
    let widest = |text: fn(&KnownRule) -> usize| rules.iter().map(text).max().unwrap_or(0);
    let id_width = widest(|it| it.rule.id.len());
    let module_width = widest(|it| it.module.description.name.len()).min(30);
    for known @ KnownRule { module, rule } in rules {
        let (name, summary) = (inert(&module.description.name), inert(&rule.summary));
        writeln!(
            out,
            "{:id_width$}  {:15}  {name:module_width$}  {summary}",
            rule.id,
            standing(known)
        )?;
    }
    Ok(())
}

pub fn write_json(rules: &[KnownRule], out: &mut dyn Write) -> io::Result<()> {
    let describe = |KnownRule { module, rule }: &KnownRule| {
        json!({
            "id": rule.id,
            "policy": module.description.name,
            "policyVersion": module.description.version,
            "summary": rule.summary,
            "documentation": rule.documentation,
            "severity": rule.severity,
            "optIn": rule.opt_in,
            "scope": rule.scope,
            "kinds": rule.kinds,
            "settings": rule.settings,
        })
    };
    crate::report::write_inert_json(&rules.iter().map(describe).collect::<Value>(), out)
}

pub fn write_reference(rules: &[KnownRule], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# Rules\n\n<!-- Written by `plimsoll rules --format markdown`. -->\n")?;
    writeln!(out, "| Rule | Severity | Finds |\n|---|---|---|")?;
    for known @ KnownRule { rule, .. } in rules {
        let summary = inert(&rule.summary).replace('|', "\\|");
        writeln!(out, "| [{0}](#{0}) | {1} | {summary} |", rule.id, standing(known))?;
    }
    for known in rules {
        write!(out, "\n## ")?;
        write_page(*known, out)?;
    }
    Ok(())
}

/// Markdown that also reads well as plain text.
pub fn write_page(known: KnownRule, out: &mut dyn Write) -> io::Result<()> {
    let KnownRule { module, rule } = known;
    let kinds: Vec<_> = rule.kinds.iter().map(|kind| format!("`{kind}`")).collect();
    let scope = if rule.scope == Scope::Set { "together" } else { "one at a time" };
    let mut page = format!(
        "{}\n\n{}\n\nSeverity: {}. Module: {}. Reads {}, {scope}.\n",
        rule.id,
        rule.summary,
        standing(&known),
        module.description.name,
        kinds.join(", "),
    );
    if !rule.documentation.is_empty() {
        page += &format!("\n{}\n", rule.documentation);
    }
    if let Some(schema) = &rule.settings {
        page += &format!("\nSettings, under `[rules.{}.settings]` in plimsoll.toml:\n\n", rule.id);
        list_settings(schema, schema, 0, &mut page);
    }
    page.lines().try_for_each(|line| writeln!(out, "{}", inert(line)))
}

fn standing(known: &KnownRule) -> String {
    format!("{}{}", known.rule.severity, if known.rule.opt_in { ", opt-in" } else { "" })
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
