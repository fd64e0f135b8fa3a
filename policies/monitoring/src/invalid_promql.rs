use plimsoll_sdk::prelude::*;

/// The parser recurses, so a longer or deeper expression is left alone.
const MOST_BYTES: usize = 20_000;
const MOST_DEPTH: usize = 40;

/// The words of LogQL, MetricsQL and Prometheus's experimental syntax, which the parser does not know.
const OTHER_DIALECTS: [&str; 13] = [
    " anchored",
    " default ",
    " fill",
    " if ",
    " ifnot ",
    " keep_metric_names",
    " smoothed",
    "step()",
    "with (",
    "| json",
    "| logfmt",
    "|=",
    "|~",
];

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
/// placeholder, those in LogQL or MetricsQL, and quoted metric and label names.
#[rule(severity = "error", kinds = ["PrometheusRule.monitoring.coreos.com"])]
fn invalid_promql(object: Object, report: &mut Report) {
    for rule in object.at("/spec/groups").items().flat_map(|group| group.get("rules").items()) {
        let field = rule.get("expr");
        let Some(text) = field.as_str().filter(|it| is_judged(it)) else { continue };
        if let Some(fault) = fault(text) {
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

fn is_judged(text: &str) -> bool {
    let code = without_strings(text);
    let mut depths = code.bytes().scan(0_usize, |depth, byte| {
        *depth = depth.saturating_add_signed(isize::from(byte == b'(') - isize::from(byte == b')'));
        Some(*depth)
    });
    // A string is an operand only after an operator or a comma; elsewhere it is a quoted name.
    let compact: String = code.split_whitespace().collect();
    let has_quoted_name = ["{\"\"", "\"\"=", "\"\"!", "by(\"\"", "on(\"\"", "without(\"\""]
        .iter()
        .any(|it| compact.contains(it));
    // Prometheus 3 takes seconds and arithmetic as a range, and the parser does not.
    let is_duration = |it: &str| {
        it.is_empty() || it.ends_with(char::is_alphabetic) && it.chars().all(char::is_alphanumeric)
    };
    let mut ranges = compact.split('[').skip(1).filter_map(|it| Some(it.split_once(']')?.0));
    text.len() <= MOST_BYTES
        && ranges.all(|range| range.split(':').all(is_duration))
        && depths.all(|depth| depth <= MOST_DEPTH)
        && code.matches(['-', '+', '^']).count() <= 4 * MOST_DEPTH
        && !is_placeholder(&code)
        && !code.contains('$')
        && !has_quoted_name
        && !OTHER_DIALECTS.iter().any(|word| code.contains(word))
}

/// The text with each string emptied to `""`, and without comments.
fn without_strings(text: &str) -> String {
    let (mut code, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        match character {
            '#' => _ = characters.find(|it| *it == '\n'),
            '"' | '\'' | '`' => {
                while let Some(inner) = characters.next().filter(|it| *it != character) {
                    if inner == '\\' && character != '`' {
                        characters.next();
                    }
                }
                code.push_str("\"\"");
            }
            _ => code.push(character),
        }
    }
    code
}

fn fault(text: &str) -> Option<String> {
    let rest = match rusty_promql_parser::expr(text) {
        Ok((rest, _)) if without_strings(rest).trim().is_empty() => return None,
        Ok((rest, _)) => Some(rest.trim_start()),
        Err(_) => None,
    };
    let code = without_strings(text);
    let is_unpaired =
        |pair: &&str| code.matches(&pair[..1]).count() != code.matches(&pair[1..]).count();
    Some(match (["()", "{}", "[]"].into_iter().find(is_unpaired), rest) {
        (Some(pair), _) => format!("its `{}` and `{}` do not pair up", &pair[..1], &pair[1..]),
        (None, Some(rest)) => {
            let start: String = rest.lines().next().unwrap_or_default().chars().take(30).collect();
            format!("it cannot be read from `{start}` on")
        }
        (None, None) if code.trim().is_empty() => "it is empty".into(),
        (None, None) => "it does not parse".into(),
    })
}
