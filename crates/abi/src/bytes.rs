//! Equality that is inlined. `==` on slices calls `memcmp`, and a call is dear in the sandbox.

#[inline(always)]
pub fn is_same(left: &[u8], right: &[u8]) -> bool {
    left.len() == right.len()
        && match left.len() {
            0 => true,
            length @ 1..4 => {
                let sample = |bytes: &[u8]| (bytes[0], bytes[length / 2], bytes[length - 1]);
                sample(left) == sample(right)
            }
            length @ 4..8 => {
                let half = |bytes: &[u8], at: usize| {
                    bytes[at..].first_chunk().map(|half| u32::from_ne_bytes(*half))
                };
                half(left, 0) == half(right, 0) && half(left, length - 4) == half(right, length - 4)
            }
            length => {
                let word = |bytes: &[u8], at: usize| {
                    bytes[at..].first_chunk().map(|word| u64::from_ne_bytes(*word))
                };
                let (words, others) = (left.as_chunks::<8>().0, right.as_chunks::<8>().0);
                let is_word_same = |(left, right): (&[u8; 8], &[u8; 8])| {
                    u64::from_ne_bytes(*left) == u64::from_ne_bytes(*right)
                };
                word(left, length - 8) == word(right, length - 8)
                    && word(left, 0) == word(right, 0)
                    && (length <= 16 || words.iter().zip(others).skip(1).all(is_word_same))
            }
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_counts_at_every_length_and_place() {
        for length in 0..40 {
            let same = vec![b'a'; length];
            assert!(is_same(&same, &same.clone()) && !is_same(&same, &vec![b'a'; length + 1]));
            for at in 0..length {
                let mut other = same.clone();
                other[at] = b'b';
                assert!(!is_same(&same, &other), "{at} of {length}");
            }
        }
    }
}
