//! Finds the line of a Helm template that wrote a field.
//!
//! helm keeps no positions, and a template is not YAML. But its lines still nest by indentation, so
//! with each `{{ action }}` taken as a wildcard they make an outline to hold the object against. A
//! field that an action wrote is reported at the nearest key that the template spells out.

use std::sync::OnceLock;

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::{glob, pointer};

use super::trace::Trace;
use crate::GlobIndex;

/// How many lines and list items are compared to choose between look-alikes.
const EFFORT: usize = 2_000;
/// Stands for an action after which the text on its line may or may not be written.
const BRANCH: char = '\0';

pub struct Template {
    file: String,
    text: String,
    outline: OnceLock<Vec<Node>>,
    /// The nodes of the documents, and an index of their objects' names.
    documents: OnceLock<(Vec<usize>, GlobIndex)>,
}

struct Node {
    shape: Shape,
    line: u32,
    column: u32,
    /// The index after its last descendant.
    end: usize,
}

enum Shape {
    Document,
    Item { value: String },
    Field { key: String, value: String },
}

impl Template {
    pub fn new(file: &str, text: String) -> Self {
        Self { file: file.into(), text, outline: OnceLock::new(), documents: OnceLock::new() }
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// Counts from 1.
    pub(super) fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)? as usize)
    }

    pub fn trace(&self, object: Json, pointer: &str) -> Trace {
        let outline = Outline(self.outline.get_or_init(|| outline(&self.text)));
        let (documents, names) = self.documents.get_or_init(|| outline.documents());
        let named = names.candidates(object.at("/metadata/name").as_str().unwrap_or_default());
        let document = outline.likeliest(named.into_iter().map(|at| documents[at]), object, 1);
        let document = document.or_else(|| outline.likeliest(documents.iter().copied(), object, 1));
        let node = document.and_then(|it| outline.find(it, object, pointer));
        let (line, column) = node.map(|node| (node.line, node.column)).unzip();
        Trace { file: self.file.clone(), line, column }
    }
}

#[derive(Clone, Copy)]
struct Outline<'a>(&'a [Node]);

impl<'a> Outline<'a> {
    fn documents(self) -> (Vec<usize>, GlobIndex) {
        let field = |parent: usize, wanted: &str| {
            self.children(parent).find_map(|child| match &self.0[child].shape {
                Shape::Field { key, value } if key == wanted => Some((child, value.as_str())),
                _ => None,
            })
        };
        let documents = Vec::from_iter(self.siblings(0, self.0.len()));
        let name = |document: &usize| Some(field(field(*document, "metadata")?.0, "name")?.1);
        let names =
            GlobIndex::new(&Vec::from_iter(documents.iter().map(|it| name(it).unwrap_or("*"))));
        (documents, names)
    }

    fn find(self, mut at: usize, mut json: Json, pointer: &str) -> Option<&'a Node> {
        for token in pointer::tokens(pointer) {
            let Some(member) = json.member(&token) else { break };
            let children = self.children(at);
            let next = if json.array().is_empty() {
                let has_key = |child: &usize| matches!(&self.0[*child].shape, Shape::Field { key, .. } if glob::matches(key, &token));
                let is_spelt_out = |child: &usize| matches!(&self.0[*child].shape, Shape::Field { key, .. } if *key == token);
                self.likeliest(children.clone().filter(is_spelt_out), member, i32::MIN)
                    .or_else(|| self.likeliest(children.filter(has_key), member, 0))
            } else {
                let items: Vec<_> = children
                    .filter(|child| matches!(self.0[*child].shape, Shape::Item { .. }))
                    .collect();
                // Of items that fit equally well, the one at the same position is meant.
                let in_place = token.parse().ok().and_then(|index: usize| items.get(index));
                self.likeliest(in_place.into_iter().chain(&items).copied(), member, 1)
            };
            let Some(next) = next else { break };
            (at, json) = (next, member);
        }
        self.0.get(at)
    }

    /// The first of the nodes that fit `json` best, if it fits at least so well.
    fn likeliest(
        self,
        nodes: impl Iterator<Item = usize>,
        json: Json,
        least: i32,
    ) -> Option<usize> {
        let scored = nodes.map(|node| (self.fit(node, json, &mut { EFFORT }), node));
        let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.filter(|(fit, _)| *fit >= least).map(|(_, node)| node)
    }

    /// Counts agreements, and against them contradictions, which weigh more.
    fn fit(self, node: usize, json: Json, effort: &mut usize) -> i32 {
        if *effort == 0 {
            return 0;
        }
        *effort -= 1;
        let written = match &self.0[node].shape {
            Shape::Item { value } | Shape::Field { value, .. } => value.as_str(),
            Shape::Document => "",
        };
        let text = match json.value() {
            Value::Str(text) => text.to_owned(),
            Value::Int(number) => number.to_string(),
            Value::Bool(flag) => flag.to_string(),
            Value::Null | Value::Float(_) => return 0,
            Value::Map(_) | Value::Array(_) if written.starts_with(['{', '[']) => return 1,
            Value::Map(_) | Value::Array(_) => {
                return self.children(node).map(|child| self.fit_in(child, json, effort)).sum();
            }
        };
        match written {
            _ if written == text => 3,
            _ if written.is_empty() || written.starts_with(['|', '>']) => 0,
            "*" => 1,
            _ if glob::matches(written, &text) => 2,
            _ => -6,
        }
    }

    /// The fit of a node to its counterpart in `parent`. One without may be in a branch not taken.
    fn fit_in(self, node: usize, parent: Json, effort: &mut usize) -> i32 {
        match &self.0[node].shape {
            Shape::Field { key, .. } => {
                let fit = parent.map().find(key).map_or(0, |value| self.fit(node, value, effort));
                // Only what tells objects and items apart can rule one out.
                if matches!(key.as_str(), "kind" | "name" | "metadata") {
                    fit * 2
                } else {
                    fit.max(-1)
                }
            }
            _ => {
                let items = parent.array().iter().take(*effort);
                items.map(|item| self.fit(node, item, effort)).max().unwrap_or(0).max(0)
            }
        }
    }

    fn children(self, parent: usize) -> impl Iterator<Item = usize> + Clone {
        self.siblings(parent + 1, self.0[parent].end)
    }

    fn siblings(self, first: usize, end: usize) -> impl Iterator<Item = usize> + Clone {
        let within = move |at: usize| (at < end).then_some(at);
        std::iter::successors(within(first), move |at| within(self.0[*at].end))
    }
}

