//! What went wrong in a problem, apart from the file that it went wrong in.

use plimsoll_manifests::Problem;

/// A clause with fewer plain words than this only names something.
const FEWEST_WORDS: usize = 3;

/// The innermost cause. Tools wrap an error from the outside in, with a colon at each step.
pub fn gist(problem: &Problem) -> &str {
    let line = problem.message.lines().next().unwrap_or_default();
    let starts = line.rmatch_indices(": ").map(|(at, separator)| at + separator.len());
    let mut tails = starts.map(|start| &line[start..]);
    tails.find(|tail| plain_words(first_clause(tail)).count() >= FEWEST_WORDS).unwrap_or(line)
}

/// Equal for problems that differ only in their paths, names and numbers.
pub fn key(problem: &Problem) -> (Option<&str>, Vec<&str>) {
    let help = problem.message.lines().filter(|line| line.starts_with("help: "));
    let words = plain_words(first_clause(gist(problem))).chain(help.flat_map(plain_words));
    (problem.policy.as_deref(), words.collect())
}

fn first_clause(text: &str) -> &str {
    text.split(": ").next().unwrap_or(text)
}

fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let outside_names = text.split('`').step_by(2);
    let words = outside_names.flat_map(str::split_whitespace).map(|it| it.trim_end_matches(';'));
    words.filter(|word| word.chars().all(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn problems_share_a_key_only_if_they_share_their_cause() {
        let missing = |chart: &str, names: &str| {
            Problem::new(format!(
                "helm could not render {chart}: found in Chart.yaml, but missing in charts/ \
                 directory: {names}\nhelp: run `helm dependency build {chart}`"
            ))
        };
        let (shop, till) = (missing("charts/shop", "db, cache, queue"), missing("till", "db"));
        assert_eq!(key(&shop), key(&till));
        assert_eq!(gist(&till), "found in Chart.yaml, but missing in charts/ directory: db");
        let other = Problem::new("helm could not render till: execution error: set a host name");
        assert_ne!(key(&till), key(&other));
        assert_eq!(gist(&other), "set a host name");
    }
}
