//! What the host says about objects that are not in the set.

use plimsoll_abi::indexed::Json;
use plimsoll_abi::{glob, kinds};

use super::Set;

/// The host's name for the pods of all workloads and operators together.
pub(super) const PODS: &str = "pods";

impl Set {
    /// Whether the set is known to hold every object of `Kind[.group]` in a namespace.
    ///
    /// It is when `--complete` says so; when the cluster was listed for that kind, or `--onto`
    /// files hold it there; or, Secrets and claims aside, when the manifests hold that Namespace
    /// and that kind in it. `None` stands for a cluster-scoped kind, or an unknown namespace.
    pub fn is_complete(&self, kind: &str, namespace: Option<&str>) -> bool {
        let text = |json: Json<'static>| json.as_str().unwrap_or_default();
        let mut evidence = self.run().0.get("evidence").array().iter();
        let known = evidence
            .find(|it| kinds::is_named(kind, text(it.get("group")), text(it.get("kind"))))
            .unwrap_or(Json::NULL);
        let here = known.get("namespaces").get(namespace.unwrap_or_default());
        let everywhere = if namespace.is_some() { known.get("everywhere") } else { Json::NULL };
        let statement = [here, everywhere].into_iter().find(|it| !it.is_null());
        statement.map_or(self.run().is_complete(), Json::is_true)
    }

    /// Whether plimsoll.toml lists this object under `external`, as made by something else.
    pub fn is_external(&self, kind: &str, namespace: Option<&str>, name: &str) -> bool {
        let (kind, group) = kind.split_once('.').unwrap_or((kind, kinds::built_in_group(kind)));
        let patterns = self.run().0.get("external").array().iter();
        patterns.filter_map(Json::as_str).any(|pattern| {
            // An unknown namespace may be the one that the pattern names.
            let namespace = namespace.or(pattern.split('/').nth(1));
            glob::names_object(pattern, (group, kind), namespace, name)
        })
    }

    /// Whether a custom resource in the namespace has its name, or its kind in lower case, inside
    /// `name`. Operators name what they make so: a database `orders` gives `orders-rw`.
    pub fn operator_may_create(&self, namespace: Option<&str>, name: &str) -> bool {
        let words = self.run().0.get("customResources");
        let has_word = |words: Json| {
            let words = words.array();
            // The words are sorted: look for the longest one that starts at each position.
            (0..name.len()).filter_map(|at| name.get(at..)).any(|mut rest| {
                while let Some(word) = last_word_up_to(words, rest) {
                    let shared = word.bytes().zip(rest.bytes()).take_while(|(a, b)| a == b).count();
                    if shared == word.len() {
                        return true;
                    }
                    rest = &rest[..rest.floor_char_boundary(shared)];
                }
                false
            })
        };
        match namespace {
            Some(namespace) => has_word(words.get(namespace)) || has_word(words.get("")),
            None => words.map().iter().any(|(_, words)| has_word(words)),
        }
    }
}

fn last_word_up_to<'a>(words: plimsoll_abi::indexed::Array<'a>, limit: &str) -> Option<&'a str> {
    let word = |index: usize| words.get(index).and_then(Json::as_str);
    let (mut low, mut high) = (0, words.len());
    while low < high {
        let middle = low.midpoint(high);
        if word(middle) <= Some(limit) { low = middle + 1 } else { high = middle }
    }
    word(low.checked_sub(1)?)
}
