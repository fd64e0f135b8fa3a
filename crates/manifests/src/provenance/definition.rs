//! Finds the base or the patch that wrote a field of an object that Kustomize rendered.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;
use plimsoll_abi::pointer;

use super::trace::Trace;
use crate::Document;

/// The fields by which a strategic merge tells the items of a list apart.
const MERGE_KEYS: [&str; 7] =
    ["mountPath", "devicePath", "containerPort", "port", "name", "ip", "topologyKey"];

/// A value in a file of the repository.
#[derive(Clone)]
pub struct Passage {
    pub file: Arc<str>,
    pub document: Arc<Document>,
    pub pointer: String,
    /// For a patch that is a string in a Kustomization: the lines of its key and of its end.
    pub inline: Option<(u32, u32)>,
}

impl Passage {
    pub fn json(&self) -> Json<'_> {
        self.document.json().at(&self.pointer)
    }

    pub fn below(&self, pointer: &str) -> Self {
        Self { pointer: format!("{}{pointer}", self.pointer), ..self.clone() }
    }

    /// The items of the list that `pointer` names.
    pub fn items(&self, pointer: &str) -> impl Iterator<Item = Self> + use<> {
        let list = self.below(pointer);
        (0..list.json().array().len()).map(move |at| list.below(&format!("/{at}")))
    }

    pub fn trace(&self) -> Trace {
        let place = self.document.locate(&self.pointer);
        let (line, column) = match self.inline {
            Some((key, end)) => ((key + place.line).min(end), None),
            None => (place.line, Some(place.column)),
        };
        Trace { file: self.file.to_string(), line: Some(line), column }
    }
}

/// Something that may have changed an object after it was defined.
#[derive(Clone)]
pub enum Amendment {
    /// A strategic merge patch.
    Merge(Passage),
    /// One operation of a JSON patch.
    Operation(Passage),
    /// An entry of `images`.
    Image(Passage),
    /// An entry of `replicas`.
    Replicas(Passage),
    /// An entry of a generator's `literals`.
    Literal(Passage),
}

/// A resource or a generator, and what was applied to it, in order.
pub struct Definition {
    pub base: Passage,
    pub amendments: Vec<Amendment>,
}

/// How much of a pointer a passage spells out.
struct Reach {
    passage: Passage,
    depth: usize,
    /// It has the whole pointer, with the rendered value.
    is_exact: bool,
}

impl Definition {
    pub fn file(&self) -> &str {
        &self.base.file
    }

    pub fn trace(&self, rendered: Json, pointer: &str) -> Trace {
        let tokens: Vec<_> = pointer::tokens(pointer).collect();
        let tokens: Vec<&str> = tokens.iter().map(AsRef::as_ref).collect();
        let mut best = follow(&self.base, rendered, &tokens, true);
        if is_address(&tokens) && best.is_exact
            || best.depth == tokens.len() && pointer == "/metadata/name"
        {
            return best.passage.trace();
        }
        for reach in self.amendments.iter().rev().filter_map(|each| each.reach(rendered, &tokens)) {
            if reach.is_exact {
                return reach.passage.trace();
            } else if reach.depth > best.depth {
                best = reach;
            }
        }
        best.passage.trace()
    }
}

/// A patch repeats these fields only to say what it applies to.
fn is_address(tokens: &[&str]) -> bool {
    tokens.last().is_none_or(|last| {
        MERGE_KEYS.contains(last) || ["kind", "apiVersion", "metadata"].contains(last)
    })
}

impl Amendment {
    /// Where it sets the field at `pointer` to what was rendered, if it does.
    pub(super) fn trace_exactly(&self, rendered: Json, pointer: &str) -> Option<Trace> {
        let tokens: Vec<_> = pointer::tokens(pointer).collect();
        let tokens: Vec<&str> = tokens.iter().map(AsRef::as_ref).collect();
        let reach = self.reach(rendered, &tokens).filter(|it| it.is_exact && !is_address(&tokens));
        reach.map(|reach| reach.passage.trace())
    }

    fn reach(&self, rendered: Json, tokens: &[&str]) -> Option<Reach> {
        let exact = |passage: &Passage, applies: bool| {
            applies.then(|| Reach { passage: passage.clone(), depth: tokens.len(), is_exact: true })
        };
        let value = || tokens.iter().try_fold(rendered, |json, token| json.member(token));
        match (self, tokens) {
            (Self::Merge(patch), _) => Some(follow(patch, rendered, tokens, false)),
            (Self::Operation(operation), _) => {
                let path: Vec<_> =
                    pointer::tokens(operation.json().get("path").as_str()?).collect();
                let (written, rest) = tokens.split_at_checked(path.len())?;
                let changed =
                    written.iter().try_fold(rendered, |json, token| json.member(token))?;
                let content = operation.below("/value");
                let is_appended = |token: &str| token == "-" && changed == content.json();
                let applies =
                    path.iter().zip(written).all(|(own, at)| own == at || is_appended(own));
                let reach = follow(&content, changed, rest, true);
                (applies && !content.json().is_null())
                    .then(|| Reach { depth: path.len() + reach.depth, ..reach })
            }
            (Self::Image(entry), [.., "image"]) => {
                let field = |key| entry.json().get(key).as_str();
                let tag = value()?.as_str()?.strip_prefix(field("newName").or(field("name"))?)?;
                let set = field("digest").or(field("newTag")).filter(|set| tag.ends_with(set));
                let key = if field("digest").is_some() { "/digest" } else { "/newTag" };
                exact(&entry.below(key), set.is_some() && tag.starts_with([':', '@']))
            }
            (Self::Replicas(entry), ["spec", "replicas"]) => {
                exact(&entry.below("/count"), value()? == entry.json().get("count"))
            }
            (Self::Literal(literal), ["data", key]) => {
                exact(literal, literal.json().as_str()?.split_once('=')?.0 == *key)
            }
            _ => None,
        }
    }
}

/// Follows `tokens` through the rendered value and through a passage that has its shape.
fn follow(start: &Passage, mut rendered: Json, tokens: &[&str], is_whole: bool) -> Reach {
    let (mut written, mut path, mut depth) = (start.json(), String::new(), 0);
    for token in tokens {
        let Some(member) = rendered.member(token) else { break };
        let own_token = if rendered.array().is_empty() {
            Some(token.to_string())
        } else {
            let items = written.array();
            let key = MERGE_KEYS.into_iter().find(|key| !member.get(key).is_null());
            let has_key = |item: Json| key.is_some_and(|key| item.get(key) == member.get(key));
            // Transformers change items in place, as when they add a prefix to a name.
            let in_place = is_whole && items.len() == rendered.array().len();
            (items
                .iter()
                .position(|item| item == member)
                .or_else(|| items.iter().position(has_key)))
            .map(|index| index.to_string())
            .or_else(|| in_place.then(|| token.to_string()))
        };
        let Some((own, own_token)) = own_token.and_then(|at| Some((written.member(&at)?, at)))
        else {
            break;
        };
        pointer::push(&mut path, &own_token);
        (written, rendered, depth) = (own, member, depth + 1);
    }
    let is_exact = depth == tokens.len() && written == rendered;
    Reach { passage: start.below(&path), depth, is_exact }
}
