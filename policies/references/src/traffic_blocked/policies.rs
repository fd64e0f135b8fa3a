//! Which NetworkPolicies isolate a pod, and what they let through.

use plimsoll_sdk::prelude::*;
use relations::NAMESPACE_NAME_LABEL;
use relations::ports::{declarations, protocol};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lookups::selections::distinct;

/// With more policies than this on one pod, its traffic is not judged.
const MOST_POLICIES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Ingress,
    Egress,
}

/// A port of a pod.
#[derive(Clone, Copy)]
pub struct Port {
    pub number: i64,
    pub name: Option<&'static str>,
    pub protocol: &'static str,
}

pub struct Policies<'s> {
    set: &'s Set,
    selecting: FxHashMap<Object, Vec<Object>>,
    /// Where a policy's selector is still a placeholder.
    unsettled: FxHashSet<Option<&'static str>>,
}

/// The policies on one side of a pod.
pub struct Isolation {
    /// One that shuts out whatever the rules do not allow.
    pub policy: Object,
    direction: Direction,
    rules: Vec<Node>,
}

impl<'s> Policies<'s> {
    pub fn new(set: &'s Set) -> Self {
        let (mut selecting, mut unsettled) =
            (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
        let mut sweep = relations::selected_pods::Sweep::default();
        let mut all =
            set.nearby("NetworkPolicy").map(|it| (it, Selector::new(it.at("/spec/podSelector"))));
        for selection in distinct(&mut all) {
            if selection.selector.has_placeholder() {
                unsettled.insert(selection.namespace);
            }
            for workload in sweep.select_pods(set, selection.namespace, &selection.selector) {
                let policies = selecting.entry(*workload).or_default();
                let room = (MOST_POLICIES + 1).saturating_sub(policies.len());
                policies.extend(selection.owners.iter().take(room));
            }
        }
        Self { set, selecting, unsettled }
    }

    /// `None` if the pod is open on that side, or if a policy that the input lacks may open it.
    pub fn isolation(&self, workload: Workload, direction: Direction) -> Option<Isolation> {
        // Asked first, since it also brings a far namespace, with its policies, into the set.
        let is_complete = self.set.is_complete("NetworkPolicy", workload.namespace());
        let policies = self.selecting.get(&workload).filter(|it| it.len() <= MOST_POLICIES)?;
        if workload.pod_spec().get("hostNetwork").is_true()
            || self.unsettled.contains(&workload.namespace())
        {
            return None;
        }
        let (kind, key) = match direction {
            Direction::Ingress => ("Ingress", "ingress"),
            Direction::Egress => ("Egress", "egress"),
        };
        let policies = policies.iter().copied().filter(|policy| {
            let (spec, types) = (policy.get("spec"), policy.at("/spec/policyTypes"));
            types.contains(kind)
                || (types.is_empty() && (kind == "Ingress" || !spec.get(key).is_empty()))
        });
        let is_evidence = |policy: &Object| {
            policy.namespace() == workload.namespace()
                && policy.origin() != Origin::PreviousRelease
                && (is_complete
                    || (policy.is_checked() && policy.application() == workload.application()))
        };
        // The most specific policy is the likeliest place for the fix.
        let is_broad = |policy: &Object| policy.at("/spec/podSelector").is_empty();
        let policy = policies
            .clone()
            .filter(is_evidence)
            .min_by_key(|it| (!it.is_checked(), is_broad(it)))?;
        let rules = policies.flat_map(|policy| policy.get("spec").get(key).items()).collect();
        Some(Isolation { policy, direction, rules })
    }
}

impl Isolation {
    /// Whether a rule opens the port for that peer or, without one, for anybody.
    pub fn allows(&self, port: Port, peer: Option<Workload>) -> bool {
        self.any_rule(port, |item| peer.is_none_or(|peer| may_be(item, peer)))
    }

    /// Whether a rule opens the port towards another namespace, where the cluster's DNS is.
    pub fn allows_abroad(&self, port: Port) -> bool {
        let is_at_home = self.policy.namespace() == Some("kube-system");
        self.any_rule(port, |it| {
            is_at_home || it.get("namespaceSelector").exists() || it.get("ipBlock").exists()
        })
    }

    /// Whether it lets the pod reach other pods, which takes the names of their Services.
    pub fn names_pods(&self) -> bool {
        self.rules
            .iter()
            .flat_map(|it| self.peers(*it).items())
            .any(|it| it.get("podSelector").exists())
    }

    fn any_rule(&self, port: Port, is_peer: impl Fn(Node) -> bool) -> bool {
        self.rules.iter().any(|rule| {
            let (ports, peers) = (rule.get("ports"), self.peers(*rule));
            (ports.items().next().is_none() || ports.items().any(|it| covers(it, port)))
                && (peers.items().next().is_none() || peers.items().any(&is_peer))
        })
    }

    fn peers(&self, rule: Node) -> Node {
        rule.get(if self.direction == Direction::Ingress { "from" } else { "to" })
    }
}

impl Port {
    /// Where a port of a Service ends on a pod. `None` if that is not known.
    pub fn behind(service_port: Node, workload: Workload) -> Option<Self> {
        let target = service_port.get("targetPort").or(service_port.get("port"));
        let protocol_wanted = protocol(service_port);
        let declared = declarations(workload).find(|it| {
            protocol(*it) == protocol_wanted
                && (it.get("name") == target || it.get("containerPort") == target)
        });
        let number = declared.map_or(target, |it| it.get("containerPort")).as_i64()?;
        Some(Self {
            number,
            name: declared.and_then(|it| it.get("name").text()),
            protocol: protocol_wanted,
        })
    }
}

fn covers(item: Node, port: Port) -> bool {
    let first = item.get("port");
    let is_in = match first.value() {
        Value::Int(first) => {
            (first..=item.get("endPort").as_i64().unwrap_or(first)).contains(&port.number)
        }
        Value::Str(name) => {
            port.name == Some(name) || first.is_placeholder() || name.parse() == Ok(port.number)
        }
        _ => true,
    };
    is_in && protocol(item) == port.protocol
}

/// Whether a peer of a rule may stand for the pods of `workload`.
fn may_be(peer: Node, workload: Workload) -> bool {
    let (pods, namespaces) =
        (Selector::new(peer.get("podSelector")), peer.get("namespaceSelector"));
    let is_in_namespace = match workload.namespace() {
        None => true,
        Some(own) if !namespaces.exists() => peer.object().namespace().is_none_or(|it| it == own),
        Some(own) => {
            let selector = Selector::new(namespaces);
            let mut by_name =
                selector.requirements().iter().filter(|it| it.key == NAMESPACE_NAME_LABEL);
            selector.has_placeholder() || by_name.all(|it| it.accepts(Some(own)))
        }
    };
    peer.get("ipBlock").exists()
        || (is_in_namespace && (pods.has_placeholder() || pods.selects_pods_of(workload)))
}
