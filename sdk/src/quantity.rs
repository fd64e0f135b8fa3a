//! Kubernetes quantities.

/// An amount such as `250m` or `1Gi`, compared by value.
///
/// As in Kubernetes, it is exact to a billionth, and rounds up from there.
///
/// ```
/// # use plimsoll_sdk::Quantity;
/// assert_eq!(Quantity::parse("0.25"), Quantity::parse("250m"));
/// assert!(Quantity::parse("1Gi") > Quantity::parse("1G"));
/// assert_eq!(Quantity::parse("768MB"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quantity {
    billionths: i128,
}

/// More digits than this change nothing that Kubernetes can hold, and would overflow.
const MOST_DIGITS: u32 = 19;

/// In billionths. The server caps an amount with a suffix such as `Ei` here.
const MOST_BINARY: i128 = i64::MAX as i128 * 1_000_000_000;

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
        Some(Self { billionths: if text.starts_with('-') { -size } else { size } })
    }

    /// The amount in whole units, such as cores or bytes.
    pub fn as_f64(self) -> f64 {
        self.billionths as f64 / 1e9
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
    fn huge_amounts_saturate() {
        let huge = [&format!("{}Ei", "9".repeat(60)), "1e2000000000"];
        assert!(huge.iter().all(|text| Quantity::parse(text) > Quantity::parse("7Ei")));
    }
}
