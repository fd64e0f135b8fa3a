use plimsoll_sdk::prelude::*;
use relations::command_line::texts;

/// A Java heap may grow beyond its container's memory limit.
///
/// The JVM sees no need to collect garbage yet, and the kernel kills the container under load.
///
/// ```yaml
/// env: [{name: JAVA_OPTS, value: -Xmx2g}]    # the fix: -XX:MaxRAMPercentage=75
/// resources: {limits: {memory: 1Gi}}
/// ```
///
/// A heap as large as the limit counts, since the JVM needs memory beside it. It is silent if the
/// container names several sizes and one of them fits.
#[rule(severity = "warning")]
fn heap_exceeds_limit(container: Container, report: &mut Report) {
    let limit = container.get("resources").get("limits").get("memory");
    let Some(most) = limit.as_quantity().map(Quantity::as_f64).filter(|it| *it > 0.0) else {
        return;
    };
    let heaps = texts(container).flat_map(|(field, text)| {
        text.split("-Xmx").skip(1).filter_map(move |rest| Some((field, bytes(rest)?)))
    });
    if let Some((field, _)) = heaps.min_by_key(|it| it.1).filter(|it| it.1 as f64 >= most) {
        report
            .at(field, format!("the Java heap of {container} does not fit its limit of {limit}"))
            .related(limit, "the limit")
            .help("raise the limit, or replace `-Xmx` with `-XX:MaxRAMPercentage=75`");
    }
}

/// The size that `text` starts with, such as `512m`.
fn bytes(text: &str) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let power = "kmgt".find(unit.chars().next()?.to_ascii_lowercase())?;
    number.parse::<u64>().ok()?.checked_mul(1024 << (10 * power))
}
