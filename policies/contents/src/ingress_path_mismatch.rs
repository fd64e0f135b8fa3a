use plimsoll_sdk::prelude::*;

const REWRITE: &str = "nginx.ingress.kubernetes.io/rewrite-target";
const USE_REGEX: &str = "nginx.ingress.kubernetes.io/use-regex";

/// An Ingress's path is not read as the pattern that it is written as, or a rewrite needs a group
/// that it lacks.
///
/// A `Prefix` or `Exact` path is literal, so `/*` matches no real request, and all get a 404. In
/// ingress-nginx, a `$2` that no group fills is empty, so every request goes to the same page.
///
/// ```yaml
/// annotations: {nginx.ingress.kubernetes.io/rewrite-target: /$2}
/// …
///   - path: /till    # the fix: /till(/|$)(.*)
///     pathType: ImplementationSpecific
/// ```
///
/// A pattern is left alone if the path's type is `ImplementationSpecific`, or if an annotation is about
/// rewrites or regular expressions.
#[rule(severity = "warning", kinds = ["Ingress"])]
fn ingress_path_mismatch(ingress: Object, report: &mut Report) {
    let annotations = ingress.annotations();
    let reads_patterns = annotations.entries().any(|(key, value)| {
        ["regex", "rewrite", "pathmatcher", "path-type"].iter().any(|it| key.contains(it))
            && (key != USE_REGEX || value != "false")
    });
    let rewrite = annotations.get(REWRITE);
    let groups = rewrite.as_str().unwrap_or_default().split('$').skip(1);
    let needed = groups.filter_map(|rest| rest.chars().next()?.to_digit(10)).min().unwrap_or(0);
    let rules = ingress.at("/spec/rules").items();
    for item in rules.flat_map(|rule| rule.at("/http/paths").items()) {
        let (field, kind) = (item.get("path"), item.get("pathType"));
        let Some(path) = field.text().filter(|path| !is_placeholder(path)) else { continue };
        if path.matches('(').count() < needed as usize {
            report
                .at(field, format!("{ingress} rewrites `{path}` to `{rewrite}`, and the path has no group {needed}"))
                .related(rewrite, "the rewrite")
                .help("capture the rest of the path, as in `/app(/|$)(.*)` for `/$2`");
        } else if (kind == "Prefix" || kind == "Exact") && path.contains('*') && !reads_patterns {
            report
                .at(field, format!("{ingress} has the pattern `{path}` in a path of type {kind}, which is literal"))
                .help("remove the pattern, since a `Prefix` matches all below it, or use `ImplementationSpecific`");
        }
    }
}
