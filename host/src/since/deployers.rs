//! Whether a render may have Flux or Argo CD deploy more. Such a render decides what the sets are, so
//! it is never deferred.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;

use super::reads::{Reads, remember};
use super::words;
use crate::input::reader::Reader;

/// In deployers, in their sources and clusters, and in the usual charts of them.
const WORDS: [&str; 5] = [
    "toolkit.fluxcd.io",
    "argoproj.io/v1alpha1",
    "argocd.argoproj.io/secret-type",
    "argocd-apps",
    "flux2-sync",
];

/// Each file is searched once, however many renders read it.
#[derive(Default)]
pub struct Deployers(Mutex<HashMap<PathBuf, bool>>);

impl Deployers {
    pub fn may_be_in(&self, reads: &Reads, reader: &Reader) -> bool {
        let has_word = |file: &PathBuf| {
            let text = words::content(file, reader);
            text.is_none_or(|text| WORDS.iter().any(|word| text.contains(word)))
        };
        reads.files.iter().any(|file| remember(&self.0, file, || has_word(file)))
    }
}
