//! What the host says about objects that are not in the set.

use plimsoll_abi::indexed::{Array, Json};
use plimsoll_abi::kinds;

use super::Set;

/// The host's name for the pods of all workloads and operators together.
const PODS: &str = "pods";

impl Set {
    /// Whether the set is known to hold every object of `Kind[.group]` in a namespace.
    ///
    /// It is when `--complete` says so; when the cluster was listed for that kind, or `--onto`
    /// files hold it there; or, Secrets and claims aside, when the manifests hold that Namespace
    /// and that kind in it. `None` stands for a cluster-scoped kind, or an unknown namespace.
    ///
    /// `workloads` asks about all pods. The manifests are no evidence of those where an operator
    /// may create some: an account there can create workloads, or a custom resource is there.
    pub fn is_complete(&self, kind: &str, namespace: Option<&str>) -> bool {
        namespace.inspect(|it| self.input.vicinity.need_namespace(it));
        let known = self.evidence_of(kind);
        let here = known.get("namespaces").get(namespace.unwrap_or_default());
        let everywhere = if namespace.is_some() { known.get("everywhere") } else { Json::NULL };
        let statement = [here, everywhere].into_iter().find(|it| !it.is_null());
        statement.map_or(self.run().is_complete(), Json::is_true)
    }

    /// Whether an account of this release may create more objects of the kind there.
    pub(super) fn is_in_doubt(&self, kind: &str, namespace: Option<&str>) -> bool {
        let doubtful = self.evidence_of(kind).get("doubtful").array();
        namespace.is_some_and(|it| has_word(doubtful, it))
    }

    fn evidence_of(&self, kind: &str) -> Json<'static> {
        let kind = if kind == kinds::WORKLOADS { PODS } else { kind };
        let text = |json: Json<'static>| json.as_str().unwrap_or_default();
        let mut last = self.last_evidence.borrow_mut();
        if last.0 != kind {
            let mut evidence = self.run().0.get("evidence").array().iter();
            let found = evidence
                .find(|it| kinds::is_named(kind, text(it.get("group")), text(it.get("kind"))));
            *last = (kind.into(), found.unwrap_or(Json::NULL));
        }
        last.1
    }

    /// Whether a custom resource in the namespace has its name, or its kind in lower case, inside
    /// `name`. Operators name what they make so: a database `orders` gives `orders-rw`. Well-known
    /// kinds that make nothing of the sort, such as a ServiceMonitor or a Route, do not count.
    pub fn operator_may_create(&self, namespace: Option<&str>, name: &str) -> bool {
        let lists = self.resource_words(namespace);
        let mut suffixes = (0..name.len()).filter_map(|at| name.get(at..));
        suffixes.any(|rest| lists.iter().any(|words| starts_with_one(rest, *words)))
    }

    pub(super) fn starts_with_custom_resource(&self, namespace: Option<&str>, name: &str) -> bool {
        self.resource_words(namespace).iter().any(|words| starts_with_one(name, *words))
    }

    /// The host lists the words of each namespace, of none under `""`, and of all under `"*"`.
    fn resource_words(&self, namespace: Option<&str>) -> [Array<'static>; 2] {
        let words = self.run().0.get("customResources");
        [namespace.unwrap_or("*"), ""].map(|key| words.get(key).array())
    }
}

/// The words are sorted, so each search rules out all that are longer than the shared part.
fn starts_with_one(mut text: &str, words: Array) -> bool {
    while let Some(word) = last_word_up_to(words, text) {
        let shared = word.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        if shared == word.len() {
            return true;
        }
        text = &text[..text.floor_char_boundary(shared)];
    }
    false
}

pub(super) fn has_word(sorted: Array, word: &str) -> bool {
    last_word_up_to(sorted, word) == Some(word)
}

fn last_word_up_to<'a>(words: Array<'a>, limit: &str) -> Option<&'a str> {
    let word = |index: usize| words.get(index).and_then(Json::as_str);
    let (mut low, mut high) = (0, words.len());
    while low < high {
        let middle = low.midpoint(high);
        if word(middle) <= Some(limit) { low = middle + 1 } else { high = middle }
    }
    word(low.checked_sub(1)?)
}
