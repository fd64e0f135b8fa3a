//! Exceptions that someone granted by name and explained.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use plimsoll_abi::{glob, pointer};
use plimsoll_manifests::{GlobIndex, Object, Problem};
use plimsoll_release::Entry;

use crate::config::{self, RulesConfig};
use crate::matching::{Fit, Matcher, labels_fit, names_set};
use crate::rule::EnabledRule;
use crate::verdict::finding::{Finding, Location, SetName, Waiver};

const ANNOTATION_PREFIX: &str = "waive.plimsoll/";

pub struct Waivers<'r> {
    config: &'r RulesConfig,
    rules: &'r [EnabledRule<'r>],
    today: Date,
    /// Of the configuration's waivers, by the names that they are for and by their namespaces too.
    by_name: GlobIndex,
    by_path: GlobIndex,
    /// For each waiver of the configuration, whether it matched a finding.
    matched: Vec<bool>,
    /// For each annotation, what to say if it matches in none of the sets that it is in.
    annotations: BTreeMap<Annotation, Option<Problem>>,
    notices: Vec<Problem>,
}

/// Identifies a waiver annotation: its file, line and rule, and its object's name if it has no line.
type Annotation = (Option<String>, Option<u32>, String, Option<String>);

impl<'r> Waivers<'r> {
    pub fn new(config: &'r RulesConfig, rules: &'r [EnabledRule<'r>]) -> Self {
        let paths =
            config.waivers.iter().map(|it| it.object.as_ref()?.split_once('/').map(|it| it.1));
        let paths = Vec::from_iter(paths.map(Option::unwrap_or_default));
        let names = Vec::from_iter(paths.iter().filter_map(|path| path.rsplit('/').next()));
        Self {
            config,
            rules,
            by_name: GlobIndex::new(&names),
            by_path: GlobIndex::new(&paths),
            today: jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date(),
            matched: vec![false; config.waivers.len()],
            annotations: BTreeMap::new(),
            notices: Vec::new(),
        }
    }

    /// Notes an object's annotations, so that those that do nothing can be pointed out.
    pub fn survey(&mut self, object: &Object, locate: impl Fn(&str) -> Location) {
        for (key, reason) in object.annotations().map().iter() {
            let Some(rule) = key.strip_prefix(ANNOTATION_PREFIX) else { continue };
            let location = locate(&annotation_pointer(key));
            let notice = |trouble: &str| Problem {
                file: location.file.clone(),
                line: location.line,
                ..Problem::new(format!("`{key}` on {} {trouble}", short_name(object)))
            };
            let mut ids = self.rules.iter().map(|enabled| enabled.id.as_str());
            if !self.ran(rule) {
                let meant = ids.find(|id| strsim::damerau_levenshtein(id, rule) <= 2);
                let hint = |id| notice(&format!("waives nothing; did you mean `{id}`?"));
                self.notices.extend(meant.map(hint));
            } else if self.config.refuses_inline_waivers {
                self.notices
                    .push(notice("waives nothing: annotations cannot waive this rule here"));
            } else if reason.as_str().is_none_or(|reason| reason.trim().is_empty()) {
                self.notices.push(notice("waives nothing: its value must be a reason"));
            } else {
                let unused = notice("matches no finding");
                self.annotations.entry(annotation(object, rule, location)).or_insert(Some(unused));
            }
        }
    }

    /// The waiver that covers a finding of one set. Every waiver that matches counts as used.
    pub fn grant(
        &mut self,
        finding: &Finding,
        rule: &EnabledRule,
        entry: &Entry,
        matcher: &Matcher,
        locate: impl Fn(&str) -> Location,
    ) -> Option<Waiver> {
        let object = entry.object;
        let mut granted =
            rule.ids().fold(None, |first, id| first.or(self.grant_inline(id, object, &locate)));
        let candidates = match &finding.object.namespace {
            Some(namespace) => self.by_path.candidates(&format!("{namespace}/{}", name_of(object))),
            None => self.by_name.candidates(name_of(object)),
        };
        for at in candidates {
            let waiver = &self.config.waivers[at];
            if covers(waiver, finding, object) && selects(waiver, entry, matcher) {
                self.matched[at] = true;
                if granted.is_none() && waiver.expires.is_none_or(|last| last >= self.today) {
                    granted =
                        Some(Waiver { reason: waiver.reason.trim().into(), is_inline: false });
                }
            }
        }
        granted
    }

    fn grant_inline(
        &mut self,
        rule: &str,
        object: &Object,
        locate: impl Fn(&str) -> Location,
    ) -> Option<Waiver> {
        let key = format!("{ANNOTATION_PREFIX}{rule}");
        let reason = object.annotations().get(&key).as_str()?.trim();
        if reason.is_empty() || self.config.refuses_inline_waivers {
            return None;
        }
        self.annotations.insert(annotation(object, rule, locate(&annotation_pointer(&key))), None);
        Some(Waiver { reason: reason.into(), is_inline: true })
    }

    /// An incomplete check calls no waiver unused: its finding may be in what was not checked.
    pub fn notices(mut self, sets: &BTreeSet<SetName>, is_complete: bool) -> Vec<Problem> {
        for (at, waiver) in self.config.waivers.iter().enumerate() {
            let subject = format!("the waiver of `{}` for {}", waiver.rule, subject_of(waiver));
            let target_ran = sets.iter().any(|set| is_for_set(waiver, set));
            if let Some(last) = waiver.expires.filter(|last| *last < self.today) {
                let message = format!("{subject} expired on {last}, and waives nothing");
                self.notices.push(self.config.problem(&format!("/waiver/{at}/expires"), message));
            } else if is_complete && !self.matched[at] && self.ran(&waiver.rule) && target_ran {
                let message = format!("{subject} matches no finding");
                self.notices.push(self.config.problem(&format!("/waiver/{at}"), message));
            }
        }
        self.notices.extend(self.annotations.into_values().flatten().filter(|_| is_complete));
        self.notices
    }

    fn ran(&self, rule: &str) -> bool {
        self.rules.iter().any(|enabled| enabled.is_named(rule))
    }
}

fn covers(waiver: &config::Waiver, finding: &Finding, object: &Object) -> bool {
    let in_container = |pattern: &String| {
        container(object, &finding.location.pointer)
            .is_some_and(|name| glob::matches(pattern, name))
    };
    waiver.rule == finding.rule
        && glob::names_object(
            waiver.object.as_deref().unwrap_or("*"),
            (object.group(), object.kind()),
            finding.object.namespace.as_deref(),
            name_of(object),
        )
        && waiver.container.as_ref().is_none_or(in_container)
        && finding.sets.iter().all(|set| is_for_set(waiver, set))
}

/// What the input cannot tell is not waived.
fn selects(waiver: &config::Waiver, entry: &Entry, matcher: &Matcher) -> bool {
    let own = waiver.labels.iter().map(|it| labels_fit(it, entry.object));
    let of_namespace =
        waiver.namespace_labels.iter().map(|it| matcher.namespace_labels_fit(it, entry));
    own.chain(of_namespace).all(|fit| fit == Fit::Yes)
}

fn subject_of(waiver: &config::Waiver) -> String {
    let mut subject = waiver.object.clone().unwrap_or_else(|| "objects".into());
    subject.extend(waiver.labels.iter().map(|it| format!(" with `{it}`")));
    subject.extend(waiver.namespace_labels.iter().map(|it| format!(" in Namespaces with `{it}`")));
    subject
}

fn name_of(object: &Object) -> &str {
    let generated = || object.json().at("/metadata/generateName").as_str();
    object.name().or_else(generated).unwrap_or_default()
}

fn is_for_set(waiver: &config::Waiver, set: &SetName) -> bool {
    waiver.target.as_ref().is_none_or(|pattern| names_set(pattern, set.as_deref()))
}

/// The name of the container that a pointer leads into.
fn container<'o>(object: &'o Object, path: &str) -> Option<&'o str> {
    let mut json = object.json();
    let mut tokens = pointer::tokens(path);
    while let Some(token) = tokens.next() {
        json = json.member(&token)?;
        if matches!(&*token, "containers" | "initContainers" | "ephemeralContainers") {
            return json.member(&tokens.next()?)?.get("name").as_str();
        }
    }
    None
}

fn annotation_pointer(key: &str) -> String {
    pointer::of(&["metadata", "annotations", key])
}

fn annotation(object: &Object, rule: &str, location: Location) -> Annotation {
    let name = location.line.is_none().then(|| short_name(object));
    (location.file, location.line, rule.into(), name)
}

fn short_name(object: &Object) -> String {
    format!("{}/{}", object.kind(), object.name().unwrap_or("(unnamed)"))
}
