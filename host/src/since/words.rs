//! Which of some words each of some files has.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use aho_corasick::AhoCorasick;
use flate2::read::GzDecoder;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::path::SourcePath;
use crate::input::reader::Reader;

/// Only the files that have any are in the result. One that cannot be searched has all.
pub fn find<'f, 'w>(
    words: BTreeSet<&'w str>,
    files: FxHashSet<&'f PathBuf>,
    reader: &Reader,
) -> FxHashMap<&'f PathBuf, FxHashSet<&'w str>> {
    let words = Vec::from_iter(words);
    let search = AhoCorasick::new(&words).ok();
    let words_in = |file: &Path| match search.as_ref().zip(content(file, reader)) {
        Some((search, text)) => {
            search.find_overlapping_iter(&text).map(|it| words[it.pattern().as_usize()]).collect()
        }
        None => FxHashSet::from_iter(words.iter().copied()),
    };
    let found = files.into_par_iter().map(|file| (file, words_in(file)));
    found.filter(|(_, words)| !words.is_empty()).collect()
}

/// A packaged chart is unzipped, and text in UTF-16 is decoded.
pub fn content(file: &Path, reader: &Reader) -> Option<String> {
    let bytes = reader.bytes(&SourcePath { name: String::new(), real: file.into() }).ok()?;
    if file.extension().is_none_or(|extension| extension != "tgz") {
        return Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned());
    }
    let (mut unzipped, limit) = (Vec::new(), reader.limits.file_size);
    let size = GzDecoder::new(&bytes[..]).take(limit).read_to_end(&mut unzipped).ok()?;
    ((size as u64) < limit).then(|| String::from_utf8_lossy(&unzipped).into_owned())
}
