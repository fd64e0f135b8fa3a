//! What a module is told about each object, encoded once for all calls.

use plimsoll_abi::indexed::{Json, Writer};
use rayon::prelude::*;

use super::{Entry, Fate, Origin};

const ENTRIES_PER_PAGE: usize = 256;

/// Each entry in the indexed form, but for its object: that is most of it, and is stored already.
#[derive(Default)]
pub(super) struct Envelopes(Vec<Page>);

#[derive(Default)]
struct Page {
    bytes: Vec<u8>,
    spans: Vec<Span>,
}

struct Span {
    start: usize,
    /// Where the object belongs.
    gap: usize,
    end: usize,
    size_with_object: usize,
}

enum Field<'a> {
    Flag(bool),
    Number(usize),
    Text(&'a str),
    Encoded(Json<'a>),
    Entry(usize),
}

impl Envelopes {
    pub fn new(entries: &[Entry]) -> Self {
        let indexes = (0..entries.len()).into_par_iter().chunks(ENTRIES_PER_PAGE);
        Self(indexes.map(|indexes| Page::new(entries, &indexes)).collect())
    }

    /// What comes before an entry's object, and what after.
    pub fn around(&self, index: usize) -> (&[u8], &[u8]) {
        let (page, span) = self.find(index);
        (&page.bytes[span.start..span.gap], &page.bytes[span.gap..span.end])
    }

    pub fn size_with_object(&self, index: usize) -> usize {
        self.find(index).1.size_with_object
    }

    fn find(&self, index: usize) -> (&Page, &Span) {
        let page = &self.0[index / ENTRIES_PER_PAGE];
        (page, &page.spans[index % ENTRIES_PER_PAGE])
    }
}

impl Page {
    fn new(entries: &[Entry], indexes: &[usize]) -> Self {
        let (mut page, mut writer) = (Self::default(), Writer::default());
        for &index in indexes {
            writer.clear();
            write_entry(&mut writer, entries, index);
            let whole = writer.written();
            let object = Json::new(whole).get("object").bytes();
            let (before, rest) = whole.split_at(object.as_ptr().addr() - whole.as_ptr().addr());
            let start = page.bytes.len();
            page.bytes.extend_from_slice(before);
            page.bytes.extend_from_slice(&rest[object.len()..]);
            let (gap, end) = (start + before.len(), page.bytes.len());
            page.spans.push(Span { start, gap, end, size_with_object: whole.len() });
        }
        page.bytes.shrink_to_fit();
        page
    }
}

fn write_entry(writer: &mut Writer, entries: &[Entry], index: usize) {
    let entry = &entries[index];
    let flag = |is_set: bool| is_set.then_some(Field::Flag(true));
    let origin = match entry.origin {
        Origin::Manifest => "manifest",
        Origin::Cluster => "cluster",
        Origin::PreviousRelease => "previous-release",
    };
    let removed_by = match entry.fate {
        Fate::Tombstone => Some("tombstone"),
        Fate::RemovedByHelm => Some("helm"),
        Fate::Stays | Fate::Replaced => None,
    };
    let fields = [
        ("checked", Some(Field::Flag(entry.checked))),
        ("clusterScoped", flag(entry.cluster_scoped)),
        ("file", entry.object.file.as_deref().map(Field::Text)),
        ("helmRelease", entry.helm_release.map(Field::Text)),
        ("id", Some(Field::Number(index))),
        ("inPreviousRelease", flag(entry.in_previous_release)),
        ("metadataOnly", flag(entry.object.metadata_only)),
        ("namespace", entry.namespace.map(Field::Text)),
        ("object", Some(Field::Encoded(entry.object.json()))),
        ("origin", Some(Field::Text(origin))),
        ("podTemplate", entry.template.map(Field::Text)),
        ("previous", entry.previous.map(Field::Entry)),
        ("removedBy", removed_by.map(Field::Text)),
        ("renderedFrom", entry.object.rendered_from.as_deref().map(Field::Text)),
    ];
    let mut present = Vec::with_capacity(fields.len());
    present.extend(fields.into_iter().filter_map(|(key, field)| Some((key, field?))));
    writer.map(present.into_iter(), |writer, field| match field {
        Field::Flag(flag) => writer.bool(flag),
        Field::Number(number) => writer.int(number as i64),
        Field::Text(text) => writer.str(text),
        Field::Encoded(json) => writer.copy(json),
        Field::Entry(previous) => write_entry(writer, entries, previous),
    });
}
