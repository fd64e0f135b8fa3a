use plimsoll_sdk::prelude::*;

use crate::promql::grammar::first_misfit;
use crate::promql::tokens::{self, Sort, Token};

/// The grammar recurses, so a deeper expression is left alone.
const MOST_DEPTH: usize = 100;

/// What only LogQL and MetricsQL have.
const OTHER_DIALECTS: [&str; 6] = ["default", "if", "ifnot", "keep_metric_names", "with", "|"];
/// LogQL's filters on lines, as they look without spaces and with strings emptied.
const LINE_FILTERS: [&str; 2] = ["}!=\"\"", "}!~\"\""];

/// An expression of a PrometheusRule is not valid PromQL.
///
/// The operator's webhook refuses the object. Without that webhook the operator skips it, and none of
/// its alerts ever fires.
///
/// ```yaml
/// expr: sum(rate(orders_failed_total{shop="till"}[5m]) > 0    # a bracket is missing
/// ```
///
/// It checks the syntax, and not the names or types of functions. It leaves alone expressions with a
/// placeholder, and those in LogQL or MetricsQL.
#[rule(severity = "error", kinds = ["PrometheusRule.monitoring.coreos.com"])]
fn invalid_promql(object: Object, report: &mut Report) {
    for rule in object.at("/spec/groups").items().flat_map(|group| group.get("rules").items()) {
        let field = rule.get("expr");
        if let Some(fault) = field.as_str().and_then(fault) {
            let name = rule.get("alert").or(rule.get("record"));
            report
                .at(
                    field,
                    format!("the expression of `{name}` in {object} is not valid PromQL: {fault}"),
                )
                .help("correct it; `promtool check rules` says more");
        }
    }
}

fn fault(text: &str) -> Option<String> {
    let tokens = tokens::cut(text);
    if !is_shallow(&tokens) {
        return None;
    }
    let misfit = tokens.get(first_misfit(&tokens)?);
    if is_foreign(&tokens) {
        return None;
    }
    let count = |bracket: &str| tokens.iter().filter(|it| it.text == bracket).count();
    let unpaired = ["()", "{}", "[]"].into_iter().find(|it| count(&it[..1]) != count(&it[1..]));
    Some(match (misfit, unpaired) {
        (Some(string), _) if string.sort == Sort::BadlyEscaped => {
            "a string in it has an unknown escape; a regular expression needs its backslashes doubled".into()
        }
        (_, Some(pair)) => format!("its `{}` and `{}` do not pair up", &pair[..1], &pair[1..]),
        (Some(token), None) => {
            let line = text[token.at..].lines().next().unwrap_or_default();
            format!("it cannot be read from `{}` on", String::from_iter(line.chars().take(30)))
        }
        (None, None) if tokens.is_empty() => "it is empty".into(),
        (None, None) => "it ends too early".into(),
    })
}

fn is_shallow(tokens: &[Token]) -> bool {
    let mut depth = 0_usize;
    tokens.iter().all(|token| {
        match token.text {
            "(" | "[" => depth += 1,
            ")" | "]" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth <= MOST_DEPTH
    })
}

/// Whether it is in another language, or another tool has yet to fill it in.
fn is_foreign(tokens: &[Token]) -> bool {
    let is_string = |it: &Token| matches!(it.sort, Sort::String | Sort::BadlyEscaped);
    let code: String =
        tokens.iter().map(|it| if is_string(it) { "\"\"" } else { it.text }).collect();
    is_placeholder(&code)
        || code.contains('$')
        || tokens.iter().any(|it| it.is_one_of(&OTHER_DIALECTS))
        || LINE_FILTERS.iter().any(|it| code.contains(it))
}
