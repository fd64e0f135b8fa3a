#![cfg(unix)]

use super::{FORMATS, HOSTILE, hostile_reports, parsed, report};
use crate::support::assert_has;

#[test]
fn paths_names_and_messages_stay_text_in_every_format() {
    let (repo, ran) = hostile_reports();
    let reports = FORMATS.map(|format| (format, report(&repo, format)));
    for (format, text) in reports.into_iter().chain([("standard error", ran.stderr)]) {
        assert_has(&text, &["error"]);
        for active in ["\u{1b}", "\u{202e}", "\r", "##["] {
            assert!(!text.contains(active), "{format} has {active:?}:\n{text}");
        }
        let commands = text.lines().filter(|line| line.trim_start().starts_with("::"));
        assert_eq!(commands.count(), if format == "github" { 2 } else { 0 }, "{format}:\n{text}");
    }

    let json = parsed(&report(&repo, "json"));
    let finding = &json["findings"][0];
    for value in [&finding["message"], &finding["object"]["name"], &json["waived"][0]["reason"]] {
        assert_eq!(value, HOSTILE);
    }
    let path = format!("app/{HOSTILE}.yaml");
    assert_eq!(finding["location"]["file"], path);
    assert_eq!(parsed(&report(&repo, "gitlab"))[1]["location"]["path"], path);
    assert_has(&report(&repo, "sarif"), &["\"uri\": \"app/x%0A%3A%3Aerror%3A%3Aa%0D%2C%250A%20"]);
    assert_has(&report(&repo, "github"), &["::error file=app/x%0A%3A%3Aerror%3A%3Aa%0D%2C%250A "]);

    let markdown = report(&repo, "markdown");
    for active in ["<i>", "[l](u)", "@all"] {
        assert!(!markdown.contains(active), "{markdown}");
    }
    let cells = |row: &str| row.matches('|').count() - row.matches("\\|").count() - 1;
    let rows = markdown.lines().filter(|line| line.starts_with('|'));
    assert_eq!(rows.map(cells).collect::<Vec<_>>(), [2, 2, 2, 4, 4, 4, 4, 4, 4], "{markdown}");
}
