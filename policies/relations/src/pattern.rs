//! Regular expressions in Go's syntax, matched in linear time.

mod class;
mod parser;

use std::ops::Range;

use class::Class;
use parser::{Expression, Position, Problem};

/// Counted repeats are written out, so a short pattern can make a long program.
const MOST_STEPS: usize = 100_000;

pub struct Pattern {
    steps: Vec<Step>,
    /// Its Unicode classes and case folding are exact only for ASCII text.
    needs_ascii: bool,
}

enum Step {
    Take(&'static Class),
    Assert(Position),
    /// Goes on at both steps, and prefers the first.
    Fork([usize; 2]),
    Jump(usize),
}

/// Why Go refuses the pattern, if it does.
pub fn syntax_error(text: &str) -> Option<&'static str> {
    match parser::parse(text) {
        Err(Problem::Refused(reason)) => Some(reason),
        _ => None,
    }
}

impl Pattern {
    /// `None` if it is not valid, or is too large to use.
    pub fn new(text: &str) -> Option<Self> {
        let (expression, needs_ascii) = parser::parse(text).ok()?;
        let mut pattern = Self { steps: Vec::new(), needs_ascii };
        pattern.add(Box::leak(Box::new(expression)))?;
        Some(pattern)
    }

    /// Whether it is certain that no part of `text` matches.
    pub fn refuses(&self, text: &str) -> bool {
        self.is_exact_for(text) && self.find(text, 0).is_none()
    }

    pub fn is_exact_for(&self, text: &str) -> bool {
        !self.needs_ascii || text.is_ascii()
    }

    /// The leftmost match that starts at the byte `from` or later. Of several there, the one that Go takes.
    pub fn find(&self, text: &str, from: usize) -> Option<Range<usize>> {
        // For each step, the last position in the text at which it was reached.
        let mut reached = vec![usize::MAX; self.steps.len()];
        // Each attempt is its step and its start. The last of `waiting` is the preferred one.
        let (mut waiting, mut next, mut found) = (Vec::new(), Vec::new(), None);
        let (mut position, mut before) = (from, text[..from].chars().next_back());
        for after in text[from..].chars().map(Some).chain([None]) {
            waiting.extend(found.is_none().then_some((0, position)));
            waiting.extend(next.drain(..).rev());
            if waiting.is_empty() {
                break;
            }
            while let Some((at, start)) = waiting.pop() {
                let Some(step) = self.steps.get(at) else {
                    found = Some(start..position);
                    waiting.clear();
                    break;
                };
                if std::mem::replace(&mut reached[at], position) == position {
                    continue;
                }
                match *step {
                    Step::Take(class) if after.is_some_and(|it| class.has(it)) => {
                        next.push((at + 1, start))
                    }
                    Step::Assert(wanted) if wanted.holds(before, after) => {
                        waiting.push((at + 1, start))
                    }
                    Step::Fork([first, second]) => {
                        waiting.extend([(second, start), (first, start)])
                    }
                    Step::Jump(target) => waiting.push((target, start)),
                    _ => {}
                }
            }
            (position, before) = (position + after.map_or(0, char::len_utf8), after);
        }
        found
    }

    fn add(&mut self, expression: &'static Expression) -> Option<()> {
        match expression {
            Expression::Class(class) => self.steps.push(Step::Take(class)),
            Expression::Assert(position) => self.steps.push(Step::Assert(*position)),
            Expression::Sequence(parts) => parts.iter().try_for_each(|part| self.add(part))?,
            Expression::Choice(branches) => {
                let (last, others) = branches.split_last()?;
                let mut exits = Vec::new();
                for branch in others {
                    let fork = self.reserve();
                    self.add(branch)?;
                    exits.push(self.reserve());
                    self.steps[fork] = Step::Fork([fork + 1, self.steps.len()]);
                }
                self.add(last)?;
                exits.into_iter().for_each(|exit| self.steps[exit] = Step::Jump(self.steps.len()));
            }
            Expression::Repeat { part, least, most, is_lazy } => {
                (0..*least).try_for_each(|_| self.add(part))?;
                let mut forks = Vec::new();
                for _ in *least..most.unwrap_or(least + 1) {
                    forks.push(self.reserve());
                    self.add(part)?;
                }
                if most.is_none() {
                    self.steps.push(Step::Jump(forks[0]));
                }
                let end = self.steps.len();
                for fork in forks {
                    self.steps[fork] =
                        Step::Fork(if *is_lazy { [end, fork + 1] } else { [fork + 1, end] });
                }
            }
        }
        (self.steps.len() <= MOST_STEPS).then_some(())
    }

    /// A step whose target is not known yet.
    fn reserve(&mut self) -> usize {
        self.steps.push(Step::Jump(0));
        self.steps.len() - 1
    }
}

#[cfg(test)]
mod tests {
    use super::{Pattern, syntax_error};

    #[test]
    fn matches_as_go_does() {
        let cases = [
            (r"^[a-z]([-a-z0-9]*[a-z0-9])?$", "a-1", "a-"),
            (r"b+", "abba", "aa"),
            (r"^(\d{1,3}\.){2}\d+$", "10.200.3", "1000.2.3"),
            (r"^\d$", "7", "٧"),
            (r"^a{$", "a{", "a"),
            (r"^[\w-.]+$", "a-b.c", "a,b"),
            (r"^\Qa.b\E$", "a.b", "axb"),
            (r"^(?i)(get|put)$", "GeT", "post"),
            (r"^(?i:a)b$", "Ab", "AB"),
            (r"^[[:alpha:]\x2d\057]*$", "a-/", "a1"),
            (r"^[^]a]$", "b", "]"),
            (r"^\pL\P{Lu}\b", "Ab c", "AB"),
            (r"^a.$", "ab", "a\n"),
            (r"^a$", "a", "a\n"),
            (r"(?m)^(?P<name>a|)$", "b\na", "b"),
            (r"^(a*)*b$", "aab", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"),
        ];
        for (text, taken, refused) in cases {
            let pattern = Pattern::new(text).unwrap();
            assert!(!pattern.refuses(taken) && pattern.refuses(refused), "{text}");
        }
    }

    #[test]
    fn finds_the_match_that_go_prefers() {
        for (text, found) in
            [("a+", "aa"), ("a+?", "a"), ("(?U)a+", "a"), ("a|aab", "a"), ("b|.ab", "aab")]
        {
            assert_eq!(
                &"éaab"[Pattern::new(text).unwrap().find("éaab", 0).unwrap()],
                found,
                "{text}"
            );
        }
    }

    #[test]
    fn knows_what_go_refuses() {
        for text in
            r"( a) [a (?!a) (?<=a) (a)\1 *a a** a{2,1} a{1001} [z-a] \Z \u00e9 a\".split(' ')
        {
            assert!(syntax_error(text).is_some(), "{text}");
        }
    }
}
