//! The request that applying an object, or running its pods, sends to the server.

use std::cell::OnceCell;

use plimsoll_sdk::prelude::*;
use relations::destination::is_for_a_server;
use serde_json::json;

use crate::language::{Boxed, Scope};
use crate::values::{self, Entry, Mapping};

pub struct Request {
    pub object: Object,
    pub operation: &'static str,
    pub group: &'static str,
    pub version: &'static str,
    /// The plural, as in `deployments`.
    pub resource: String,
    /// Set if the request is for a Pod that this will make.
    pub template_of: Option<Workload>,
    /// The Namespace that it is in, if the input has that.
    pub namespace: Option<Object>,
    variables: OnceCell<[(&'static str, Boxed); 4]>,
}

impl Request {
    /// The one that writes `object`, and then the one for its pods.
    pub fn all_for(object: Object, namespace: Option<Object>) -> Vec<Self> {
        // No policy can lock the cluster out of changing its policies.
        if !is_for_a_server(object) || object.kind().starts_with("ValidatingAdmissionPolicy") {
            return Vec::new();
        }
        let operation = match (object.removal(), object.previous()) {
            (Some(_), _) => "DELETE",
            (None, Some(_)) => "UPDATE",
            (None, None) => "CREATE",
        };
        let (group, version) =
            object.api_version().rsplit_once('/').unwrap_or(("", object.api_version()));
        let variables = OnceCell::new();
        let own = Self {
            object,
            operation,
            group,
            version,
            resource: plural(object),
            template_of: None,
            namespace,
            variables,
        };
        let workload = object
            .as_workload()
            .filter(|it| !it.is("Pod") && it.pod_spec().exists() && operation != "DELETE");
        let of_pods = workload.map(|_| Self {
            operation: "CREATE",
            group: "",
            version: "v1",
            resource: "pods".into(),
            template_of: workload,
            variables: OnceCell::new(),
            ..own
        });
        [own].into_iter().chain(of_pods).collect()
    }

    pub fn describe(&self) -> String {
        match (self.template_of, self.operation) {
            (Some(workload), _) => format!("the pods of {workload}"),
            (None, "DELETE") => format!("the removal of {}", self.object),
            _ => self.object.to_string(),
        }
    }

    /// What has the `metadata` of the object that is asked for.
    pub fn top(&self) -> Node {
        self.template_of.map_or(self.object.node(), Workload::pod_template)
    }

    pub fn previous(&self) -> Option<Object> {
        self.object.previous().filter(|_| self.operation == "UPDATE")
    }

    pub fn scope(&self) -> Scope {
        let mut scope = Scope::new();
        for (name, value) in self.variables.get_or_init(|| self.make_variables()) {
            scope.set(name, value.clone());
        }
        scope
    }

    fn make_variables(&self) -> [(&'static str, Boxed); 4] {
        let (new, old) = match self.template_of {
            Some(workload) => (values::pod_of(workload), values::null()),
            None if self.operation == "DELETE" => {
                (values::null(), values::of_object(self.object, true))
            }
            None => (
                values::of_object(self.object, true),
                self.previous().map_or(values::null(), |it| values::of_object(it, false)),
            ),
        };
        [
            ("object", new),
            ("oldObject", old),
            ("namespaceObject", self.namespace_object()),
            ("request", self.attributes()),
        ]
    }

    fn namespace_object(&self) -> Boxed {
        const WHY: &str = "it reads a Namespace that is not in the input";
        match self.namespace {
            _ if self.object.is_cluster_scoped() => values::null(),
            Some(namespace) => values::of_object(namespace, false),
            None => {
                let name = Entry::new("name", values::namespace_of(self.object));
                let metadata = Mapping::default()
                    .with([name])
                    .with(["annotations", "labels"].map(|key| Entry::unknown(key, WHY)));
                let metadata = Entry::new("metadata", Ok(Box::new(metadata)));
                Box::new(Mapping::default().with([
                    metadata,
                    Entry::unknown("spec", WHY),
                    Entry::unknown("status", WHY),
                ]))
            }
        }
    }

    fn attributes(&self) -> Boxed {
        let Self { object, group, version, resource, operation, .. } = self;
        let kind = if self.template_of.is_some() { "Pod" } else { object.kind() };
        let kind = json!({"group": group, "version": version, "kind": kind});
        let resource = json!({"group": group, "version": version, "resource": resource});
        let known = json!({"kind": kind, "requestKind": kind, "resource": resource, "requestResource": resource,
            "operation": operation, "dryRun": false});
        let mut entries = vec![
            Entry::unknown("userInfo", "it asks who sends the request"),
            Entry::unknown("options", "it reads the request's options"),
            match self.template_of {
                Some(_) => {
                    Entry::unknown("name", "it reads the name of a Pod that is yet to be made")
                }
                None => Entry::new("name", Ok(values::of_text(object.name()))),
            },
        ];
        if object.is("Namespace") {
            entries.push(Entry::new("namespace", Ok(values::of_text(object.name()))));
        } else if !object.is_cluster_scoped() {
            entries.push(Entry::new("namespace", values::namespace_of(*object)));
        }
        Box::new(values::mapping_of_json(known.as_object().expect("it is one")).with(entries))
    }
}

/// As its definition says, or else as English and all built-in kinds have it.
fn plural(object: Object) -> String {
    if let Some(plural) =
        values::definitions(object).iter().find_map(|it| it.at("/spec/names/plural").text())
    {
        return plural.into();
    }
    let singular = object.kind().to_lowercase();
    match singular.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if singular == "endpoints" => singular,
        _ if singular.ends_with(['s', 'x'])
            || singular.ends_with("ch")
            || singular.ends_with("sh") =>
        {
            singular + "es"
        }
        _ => singular + "s",
    }
}
