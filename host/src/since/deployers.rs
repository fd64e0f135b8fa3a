//! Whether a render may have Flux or Argo CD deploy more. Such a render decides what the sets are, so
//! it is never deferred.

use std::path::PathBuf;
use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::reads::{Reads, remember};
use super::words;
use crate::input::reader::Reader;

/// In deployers, and in their sources and clusters.
const WORDS: [&str; 3] =
    ["toolkit.fluxcd.io", "argoproj.io/v1alpha1", "argocd.argoproj.io/secret-type"];

/// The usual charts of deployers. Their templates may be yet to fetch.
const CHARTS: [&str; 2] = ["argocd-apps", "flux2-sync"];

/// Each file is searched once, however many renders read it.
#[derive(Default)]
pub struct Deployers(Mutex<FxHashMap<PathBuf, bool>>);

impl Deployers {
    pub fn may_be_in(&self, reads: &Reads, reader: &Reader) -> bool {
        let has_word = |file: &PathBuf| {
            words::content(file, reader).is_none_or(|text| hints_at_deployer(&text))
        };
        reads.files.iter().any(|file| remember(&self.0, file, || has_word(file)))
    }
}

fn hints_at_deployer(text: &str) -> bool {
    // After a slash it is part of a link. A dependency always has its name on its own.
    let names = |chart: &&str| text.match_indices(chart).any(|(at, _)| !text[..at].ends_with('/'));
    WORDS.iter().any(|word| text.contains(word)) || CHARTS.iter().any(names)
}
