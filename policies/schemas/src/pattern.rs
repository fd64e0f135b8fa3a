//! Regular expressions in Go's syntax, matched in linear time.

mod class;
mod parser;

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
    /// Goes on both at the next step and at this one.
    Fork(usize),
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
        if self.needs_ascii && !text.is_ascii() {
            return false;
        }
        // For each step, the last position in the text at which it was reached.
        let mut reached = vec![usize::MAX; self.steps.len()];
        let (mut waiting, mut next, mut before) = (Vec::new(), Vec::new(), None);
        for (position, after) in text.chars().map(Some).chain([None]).enumerate() {
            waiting.push(0);
            while let Some(at) = waiting.pop() {
                let Some(step) = self.steps.get(at) else { return false };
                if std::mem::replace(&mut reached[at], position) == position {
                    continue;
                }
                match *step {
                    Step::Take(class) if after.is_some_and(|it| class.has(it)) => next.push(at + 1),
                    Step::Assert(wanted) if wanted.holds(before, after) => waiting.push(at + 1),
                    Step::Fork(other) => waiting.extend([at + 1, other]),
                    Step::Jump(target) => waiting.push(target),
                    _ => {}
                }
            }
            std::mem::swap(&mut waiting, &mut next);
            before = after;
        }
        true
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
                    self.steps[fork] = Step::Fork(self.steps.len());
                }
                self.add(last)?;
                exits.into_iter().for_each(|exit| self.steps[exit] = Step::Jump(self.steps.len()));
            }
            Expression::Repeat { part, least, most } => {
                (0..*least).try_for_each(|_| self.add(part))?;
                let mut forks = Vec::new();
                for _ in *least..most.unwrap_or(least + 1) {
                    forks.push(self.reserve());
                    self.add(part)?;
                }
                if most.is_none() {
                    self.steps.push(Step::Jump(forks[0]));
                }
                forks.into_iter().for_each(|fork| self.steps[fork] = Step::Fork(self.steps.len()));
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
    fn knows_what_go_refuses() {
        for text in
            r"( a) [a (?!a) (?<=a) (a)\1 *a a** a{2,1} a{1001} [z-a] \Z \u00e9 a\".split(' ')
        {
            assert!(syntax_error(text).is_some(), "{text}");
        }
    }
}
