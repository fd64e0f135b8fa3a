//! Whether a request fits a policy's `matchConstraints` or a binding's `matchResources`.

use std::collections::BTreeMap;

use plimsoll_sdk::prelude::*;
use relations::NAMESPACE_NAME_LABEL;
use relations::definitions::served_versions;
use serde::Deserialize;

use super::request::Request;
use crate::values::definitions;

/// Of several conditions that must all hold, the least counts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// Why the input cannot tell.
    Unknown(String),
    Yes,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MatchResources {
    namespace_selector: LabelSelector,
    object_selector: LabelSelector,
    pub resource_rules: Vec<ResourceRule>,
    exclude_resource_rules: Vec<ResourceRule>,
    match_policy: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ResourceRule {
    api_groups: Vec<String>,
    api_versions: Vec<String>,
    operations: Vec<String>,
    resources: Vec<String>,
    resource_names: Vec<String>,
    scope: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LabelSelector {
    match_labels: BTreeMap<String, String>,
    match_expressions: Vec<Requirement>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Requirement {
    key: String,
    operator: String,
    values: Vec<String>,
}

/// A label's value, or why it is not known.
pub type Label<'a> = Result<Option<&'a str>, String>;

impl MatchResources {
    pub fn fit(&self, request: &Request) -> Fit {
        let best = |rules: &[ResourceRule]| {
            rules.iter().map(|it| it.fit(request, self.match_policy == "Exact")).max()
        };
        let included = best(&self.resource_rules).unwrap_or(Fit::Yes);
        if included == Fit::No || best(&self.exclude_resource_rules) == Some(Fit::Yes) {
            return Fit::No;
        }
        let versions = [request.top()].into_iter().chain(request.previous().map(Object::node));
        let by_labels = versions.map(|it| self.object_selector.fit(|key| label(it, key))).max();
        included.min(self.namespace_fit(request)).min(by_labels.unwrap_or(Fit::Yes))
    }

    fn namespace_fit(&self, Request { object, namespace, .. }: &Request) -> Fit {
        let (name, namespace) = match object.is("Namespace") {
            true => (Some(object.name()), Some(*object)),
            false if object.is_cluster_scoped() => return Fit::Yes,
            false => (object.namespace(), *namespace),
        };
        self.namespace_selector.fit(|key| {
            match (name.filter(|it| !is_placeholder(it)), namespace) {
                (None, _) => Err("its namespace is not known".into()),
                (Some(name), _) if key == NAMESPACE_NAME_LABEL => Ok(Some(name)),
                (_, Some(namespace)) => label(namespace.node(), key),
                (Some(name), None) => Err(format!("the Namespace `{name}` is not in the input")),
            }
        })
    }
}

pub fn label(holder: Node, key: &str) -> Label<'static> {
    let value = holder.get("metadata").get("labels").get(key);
    if value.is_placeholder() {
        Err(format!("the label `{key}` is set later"))
    } else {
        Ok(value.as_str())
    }
}

impl ResourceRule {
    fn fit(&self, request: &Request, is_exact: bool) -> Fit {
        let has = |list: &[String], own: &str| list.iter().any(|it| it == "*" || it == own);
        let names_it = |it: &String| {
            let resource = it.strip_suffix("/*").unwrap_or(it);
            resource == "*" || resource == request.resource
        };
        let name = Some(request.object.name()).filter(|_| request.template_of.is_none());
        let other_scope = if request.object.is_cluster_scoped() { "Namespaced" } else { "Cluster" };
        let fits = self.resources.iter().any(names_it)
            && has(&self.api_groups, request.group)
            && has(&self.operations, request.operation)
            && self.scope != other_scope
            && (self.resource_names.is_empty()
                || self.resource_names.iter().any(|it| Some(&**it) == name));
        match fits {
            true if has(&self.api_versions, request.version) => Fit::Yes,
            true if !is_exact && self.names_other_version(request) => Fit::Unknown(format!(
                "it sees the object converted to {}",
                self.api_versions.join(" or ")
            )),
            _ => Fit::No,
        }
    }

    /// Whether the server also serves the kind in one of the rule's versions.
    fn names_other_version(&self, request: &Request) -> bool {
        let is_named = |version: &str| self.api_versions.iter().any(|it| it == version);
        if request.template_of.is_some() || request.object.is_built_in() {
            return request.group == "autoscaling" && (is_named("v1") || is_named("v2"));
        }
        let definitions = definitions(request.object);
        let mut served = definitions.iter().flat_map(|it| served_versions(*it));
        definitions.is_empty() || served.any(|it| it.get("name").as_str().is_some_and(is_named))
    }
}

impl LabelSelector {
    pub fn fit<'a>(&self, label: impl Fn(&str) -> Label<'a>) -> Fit {
        let fit = |key: &str, accepts: &dyn Fn(Option<&str>) -> bool| match label(key) {
            Ok(value) if accepts(value) => Fit::Yes,
            Ok(_) => Fit::No,
            Err(why) => Fit::Unknown(why),
        };
        let equal =
            self.match_labels.iter().map(|(key, wanted)| fit(key, &|value| value == Some(wanted)));
        let others =
            self.match_expressions.iter().map(|it| fit(&it.key, &|value| it.accepts(value)));
        equal.chain(others).min().unwrap_or(Fit::Yes)
    }
}

impl Requirement {
    fn accepts(&self, value: Option<&str>) -> bool {
        let is_listed = self.values.iter().any(|it| Some(&**it) == value);
        match &*self.operator {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "Exists" => value.is_some(),
            _ => value.is_none(),
        }
    }
}
