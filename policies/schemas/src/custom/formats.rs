//! The formats of strings that the server knows. It ignores any other.

use plimsoll_sdk::prelude::*;
use relations::name_syntax::{LABEL, SUBDOMAIN};
use relations::text::{self, Cidr, count_hex};

use crate::version::Version;

/// What `text` should be, if it is not in the format. In doubt, it passes.
pub fn wanted(format: Node, text: &str, version: Version) -> Option<&'static str> {
    let has_names = version.is_known_to_be_from(34);
    let (passes, wanted) = match &*format.as_str()?.replace('-', "") {
        "byte" => (!text.is_empty() && text::is_base64(text), "base64"),
        "date" => (text::is_date(text), "a date such as `2025-01-31`"),
        "datetime" => (text::is_time(text), "a time such as `2025-01-31T12:00:00Z`"),
        "duration" => (is_duration(text), "a duration such as `1h30m`"),
        "ipv4" => (text::is_ip(text) && text.contains('.'), "an IPv4 address"),
        "ipv6" => (text::ipv6(text).is_some(), "an IPv6 address"),
        "cidr" => (Cidr::parse(text).is_some(), "a range such as `10.0.0.0/8`"),
        "mac" => (matches!(count_hex(text, ":-."), Some(12 | 16 | 40)), "a MAC address"),
        "uuid" | "uuid3" | "uuid4" | "uuid5" => (text::is_uuid(text), "a UUID"),
        "bsonobjectid" => (count_hex(text, "") == Some(24), "24 hexadecimal digits"),
        "hexcolor" => (matches!(count_hex(text, "#"), Some(3 | 6)), "a colour such as `#ffcc00`"),
        "uri" => (is_uri(text), "a URL with its scheme, or a path that starts with `/`"),
        "email" => (is_email(text), "an email address"),
        "hostname" => (is_host_name(text), "a host name"),
        "k8sshortname" if has_names => (LABEL.fault(text).is_none(), "a DNS label"),
        "k8slongname" if has_names => (SUBDOMAIN.fault(text).is_none(), "a lower-case domain name"),
        _ => return None,
    };
    (!passes).then_some(wanted)
}

/// Go's form, or a number and a unit anywhere in the text, as in `3 days`.
fn is_duration(text: &str) -> bool {
    let starts_with_unit = |rest: &str| {
        let rest = rest.trim_start().to_ascii_lowercase();
        let unit = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        text::words("ns us µs ms s m h hr d w wk").any(|short| unit == short)
            || text::words("nano micro milli sec min hour day week")
                .any(|long| unit.starts_with(long))
    };
    text == "0" || text.split(|c: char| c.is_ascii_digit()).skip(1).any(starts_with_unit)
}

fn is_uri(text: &str) -> bool {
    let Some((scheme, rest)) = text.split_once(':').filter(|_| !text.starts_with('/')) else {
        return text.starts_with('/') || text == "*";
    };
    let authority = rest.strip_prefix("//").and_then(|it| it.split(['/', '?']).next());
    text::is_scheme(scheme) && authority.is_none_or(|it| !it.contains(' '))
}

fn is_email(text: &str) -> bool {
    text.rsplit_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
}

fn is_host_name(text: &str) -> bool {
    let is_allowed =
        |c: char| c.is_ascii_alphanumeric() || !c.is_ascii() || "-$+<=>^`|~".contains(c);
    text.len() <= 255
        && text.split('.').all(|it| {
            (1..=63).contains(&it.len()) && !it.starts_with('-') && it.chars().all(is_allowed)
        })
}
