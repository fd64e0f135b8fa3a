//! Gathers what the documents of a file yield.

use std::ops::Range;
use std::sync::Arc;

use super::recognize::{self, Outcome};
use super::stream::Parsed;
use super::{Found, Remark, causes};
use crate::object::Body;
use crate::redact::masks::Masks;
use crate::redact::{secret, values};
use crate::tree::Value;

#[derive(Default)]
pub(super) struct Harvest {
    pub bodies: Vec<Arc<Body>>,
    pub errors: Vec<Remark>,
    pub notices: Vec<Remark>,
    pub masks: Vec<Range<usize>>,
    /// Some document is neither YAML nor JSON.
    pub is_unparsable: bool,
    /// Text after the end of a document looks like a manifest.
    pub dropped_manifest: bool,
}

impl Harvest {
    pub fn add(&mut self, parsed: Parsed, found: Found) {
        let Parsed { tree, root, range, is_yaml, dropped, notices } = parsed;
        // Nothing says what unread text holds, so all of it is masked.
        let root = match root {
            Ok(root) => root,
            Err(fault) => {
                self.is_unparsable = true;
                self.errors.push(fault);
                return self.masks.push(range);
            }
        };
        if let Some(at) = dropped {
            let message = "the document has ended, so kubectl ignores this text up to the next \
                           `---`; it was not checked";
            self.notices.push(Remark::new(at, message));
            self.masks.push(at..range.end);
            self.dropped_manifest |= tree.source[at..range.end].contains("apiVersion");
        }
        let is_text = matches!(root.value, Value::Str(_));
        // A slip on its first line can turn a manifest into one long string.
        let is_garbled = is_text && tree.source[range.clone()].contains("apiVersion");
        if matches!(root.value, Value::Null) {
            return;
        }
        if found == Found::Walked && !is_garbled && !recognize::is_manifest(tree, &root) {
            let message = "this document is not a Kubernetes manifest, and was skipped";
            self.notices.push(Remark::new(root.at as usize, message));
            return self.masks.push(range);
        }
        self.notices.append(notices);
        let mut masks = Masks::find(tree, &root);
        recognize::unwrap(tree, root, &mut |tree, outcome| match outcome {
            Outcome::Object(object) => {
                // An item may be a Secret only by the kind of its list.
                if secret::is_secret(tree, &object) {
                    masks.add_secret(tree, &object);
                }
                self.errors.extend(recognize::check_metadata(tree, &object).err());
                let object = values::normalize(tree, object);
                self.bodies.push(Body::new(tree.encode(&object)));
            }
            Outcome::Refused(node, fault) => {
                masks.add(tree, &node);
                let explain = |fault| causes::explain(tree.source, range.clone(), fault);
                self.errors.push(if is_text { explain(fault) } else { fault });
            }
            Outcome::Notice(notice) => self.notices.push(notice),
        });
        self.masks.extend(masks.finish(tree.source, is_yaml.then_some(range)));
    }

    pub fn join(runs: Vec<Self>) -> Self {
        let mut all = Self::default();
        for run in runs {
            all.bodies.extend(run.bodies);
            all.errors.extend(run.errors);
            all.notices.extend(run.notices);
            all.masks.extend(run.masks);
            all.is_unparsable |= run.is_unparsable;
            all.dropped_manifest |= run.dropped_manifest;
        }
        all
    }
}
