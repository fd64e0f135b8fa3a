//! Gathers what the documents of a file yield.

use std::ops::Range;
use std::sync::Arc;

use super::header::{self, Purpose};
use super::recognize::{self, Outcome};
use super::stream::Parsed;
use super::{Found, Remark, causes, ytt};
use crate::object::Body;
use crate::redact::masks::Masks;
use crate::redact::{faults, secret, values};
use crate::tree::{Node, Tree, Value};

#[derive(Default)]
pub(super) struct Harvest {
    pub bodies: Vec<Arc<Body>>,
    pub errors: Vec<Remark>,
    pub notices: Vec<Remark>,
    pub masks: Masks,
    /// Some document is neither YAML nor JSON.
    pub is_unparsable: bool,
    /// Where each document that a walk met starts, and what it is for. Manifests in a row count once.
    purposes: Vec<(usize, Purpose)>,
}

/// What holds for all documents of a file.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub found: Found,
    pub is_ytt: bool,
}

impl Harvest {
    /// `admit` is asked before a manifest's aliases are expanded, with the bytes that they add.
    pub fn add(&mut self, parsed: Parsed, context: Context, admit: impl Fn(u64) -> bool) {
        let Parsed { tree, root, range, is_yaml, dropped, notices, expansion } = parsed;
        let root = match root {
            Ok(root) => root,
            Err(fault) => {
                self.is_unparsable = true;
                self.errors.push(fault);
                // Nothing says what unread text holds, so all of it is masked.
                return self.masks.add_range(range);
            }
        };
        if let Some(at) = dropped {
            self.add_dropped_text(tree.source, at..range.end);
        }
        if matches!(root.value, Value::Null) {
            return;
        }
        if context.found == Found::Walked && !self.note_purpose(tree, &root, &range, context) {
            return self.masks.add_range(range);
        }
        if !admit(expansion) {
            return;
        }
        if context.is_ytt {
            ytt::fill_in(tree);
        }
        self.notices.append(notices);
        self.add_objects(tree, root, range, is_yaml);
    }

    fn add_dropped_text(&mut self, text: &str, dropped: Range<usize>) {
        let message = "the document has ended, so kubectl ignores this text up to the next `---`; \
                       it was not checked";
        let is_manifest = header::is_mentioned_in(&text[dropped.clone()]);
        let remarks = if is_manifest { &mut self.errors } else { &mut self.notices };
        remarks.push(Remark::new(dropped.start, message));
        self.masks.add_range(dropped);
    }

    /// Returns whether the document is a manifest.
    fn note_purpose(
        &mut self,
        tree: &Tree,
        root: &Node,
        range: &Range<usize>,
        context: Context,
    ) -> bool {
        // A slip on its first line can turn a manifest into one long string.
        let is_garbled = tree.as_str(root).is_some_and(header::is_mentioned_in);
        let purpose = match header::purpose(tree, root) {
            _ if is_garbled => Purpose::Manifest,
            _ if context.is_ytt && ytt::is_overlay_or_values(tree.source, range) => Purpose::Tool,
            // ytt's functions and fragments stand between its documents.
            Purpose::Other if context.is_ytt => Purpose::Tool,
            purpose => purpose,
        };
        let is_manifest = purpose == Purpose::Manifest;
        if !is_manifest || self.purposes.last().is_none_or(|(_, last)| *last != purpose) {
            self.purposes.push((root.at as usize, purpose));
        }
        is_manifest
    }

    fn add_objects(&mut self, tree: &mut Tree, root: Node, range: Range<usize>, is_yaml: bool) {
        let is_text = matches!(root.value, Value::Str(_));
        let mut masks = Masks::find(tree, &root, &range);
        recognize::unwrap(tree, root, &mut |tree, outcome| match outcome {
            Outcome::Object(object) => {
                // An item may be a Secret only by the kind of its list.
                if secret::is_secret(tree, &object) {
                    masks.add_secret(tree, &object);
                }
                self.errors.extend(recognize::check_metadata(tree, &object).err());
                let faults = faults::find(tree, &object);
                let object = values::normalize(tree, object, masks.has_secret());
                self.bodies.push(Body::new(tree.encode(&object), faults));
            }
            Outcome::Refused(node, fault) => {
                masks.add(tree, &node);
                let explain = |fault| causes::explain(tree.source, range.clone(), fault);
                self.errors.push(if is_text { explain(fault) } else { fault });
            }
            Outcome::Lost(fault) => self.errors.push(fault),
            Outcome::Notice(notice) => self.notices.push(notice),
        });
        self.masks.append(masks.with_comments(tree.source, is_yaml.then_some(range)));
    }

    pub fn join(runs: Vec<Self>, text: &str) -> Self {
        let mut all = Self::default();
        for run in runs {
            all.bodies.extend(run.bodies);
            all.errors.extend(run.errors);
            all.notices.extend(run.notices);
            all.masks.append(run.masks);
            all.is_unparsable |= run.is_unparsable;
            all.purposes.extend(run.purposes);
        }
        all.remark_on_skipped_documents(text);
        all
    }

    /// What follows a manifest and has no header is the rest of it, cut off by a stray `---`.
    fn remark_on_skipped_documents(&mut self, text: &str) {
        let mut previous = &Purpose::Other;
        for (at, purpose) in &self.purposes {
            let is_cut_off = *purpose == Purpose::Other
                && match previous {
                    Purpose::Manifest => true,
                    Purpose::HeaderOnly => text[*at..].starts_with("metadata:"),
                    Purpose::Tool | Purpose::Other => false,
                };
            if is_cut_off {
                let message = "this document has no `apiVersion` and no `kind`; if it belongs to the \
                               object above, remove the `---` between them";
                self.errors.push(Remark::new(*at, message));
            } else if *purpose != Purpose::Manifest {
                let message = "this document is not a Kubernetes manifest, and was skipped";
                self.notices.push(Remark::new(*at, message));
            }
            previous = purpose;
        }
        self.errors.sort_by_key(|error| error.at);
        self.notices.sort_by_key(|notice| notice.at);
    }
}
