//! A label selector, as `kubectl --selector` takes it.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct LabelSelector {
    text: String,
    pub(crate) requirements: Vec<Requirement>,
}

#[derive(Clone, Debug)]
pub(crate) struct Requirement {
    pub key: String,
    pub test: Test,
}

#[derive(Clone, Debug)]
pub(crate) enum Test {
    In(Vec<String>),
    NotIn(Vec<String>),
    Exists,
    DoesNotExist,
    Above(i64),
    Below(i64),
}

impl Test {
    /// `None` is a label that is absent.
    pub fn accepts(&self, value: Option<&str>) -> bool {
        let is_among = |values: &[String]| values.iter().any(|it| Some(it.as_str()) == value);
        let number = || value?.parse::<i64>().ok();
        match self {
            Self::In(values) => is_among(values),
            Self::NotIn(values) => !is_among(values),
            Self::Exists => value.is_some(),
            Self::DoesNotExist => value.is_none(),
            Self::Above(bound) => number().is_some_and(|it| it > *bound),
            Self::Below(bound) => number().is_some_and(|it| it < *bound),
        }
    }
}

impl LabelSelector {
    pub fn is_empty(&self) -> bool {
        self.requirements.is_empty()
    }
}

impl TryFrom<String> for LabelSelector {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut is_in_list = false;
        let parts = text.split(|character| {
            is_in_list = character == '(' || is_in_list && character != ')';
            character == ',' && !is_in_list
        });
        let parts = parts.filter(|_| !text.trim().is_empty()).map(|it| requirement(it.trim()));
        match parts.collect() {
            Some(requirements) => Ok(Self { text, requirements }),
            None => Err(format!(
                "`{text}` is not a label selector such as `tier=prod,team in (a,b),!legacy`"
            )),
        }
    }
}

fn requirement(text: &str) -> Option<Requirement> {
    let (is_negated, text) = text.strip_prefix('!').map_or((false, text), |it| (true, it.trim()));
    let end = text.find(|c: char| !is_in_name(c) && c != '/').unwrap_or(text.len());
    let (key, rest) = (&text[..end], text[end..].trim());
    let list = |text: &str| -> Option<Vec<String>> {
        text.trim().strip_prefix('(')?.strip_suffix(')')?.split(',').map(value).collect()
    };
    let test = if rest.is_empty() {
        if is_negated { Test::DoesNotExist } else { Test::Exists }
    } else if is_negated {
        return None;
    } else if let Some(rest) = rest.strip_prefix("==").or(rest.strip_prefix('=')) {
        Test::In(vec![value(rest)?])
    } else if let Some(rest) = rest.strip_prefix("!=") {
        Test::NotIn(vec![value(rest)?])
    } else if let Some(rest) = rest.strip_prefix("notin") {
        Test::NotIn(list(rest)?)
    } else if let Some(rest) = rest.strip_prefix("in") {
        Test::In(list(rest)?)
    } else if let Some(rest) = rest.strip_prefix('>') {
        Test::Above(rest.trim().parse().ok()?)
    } else {
        Test::Below(rest.strip_prefix('<')?.trim().parse().ok()?)
    };
    let is_key = key.split('/').count() <= 2 && !key.split('/').any(str::is_empty);
    is_key.then(|| Requirement { key: key.into(), test })
}

fn value(text: &str) -> Option<String> {
    text.trim().chars().all(is_in_name).then(|| text.trim().into())
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_' | '.')
}

impl From<LabelSelector> for String {
    fn from(selector: LabelSelector) -> Self {
        selector.text
    }
}

impl fmt::Display for LabelSelector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_kubectls_is_read() {
        let labels = [("a", "1"), ("x.io/b", "two"), ("empty", "")];
        let selects = |text: &str| {
            let value = |key: &str| labels.iter().find(|it| it.0 == key).map(|it| it.1);
            let selector = LabelSelector::try_from(text.to_owned()).unwrap();
            selector.requirements.iter().all(|it| it.test.accepts(value(&it.key)))
        };
        for text in [
            "",
            "a=1",
            "a == 1",
            "c!=1",
            "x.io/b in (one, two),a",
            "c notin(1)",
            "! c",
            "empty=",
            "a>0",
        ] {
            assert!(selects(text), "{text}");
        }
        for text in ["a=2", "a!=1", "a in (2,3)", "a notin (1,2)", "a,c", "!a", "c=", "a<1", "c<1"]
        {
            assert!(!selects(text), "{text}");
        }
    }

    #[test]
    fn what_kubectl_refuses_is_refused() {
        for text in
            ["a: b", "a=b c", "a=b*", "a in b", "a in (b", "a,", "=b", "!a=b", "a>b", "a/b/c"]
        {
            assert!(LabelSelector::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
