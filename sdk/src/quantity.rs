//! Kubernetes quantities.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::str::FromStr;

/// An amount such as `250m` or `1Gi`, compared by value.
///
/// As in Kubernetes, it is exact to a billionth, and rounds up from there. Sums are exact too. It
/// prints as the server would, and can be a [setting](macro@crate::settings).
///
/// ```
/// # use plimsoll_sdk::Quantity;
/// assert_eq!(Quantity::parse("0.25"), Quantity::parse("250m"));
/// assert!(Quantity::parse("1Gi") > Quantity::parse("1G"));
/// assert_eq!(Quantity::parse("768MB"), None);
///
/// let sum: Quantity = ["0.1", "0.2"].into_iter().filter_map(Quantity::parse).sum();
/// assert_eq!(Some(sum), Quantity::parse("300m"));
/// assert_eq!(sum.to_string(), "300m");
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    billionths: i128,
    /// It was written with a suffix such as `Mi`, and prints with one.
    is_binary: bool,
}

const BILLION: i128 = 1_000_000_000;

/// More digits than this change nothing that Kubernetes can hold, and would overflow.
const MOST_DIGITS: u32 = 19;

/// In billionths. The server caps an amount with a suffix such as `Ei` here.
const MOST_BINARY: i128 = i64::MAX as i128 * BILLION;

impl Quantity {
    /// `None` for text that the API server refuses.
    pub fn parse(text: &str) -> Option<Self> {
        // The server trims the JSON text, in which a tab or a line break is an escape.
        let text = text.trim_matches(|c: char| c.is_whitespace() && !c.is_ascii_control());
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let is_digit = |c: char| c.is_ascii_digit();
        let after_whole = unsigned.trim_start_matches(is_digit);
        let suffix =
            after_whole.strip_prefix('.').unwrap_or(after_whole).trim_start_matches(is_digit);
        let number = &unsigned[..unsigned.len() - suffix.len()];
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let (power_of_two, power_of_ten) = scale(suffix).filter(|_| !text.is_empty())?;

        let mut exponent = power_of_ten + 9 - fraction.len() as i64;
        // A bare suffix is zero, but only where the server needs no big numbers for it.
        if whole.is_empty() && fraction.is_empty() && (power_of_two > 40 || exponent < 0) {
            return None;
        }
        let mut digits = 0_i128;
        for digit in whole.bytes().chain(fraction.bytes()) {
            if digits < 10_i128.pow(MOST_DIGITS) {
                digits = digits * 10 + i128::from(digit - b'0');
            } else {
                exponent += 1;
            }
        }
        let digits = digits << power_of_two;
        let factor = 10_i128.saturating_pow(exponent.unsigned_abs().min(40) as u32);
        let size = match exponent {
            0.. => digits.saturating_mul(factor),
            _ => digits / factor + i128::from(digits % factor != 0),
        };
        let size = if power_of_two > 0 { size.min(MOST_BINARY) } else { size };
        Some(Self {
            billionths: if text.starts_with('-') { -size } else { size },
            is_binary: power_of_two > 0,
        })
    }

    /// The amount in whole units, such as cores or bytes.
    pub fn as_f64(self) -> f64 {
        self.billionths as f64 / 1e9
    }
}

impl FromStr for Quantity {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("expected a quantity such as `250m` or `1Gi`")
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_whole = self.billionths % BILLION == 0;
        let (mut number, base, suffixes): (_, _, &[&str]) = match self.billionths {
            0 => (0, 1, &[""]),
            size if self.is_binary && is_whole && size.unsigned_abs() >= 1024 * BILLION as u128 => {
                (size / BILLION, 1024, &["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"])
            }
            size => (size, 1000, &["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]),
        };
        let mut step = 0;
        while step + 1 < suffixes.len() && number % base == 0 {
            (number, step) = (number / base, step + 1);
        }
        out.pad(&format!("{number}{}", suffixes[step]))
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let is_binary = if self.billionths == 0 { other.is_binary } else { self.is_binary };
        Self { billionths: self.billionths.saturating_add(other.billionths), is_binary }
    }
}

impl AddAssign for Quantity {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(Self { billionths: other.billionths.saturating_neg(), ..other })
    }
}

impl Mul<i64> for Quantity {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self { billionths: self.billionths.saturating_mul(times.into()), ..self }
    }
}

impl Sum for Quantity {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.billionths == other.billionths
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.billionths.cmp(&other.billionths)
    }
}

impl Hash for Quantity {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.billionths.hash(hasher);
    }
}

/// The powers of two and of ten that a suffix stands for.
fn scale(suffix: &str) -> Option<(u32, i64)> {
    Some(match suffix {
        "n" => (0, -9),
        "u" => (0, -6),
        "m" => (0, -3),
        "" => (0, 0),
        "k" => (0, 3),
        "M" => (0, 6),
        "G" => (0, 9),
        "T" => (0, 12),
        "P" => (0, 15),
        "E" => (0, 18),
        "Ki" => (10, 0),
        "Mi" => (20, 0),
        "Gi" => (30, 0),
        "Ti" => (40, 0),
        "Pi" => (50, 0),
        "Ei" => (60, 0),
        _ => (0, suffix.strip_prefix(['e', 'E'])?.parse::<i32>().ok()?.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::Quantity;

    #[test]
    fn spellings_of_one_amount_are_equal() {
        let pairs = [
            ("1024Mi", "1Gi"),
            ("1e3", "1k"),
            ("+.5", "500m"),
            ("0.1n", "1n"),
            ("1.", "1"),
            ("9Ei", "8Ei"),
            ("Gi", "0"),
        ];
        for (left, right) in pairs {
            assert_eq!(Quantity::parse(left).unwrap(), Quantity::parse(right).unwrap(), "{left}");
        }
    }

    #[test]
    fn what_the_server_refuses_is_none() {
        for text in ["", "1K", "1gi", "1 Gi", "1e", "1.2.3", "one", "1e1.5", "--1", "1Gi\n", "Ei"] {
            assert_eq!(Quantity::parse(text), None, "{text}");
        }
    }

    #[test]
    fn amounts_print_in_the_servers_form() {
        let read = |text: &str| Quantity::parse(text).unwrap();
        for (amount, printed) in [
            (read("1.5"), "1500m"),
            (read("1.5Gi"), "1536Mi"),
            (read("2000"), "2k"),
            (read("0.5Ki"), "512"),
            (read("0Gi"), "0"),
            (Quantity::default() + read("512Mi") * 2, "1Gi"),
            (read("0.1") - read("0.3"), "-200m"),
        ] {
            assert_eq!(amount.to_string(), printed);
        }
    }

    #[test]
    fn huge_amounts_saturate() {
        let huge = [&format!("{}Ei", "9".repeat(60)), "1e2000000000"];
        assert!(huge.iter().all(|text| Quantity::parse(text) > Quantity::parse("7Ei")));
    }
}
