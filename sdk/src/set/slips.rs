//! Finds the texts that are one typing slip from another, without comparing every pair.

use std::num::Wrapping;

use super::index::share_of;

/// No name or label is longer, and the work grows with the square of the length.
const LONGEST: usize = 400;

/// Two texts are a slip apart only if they are equal once each has lost at most one byte.
pub(super) struct Slips {
    texts: Vec<&'static str>,
    /// A hash table of every shortening: the latest link of each bucket's chain, and all links.
    latest: Vec<Option<u32>>,
    links: Vec<Link>,
}

struct Link {
    key: u32,
    text: u32,
    earlier: Option<u32>,
}

impl Slips {
    pub fn new(mut texts: Vec<&'static str>) -> Self {
        texts.sort_unstable();
        texts.dedup();
        let most: usize = texts.iter().map(|text| text.len().min(LONGEST) + 1).sum();
        let (mut latest, mut links) = (vec![None; most / 2 + 1], Vec::with_capacity(most));
        for (index, text) in texts.iter().enumerate().rev() {
            for key in shortenings(text) {
                let bucket = share_of(key, latest.len());
                let earlier = latest[bucket].replace(links.len() as u32);
                links.push(Link { key, text: index as u32, earlier });
            }
        }
        Self { texts, latest, links }
    }

    pub fn near(&self, text: &str) -> impl Iterator<Item = &'static str> {
        let link = |at: Option<u32>| at.map(|at| &self.links[at as usize]);
        let candidates = shortenings(text).flat_map(move |key| {
            let first = link(self.latest[share_of(key, self.latest.len())]);
            let chain = std::iter::successors(first, move |it| link(it.earlier));
            chain.filter(move |it| it.key == key).map(|it| self.texts[it.text as usize])
        });
        candidates.filter(move |other| is_slip(text, other))
    }
}

/// The hashes of a text without each of its bytes, and whole. Digits are left in: no slip drops one,
/// and numbered names would all meet.
///
/// The hash is a polynomial, so each costs one step: the bytes after the cut move down a power.
fn shortenings(text: &str) -> impl Iterator<Item = u32> {
    const BASE: Wrapping<u32> = Wrapping(0x9e37_79b9);
    const INVERSE: Wrapping<u32> = Wrapping(0x144c_bc89);
    let bytes = if text.len() <= LONGEST { text.as_bytes() } else { &[] };
    let term = |byte: &u8| Wrapping(u32::from(*byte));
    let whole = bytes.iter().rfold(Wrapping(0), |sum, byte| (sum + term(byte)) * BASE);
    let (mut head, mut power) = (Wrapping(0), BASE);
    let cut = bytes.iter().filter_map(move |byte| {
        let before = head;
        (head, power) = (head + term(byte) * power, power * BASE);
        (!byte.is_ascii_digit()).then(|| before + (whole - head) * INVERSE)
    });
    cut.chain([whole]).map(|hash| hash.0)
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
