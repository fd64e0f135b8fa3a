//! From the bytes of a file to its objects.
//!
//! `stream` cuts the text into documents. A parser (`json`, or `scanner` and then `granit`) feeds
//! each to the `builder`, which makes a tree. `harvest` has `recognize` find the objects in the
//! tree, redacts them, and keeps them encoded.

mod builder;
mod causes;
mod cut;
mod granit;
mod harvest;
mod header;
mod json;
mod keys;
mod recognize;
mod scalar;
mod scanner;
mod stand_ins;
mod stream;
mod variable;
mod yaml;
mod ytt;

use std::sync::{Arc, LazyLock};

use builder::Builder;
pub use causes::TEMPLATE;
use harvest::{Context, Harvest};
#[cfg(feature = "fuzzing")]
pub use scanner::comparison::compare_parsers;
use stream::{Parsed, Stream};

use crate::document::Encoded;
use crate::object::Body;
use crate::redact::masks::Masks;
use crate::redact::{secret, values};
use crate::{Document, Limits, Object, Problem, Source};

/// How a file came to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// Named outright, piped in or rendered: all of it has to be manifests.
    Named,
    /// Met in a folder: what is not a manifest is skipped.
    Walked,
}

/// What a file holds. An error in one document leaves the objects of the others.
#[derive(Debug, Default)]
pub struct Reading {
    pub objects: Vec<Object>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    /// The file was met in a walk and holds no manifest.
    pub skipped: bool,
}

/// Something to say about the text at an offset. It never quotes a value, which may be a Secret's.
#[derive(Debug, PartialEq, Eq)]
struct Remark {
    at: usize,
    message: String,
}

impl Remark {
    fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    fn into_problem(self, source: &Source) -> Problem {
        source.problem(self.at, self.message)
    }
}

/// Reads the objects of a YAML or JSON file as kubectl does.
pub fn read(name: &str, bytes: Vec<u8>, found: Found, limits: &Limits) -> Reading {
    let refused = |problem| Reading { errors: vec![problem], ..Reading::default() };
    let skipped = || Reading { skipped: true, ..Reading::default() };
    if found == Found::Walked && stand_ins::is_of_ansible_variables(name, &bytes) {
        return skipped();
    }
    if let Some(message) = stand_ins::find(&bytes) {
        return refused(Problem::new(message).in_file(name));
    }
    let (source, is_damaged) = match decode(name, bytes, limits) {
        Ok(decoded) => decoded,
        Err(problem) => return refused(problem),
    };
    let may_skip = || {
        let text = source.text();
        found == Found::Walked
            && (!header::is_mentioned_in(text) || header::is_only_for_tools(text))
    };
    let context = Context { found, is_ytt: ytt::is_template(source.text()) };
    let admit = |expansion| limits.admit_aliases(expansion);
    let harvest = Stream::new(&source, is_damaged, limits)
        .fold(|harvest: &mut Harvest, parsed| harvest.add(parsed, context, admit))
        .map(|runs| Harvest::join(runs, source.text()))
        .and_then(|harvest| limits.check_objects(harvest.bodies.len()).map(|()| harvest));
    let mut harvest = match harvest {
        Ok(Harvest { is_unparsable: true, .. }) | Err(_) if may_skip() => return skipped(),
        Ok(harvest) => harvest,
        Err(message) => return refused(Problem::new(message).in_file(name)),
    };
    if let Err(message) = limits.check_aliases_of_run() {
        return refused(Problem::new(message).in_file(name));
    }
    if found == Found::Walked && harvest.bodies.is_empty() && harvest.errors.is_empty() {
        return skipped();
    }
    causes::keep_first_template(&mut harvest.errors);

    let source = Arc::new(harvest.masks.apply_to(source));
    let file = Arc::<str>::from(name);
    let object = |body| Object::new(body, Some(file.clone()), Some(source.clone()));
    let problem = |remark: Remark| remark.into_problem(&source);
    Reading {
        objects: harvest.bodies.into_iter().map(object).collect(),
        errors: harvest.errors.into_iter().map(problem).collect(),
        notices: harvest.notices.into_iter().map(problem).collect(),
        skipped: false,
    }
}

/// Reads the documents of any YAML or JSON file, in the same dialect. Empty ones are left out.
pub fn read_documents(
    name: &str,
    bytes: Vec<u8>,
    limits: &Limits,
) -> Result<Vec<Document>, Problem> {
    let (source, is_damaged) = decode(name, bytes, limits)?;
    let is_first_reading = LazyLock::new(|| limits.aliases.is_first_reading_of(name));
    let encode = |Parsed { tree, root, range, is_yaml, expansion, .. }: Parsed| {
        let root = root?;
        if expansion > 0 && *is_first_reading {
            limits.admit_aliases(expansion);
        }
        limits.check_aliases_of_run().map_err(|message| Remark::new(range.start, message))?;
        let masks = Masks::find(tree, &root, &range);
        let masks = masks.with_comments(tree.source, is_yaml.then_some(range));
        Ok::<_, Remark>((tree.encode(&root), masks))
    };
    let runs = Stream::new(&source, is_damaged, limits)
        .fold(|run: &mut Vec<_>, parsed| run.push(encode(parsed)))
        .map_err(|message| Problem::new(message).in_file(name))?;
    let (mut documents, masks): (Vec<_>, Masks) = (runs.into_iter().flatten())
        .collect::<Result<_, _>>()
        .map_err(|fault| fault.into_problem(&source))?;
    documents.retain(|encoded| !encoded.json().is_null());
    let source = Arc::new(masks.apply_to(source));
    Ok(documents.into_iter().map(|encoded| Document { encoded, source: source.clone() }).collect())
}

impl Object {
    /// An object from a cluster, normalized like one from a file.
    pub fn from_json(json: &serde_json::Value) -> Result<Self, String> {
        Self::from_json_text(json.to_string())
    }

    /// As [`Object::from_json`], for one JSON value that is still text.
    pub fn from_json_text(text: String) -> Result<Self, String> {
        let (source, limits) = (Source::new("", text), Limits::default());
        let mut builder = Builder::new(&source, &limits);
        json::parse(&mut builder, 0).map_err(|fault| fault.message)?;
        let root = builder.root();
        recognize::check_identity(&builder.tree, &root).map_err(|fault| fault.message)?;
        let object =
            values::normalize(&mut builder.tree, root, secret::is_mentioned_in(source.text()));
        let encoded = Encoded { positions: Box::default(), ..builder.tree.encode(&object) };
        Ok(Self::new(Body::new(encoded, Box::default()), None, None))
    }
}

/// The text, and whether invalid bytes in it became U+FFFD.
fn decode(name: &str, bytes: Vec<u8>, limits: &Limits) -> Result<(Source, bool), Problem> {
    limits.check_file_size(bytes.len()).map_err(|message| Problem::new(message).in_file(name))?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    Ok((Source::new(name, text.into_owned()), is_damaged))
}
