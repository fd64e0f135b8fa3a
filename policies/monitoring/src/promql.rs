//! The syntax of PromQL, as Prometheus 3 takes it with its experimental features on.

pub mod grammar;
pub mod tokens;

/// Largest first, each with its milliseconds.
const UNITS: [(&str, u64); 7] = [
    ("y", 31_536_000_000),
    ("w", 604_800_000),
    ("d", 86_400_000),
    ("h", 3_600_000),
    ("m", 60_000),
    ("s", 1000),
    ("ms", 1),
];

/// The length of a duration such as `1h30m`. Its numbers are whole, and its units descend.
pub fn milliseconds(mut duration: &str) -> Option<u64> {
    let (mut units, mut total) = (UNITS.iter(), 0_u64);
    loop {
        let (count, rest) = duration.split_at(duration.find(|it: char| !it.is_ascii_digit())?);
        duration = rest.trim_start_matches(|it: char| it.is_ascii_alphabetic());
        let (_, length) = units.find(|(unit, _)| *unit == &rest[..rest.len() - duration.len()])?;
        total = total.checked_add(count.parse::<u64>().ok()?.checked_mul(*length)?)?;
        if duration.is_empty() {
            return Some(total);
        }
    }
}
