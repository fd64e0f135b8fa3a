//! Finds `service.namespace.svc`, and its short forms, in the text of ConfigMaps and containers.

use plimsoll_sdk::prelude::*;
use relations::command_line::words;
use relations::text::{parts, positions};

use super::short_hosts;

pub const CLUSTER_DOMAIN: &str = "cluster.local";
const LONGEST_LABEL: usize = 63;

#[derive(Clone, Copy)]
pub struct HostName {
    /// Its names are in lower case.
    pub service: Reference,
    /// From the Service's name to the end of the port.
    pub written: &'static str,
    /// Digits. `None` also after the name of a pod, which is reached directly.
    pub port: Option<&'static str>,
    /// It has no `.svc`, so it may be no Service at all.
    pub is_short: bool,
}

/// Those of context objects too. Those of one field are together.
pub fn nearby(set: &Set, domain: &str) -> Vec<HostName> {
    match domain {
        CLUSTER_DOMAIN => set.shared(|| find(set, domain)).clone(),
        _ => find(set, domain),
    }
}

fn find(set: &Set, domain: &str) -> Vec<HostName> {
    let domain = domain.trim_matches('.');
    let mut found = Vec::new();
    let mut scan = |key: &str, field: Node| scan(field, key, domain, &mut found);
    for map in set.nearby("ConfigMap") {
        let entries = map.get("data").entries();
        entries
            .filter(|(key, _)| !is_proxy_exemption(key))
            .for_each(|(key, value)| scan(key, value));
    }
    for container in set.nearby_workloads().flat_map(Workload::containers) {
        for variable in container.get("env").items() {
            let name = variable.get("name").as_str().unwrap_or_default();
            if !is_proxy_exemption(name) {
                scan(name, variable.get("value"));
            }
        }
        words(container).for_each(|word| scan("", word));
    }
    found
}

/// Such a list holds suffixes, and nothing connects to them.
fn is_proxy_exemption(name: &str) -> bool {
    name.eq_ignore_ascii_case("NO_PROXY")
}

fn scan(field: Node, key: &str, domain: &str, found: &mut Vec<HostName>) {
    let text = field.as_str().unwrap_or_default();
    for line in parts(text, b'\n').map(str::trim_start).filter(|it| !it.starts_with('#')) {
        let assigned = || line.trim_start_matches("export ").split('=').next().unwrap_or_default();
        let mut names = positions(line, b'.').filter_map(|at| read(field, line, at, domain));
        if let Some(first) = names.next()
            && !is_proxy_exemption(assigned())
        {
            found.push(first);
            found.extend(names);
        } else {
            short_hosts::scan(field, key, line, found);
        }
    }
}

/// Reads outwards from a dot that may start `.svc`.
fn read(field: Node, line: &'static str, dot: usize, domain: &str) -> Option<HostName> {
    let (before, after) = line.split_at(dot);
    let after = strip_any_case(after, ".svc")?;
    let (before, namespace) = last_label(before)?;
    let (before, name) = last_label(before.strip_suffix('.')?)?;
    let border = before.chars().next_back().unwrap_or(' ');
    if !border.is_whitespace() && !"\"'=,;@/([|.".contains(border) {
        return None;
    }

    let in_domain = after.strip_prefix('.').and_then(|rest| strip_any_case(rest, domain));
    let after = in_domain.unwrap_or(after);
    let after_root = after.strip_prefix('.').unwrap_or(after);
    if after_root.starts_with(is_in_word) {
        return None;
    }
    let port = after_root.strip_prefix(':').and_then(leading_number);
    let end =
        port.map_or(line.len() - after.len(), |it| line.len() - after_root.len() + 1 + it.len());
    Some(HostName {
        service: Reference::new(field).named(lower(name)).in_namespace(Some(lower(namespace))),
        written: line.get(before.len()..end)?,
        port: port.filter(|_| border != '.'),
        is_short: false,
    })
}

fn strip_any_case<'t>(text: &'t str, prefix: &str) -> Option<&'t str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Splits off the DNS label at the end.
fn last_label(text: &str) -> Option<(&str, &str)> {
    let length =
        text.bytes().rev().take_while(|it| it.is_ascii_alphanumeric() || *it == b'-').count();
    let (rest, label) = text.split_at(text.len() - length);
    let is_whole = (1..=LONGEST_LABEL).contains(&length) && label.trim_matches('-') == label;
    is_whole.then_some((rest, label))
}

/// Digits that are not the start of a word, or of a number that is completed at run time.
pub fn leading_number(text: &str) -> Option<&str> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let goes_on = rest.starts_with(is_in_word) || rest.starts_with(['$', '%', '{']);
    (!digits.is_empty() && !goes_on).then_some(digits)
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

fn lower(label: &'static str) -> &'static str {
    if label.bytes().any(|it| it.is_ascii_uppercase()) {
        label.to_ascii_lowercase().leak()
    } else {
        label
    }
}
