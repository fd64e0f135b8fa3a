//! The fields of a built-in kind, as the server has them when it asks a policy.

use cel::common::types::CelList;
use plimsoll_sdk::{Node, Value};
use relations::defaults::{self, Filling};
use serde_json::json;

use super::{Entry, Mapping, Typing, of_json, of_node, of_scalar, of_text};
use crate::language::{Boxed, Failure};

/// The fields that a Pod gets and a pod template does not, by the role of their mapping.
const OF_PODS: &[(&str, &[&str])] = &[
    ("containers", &["resources", "volumeMounts"]),
    (
        "pod",
        &[
            "enableServiceLinks",
            "preemptionPolicy",
            "priority",
            "serviceAccount",
            "serviceAccountName",
            "tolerations",
            "volumes",
        ],
    ),
];
/// The server draws the last five characters.
const TOKEN_VOLUME: &str = "kube-api-access-xxxxx";

/// A mapping, which is the field `name` or an item of it.
#[derive(Clone, Copy)]
pub struct Holder {
    pub node: Node,
    pub name: &'static str,
    pub is_in_pod: bool,
    pub is_judged: bool,
}

type Field = Option<Result<Boxed, Failure>>;

impl Holder {
    pub fn keys(self) -> Vec<&'static str> {
        let written = self.node.entries().map(|(key, _)| key);
        let filled = defaults::rows_of(self.name, self.node).map(|row| row.field);
        let keys = written.chain(filled).chain(self.added_to_pods().iter().copied());
        keys.filter(|key| self.field(key).is_some()).collect()
    }

    pub fn field(self, key: &str) -> Field {
        match self.added_to_pods().iter().find(|it| **it == key) {
            Some(key) => self.field_of_pod(key),
            // The server moves it into `data`.
            None if (self.name, key) == ("", "stringData") => None,
            None => self.stored(key),
        }
    }

    fn stored(self, key: &str) -> Field {
        let field = self.node.get(key);
        if !defaults::is_unset((self.name, key), field) {
            if let Some(quantity) =
                field.as_quantity().filter(|_| defaults::is_quantity((self.name, key)))
            {
                return Some(Ok(of_text(&quantity.to_string())));
            }
            if !matches!(field.value(), Value::List | Value::Map) {
                return Some(of_scalar(field.value()));
            }
            let (name, _) = self.node.entries().find(|(own, _)| *own == key)?;
            return Some(of_node(field, self.typing(name), self.is_judged));
        }
        let row = defaults::rows_of(self.name, self.node).find(|row| row.field == key)?;
        match row.filling(self.node) {
            Filling::Scalar(Value::Absent) => None,
            Filling::Scalar(value) => Some(of_scalar(value)),
            Filling::Copy(other) => {
                other.exists().then(|| of_node(other, self.typing(row.field), false))
            }
            Filling::Mapping => Some(Ok(Box::new(self.mapping(row.field)))),
            Filling::Texts(texts) => Some(Ok(of_json(&json!(texts)))),
            Filling::Allocated => {
                Some(Err(Failure::Unknown(format!("it reads `{key}`, which the server chooses"))))
            }
        }
    }

    fn typing(self, name: &'static str) -> Typing {
        Typing::BuiltIn { name, is_in_pod: self.is_in_pod }
    }

    fn mapping(self, name: &'static str) -> Mapping {
        Mapping::of(self.node.get(name), self.typing(name), self.is_judged)
    }

    fn added_to_pods(self) -> &'static [&'static str] {
        let role = defaults::role(self.name, self.node);
        OF_PODS.iter().find(|it| self.is_in_pod && it.0 == role).map_or(&[], |it| it.1)
    }

    /// What the Pod's own defaults and the server's default admission plugins make of a field.
    fn field_of_pod(self, key: &'static str) -> Field {
        let or =
            |default: serde_json::Value| self.stored(key).or_else(|| Some(Ok(of_json(&default))));
        let pod = self.node.object().as_workload().map_or(self.node, |it| it.pod_spec());
        let has_token = pod.get("automountServiceAccountToken").as_bool() != Some(false);
        let lacks_toleration = |taint: &&str| {
            !self
                .node
                .get(key)
                .items()
                .any(|it| it.get("key").text().is_none_or(|own| own == *taint))
        };
        let toleration = |taint| json!({"key": taint, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300});
        match key {
            "enableServiceLinks" => or(true.into()),
            "serviceAccount" | "serviceAccountName" => or("default".into()),
            "preemptionPolicy" | "priority" if pod.get("priorityClassName").text().is_some() => {
                self.stored(key).or(Some(Err(Failure::Unknown(format!(
                    "it reads `{key}`, which a PriorityClass sets"
                )))))
            }
            "preemptionPolicy" => or("PreemptLowerPriority".into()),
            "priority" => or(0.into()),
            "resources" => Some(Ok(Box::new(self.resources()))),
            "tolerations" => {
                let taints = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];
                self.list_with(key, taints.into_iter().filter(lacks_toleration).map(toleration))
            }
            "volumes" if has_token => {
                let token =
                    json!({"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}});
                self.list_with(key, [json!({"name": TOKEN_VOLUME, "projected": {"defaultMode": 420, "sources": [token]}})])
            }
            "volumeMounts" if has_token => {
                let path = "/var/run/secrets/kubernetes.io/serviceaccount";
                self.list_with(
                    key,
                    [json!({"name": TOKEN_VOLUME, "mountPath": path, "readOnly": true})],
                )
            }
            _ => self.stored(key),
        }
    }

    /// A limit is also the request, unless there is one.
    fn resources(self) -> Mapping {
        let resources = Self { node: self.node.get("resources"), name: "resources", ..self };
        let limits = Self { node: resources.node.get("limits"), name: "limits", ..self };
        let unrequested = limits
            .node
            .entries()
            .filter(|(key, _)| !resources.node.get("requests").get(key).exists());
        let copies = Vec::from_iter(unrequested.filter_map(|(key, field)| {
            Some(Entry::new(key, limits.stored(key)?).made_from(self.is_judged.then_some(field)))
        }));
        let requests = (!copies.is_empty()).then(|| resources.mapping("requests").with(copies));
        self.mapping("resources").with(requests.map(|it| Entry::new("requests", Ok(Box::new(it)))))
    }

    fn list_with(
        self,
        key: &'static str,
        added: impl IntoIterator<Item = serde_json::Value>,
    ) -> Field {
        if self.node.get(key).is_placeholder() {
            return self.stored(key);
        }
        let own =
            self.node.get(key).items().map(|it| of_node(it, self.typing(key), self.is_judged));
        let items: Result<Vec<_>, _> =
            own.chain(added.into_iter().map(|it| Ok(of_json(&it)))).collect();
        Some(items.map(|items| Box::new(CelList::from(items)) as Boxed))
    }
}
