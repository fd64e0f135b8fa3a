//! The order of `helm install`.

use std::fmt;

use plimsoll_sdk::ChartPart;
use plimsoll_sdk::prelude::*;

pub const HOOK: &str = "helm.sh/hook";
pub const WEIGHT: &str = "helm.sh/hook-weight";

/// Hooks have a weight and a name. What is left to their kinds is in the right order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    Crds,
    PreInstall(i64, &'static str),
    Ordinary,
    PostInstall(i64, &'static str),
}

pub fn is_hook(object: Object) -> bool {
    object.annotations().get(HOOK).exists()
}

impl Position {
    /// At the first event that it runs at.
    pub fn of(object: Object) -> Option<Self> {
        if object.chart_part() == Some(ChartPart::Crds) {
            return Some(Self::Crds);
        }
        let Some(events) = object.annotation(HOOK) else { return Some(Self::Ordinary) };
        let runs_at = |event| events.split(',').any(|it| it.trim().eq_ignore_ascii_case(event));
        let (weight, name) = (integer(object, &[WEIGHT])?, object.name());
        if runs_at("pre-install") {
            Some(Self::PreInstall(weight, name))
        } else {
            runs_at("post-install").then_some(Self::PostInstall(weight, name))
        }
    }
}

/// The first of these annotations that is a whole number, else 0. `None` at a placeholder.
pub fn integer(object: Object, keys: &[&str]) -> Option<i64> {
    for field in keys.iter().map(|key| object.annotations().get(key)) {
        let text = field.as_str().unwrap_or_default();
        let number = field.as_i64().or(text.parse().ok());
        if number.is_some() || is_placeholder(text) {
            return number;
        }
    }
    Some(0)
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crds => out.write_str("in `crds/`"),
            Self::PreInstall(weight, _) => write!(out, "pre-install hook, weight {weight}"),
            Self::Ordinary => out.write_str("no hook"),
            Self::PostInstall(weight, _) => write!(out, "post-install hook, weight {weight}"),
        }
    }
}
