//! Finds the schema of an object's kind, or why there is none.

use std::cell::OnceCell;

use plimsoll_sdk::prelude::*;
use relations::destination::is_for_a_server;
use relations::name_syntax::{SUBDOMAIN, Syntax};
use relations::{removals, spelling};

use crate::built_in::table::{self, Kind, Type};
use crate::faults::{alternatives, did_you_mean};
use crate::version::Version;
use relations::definitions::{self, Definitions};
use relations::text::{split, words};

/// OpenShift's kinds that older manifests give as `v1`, and that `oc` converts.
const OPENSHIFT_WITHOUT_GROUP: &str = "Build BuildConfig ClusterResourceQuota DeploymentConfig \
    EgressNetworkPolicy Group Image ImageStream ImageStreamImport ImageStreamTag OAuthClient Project \
    ProjectRequest Route SecurityContextConstraints Template User";

pub enum Lookup {
    BuiltIn(&'static str, OnceCell<&'static Type>),
    /// The version in each of the kind's definitions.
    Custom(Vec<Node>),
    NoSchema,
    /// `removed-api` reports it.
    Removed,
    Unknown {
        key: &'static str,
        help: String,
        is_certain: bool,
    },
}

pub fn look_up(object: Object, version: Version, definitions: &Definitions) -> Lookup {
    let (api_version, name) = (object.api_version(), object.kind());
    let versions: Vec<_> = table::kinds(&[name, ":"].concat()).collect();
    let same = versions.iter().find(|kind| kind.api_version == api_version);
    let removal = removals::find(api_version, name);
    let is_removed = removal.is_some_and(|it| !version.is_known_to_be_before(it.minor));
    match same {
        _ if is_removed => Lookup::Removed,
        Some(kind) if version.is_within(kind.span) => {
            Lookup::BuiltIn(kind.type_name, OnceCell::new())
        }
        _ if removal.is_some() || is_placeholder(api_version) || is_placeholder(name) => {
            Lookup::NoSchema
        }
        Some(kind) => unknown("apiVersion", kind.span.explain("it", version)),
        None if !definitions.of(object).is_empty() => {
            custom_version(object, definitions.of(object))
        }
        None => diagnose(object, &versions, version, definitions),
    }
}

fn unknown(key: &'static str, help: String) -> Lookup {
    Lookup::Unknown { key, help, is_certain: true }
}

fn custom_version(object: Object, variants: &[Object]) -> Lookup {
    let (group, wanted) = split(object.api_version(), b'/');
    let served = variants.iter().copied().flat_map(definitions::served_versions);
    let named = served.clone().filter(|version| version.get("name") == wanted);
    let versions: Vec<_> =
        named.clone().filter(|it| definitions::schema_of(*it).value() == Value::Map).collect();
    if !versions.is_empty() {
        return Lookup::Custom(versions);
    }
    if named.count() > 0 || !variants.iter().copied().all(definitions::lists_all_versions) {
        return Lookup::NoSchema;
    }
    let help = match served.last() {
        Some(other) => format!(
            "its definition does not serve that version: use `{group}/{}`",
            other.get("name")
        ),
        None => "its definition serves no version".into(),
    };
    unknown("apiVersion", help)
}

/// `versions` are those of the built-in kinds that have the object's kind as their name.
fn diagnose(
    object: Object,
    versions: &[Kind],
    version: Version,
    definitions: &Definitions,
) -> Lookup {
    let (api_version, name) = (object.api_version(), object.kind());
    let group = group_of(api_version);
    if api_version == "v1" && words(OPENSHIFT_WITHOUT_GROUP).any(|it| it == name) {
        return Lookup::NoSchema;
    }
    let served: Vec<_> = versions
        .iter()
        .filter(|kind| version.is_within(kind.span))
        .map(|it| it.api_version)
        .collect();
    let is_known_group = group == "extensions" || table::has_group(group);
    // The group of a CRD has a dot, so no cluster can have one without.
    let is_slip = |other: &&str| {
        !group.contains('.')
            || group.trim_start_matches('.').eq_ignore_ascii_case(group_of(other))
            || (group_of(other).len() > 12 && spelling::is_slip(group, group_of(other)))
    };
    let is_certain = !version.is_newer_than_table();
    if !served.is_empty() && (is_known_group || served.iter().any(is_slip)) {
        let stable: Vec<_> = served
            .iter()
            .copied()
            .filter(|it| !it.contains("alpha") && !it.contains("beta"))
            .collect();
        let help =
            ["use ", &alternatives(if stable.is_empty() { &served } else { &stable })].concat();
        return Lookup::Unknown { key: "apiVersion", help, is_certain };
    }
    if is_known_group {
        let names: Vec<_> = table::kinds("").map(|kind| kind.name).collect();
        let near = spelling::nearest(name, &names).filter(|near| *near != name);
        let help = near.map_or("check `kind` and `apiVersion`".into(), did_you_mean);
        return Lookup::Unknown { key: "kind", help, is_certain: is_certain || near.is_some() };
    }
    diagnose_custom(object, definitions)
}

fn diagnose_custom(object: Object, definitions: &Definitions) -> Lookup {
    let (name, (group, version)) = (object.kind(), split(object.api_version(), b'/'));
    if !is_for_a_server(object) {
        return Lookup::NoSchema;
    }
    if let Some(meant) = definitions.groups_of(name).filter(|it| is_slip_of_group(group, it)).min()
    {
        return unknown("apiVersion", did_you_mean(&format!("{meant}/{version}")));
    }
    let is_valid = |text: &str, syntax: Syntax| syntax.fault(text).is_none();
    if !is_valid(group, SUBDOMAIN) || !is_valid(version, Syntax::ServiceName) {
        return unknown("apiVersion", "write a group and a version, as in `example.com/v1`".into());
    }
    if !is_valid(&name.to_ascii_lowercase(), Syntax::ServiceName) {
        return unknown("kind", "write a kind in letters and digits, with a letter first".into());
    }
    // Other kinds of the group may be defined elsewhere, so only a slip of case or number is certain.
    let defined = definitions.kinds_in(group);
    match spelling::nearest(name, &defined).filter(|near| spelling::is_slip(name, near)) {
        Some(near) => {
            let is_certain =
                name.len() != near.len() || name.len() > 8 || name.eq_ignore_ascii_case(near);
            Lookup::Unknown {
                key: "kind",
                help: did_you_mean(near),
                is_certain: is_certain && !name.contains(char::is_numeric),
            }
        }
        None => Lookup::NoSchema,
    }
}

/// Short first labels tell real groups apart, as with `ecs` and `eks`.
fn is_slip_of_group(written: &str, defined: &str) -> bool {
    let (own, other) = (split(written, b'.').0, split(defined, b'.').0);
    spelling::is_slip(written, defined)
        && (own == other || (other.len() > 6 && !own.contains(char::is_numeric)))
}

fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}
