//! Warns of source that compiles, and then silently does nothing.

use std::path::Path;

use plimsoll_engine::Description;

/// In the sandbox, what these write goes nowhere.
const PRINTING_MACROS: [&str; 5] = ["dbg", "eprint", "eprintln", "print", "println"];

/// Each as `FILE:LINE: words`, for the crate in `folder` that was built into `module`.
pub fn warnings(folder: &Path, module: &Description) -> Vec<String> {
    let mut walk = ignore::WalkBuilder::new(folder.join("src"));
    walk.standard_filters(false).sort_by_file_path(Ord::cmp);
    walk.filter_entry(|entry| entry.path().file_stem().is_none_or(|it| it != "tests"));
    let mut warnings = Vec::new();
    for file in
        walk.build().flatten().filter(|it| it.path().extension().is_some_and(|it| it == "rs"))
    {
        let source = std::fs::read_to_string(file.path()).unwrap_or_default();
        let is_exported = |id: &str| module.rules.iter().any(|rule| rule.id == id);
        let located = |(line, words)| format!("{}:{line}: {words}", file.path().display());
        warnings.extend(in_source(&source, is_exported).into_iter().map(located));
    }
    warnings
}

fn in_source(source: &str, is_exported: impl Fn(&str) -> bool) -> Vec<(usize, String)> {
    let (mut warnings, mut is_after_attribute) = (Vec::new(), false);
    for (line, code) in lines_outside_tests(source) {
        let mut words = code.split(|c: char| !c.is_alphanumeric() && !"_#".contains(c));
        is_after_attribute |= code.contains("#[rule(") || code.contains("::rule(");
        if is_after_attribute && words.any(|word| word == "fn") {
            is_after_attribute = false;
            let name = words.find(|word| !word.is_empty()).unwrap_or_default();
            if !is_exported(&name.trim_start_matches("r#").replace('_', "-")) {
                warnings.push((line, format!("the rule `{name}` never runs; add it to `policy!`")));
            }
        }
        let macros = code.split_inclusive("!(").filter_map(|it| it.strip_suffix("!("));
        let mut names =
            macros.filter_map(|it| it.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
        if let Some(name) = names.find(|name| PRINTING_MACROS.contains(name)) {
            warnings.push((
                line,
                format!(
                    "`{name}!` prints nothing in a module; use `debug!`, which --verbose shows"
                ),
            ));
        }
    }
    warnings
}

/// Without comments. A test is taken to end with the brace that is indented as its attribute is.
fn lines_outside_tests(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut test_indent = None;
    (1..).zip(source.lines()).filter_map(move |(number, line)| {
        let code = line.trim_start();
        let indent = line.len() - code.len();
        if test_indent.is_none()
            && (code.starts_with("#[test]") || code.starts_with("#[cfg(test)]"))
        {
            test_indent = Some(indent);
        }
        let is_in_test = test_indent.is_some();
        test_indent.take_if(|it| *it == indent && code.trim_end().ends_with(['}', ';']));
        (!is_in_test && !code.starts_with("//")).then_some((number, code))
    })
}

#[cfg(test)]
mod tests {
    use super::in_source;

    #[test]
    fn only_what_is_built_into_the_module_gets_a_warning() {
        let source = r#"#[rule(severity = "note")]
fn in_policy(_: Object, _: &mut Report) {
    // println!("off");
    my_print!("fine");
}

#[test]
fn native() {
    println!("works here");
}

#[rule(
    severity = "note",
)]
pub fn left_out(it: Object, _: &mut Report) {
    if it.is("Pod") { std::println!("{}", format!("{it}")) }
}"#;
        let warnings = in_source(source, |id| id == "in-policy");
        assert_eq!(Vec::from_iter(warnings.iter().map(|it| it.0)), [15, 16]);
        assert!(
            warnings[0].1.contains("`left_out` never runs") && warnings[1].1.contains("`debug!`")
        );
    }
}
