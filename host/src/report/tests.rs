mod formats;
mod secrets;
mod text;

use plimsoll_engine::testing::{MAIN_IMAGE, POD, PROXY_IMAGE, Run, at, with};
use plimsoll_engine::verdict::Verdict;
use plimsoll_manifests::Problem;
use serde_json::{Value, json};

use super::{Format, Presentation};

const VERBOSE: Presentation =
    Presentation { verbose: true, colour: false, fail_on: plimsoll_engine::FailOn::Error };

fn render(format: Format, verdict: &Verdict, presentation: Presentation) -> String {
    let mut bytes = Vec::new();
    super::write(format, verdict, &presentation, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn every_format(verdict: &Verdict) -> impl Iterator<Item = (Format, String)> {
    let formats = <Format as clap::ValueEnum>::value_variants().iter();
    formats.map(|format| (*format, render(*format, verdict, VERBOSE)))
}

/// A finding with help and a related place.
fn explained() -> Value {
    let related = json!([{"message": "so is this", "object": 0, "pointer": PROXY_IMAGE}]);
    with(with(at("fault", MAIN_IMAGE), "help", "add a `tag`"), "related", related)
}

fn broken_file() -> Problem {
    Problem::new("it is not YAML").in_file("broken.yaml").at_line(3)
}
