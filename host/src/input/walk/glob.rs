//! Finds the paths that a glob matches.

use globset::GlobBuilder;

use crate::input::file_names::is_wanted;
use crate::input::path::SourcePath;

/// The folders and the YAML or JSON files that a glob matches, in order.
pub fn matches(base: &SourcePath, glob: &str) -> Vec<SourcePath> {
    let (literal, pattern) = split_glob(glob);
    let start = base.join(literal);
    if pattern.is_empty() {
        return Vec::from_iter(start.real.exists().then_some(start));
    }
    let Ok(compiled) = GlobBuilder::new(pattern).literal_separator(true).build() else {
        return Vec::new();
    };
    let matcher = compiled.compile_matcher();
    let depth = (!pattern.contains("**")).then(|| pattern.split('/').count());
    let mut walk = ignore::WalkBuilder::new(&start.real);
    walk.standard_filters(false).hidden(true).follow_links(true).max_depth(depth);
    (walk.sort_by_file_name(Ord::cmp).build().flatten().skip(1))
        .filter(|entry| entry.path().is_dir() || is_wanted(&entry.file_name().to_string_lossy()))
        .filter_map(|entry| {
            let below = entry.path().strip_prefix(&start.real).ok()?;
            matcher.is_match(below).then(|| start.join(below))
        })
        .collect()
}

/// The leading folders that hold no wildcard, and the rest.
pub fn split_glob(glob: &str) -> (&str, &str) {
    let glob = glob.trim_end_matches('/');
    let Some(wildcard) = glob.find(['*', '?', '[', '{']) else { return (glob, "") };
    glob.split_at(glob[..wildcard].rfind('/').map_or(0, |slash| slash + 1))
}
