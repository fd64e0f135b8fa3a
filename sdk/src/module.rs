//! A module's two exports, apart from how they are called.

use std::cell::Cell;
use std::fmt::Write;

use plimsoll_abi::indexed::Json;

use crate::input::Input;
use crate::report::{quoted, write_each, write_field, write_remark};
use crate::rule::Call;
use crate::set::Lacks;
use crate::{Object, Report, Rule};

thread_local! {
    /// For the message of a panic.
    pub(crate) static RUNNING: Cell<Option<&'static str>> = const { Cell::new(None) };
    pub(crate) static LOOKING_AT: Cell<Option<Object>> = const { Cell::new(None) };
}

pub struct Module {
    pub name: &'static str,
    pub version: &'static str,
    pub rules: &'static [Rule],
}

impl Module {
    pub fn describe(&self) -> String {
        let mut out = String::from(r#"{"input":"indexed","takesVicinity":true"#);
        write_field(&mut out, "name", self.name);
        write_field(&mut out, "version", self.version);
        out.push_str(r#","rules":["#);
        write_each(&mut out, self.rules, describe_rule);
        out + "]}"
    }

    pub fn check(&self, input: Json<'static>) -> String {
        let (reports, input) = run(self.rules, input);
        let (unverified, Lacks { namespaces, kinds }) =
            (input.unverified.take(), input.vicinity.lacks.take());
        let findings = (reports.iter())
            .flat_map(|(rule, report)| report.findings.iter().map(move |it| (rule.id, it)));
        let mut out = format!(r#"{{"unverifiedReferences":{},"unverified":["#, unverified.len());
        write_each(&mut out, &unverified, |out, (field, message)| {
            write_remark(out, *field, message)
        });
        out.push_str(r#"],"findings":["#);
        write_each(&mut out, findings, |out, (rule, finding)| finding.write_json(rule, out));
        out.push_str(r#"],"invalidSettings":["#);
        let invalid =
            reports.iter().filter_map(|(rule, it)| Some((rule, it.invalid_setting.as_ref()?)));
        write_each(&mut out, invalid, |out, (rule, invalid)| {
            _ = write!(out, r#"{{"rule":{}"#, quoted(rule.id));
            write_field(out, "pointer", &invalid.pointer);
            write_field(out, "message", &invalid.message);
            out.push('}');
        });
        out.push_str(r#"],"unevaluated":["#);
        let unevaluated = (reports.iter())
            .flat_map(|(rule, report)| report.unevaluated.iter().map(move |it| (rule.id, it)));
        write_each(&mut out, unevaluated, |out, (rule, it)| it.write_json(rule, out));
        out.push_str(r#"],"unvalidatedObjects":["#);
        let unvalidated = reports.iter().flat_map(|(_, report)| &report.unvalidated);
        write_each(&mut out, unvalidated, |out, object| _ = write!(out, "{}", object.id()));
        out.push_str(r#"],"lacks":{"namespaces":["#);
        write_each(&mut out, &namespaces, |out, it| out.push_str(&quoted(it)));
        out.push_str(r#"],"kinds":["#);
        write_each(&mut out, &kinds, |out, it| out.push_str(&quoted(it)));
        out + "]}}"
    }
}

/// Runs the rules that the input asks for. Also gives the references left unverified.
pub(crate) fn run(
    rules: &'static [Rule],
    json: Json<'static>,
) -> (Vec<(&'static Rule, Report)>, &'static Input) {
    let input = Input::read(json);
    let reports = json.get("rules").array().iter().map(|request| {
        let rule = (rules.iter().find(|rule| request.get("id").as_str() == Some(rule.id)))
            .expect("the host asks only for rules that the module described");
        RUNNING.set(Some(rule.id));
        LOOKING_AT.set(None);
        let mut report = Report::new(request);
        (rule.run)(&Call { input, rule, settings: request.get("settings") }, &mut report);
        (rule, report)
    });
    (reports.collect(), input)
}

fn describe_rule(out: &mut String, rule: &Rule) {
    _ = write!(out, r#"{{"optIn":{}"#, rule.opt_in);
    write_field(out, "id", rule.id);
    write_field(out, "summary", rule.summary);
    write_field(out, "documentation", rule.documentation);
    write_field(out, "severity", rule.severity.name());
    write_field(out, "scope", if rule.whole_set { "set" } else { "object" });
    rule.part_of.inspect(|id| write_field(out, "partOf", id));
    if let Some(schema) = rule.settings_schema {
        _ = write!(out, r#","validatesSettings":true,"settings":{}"#, schema());
    }
    out.push_str(r#","kinds":["#);
    write_each(out, rule.kinds, |out, kind| out.push_str(&quoted(kind)));
    out.push_str(r#"],"formerIds":["#);
    write_each(out, rule.former_ids, |out, id| out.push_str(&quoted(id)));
    out.push_str(r#"],"needs":["#);
    write_each(out, rule.needs, |out, kind| out.push_str(&quoted(kind)));
    out.push_str(r#"],"context":["#);
    write_each(out, rule.context, |out, kind| out.push_str(&quoted(kind)));
    out.push_str("]}");
}
