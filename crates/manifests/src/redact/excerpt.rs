//! The only way that source text reaches a report.

use std::ops::Range;

use super::secret::REDACTED;
use crate::source::{Place, Source, merge_ranges};

/// The most bytes of one line that are shown.
const WINDOW: usize = 240;

/// How much of a cut line is shown before the place.
const LEAD: usize = 60;

/// Lines of a file that are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub first_line: u32,
    /// Lines joined by `\n`, with none at the end.
    pub text: String,
    /// The bytes of `text` to underline, on its last line.
    pub highlight: Range<usize>,
}

impl Source {
    /// The place's line and up to `before` lines of the same document above it.
    ///
    /// Secret values and the `sensitive` ranges are masked, and long lines are cut. `sensitive` is
    /// sorted and disjoint, as [`merge_ranges`] leaves it.
    pub fn excerpt(&self, place: &Place, before: u32, sensitive: &[Range<usize>]) -> Excerpt {
        let bounds = |line| self.line_bounds(line);
        let mut first_line = place.line;
        while first_line > 1
            && place.line - first_line < before
            && !self.text()[bounds(first_line)].starts_with("---")
        {
            first_line -= 1;
        }
        let mut text = String::new();
        for line in (first_line..place.line).map(bounds) {
            self.show(&line, &(line.start..line.start), sensitive, &mut text);
            text.push('\n');
        }
        let highlight = self.show(&bounds(place.line), &place.span, sensitive, &mut text);
        Excerpt { first_line, text, highlight }
    }

    /// Appends the part of a line around `focus`, and returns where `focus` went.
    fn show(
        &self,
        line: &Range<usize>,
        focus: &Range<usize>,
        sensitive: &[Range<usize>],
        out: &mut String,
    ) -> Range<usize> {
        let window = self.window(line, focus.start);
        if window.start > line.start {
            out.push('…');
        }
        let mut highlight = out.len()..out.len();
        let mut append = |part: Range<usize>, is_masked: bool| {
            let start = out.len();
            out.push_str(if is_masked { REDACTED } else { &self.text()[part.clone()] });
            let moved = |offset: usize| start + offset.min(part.end) - part.start;
            if focus.start >= part.start {
                highlight.start = if is_masked { start } else { moved(focus.start) };
            }
            if focus.end > part.start {
                highlight.end = if is_masked { out.len() } else { moved(focus.end) };
            }
        };
        let mut shown = window.start;
        for mask in self.masks_in(&window, sensitive) {
            append(shown..mask.start, false);
            shown = mask.end;
            append(mask, true);
        }
        append(shown..window.end, false);
        if window.end < line.end {
            out.push('…');
        }
        highlight.start..highlight.end.max(highlight.start)
    }

    fn window(&self, line: &Range<usize>, focus: usize) -> Range<usize> {
        let is_near_start = line.len() <= WINDOW || focus <= line.start + WINDOW / 2;
        let start = if is_near_start { line.start } else { focus.min(line.end) - LEAD };
        let end = line.end.min(start + WINDOW);
        self.text().floor_char_boundary(start)..self.text().floor_char_boundary(end)
    }

    /// The masks cut to the window, less the indentation that they cover.
    fn masks_in(&self, window: &Range<usize>, sensitive: &[Range<usize>]) -> Vec<Range<usize>> {
        let mut masks = Vec::new();
        for ranges in [&self.masks, sensitive] {
            let first = ranges.partition_point(|range| range.end <= window.start);
            for range in ranges[first..].iter().take_while(|range| range.start < window.end) {
                let end = self.text().ceil_char_boundary(range.end.min(window.end));
                let start = self.text().floor_char_boundary(range.start.max(window.start));
                masks.push(end - self.text()[start.min(end)..end].trim_start().len()..end);
            }
        }
        merge_ranges(&mut masks);
        masks
    }
}
