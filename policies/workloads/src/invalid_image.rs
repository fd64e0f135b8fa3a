use plimsoll_sdk::prelude::*;

use crate::fields::images::each_image;

/// An image reference does not parse.
///
/// The server takes any text, and the pod then stays in `InvalidImageName`. A template gives such a
/// reference when a value is empty, or holds more than the template expects.
///
/// ```yaml
/// image: "registry.example.com/till:"          # the tag is empty
/// image: registry.example.com/till:1.4:1.4     # the repository already had one
/// image: https://registry.example.com/till     # no scheme
/// ```
///
/// It reads containers and image volumes. Of an image with a placeholder, the rest is judged. It leaves
/// alone what something replaces: `ko://…`, the target of an OpenShift image trigger, and a word in
/// capitals such as `IMAGE_NAME`. Outside a chart, capitals in a name are a warning, since a script
/// may replace them.
#[rule(severity = "error")]
fn invalid_image(workload: Workload, report: &mut Report) {
    each_image(workload, &mut |image| {
        let Some(fault) = image.reference.fault() else { return };
        let text = image.field.as_str().unwrap_or_default();
        let is_rendered = workload.chart_part().is_some();
        let is_token = text.starts_with(|c: char| c.is_ascii_uppercase() || c == '%')
            && !text.contains(|c: char| c.is_ascii_lowercase());
        if image.is_replaced || image.has_trigger_annotation() || (is_token && !is_rendered) {
            return;
        }
        let finding = report
            .at(image.field, format!("the image `{text}` of {image} {fault}"))
            .help("write it as `[host/]path[:tag][@sha256:…]`");
        let may_be_token = |c: char| c.is_ascii_uppercase() || "%{[*".contains(c);
        if !is_rendered && (text.contains(may_be_token) || text.contains("...")) {
            finding.at_most(Severity::Warning);
        }
    });
}
