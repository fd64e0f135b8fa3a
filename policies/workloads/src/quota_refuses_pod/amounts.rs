//! A container's request and limit for one resource, once the server has filled in the defaults.

use plimsoll_sdk::prelude::*;

/// What the LimitRanges of a namespace give a container that sets nothing.
pub struct Defaults {
    request: Option<Node>,
    limit: Option<Node>,
}

impl Defaults {
    pub fn new(ranges: &[Object], resource: &str) -> Self {
        let entries = ranges.iter().flat_map(|range| range.at("/spec/limits").items());
        let entries = entries.filter(|entry| entry.get("type") == "Container");
        // The server fills in a LimitRange's own gaps in this order.
        let first = |keys: &[&str]| {
            let fields = |entry: Node| keys.iter().map(move |key| entry.get(key).get(resource));
            entries.clone().flat_map(fields).find(|field| field.exists())
        };
        Self {
            request: first(&["defaultRequest", "default", "max", "min"]),
            limit: first(&["default", "max"]),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Amounts {
    pub container: Container,
    pub request: Option<f64>,
    pub limit: Option<f64>,
}

impl Amounts {
    /// `None` if an amount is no quantity, such as a placeholder.
    pub fn new(container: Container, resource: &str, defaults: &Defaults) -> Option<Self> {
        let resources = container.get("resources");
        let own = |key: &str| Some(resources.get(key).get(resource)).filter(|it| it.exists());
        let read = |field: Option<Node>| match field {
            Some(field) => field.as_quantity().map(|quantity| Some(quantity.as_f64())),
            None => (!resources.is_placeholder()).then_some(None),
        };
        let request = read(own("requests").or(own("limits")).or(defaults.request))?;
        Some(Self { container, request, limit: read(own("limits").or(defaults.limit))? })
    }
}
