//! Follows tokens through the grammar. It builds no tree, so precedence does not matter.

use super::tokens::{Sort, Token};

const OPERATORS: &[&str] = &[
    "+", "-", "*", "/", "%", "^", "==", "!=", "<", "<=", ">", ">=", "</", ">/", "and", "or",
    "unless", "atan2",
];
const AGGREGATORS: &[&str] = &["avg", "count", "group", "max", "min", "stddev", "stdvar", "sum"];
const AGGREGATORS_WITH_PARAMETER: &[&str] =
    &["bottomk", "count_values", "limit_ratio", "limitk", "quantile", "topk"];
const GROUPINGS: &[&str] = &["by", "without"];
const SIGNS: &[&str] = &["+", "-"];

/// The index of the first token that does not fit, which is past the last if they end too early.
/// This recurses once for each open bracket.
pub fn first_misfit(tokens: &[Token]) -> Option<usize> {
    let mut cursor = Cursor { tokens, at: 0 };
    (cursor.expression().is_none() || cursor.at < tokens.len()).then_some(cursor.at)
}

/// A method that gives `None` has stopped at the token that does not fit.
struct Cursor<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
}

/// What a range, an `offset` or an `@` may follow.
#[derive(PartialEq, Eq)]
enum Operand {
    Selector,
    /// A selector with its range, or a subquery.
    Range,
    Other,
}

impl Cursor<'_> {
    fn expression(&mut self) -> Option<()> {
        loop {
            while self.takes(SIGNS) {}
            let operand = self.operand()?;
            self.modifiers(operand)?;
            if !self.takes(OPERATORS) {
                return Some(());
            }
            self.vector_matching()?;
        }
    }

    fn operand(&mut self) -> Option<Operand> {
        let is_called = self.is_at(1, &["("]) || self.is_at(1, GROUPINGS);
        if self.takes(&["("]) {
            self.expression()?;
            self.expect(")")?;
        } else if is_called && self.takes(AGGREGATORS) {
            self.aggregation(false)?;
        } else if is_called && self.takes(AGGREGATORS_WITH_PARAMETER) {
            self.aggregation(true)?;
        } else if !self.takes_a(Sort::Number) && !self.takes_a(Sort::String) {
            return self.call_or_selector();
        }
        Some(Operand::Other)
    }

    fn aggregation(&mut self, has_parameter: bool) -> Option<()> {
        let is_grouped = self.takes(GROUPINGS);
        if is_grouped {
            self.labels()?;
        }
        self.expect("(")?;
        if has_parameter {
            self.expression()?;
            self.expect(",")?;
        }
        self.expression()?;
        self.expect(")")?;
        if !is_grouped && self.takes(GROUPINGS) { self.labels() } else { Some(()) }
    }

    fn call_or_selector(&mut self) -> Option<Operand> {
        let is_named = self.takes_a(Sort::Word);
        if is_named && self.takes(&["("]) {
            return self.list(")", Self::expression).map(|()| Operand::Other);
        }
        if !is_named || self.is_at(0, &["{"]) {
            self.expect("{")?;
            self.list("}", Self::label_matcher)?;
        }
        Some(Operand::Selector)
    }

    /// A string alone is the name of a metric.
    fn label_matcher(&mut self) -> Option<()> {
        let is_quoted = self.takes_a(Sort::String);
        let has_operator =
            (is_quoted || self.takes_a(Sort::Word)) && self.takes(&["=", "!=", "=~", "!~"]);
        (if has_operator { self.takes_a(Sort::String) } else { is_quoted }).then_some(())
    }

    fn modifiers(&mut self, mut operand: Operand) -> Option<()> {
        loop {
            if self.takes(&["["]) {
                self.expression()?;
                if operand == Operand::Selector && self.takes(&["]"]) {
                    operand = Operand::Range;
                    continue;
                }
                self.expect(":")?;
                self.list("]", Self::expression)?;
                operand = Operand::Range;
            } else if operand == Operand::Other {
                return Some(());
            } else if self.takes(&["offset", "@"]) {
                while self.takes(SIGNS) {}
                self.operand()?;
            } else if !self.takes(&["anchored", "smoothed"]) {
                return Some(());
            }
        }
    }

    fn vector_matching(&mut self) -> Option<()> {
        self.takes(&["bool"]);
        if self.takes(&["on", "ignoring"]) {
            self.labels()?;
            if self.takes(&["group_left", "group_right"]) && self.is_at(0, &["("]) {
                self.labels()?;
            }
        }
        while self.is_at(1, &["("]) && self.takes(&["fill", "fill_left", "fill_right"]) {
            self.operand()?;
        }
        Some(())
    }

    fn labels(&mut self) -> Option<()> {
        self.expect("(")?;
        self.list(")", |it| (it.takes_a(Sort::Word) || it.takes_a(Sort::String)).then_some(()))
    }

    /// The last item may have a comma too.
    fn list(&mut self, end: &str, item: fn(&mut Self) -> Option<()>) -> Option<()> {
        while !self.takes(&[end]) {
            item(self)?;
            if !self.takes(&[","]) {
                return self.expect(end);
            }
        }
        Some(())
    }

    fn is_at(&self, ahead: usize, texts: &[&str]) -> bool {
        self.tokens.get(self.at + ahead).is_some_and(|it| it.is_one_of(texts))
    }

    fn takes(&mut self, texts: &[&str]) -> bool {
        let is_there = self.is_at(0, texts);
        self.at += usize::from(is_there);
        is_there
    }

    fn takes_a(&mut self, sort: Sort) -> bool {
        let is_there = self.tokens.get(self.at).is_some_and(|it| it.sort == sort);
        self.at += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, text: &str) -> Option<()> {
        self.takes(&[text]).then_some(())
    }
}
