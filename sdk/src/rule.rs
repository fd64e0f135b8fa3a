//! What `#[rule]` makes of a function.

use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds;
use serde::de::DeserializeOwned;

use crate::input::Input;
use crate::module::LOOKING_AT;
use crate::settings::{Prepare, Settings};
use crate::{Container, Object, Report, Set, Severity, Typed, Workload};

/// A rule. [`#[rule]`](macro@crate::rule) makes a constant of this type, named like its function.
pub struct Rule {
    #[doc(hidden)]
    pub id: &'static str,
    #[doc(hidden)]
    pub former_ids: &'static [&'static str],
    #[doc(hidden)]
    pub summary: &'static str,
    #[doc(hidden)]
    pub documentation: &'static str,
    #[doc(hidden)]
    pub severity: Severity,
    #[doc(hidden)]
    pub opt_in: bool,
    #[doc(hidden)]
    pub kinds: &'static [&'static str],
    #[doc(hidden)]
    pub context: &'static [&'static str],
    #[doc(hidden)]
    pub needs: &'static [&'static str],
    #[doc(hidden)]
    pub part_of: Option<&'static str>,
    #[doc(hidden)]
    pub whole_set: bool,
    #[doc(hidden)]
    pub settings_schema: Option<fn() -> String>,
    #[doc(hidden)]
    pub run: fn(&Call, &mut Report),
}

/// One rule's share of the input.
pub struct Call {
    pub(crate) input: &'static Input,
    pub(crate) rule: &'static Rule,
    pub(crate) settings: Json<'static>,
}

impl Call {
    /// `None` in a call without objects, which only asks whether the settings are valid.
    pub fn prepare<Written: Settings, Prepared>(
        &self,
        report: &mut Report,
        prepare: Prepare<Written, Prepared>,
    ) -> Option<Prepared> {
        let prepared = Written::read(self.settings).and_then(prepare);
        if self.input.is_empty() {
            report.invalid_setting = prepared.err();
            return None;
        }
        Some(prepared.unwrap_or_else(|invalid| panic!("{invalid}")))
    }

    fn objects(&self) -> impl Iterator<Item = Object> {
        self.input.select(self.rule.kinds).iter().copied().inspect(|it| LOOKING_AT.set(Some(*it)))
    }

    fn workloads(&self) -> impl Iterator<Item = Workload> {
        // A Deployment with a wrong `apiVersion`, or another project's Rollout, is no slip of the rule's.
        let is_namesake =
            |it: Object| kinds::POD_TEMPLATES.iter().any(|known| known.1 == it.kind());
        self.objects().filter_map(move |object| {
            let workload = object.as_workload();
            assert!(
                workload.is_some() || is_namesake(object),
                "{object} is not a workload: take an `Object`, or name its kind under \
                 [[workload]] in plimsoll.toml"
            );
            workload
        })
    }
}

#[diagnostic::on_unimplemented(
    message = "a rule cannot look at `{Self}`",
    label = "expected `Object`, `Workload`, `Container`, `Typed<T>` or `&Set`",
    note = "a rule is `fn name(workload: Workload, report: &mut Report)`, with `settings: &Settings` last if it has any"
)]
#[doc(hidden)]
pub trait Subject: Sized {
    const WHOLE_SET: bool = false;
    /// What a rule reads if it does not say.
    const KINDS: &'static [&'static str] = &[kinds::ALL];

    fn each(call: &Call, report: &mut Report, check: impl FnMut(Self, &mut Report));
}

impl Subject for Object {
    fn each(call: &Call, report: &mut Report, mut check: impl FnMut(Self, &mut Report)) {
        call.objects().for_each(|object| check(object, report));
    }
}

impl Subject for Workload {
    const KINDS: &'static [&'static str] = &[kinds::WORKLOADS];

    fn each(call: &Call, report: &mut Report, mut check: impl FnMut(Self, &mut Report)) {
        call.workloads().for_each(|workload| check(workload, report));
    }
}

impl Subject for Container {
    const KINDS: &'static [&'static str] = &[kinds::WORKLOADS];

    fn each(call: &Call, report: &mut Report, mut check: impl FnMut(Self, &mut Report)) {
        call.workloads().flat_map(Workload::containers).for_each(|it| check(it, report));
    }
}

impl<T: DeserializeOwned> Subject for Typed<T> {
    /// No type fits every kind, so the rule has to say.
    const KINDS: &'static [&'static str] = &[];

    fn each(call: &Call, report: &mut Report, mut check: impl FnMut(Self, &mut Report)) {
        for object in call.objects() {
            if let Some(value) = object.node().parse(report) {
                check(Typed::new(object, value), report);
            }
        }
    }
}

impl Subject for &Set {
    const WHOLE_SET: bool = true;

    fn each(call: &Call, report: &mut Report, mut check: impl FnMut(Self, &mut Report)) {
        check(Box::leak(Box::new(Set::new(call.input, call.rule))), report);
    }
}

#[diagnostic::on_unimplemented(
    message = "a rule's second parameter is `&mut Report`, not `{Self}`",
    label = "expected `&mut Report`"
)]
#[doc(hidden)]
pub trait ReportParameter<'r> {
    fn from_report(report: &'r mut Report) -> Self;
}

impl<'r> ReportParameter<'r> for &'r mut Report {
    fn from_report(report: &'r mut Report) -> Self {
        report
    }
}
