//! Phrases that messages all over the host share.

/// As in `1 file` and `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
