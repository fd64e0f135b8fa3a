//! Finds the name that was probably meant.

/// Longer texts are no names, and comparing them would take long.
const LONGEST: usize = 64;

/// The nearest candidate, if it is near enough to suggest.
pub fn nearest<'a>(written: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let most = (written.len() / 4).clamp(1, 3);
    let near = candidates.iter().filter_map(|it| Some((distance(written, it, most)?, *it)));
    near.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}

/// Whether they differ by no more than case, separators and one edit.
pub fn is_slip(written: &str, candidate: &str) -> bool {
    distance(written, candidate, 1).is_some()
}

/// The letters to add, drop, change or swap, if they are at most `most`. Case, `-` and `_` are free.
fn distance(left: &str, right: &str, most: usize) -> Option<usize> {
    let letters = |text: &str| -> Vec<u8> {
        let kept = text.bytes().filter(|byte| !matches!(byte, b'-' | b'_'));
        kept.map(|byte| byte.to_ascii_lowercase()).collect()
    };
    if left.len() > LONGEST || left.len().abs_diff(right.len()) > most + 4 {
        return None;
    }
    let (left, right) = (letters(left), letters(right));
    if left.len().abs_diff(right.len()) > most {
        return None;
    }
    let width = right.len() + 1;
    let mut costs: Vec<_> = (0..width).collect();
    for (row, letter) in left.iter().enumerate() {
        costs.push(row + 1);
        for (column, other) in right.iter().enumerate() {
            let here = costs.len();
            let changed = costs[here - width - 1] + usize::from(letter != other);
            let mut cost = changed.min(costs[here - width] + 1).min(costs[here - 1] + 1);
            if row > 0 && column > 0 && *letter == right[column - 1] && left[row - 1] == *other {
                cost = cost.min(costs[here - 2 * width - 2] + 1);
            }
            costs.push(cost);
        }
    }
    costs.pop().filter(|cost| *cost <= most)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn suggests_only_what_is_near() {
        let fields = ["image", "imagePullPolicy", "ports"];
        for written in ["imagePullPolcy", "image_pull_policy", "ImagePulPolicys"] {
            assert_eq!(nearest(written, &fields), Some("imagePullPolicy"), "{written}");
        }
        assert_eq!(nearest("prots", &fields), Some("ports"));
        assert_eq!(nearest("pots2", &fields), None);
    }
}
