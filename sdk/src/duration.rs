//! Durations, as Kubernetes and Go write them.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

const SECOND: i64 = 1_000_000_000;
/// Each with its nanoseconds, the longest first.
const UNITS: [(&str, i64); 6] = [
    ("h", 3600 * SECOND),
    ("m", 60 * SECOND),
    ("s", SECOND),
    ("ms", 1_000_000),
    ("us", 1000),
    ("ns", 1),
];
/// Further digits of a fraction are worth less than a nanosecond, and would overflow.
const MOST_DECIMALS: usize = 18;

/// A span of time such as `90s` or `2160h`, compared by value. It can be a
/// [setting](macro@crate::settings).
///
/// ```
/// # use plimsoll_sdk::Duration;
/// assert_eq!(Duration::parse("1.5h"), Duration::parse("1h30m"));
/// assert_eq!(Duration::from_secs(5400).to_string(), "1h30m");
/// assert_eq!(Duration::parse("90d"), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Duration {
    nanoseconds: i64,
}

impl Duration {
    /// `None` for text that Go's `time.ParseDuration` refuses. That knows no unit above the hour.
    pub fn parse(text: &str) -> Option<Self> {
        let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
        if rest == "0" || rest.is_empty() {
            return (rest == "0").then(Self::default);
        }
        let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
        let digits = |text: &str| {
            if text.is_empty() { Some(0) } else { text.parse::<u64>().ok().map(i128::from) }
        };
        let mut total = 0;
        while !rest.is_empty() {
            let (number, after) = rest.split_at(rest.find(|c| !is_in_number(c))?);
            let (unit, after) = after.split_at(after.find(is_in_number).unwrap_or(after.len()));
            let unit = if matches!(unit, "µs" | "μs") { "us" } else { unit };
            let unit = i128::from(UNITS.iter().find(|(name, _)| *name == unit)?.1);
            let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
            if whole.is_empty() && fraction.is_empty() || fraction.contains('.') {
                return None;
            }
            let fraction = &fraction[..fraction.len().min(MOST_DECIMALS)];
            let part = digits(whole)? * unit
                + digits(fraction)? * unit / 10_i128.pow(fraction.len() as u32);
            (total, rest) = (part.checked_add(total)?, after);
        }
        let signed = if text.starts_with('-') { -total } else { total };
        Some(Self { nanoseconds: signed.try_into().ok()? })
    }

    /// For a field such as `terminationGracePeriodSeconds`, and for a setting's default.
    pub const fn from_secs(seconds: i64) -> Self {
        Self { nanoseconds: seconds.saturating_mul(SECOND) }
    }

    /// The span in seconds.
    pub fn as_secs_f64(self) -> f64 {
        self.nanoseconds as f64 / SECOND as f64
    }
}

impl FromStr for Duration {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("expected a duration such as `90s` or `24h`")
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.nanoseconds.unsigned_abs();
        out.write_str(match self.nanoseconds {
            ..0 => "-",
            0 => "0s",
            1.. => "",
        })?;
        for (name, size) in UNITS.map(|(name, size)| (name, size.unsigned_abs())) {
            if rest >= size {
                write!(out, "{}{name}", rest / size)?;
            }
            rest %= size;
        }
        Ok(())
    }
}

impl Add for Duration {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { nanoseconds: self.nanoseconds.saturating_add(other.nanoseconds) }
    }
}

impl Sub for Duration {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { nanoseconds: self.nanoseconds.saturating_sub(other.nanoseconds) }
    }
}

#[cfg(test)]
mod tests {
    use super::Duration;

    #[test]
    fn what_go_takes_is_read_and_prints_as_text_that_it_takes() {
        let pairs = [
            ("0", "0s"),
            ("+.5s", "500ms"),
            ("-90m", "-1h30m"),
            ("1.h1µs", "1h1us"),
            ("2160h0m0s", "2160h"),
        ];
        for (text, printed) in pairs {
            assert_eq!(Duration::parse(text).unwrap().to_string(), printed);
        }
    }

    #[test]
    fn what_go_refuses_is_none() {
        for text in ["", "-", "5", "s", ".s", "1d", "1 h", "1h5", "1.2.3s", "1h-5m", "2562048h"] {
            assert_eq!(Duration::parse(text), None, "{text}");
        }
    }
}
