//! The words that teams name their environments with.

use super::path::words;

const PRODUCTION: &[&str] = &["prd", "prod", "production"];
const OTHERS: &[&str] = &[
    "dev",
    "development",
    "integration",
    "local",
    "preprod",
    "qa",
    "sandbox",
    "stage",
    "staging",
    "stg",
    "uat",
];

pub fn all() -> impl Iterator<Item = &'static str> {
    PRODUCTION.iter().chain(OTHERS).copied()
}

pub fn is_environment(word: &str) -> bool {
    all().any(|it| it == word)
}

pub fn mentions_environment(name: &str) -> bool {
    words(name).any(|word| is_environment(&word))
}

pub fn is_production(name: &str) -> bool {
    words(name).any(|word| PRODUCTION.contains(&&*word))
}
