//! Finds the texts that are one typing slip from another, without comparing every pair.

use super::index::hash;

/// No name or label is longer, and the work grows with the square of the length.
const LONGEST: usize = 400;

/// Two texts are a slip apart only if they are equal once each has lost at most one byte.
pub(super) struct Slips {
    texts: Vec<&'static str>,
    shortened: Vec<(u32, usize)>,
}

impl Slips {
    pub fn new(mut texts: Vec<&'static str>) -> Self {
        texts.sort_unstable();
        texts.dedup();
        let mut shortened: Vec<_> = (texts.iter().enumerate())
            .flat_map(|(index, text)| shortenings(text).map(move |key| (key, index)))
            .collect();
        shortened.sort_unstable();
        Self { texts, shortened }
    }

    pub fn near(&self, text: &str) -> impl Iterator<Item = &'static str> {
        let candidates = shortenings(text).flat_map(|key| {
            let rest = &self.shortened[self.shortened.partition_point(|it| it.0 < key)..];
            rest.iter().take_while(move |it| it.0 == key).map(|it| self.texts[it.1])
        });
        candidates.filter(move |other| is_slip(text, other))
    }
}

/// Digits are left in: no slip drops one, and numbered names would all meet.
fn shortenings(text: &str) -> impl Iterator<Item = u32> {
    let bytes = if text.len() <= LONGEST { text.as_bytes() } else { &[] };
    let mut shortened = Vec::with_capacity(bytes.len());
    let cuts = (0..=bytes.len()).filter(|at| !bytes.get(*at).is_some_and(u8::is_ascii_digit));
    cuts.map(move |at| {
        shortened.clear();
        shortened.extend_from_slice(&bytes[..at]);
        shortened.extend_from_slice(bytes.get(at + 1..).unwrap_or_default());
        hash(&shortened)
    })
}

/// One character is added, dropped, changed or swapped with the next. A digit that is added,
/// dropped or changed makes another name, as in `db1` and `db2`, and is no slip.
fn is_slip(left: &str, right: &str) -> bool {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let head = left.iter().zip(right).take_while(|(a, b)| a == b).count();
    let (left, right) = (&left[head..], &right[head..]);
    let tail = left.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&left[..left.len() - tail], &right[..right.len() - tail]) {
        ([only], []) | ([], [only]) => !only.is_ascii_digit(),
        ([a], [b]) => !a.is_ascii_digit() && !b.is_ascii_digit(),
        ([a, b], [c, d]) => a == d && b == c && !(a.is_ascii_digit() && b.is_ascii_digit()),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Slips;

    #[test]
    fn finds_slips_and_leaves_other_numbers_alone() {
        let slips = Slips::new(vec!["ledger", "db-1", "web12"]);
        for wrong in ["leger", "ledgerr", "legder", "ledgar", "edger"] {
            assert_eq!(slips.near(wrong).next(), Some("ledger"), "{wrong}");
        }
        assert_eq!(slips.near("db1").next(), Some("db-1"));
        for other in ["ledger", "legdre", "db-2", "db-11", "web21", "ledger2", ""] {
            assert_eq!(slips.near(other).next(), None, "{other}");
        }
    }
}
