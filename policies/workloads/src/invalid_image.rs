use plimsoll_sdk::prelude::*;

use crate::fields::images::{OPEN, each_image, split_host};

/// An image reference does not parse.
///
/// The server takes any text, and the pod then stays in `InvalidImageName`. A template gives such a
/// reference when a value is empty, or holds more than the template expects.
///
/// ```yaml
/// image: "registry.example.com/till:"          # the tag is empty
/// image: registry.example.com/till:1.4:1.4     # the repository already had one
/// image: https://registry.example.com/till     # no scheme
/// ```
///
/// It reads containers and image volumes. Of an image with a placeholder, the rest is judged. It leaves
/// alone what something replaces: `ko://…`, the target of an OpenShift image trigger, and a word in
/// capitals such as `IMAGE_NAME`. Outside a chart, capitals in a name are a warning, since a script
/// may replace them.
#[rule(severity = "error")]
fn invalid_image(workload: Workload, report: &mut Report) {
    each_image(workload, &mut |image| {
        let Some(fault) = fault(image.parts()) else { return };
        let text = image.field.as_str().unwrap_or_default();
        let is_rendered = workload.chart_part().is_some();
        let is_token = text.starts_with(|c: char| c.is_ascii_uppercase() || c == '%')
            && !text.contains(|c: char| c.is_ascii_lowercase());
        if image.is_replaced || image.has_trigger_annotation() || (is_token && !is_rendered) {
            return;
        }
        let finding = report
            .at(image.field, format!("the image `{text}` of {image} {fault}"))
            .help("write it as `[host/]path[:tag][@sha256:…]`");
        let may_be_token = |c: char| c.is_ascii_uppercase() || "%{[*".contains(c);
        if !is_rendered && (text.contains(may_be_token) || text.contains("...")) {
            finding.at_most(Severity::Warning);
        }
    });
}

/// By the grammar of the distribution project, which container runtimes use.
fn fault((name, tag, digest): (&str, Option<&str>, Option<&str>)) -> Option<&'static str> {
    let (host, path) = split_host(name);
    let faults = [
        (name.contains("://"), "has a URL's scheme"),
        (name.is_empty(), "has no name"),
        (host.is_some_and(|host| !is_host(host)), "has no valid registry"),
        (path.split('/').any(str::is_empty), "has a slash too many, or lacks a part"),
        (path.contains(':') && !path.contains(OPEN), "has more than one tag"),
        (path.contains(|c: char| c.is_ascii_uppercase()), "has capitals in its path"),
        (!path.contains(OPEN) && !path.split('/').all(is_path_part), "has no valid path"),
        (tag == Some(""), "has an empty tag"),
        (tag.is_some_and(|tag| !is_tag(tag)), "has no valid tag"),
        (digest.is_some_and(|digest| !is_digest(digest)), "has no valid digest"),
    ];
    faults.into_iter().find_map(|(holds, fault)| holds.then_some(fault))
}

fn is_host(text: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty()
            && label.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
    };
    let (host, port) = text.split_once(':').unwrap_or((text, "0"));
    text.contains([OPEN, '[']) || (host.split('.').all(is_label) && port.parse::<u32>().is_ok())
}

/// Letters and digits, joined by a dot, one or two underscores, or dashes.
fn is_path_part(part: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_joint = |it: &str| matches!(it, "." | "_" | "__") || it.bytes().all(|it| it == b'-');
    part.starts_with(is_plain) && part.ends_with(is_plain) && part.split(is_plain).all(is_joint)
}

fn is_tag(tag: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-' | OPEN);
    tag.len() <= 128 && !tag.starts_with(['.', '-']) && tag.chars().all(is_allowed)
}

fn is_digest(digest: &str) -> bool {
    let (algorithm, hash) = digest.split_once(':').unwrap_or_default();
    let is_hex = hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let has_length =
        matches!((algorithm, hash.len()), ("sha256", 64) | ("sha384", 96) | ("sha512", 128));
    digest.contains(OPEN) || (is_hex && has_length)
}
