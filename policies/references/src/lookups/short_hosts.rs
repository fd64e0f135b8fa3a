//! Finds host names without `.svc`, such as `ledger` and `ledger.books`, where a text is plainly an address.

use plimsoll_sdk::prelude::*;
use relations::text::{positions, split_once};

use super::host_names::{HostName, leading_number};

/// How the key of an address ends, in lower case.
const ADDRESS_KEYS: [&str; 11] = [
    "addr", "address", "brokers", "endpoint", "host", "hostname", "hosts", "server", "servers",
    "uri", "url",
];

/// The hosts in the URLs of a line, and in its value if its key, or else `field_key`, says that it
/// is an address.
pub fn scan(field: Node, field_key: &str, line: &'static str, found: &mut Vec<HostName>) {
    let mut add = |address: &'static str| found.extend(read(field, address));
    let mut is_url = false;
    for at in positions(line, b':').filter(|at| line[*at..].starts_with("://")) {
        let authority = line[at + 3..].split(['/', '?', ' ', '"', '\'', ';', ',']).next();
        authority.and_then(|it| it.rsplit('@').next()).into_iter().for_each(&mut add);
        is_url = true;
    }
    let mapped = || {
        positions(line, b':').find_map(|at| Some((&line[..at], line[at + 1..].strip_prefix(' ')?)))
    };
    let (key, value) = split_once(line, b'=').or_else(mapped).unwrap_or((field_key, line));
    if !is_url && is_address_key(key.trim_matches([' ', '"', '\''])) {
        value.trim_matches([' ', '"', '\'', ',', '\r']).split(',').for_each(add);
    }
}

fn is_address_key(key: &str) -> bool {
    let ends_with = |end: &&str| {
        key.len()
            .checked_sub(end.len())
            .and_then(|at| key.get(at..))
            .is_some_and(|it| it.eq_ignore_ascii_case(end))
    };
    ADDRESS_KEYS.iter().any(ends_with)
        && !["listen", "bind", "allowed"].iter().any(|it| key.to_ascii_lowercase().contains(it))
}

fn read(field: Node, written: &'static str) -> Option<HostName> {
    let (host, port) = match written.split_once(':') {
        Some((host, rest)) => (host, leading_number(rest)),
        None => (written, None),
    };
    let (name, namespace) = host.split_once('.').map_or((host, None), |it| (it.0, Some(it.1)));
    let is_label = |text: &str| {
        text.starts_with(|it: char| it.is_ascii_lowercase())
            && !text.ends_with('-')
            && text.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    let own = Reference::new(field).named(name);
    // Any other second label is as likely that of a public domain, or of a pod's Service.
    let is_local = namespace.is_none_or(|it| it == own.namespace.unwrap_or("default"));
    let service = own.in_namespace(namespace.or(own.namespace));
    (is_label(name) && is_local && !matches!(name, "localhost" | "kubernetes" | "true" | "false"))
        .then_some(HostName { service, written, port, is_short: true })
}
