//! The report for a person at a terminal.
//!
//! No line starts with text from the input, since a CI runner takes one that starts with `::` for
//! a command.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Element, Level, Renderer, Snippet, renderer};
use anstream::adapter::strip_str;
use anstyle::Style;
use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{Finding, Location, Outcome, Verdict};
use plimsoll_manifests::Problem;
use plimsoll_manifests::redact::{Excerpt, Quoter};

use super::{Presentation, wording};
use crate::terminal::inert;

/// When a rule has this many findings or more, only the first gets an excerpt.
const FOLD_FROM: usize = 3;
/// Without `-v`, a finding shows this many of its related places.
const RELATED_SHOWN: usize = 3;

/// A finding that is shown in full, and the others of its rule and severity, which get a line each.
type Fold<'v> = (&'v Finding, Vec<&'v Finding>);

pub fn write(
    verdict: &Verdict,
    presentation: &Presentation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let folds = fold(verdict, presentation);
    let shown = folds.iter().flat_map(|(finding, _)| {
        let related = finding.related.iter().take(related_shown(presentation));
        [&finding.location].into_iter().chain(related.map(|related| &related.location))
    });
    let renderer = if presentation.colour { Renderer::styled() } else { Renderer::plain() };
    let mut page = Page { out, presentation, renderer, quoter: verdict.quoter(shown) };

    for (finding, repeats) in &folds {
        page.finding(finding)?;
        if !repeats.is_empty() {
            let title = format!("{}[{}]", finding.severity, finding.rule);
            let text = format!("{} more (-v shows each in full)", repeats.len());
            page.list((&title, style_of(finding.severity)), &text, repeats)?;
        }
    }
    let reasons = group(&verdict.waived, |f| (&f.rule, f.waiver.as_ref().map(|w| &*w.reason)));
    for ((rule, reason), findings) in reasons {
        let title = (&*format!("waived[{rule}]"), renderer::DEFAULT_INFO_STYLE);
        page.list(title, reason.unwrap_or_default(), &findings)?;
    }
    for (rule, findings) in
        group(verdict.baselined.iter().filter(|_| presentation.verbose), |f| &f.rule)
    {
        let title = (&*format!("baselined[{rule}]"), renderer::DEFAULT_INFO_STYLE);
        page.list(title, &wording::count(findings.len(), "finding"), &findings)?;
    }
    let third_party = verdict.third_party.iter().filter(|_| presentation.verbose);
    for ((severity, rule), findings) in group(third_party, |f| (f.severity, &f.rule)) {
        let title = (&*format!("{severity}[{rule}]"), renderer::DEFAULT_INFO_STYLE);
        page.list(title, &format!("{} inside others' charts", findings.len()), &findings)?;
    }
    for (title, problems) in [
        (("notice", renderer::DEFAULT_INFO_STYLE), &verdict.notices),
        (("error", renderer::DEFAULT_ERROR_STYLE), &verdict.errors),
    ] {
        for (_, alike) in group(problems, |problem| (&problem.message, &problem.policy)) {
            page.problems(title, &alike)?;
        }
    }

    let (word, rest) = wording::summary(verdict, presentation);
    let style = page.styled(match verdict.outcome(presentation.fail_on) {
        Outcome::Passed => renderer::DEFAULT_NOTE_STYLE,
        Outcome::Failed | Outcome::Incomplete => renderer::DEFAULT_ERROR_STYLE,
    });
    writeln!(page.out, "{style}{word}{style:#}: {rest}")
}

fn fold<'v>(verdict: &'v Verdict, presentation: &Presentation) -> Vec<Fold<'v>> {
    let shown = verdict.findings.iter().filter(|finding| presentation.shows(finding));
    let kind = |finding: &'v Finding| (&finding.rule, finding.severity);
    let mut alike: HashMap<_, _> = group(shown.clone(), kind).into_iter().collect();
    let fold_from = |finding: &'v Finding| {
        if presentation.verbose || alike.get(&kind(finding))?.len() < FOLD_FROM {
            return Some((finding, Vec::new()));
        }
        Some((finding, alike.remove(&kind(finding))?.split_off(1)))
    };
    shown.filter_map(fold_from).collect()
}

/// Groups come in the order of their first items.
fn group<'v, T, K: Copy + Eq + Hash>(
    items: impl IntoIterator<Item = &'v T>,
    key_of: impl Fn(&'v T) -> K,
) -> Vec<(K, Vec<&'v T>)> {
    let (mut groups, mut positions) = (Vec::<(K, Vec<_>)>::new(), HashMap::new());
    for item in items {
        let at = *positions.entry(key_of(item)).or_insert_with(|| {
            groups.push((key_of(item), Vec::new()));
            groups.len() - 1
        });
        groups[at].1.push(item);
    }
    groups
}

