//! Gathers what the documents of a file yield.

use std::ops::Range;
use std::sync::Arc;

use super::recognize::{self, Outcome};
use super::stream::Parsed;
use super::tree::Value;
use super::{Found, Remark, masks, normalize};
use crate::object::Body;

#[derive(Default)]
pub(super) struct Harvest {
    pub bodies: Vec<Arc<Body>>,
    pub errors: Vec<Remark>,
    pub notices: Vec<Remark>,
    pub masks: Vec<Range<usize>>,
    /// Some document is neither YAML nor JSON.
    pub is_unparsable: bool,
}

impl Harvest {
    pub fn add(&mut self, parsed: Parsed, found: Found) {
        let Parsed { tree, root, range, notices } = parsed;
        // Nothing says what unread text holds, so all of it is masked.
        let root = match root {
            Ok(root) => root,
            Err(fault) => {
                self.is_unparsable = true;
                self.errors.push(fault);
                return self.masks.push(range);
            }
        };
        if matches!(root.value, Value::Null) {
            return self.notices.append(notices);
        }
        if found == Found::Walked && !recognize::is_manifest(tree, &root) {
            let message = "this document is not a Kubernetes manifest, and was skipped";
            self.notices.push(Remark::new(root.at as usize, message));
            return self.masks.push(range);
        }
        self.notices.append(notices);
        masks::in_document(tree, &root, range.clone(), &mut self.masks);
        let is_secret_list = tree.get_str(&root, "kind") == Some("SecretList");
        if is_secret_list {
            masks::comments(tree.source, range, &mut self.masks);
        }
        recognize::unwrap(tree, root, &mut |tree, outcome| match outcome {
            Outcome::Object(object) => {
                // An item may be a Secret only by the kind of its list.
                if normalize::is_secret(tree, &object) {
                    masks::secret(tree, &object, &mut self.masks);
                }
                let object = normalize::object(tree, object);
                self.bodies.push(Body::new(tree.encode(&object)));
            }
            Outcome::Refused(node, fault) => {
                masks::value(tree, &node, &mut self.masks);
                self.errors.push(fault);
            }
            Outcome::Notice(notice) => self.notices.push(notice),
        });
    }

    pub fn join(runs: Vec<Self>) -> Self {
        let mut all = Self::default();
        for run in runs {
            all.bodies.extend(run.bodies);
            all.errors.extend(run.errors);
            all.notices.extend(run.notices);
            all.masks.extend(run.masks);
            all.is_unparsable |= run.is_unparsable;
        }
        all
    }
}