/// The nodes in the order of their lines.
fn outline(text: &str) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    // Each open node with its depth: twice its indentation, and one more for a list item, which
    // may stand directly below its key.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (line, text) in (1..).zip(without_actions(text).lines()) {
        if text.starts_with("---") {
            open.drain(..).for_each(|(node, _)| nodes[node].end = nodes.len());
            continue;
        }
        let mut rest = text.trim_start();
        while !rest.is_empty() && !rest.starts_with('#') {
            let indent = text.len() - rest.len();
            let item = rest.strip_prefix("- ").or((rest.trim_end() == "-").then_some(""));
            let (shape, depth) = match (item, field(rest)) {
                (Some(value), _) => (Shape::Item { value: scalar(value) }, 2 * indent + 2),
                (None, Some(shape)) => (shape, 2 * indent + 1),
                (None, None) => break,
            };
            while let Some((node, _)) = open.pop_if(|(_, other)| *other >= depth) {
                nodes[node].end = nodes.len();
            }
            let document = open.is_empty().then_some((Shape::Document, 0));
            for (shape, depth) in document.into_iter().chain([(shape, depth)]) {
                open.push((nodes.len(), depth));
                nodes.push(Node { shape, line, column: indent as u32 + 1, end: 0 });
            }
            rest = item.unwrap_or_default().trim_start();
        }
    }
    open.drain(..).for_each(|(node, _)| nodes[node].end = nodes.len());
    nodes
}

fn field(text: &str) -> Option<Shape> {
    let (key, value) = text.split_once(": ").or(text.trim_end().strip_suffix(':').zip(Some("")))?;
    (!key.starts_with(['{', '['])).then(|| Shape::Field { key: scalar(key), value: scalar(value) })
}

fn scalar(text: &str) -> String {
    if text.contains(BRANCH) {
        return "*".into();
    }
    let uncommented = text.split(" #").next().unwrap_or_default();
    uncommented.trim().trim_matches(['"', '\'']).into()
}

/// The text with `*` for each action, and its lines where they were.
fn without_actions(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("{{") {
        let is_comment = after.trim_start_matches(['-', ' ']).starts_with("/*");
        let skipped = if is_comment { after.find("*/").unwrap_or(0) } else { 0 };
        let Some(length) = after[skipped..].find("}}").map(|at| skipped + at) else { break };
        result.push_str(before);
        let keyword = after.trim_start_matches('-').split_whitespace().next();
        let is_branch = matches!(keyword, Some("if" | "else" | "with" | "range"));
        result.push(if is_branch { BRANCH } else { '*' });
        result.extend(after[..length].matches('\n'));
        rest = &after[length + 2..];
    }
    result + rest
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const TEXT: &str = r#"{{/* kind: Pod
name: {{ x }} */}}
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
---
apiVersion: v1
kind: {{ if .Values.bare -}} Pod {{- else -}} Job {{- end }}
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
  {{- if .Values.proxy }}
  - name: proxy
    image: proxy
  {{- end }}
  - name: main
    image: "{{ .Values.image }}:{{ .Values.tag }}"
    {{- if .Values.safe }}
    stdin: false
    {{- else }}
    stdin: true
    {{- end }}
    resources:
      {{- toYaml .Values.resources | nindent 6 }}
  {{- toYaml .Values.sidecars | nindent 2 }}
"#;

    #[test]
    fn fields_lead_to_the_line_that_wrote_them() {
        let pod = plimsoll_abi::indexed::encode(&json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"name": "shop"},
            "spec": {"containers": [
                {"name": "main", "image": "a:1", "stdin": true, "resources": {"limits": {"cpu": 1}}},
                {"name": "extra", "image": "b:2"},
            ]},
        }));
        let template = Template::new("pod.yaml", TEXT.into());
        for (pointer, line) in [
            ("", 8),
            ("/metadata/name", 11),
            ("/spec/containers/0", 18),
            ("/spec/containers/0/image", 19),
            ("/spec/containers/0/stdin", 23),
            ("/spec/containers/0/resources/limits/cpu", 25),
            ("/spec/containers/0/absent", 18),
            ("/spec/containers/1/image", 13),
        ] {
            assert_eq!(template.trace(Json::new(&pod), pointer).line, Some(line), "{pointer}");
        }
        let included = Template::new("pod.yaml", "{{ include \"pod\" . }}".into());
        assert_eq!(included.trace(Json::new(&pod), "/spec").line, None);
    }
}