fn related_shown(presentation: &Presentation) -> usize {
    if presentation.verbose { usize::MAX } else { RELATED_SHOWN }
}

fn style_of(severity: Severity) -> Style {
    match severity {
        Severity::Error => renderer::DEFAULT_ERROR_STYLE,
        Severity::Warning => renderer::DEFAULT_WARNING_STYLE,
        Severity::Note => renderer::DEFAULT_NOTE_STYLE,
    }
}

struct Page<'a> {
    out: &'a mut dyn Write,
    presentation: &'a Presentation,
    renderer: Renderer,
    quoter: Quoter<'a>,
}

impl Page<'_> {
    fn styled(&self, style: Style) -> Style {
        if self.presentation.colour { style } else { Style::new() }
    }

    fn finding(&mut self, finding: &Finding) -> io::Result<()> {
        let level = match finding.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let (related, unshown) =
            finding.related.split_at(finding.related.len().min(related_shown(self.presentation)));
        let more =
            format!("{} (-v shows all)", wording::count(unshown.len(), "more related place"));
        let mut groups = vec![
            (level.primary_title(inert(&finding.message)).id(&finding.rule))
                .elements(self.show_location(&finding.location, &wording::subject(finding)))
                .elements(finding.help.iter().map(|help| Level::HELP.message(inert(help))))
                .elements((!unshown.is_empty()).then(|| Level::NOTE.message(more))),
        ];
        groups.extend(related.iter().map(|related| {
            (Level::NOTE.secondary_title(inert(&related.message)))
                .elements(self.show_location(&related.location, &related.object.to_string()))
        }));
        // annotate-snippets prints a bare `:::` line for a snippet that has no path.
        let is_bare_marker = |line: &str| strip_str(line).to_string().trim() == ":::";
        for line in self.renderer.render(&groups).lines().filter(|line| !is_bare_marker(line)) {
            writeln!(self.out, "{line}")?;
        }
        writeln!(self.out)
    }

    fn show_location(&self, location: &Location, subject: &str) -> Vec<Element<'static>> {
        // The location is printed apart from the snippet, whose lines may be those of rendered text.
        let heading =
            |text: String| annotate_snippets::Origin::path(inert(&text).into_owned()).into();
        let Some(excerpt) = location.excerpt(&self.quoter) else {
            return vec![heading(format!("{location}: {subject} {}", location.pointer))];
        };
        let Excerpt { first_line, text, highlight } = excerpt;
        let rendered = if location.is_rendered { ", as rendered" } else { "" };
        let label = inert(&format!("{subject}{rendered}")).into_owned();
        let span =
            inert_lines(&text[..highlight.start]).len()..inert_lines(&text[..highlight.end]).len();
        let snippet = Snippet::source(inert_lines(&text))
            .line_start(first_line as usize)
            .line_numbering(!location.is_rendered)
            .fold(false)
            .annotation(AnnotationKind::Primary.span(span).label(label));
        vec![heading(location.to_string()), snippet.into()]
    }

    fn heading(&mut self, (title, style): (&str, Style), text: &str) -> io::Result<()> {
        let style = self.styled(style);
        writeln!(self.out, "{style}{title}{style:#}: {}", inert(text))
    }

    fn list(&mut self, title: (&str, Style), text: &str, findings: &[&Finding]) -> io::Result<()> {
        self.heading(title, &text.split_whitespace().collect::<Vec<_>>().join(" "))?;
        for finding in findings {
            self.indented(
                "-->",
                &format!("{}: {}", finding.location, wording::list_item(finding)),
            )?;
        }
        writeln!(self.out)
    }

    /// Prints a message once, with the location of every problem that has it.
    fn problems(&mut self, title: (&str, Style), alike: &[&Problem]) -> io::Result<()> {
        let message = wording::problem(alike[0]);
        let mut lines = message.lines();
        self.heading(title, lines.next().unwrap_or_default())?;
        for location in alike.iter().filter_map(|problem| wording::problem_location(problem)) {
            self.indented("-->", &location)?;
        }
        for line in lines {
            let mark = if line.starts_with("help: ") { " =" } else { " |" };
            self.indented(mark, &line.replace('\t', " "))?;
        }
        writeln!(self.out)
    }

    fn indented(&mut self, mark: &str, text: &str) -> io::Result<()> {
        let style = self.styled(renderer::DEFAULT_LINE_NUM_STYLE);
        writeln!(self.out, "  {style}{mark}{style:#} {}", inert(text))
    }
}

fn inert_lines(text: &str) -> String {
    text.replace('\t', " ").split('\n').map(inert).collect::<Vec<_>>().join("\n")
}
