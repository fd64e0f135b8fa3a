//! Parses the documents of a file: JSON values for as long as it is JSON, then YAML in parallel.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::builder::Builder;
use super::cut::{self, Piece};
use super::{Remark, causes, json, yaml};
use crate::source::line_end;
use crate::tree::{Node, Tree};
use crate::{Limits, Source};

/// Less text than this is not worth handing to another thread.
const BYTES_PER_TASK: usize = 64 << 10;

pub(super) struct Stream<'a> {
    source: &'a Source,
    /// U+FFFD in the text stands for invalid bytes.
    is_damaged: bool,
    limits: &'a Limits,
    /// What aliases have added to all documents so far.
    expansion: AtomicU64,
}

/// One document, or why there is none.
pub(super) struct Parsed<'b, 'a> {
    pub tree: &'b mut Tree<'a>,
    pub root: Result<Node, Remark>,
    pub range: Range<usize>,
    pub is_yaml: bool,
    /// Where text starts that comes after the end of the document.
    pub dropped: Option<usize>,
    pub notices: &'b mut Vec<Remark>,
    /// The bytes that its aliases add once it is encoded.
    pub expansion: u64,
}

impl<'a> Stream<'a> {
    pub fn new(source: &'a Source, is_damaged: bool, limits: &'a Limits) -> Self {
        Self { source, is_damaged, limits, expansion: AtomicU64::new(0) }
    }

    /// Folds runs of consecutive documents, and returns the runs in order. An error refuses the
    /// whole file.
    pub fn fold<T: Default + Send>(
        &self,
        add: impl Fn(&mut T, Parsed) + Sync,
    ) -> Result<Vec<T>, String> {
        let text = self.source.text();
        let mut json_run = T::default();
        let yaml_start = self.json_values(|parsed| add(&mut json_run, parsed))?;
        let pieces: Vec<_> =
            cut::pieces(text, yaml_start).take(self.limits.objects.saturating_add(1)).collect();
        self.limits.check_objects(pieces.len())?;

        let per_task =
            (pieces.len() as u64 * BYTES_PER_TASK as u64).div_ceil(text.len() as u64 + 1);
        let fold_run = |pieces: &[Piece]| {
            let (mut run, mut builder) = (T::default(), Builder::new(self.source, self.limits));
            for piece in pieces {
                self.yaml_document(&mut builder, piece, |parsed| add(&mut run, parsed));
            }
            run
        };
        let mut runs = vec![json_run];
        if per_task >= pieces.len() as u64 {
            runs.push(fold_run(&pieces));
        } else {
            runs.par_extend(pieces.par_chunks(per_task as usize).map(fold_run));
        }
        self.check_expansion()?;
        Ok(runs)
    }

    /// Returns where YAML takes over.
    fn json_values(&self, mut add: impl FnMut(Parsed)) -> Result<usize, String> {
        let text = self.source.text();
        if !text.trim_ascii_start().starts_with(['{', '[']) {
            return Ok(0);
        }
        let mut builder = Builder::new(self.source, self.limits);
        let (mut start, mut count) = (0, 0);
        while !text[start..].trim_ascii_start().is_empty() {
            builder.reset();
            let (root, end) = match json::parse(&mut builder, start) {
                Ok(end) => (Ok(builder.root()), end),
                Err(fault) if builder.is_over_limit => (Err(fault), text.len()),
                Err(fault) => {
                    // After two values kubectl takes the rest for JSON too.
                    let fault =
                        if count < 2 { self.unless_yaml(start, fault) } else { Some(fault) };
                    let Some(fault) = fault else { return Ok(start) };
                    let end = self.next_document(fault.at.max(start));
                    (Err(causes::explain(text, start..end, fault)), end)
                }
            };
            count += 1;
            self.limits.check_objects(count)?;
            let is_yaml_next = root.is_err() && text[end..].starts_with("---");
            add(self.parsed(&mut builder, root, start..end));
            start = end;
            if is_yaml_next {
                break;
            }
        }
        Ok(start)
    }

    /// What is wrong with text that is not JSON, unless it is YAML. The parser that got further
    /// knows better.
    fn unless_yaml(&self, start: usize, json_fault: Remark) -> Option<Remark> {
        let text = self.source.text();
        let end = cut::lines_starting(text, start..text.len(), "---").next().unwrap_or(text.len());
        cut::first_content(text, start..end)?;
        let yaml_fault =
            yaml::parse(&mut Builder::new(self.source, self.limits), start..end).err()?;
        let line = |fault: &Remark| self.source.line_of(fault.at);
        Some(if line(&yaml_fault) > line(&json_fault) { yaml_fault } else { json_fault })
    }

    /// Where to go on after broken JSON: at a line that starts an object, or at a separator.
    fn next_document(&self, fault: usize) -> usize {
        let text = self.source.text();
        let mut at = fault;
        loop {
            at = text.len().min(line_end(text, at) + 1);
            match text.as_bytes()[at..] {
                [] | [b'{', b'"' | b'\n' | b'\r', ..] | [b'-', b'-', b'-', ..] => return at,
                _ => {}
            }
        }
    }

    fn yaml_document(&self, builder: &mut Builder<'a>, piece: &Piece, mut add: impl FnMut(Parsed)) {
        if self.check_expansion().is_err() {
            return;
        }
        let (text, range) = (self.source.text(), piece.range.clone());
        builder.reset();
        if let Some(at) = piece.bad_separator {
            let fault = Remark::new(at, "a line that starts with `---` has text right after it");
            add(self.parsed(builder, Err(fault), at..range.start));
        }
        let outcome = yaml::parse(builder, range.clone());
        if builder.expansion > 0 {
            self.expansion.fetch_add(builder.expansion, Ordering::Relaxed);
            if self.check_expansion().is_err() {
                return;
            }
        }
        let dropped = outcome.as_ref().ok().copied().flatten();
        let root = outcome.map(|_| builder.root());
        let root = root.map_err(|fault| causes::explain(text, range.clone(), fault));
        add(Parsed { is_yaml: true, dropped, ..self.parsed(builder, root, range) });
    }

    fn parsed<'b>(
        &self,
        builder: &'b mut Builder<'a>,
        mut root: Result<Node, Remark>,
        range: Range<usize>,
    ) -> Parsed<'b, 'a> {
        if self.is_damaged
            && let Some(at) = self.source.text()[range.clone()].find('\u{FFFD}')
        {
            let message = "the text is not valid UTF-8 or UTF-16; save the file as UTF-8";
            root = Err(Remark::new(range.start + at, message));
        }
        let Builder { tree, notices, expansion, .. } = builder;
        Parsed { tree, root, range, is_yaml: false, dropped: None, notices, expansion: *expansion }
    }

    fn check_expansion(&self) -> Result<(), String> {
        self.limits.check_alias_expansion(self.expansion.load(Ordering::Relaxed))
    }
}
