//! The report for a person at a terminal.
//!
//! No line starts with text from the input, since a CI runner takes one that starts with `::` for
//! a command.

mod folds;

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Element, Level, Renderer, Snippet, renderer};
use anstream::adapter::strip_str;
use anstyle::Style;
use folds::{Entry, Fold};
use plimsoll_engine::Severity;
use plimsoll_engine::verdict::{Change, Difference, Finding, Location, Outcome, Verdict};
use plimsoll_manifests::Problem;
use plimsoll_manifests::redact::{Excerpt, Quoter};

use super::grouping::{self, group};
use super::wording::{clip, count};
use super::{Presentation, wording};
use crate::cause;
use crate::terminal::inert;

/// Without `-v`, a finding shows this many of its related places.
const RELATED_SHOWN: usize = 3;
/// Without `-v`, this many places stand for the problems of one cause.
const PLACES_SHOWN: usize = 5;
/// Without `-v`, this many causes are shown in full, and as many again on a line each.
const CAUSES_SHOWN: usize = 8;
/// Without `-v`, the length of a list that fails nothing.
const ITEMS_SHOWN: usize = 12;
/// Of a message that stands for many.
const LONGEST_LINE: usize = 300;

pub fn write(
    verdict: &Verdict,
    presentation: &Presentation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let folds = folds::of(verdict, presentation);
    let shown =
        folds.iter().flat_map(|fold| &fold.in_full).flat_map(|Entry { finding, .. }| {
            let related = finding.related.iter().take(related_shown(presentation));
            [&finding.location].into_iter().chain(related.map(|related| &related.location))
        });
    let renderer = if presentation.colour { Renderer::styled() } else { Renderer::plain() };
    let mut page = Page { out, presentation, renderer, quoter: verdict.quoter(shown) };

    verdict.change.iter().try_for_each(|change| page.change(change))?;
    folds.iter().try_for_each(|fold| page.fold(fold))?;
    let reasons = group(&verdict.waived, |f| (&f.rule, f.waiver.as_ref().map(|w| &*w.reason)));
    for ((rule, reason), findings) in reasons {
        page.list(&format!("waived[{rule}]"), reason.unwrap_or_default(), &findings)?;
    }
    for (rule, findings) in
        group(verdict.baselined.iter().filter(|_| presentation.verbose), |f| &f.rule)
    {
        page.list(&format!("baselined[{rule}]"), &count(findings.len(), "finding"), &findings)?;
    }
    let third_party = verdict.third_party.iter().filter(|_| presentation.verbose);
    for ((severity, rule), findings) in group(third_party, |f| (f.severity, &f.rule)) {
        let heading = format!("{} inside others' charts", findings.len());
        page.list(&format!("{severity}[{rule}]"), &heading, &findings)?;
    }
    for change in verdict.change.iter().filter(|_| presentation.verbose) {
        page.problems(("old problem", renderer::DEFAULT_INFO_STYLE), &change.old_errors)?;
    }
    page.problems(("notice", renderer::DEFAULT_INFO_STYLE), &verdict.notices)?;
    page.problems(("error", renderer::DEFAULT_ERROR_STYLE), &verdict.errors)?;

    let (word, rest) = wording::summary(verdict, presentation);
    let style = page.styled(match verdict.outcome(presentation.fail_on) {
        Outcome::Passed => renderer::DEFAULT_NOTE_STYLE,
        Outcome::Failed | Outcome::Incomplete => renderer::DEFAULT_ERROR_STYLE,
    });
    writeln!(page.out, "{style}{word}{style:#}: {}", inert(&rest))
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

    /// How many of `total` items a list shows. It never says "1 more".
    fn shown(&self, total: usize, most: usize) -> usize {
        if self.presentation.verbose || total <= most + 1 { total } else { most }
    }

    fn change(&mut self, change: &Change) -> io::Result<()> {
        let groups = grouping::changed_objects(change);
        let (shown, rest) = groups.split_at(self.shown(groups.len(), CAUSES_SHOWN));
        let title = ("change", renderer::DEFAULT_INFO_STYLE);
        for (sets, objects) in shown {
            let (counts, sets) = (wording::differences(objects), wording::sets(sets));
            self.heading(title, &format!("{counts} in {sets}"))?;
            let listed = &objects[..self.shown(objects.len(), ITEMS_SHOWN)];
            for (difference, object) in listed {
                let mark = match difference {
                    Difference::Added => "+",
                    Difference::Changed => "~",
                    Difference::Removed => "-",
                };
                self.indented(mark, &object.to_string())?;
            }
            self.end_list(objects.len() - listed.len())?;
        }
        if !rest.is_empty() {
            let sets = count(rest.iter().map(|(sets, _)| sets.len()).sum(), "more set");
            self.heading(title, &format!("objects in {sets} (-v shows all)"))?;
            writeln!(self.out)?;
        }
        let fixed = change.fixed.iter().filter(|finding| self.presentation.shows(finding));
        for (rule, findings) in group(fixed, |finding| &finding.rule) {
            self.list(&format!("fixed[{rule}]"), &count(findings.len(), "finding"), &findings)?;
        }
        Ok(())
    }

    fn fold(&mut self, Fold { first, in_full, listed, unlisted }: &Fold) -> io::Result<()> {
        in_full.iter().try_for_each(|entry| self.finding(entry))?;
        let more = listed.iter().map(Entry::findings).sum::<usize>() + unlisted;
        if more == 0 {
            return Ok(());
        }
        let title = format!("{}[{}]", first.severity, first.rule);
        let text = if in_full.is_some() { format!("{more} more") } else { count(more, "finding") };
        self.heading(
            (&title, style_of(first.severity)),
            &format!("{text} (-v shows each in full)"),
        )?;
        for Entry { finding, others } in listed {
            let others =
                (!others.is_empty()).then(|| format!(" (and {} more in it)", others.len()));
            self.item(finding, &others.unwrap_or_default())?;
        }
        self.end_list(if in_full.is_some() { *unlisted } else { 0 })
    }

    fn finding(&mut self, Entry { finding, others }: &Entry) -> io::Result<()> {
        let level = match finding.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let (related, unshown) =
            finding.related.split_at(finding.related.len().min(related_shown(self.presentation)));
        let more =
            format!("{} (-v shows all)", wording::count(unshown.len(), "more related place"));
        let mut fields = Vec::from_iter(others.iter().map(|it| wording::field(&it.location)));
        fields.dedup();
        let others = (!others.is_empty()).then(|| {
            let fields = clip(&fields.join(", "), LONGEST_LINE).into_owned();
            inert(&format!("{} more in this object: {fields} (-v shows each)", others.len()))
                .into_owned()
        });
        let mut groups = vec![
            (level.primary_title(inert(&finding.message)).id(&finding.rule))
                .elements(self.show_location(&finding.location, &wording::subject(finding)))
                .elements(finding.help.iter().map(|help| Level::HELP.message(inert(help))))
                .elements(others.map(|others| Level::NOTE.message(others)))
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

    /// Findings that fail nothing.
    fn list(&mut self, title: &str, text: &str, findings: &[&Finding]) -> io::Result<()> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.heading((title, renderer::DEFAULT_INFO_STYLE), &text)?;
        let listed = &findings[..self.shown(findings.len(), ITEMS_SHOWN)];
        listed.iter().try_for_each(|finding| self.item(finding, ""))?;
        self.end_list(findings.len() - listed.len())
    }

    fn item(&mut self, finding: &Finding, remark: &str) -> io::Result<()> {
        self.indented(
            "-->",
            &format!("{}: {}{remark}", finding.location, wording::list_item(finding)),
        )
    }

    fn end_list(&mut self, unlisted: usize) -> io::Result<()> {
        if unlisted > 0 {
            self.indented("...", &format!("and {unlisted} more (-v shows all)"))?;
        }
        writeln!(self.out)
    }

    fn problems(&mut self, title: (&str, Style), problems: &[Problem]) -> io::Result<()> {
        let causes = grouping::problems(problems, self.presentation);
        let (in_full, rest) = causes.split_at(self.shown(causes.len(), CAUSES_SHOWN));
        in_full.iter().try_for_each(|alike| self.cause(title, alike))?;
        if rest.is_empty() {
            return Ok(());
        }
        let total = |causes: &[Vec<&Problem>]| causes.iter().map(Vec::len).sum::<usize>();
        self.heading(
            title,
            &format!("{} more, of other causes (-v shows each in full)", total(rest)),
        )?;
        let (listed, unlisted) = rest.split_at(self.shown(rest.len(), CAUSES_SHOWN));
        for alike in listed {
            let more = (alike.len() > 1).then(|| format!(" (and {} more)", alike.len() - 1));
            self.indented("-->", &(brief(alike[0]) + &more.unwrap_or_default()))?;
        }
        self.end_list(total(unlisted))
    }

    /// Prints the first message, with the locations of the problems that have its cause.
    fn cause(&mut self, title: (&str, Style), alike: &[&Problem]) -> io::Result<()> {
        let message = wording::problem(alike[0]);
        let mut lines = message.lines();
        self.heading(title, lines.next().unwrap_or_default())?;
        let listed = &alike[..self.shown(alike.len(), PLACES_SHOWN)];
        for problem in listed {
            let is_told = problem.message == alike[0].message;
            let line =
                if is_told { wording::problem_location(problem) } else { Some(brief(problem)) };
            line.iter().try_for_each(|line| self.indented("-->", line))?;
        }
        if listed.len() < alike.len() {
            let more = alike.len() - listed.len();
            self.indented("...", &format!("and {more} more with this cause (-v shows all)"))?;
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

/// A problem on one line.
fn brief(problem: &Problem) -> String {
    let location = wording::problem_location(problem).map(|location| location + ": ");
    location.unwrap_or_default() + &clip(cause::gist(problem), LONGEST_LINE)
}

fn inert_lines(text: &str) -> String {
    text.replace('\t', " ").split('\n').map(inert).collect::<Vec<_>>().join("\n")
}
