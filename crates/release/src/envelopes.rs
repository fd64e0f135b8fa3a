//! What a module is told about each object, encoded once for all calls.

use plimsoll_abi::indexed::{Json, Writer};
use plimsoll_manifests::Applier;
use plimsoll_manifests::redact::SecretFault;
use rayon::prelude::*;

use crate::{Entry, Fate, Origin};

const ENTRIES_PER_PAGE: usize = 256;

/// Each entry in the indexed form. Its object is most of that, and is not stored again.
#[derive(Default)]
pub(crate) struct Envelopes<'a> {
    pages: Vec<Page<'a>>,
    /// Apart from the pages, since every call goes through them.
    sizes: Vec<u32>,
}

#[derive(Default)]
struct Page<'a> {
    bytes: Vec<u8>,
    spans: Vec<Span<'a>>,
}

struct Span<'a> {
    start: usize,
    /// Where the object belongs.
    gap: usize,
    end: usize,
    object: &'a [u8],
}

enum Field<'a> {
    Flag(bool),
    Number(usize),
    Text(&'a str),
    Encoded(Json<'a>),
    Entry(usize),
    SecretFaults(&'a [SecretFault]),
    Applier(&'a Applier),
    Texts(&'a [String]),
}

impl<'a> Envelopes<'a> {
    pub fn new(entries: &[Entry<'a>]) -> Self {
        let indexes = (0..entries.len()).into_par_iter().chunks(ENTRIES_PER_PAGE);
        let pages: Vec<_> = indexes.map(|indexes| Page::new(entries, &indexes)).collect();
        let spans = pages.iter().flat_map(|page| &page.spans);
        let sizes = spans.map(|it| (it.end - it.start + it.object.len()) as u32).collect();
        Self { pages, sizes }
    }

    /// What comes before an entry's object, the object, and what comes after.
    pub fn pieces(&self, index: usize) -> [&[u8]; 3] {
        let Page { bytes, spans } = &self.pages[index / ENTRIES_PER_PAGE];
        let Span { start, gap, end, object } = spans[index % ENTRIES_PER_PAGE];
        [&bytes[start..gap], object, &bytes[gap..end]]
    }

    pub fn size(&self, index: usize) -> usize {
        self.sizes[index] as usize
    }
}

impl<'a> Page<'a> {
    fn new(entries: &[Entry<'a>], indexes: &[usize]) -> Self {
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
            page.spans.push(Span { start, gap, end, object: entries[index].object.json().bytes() });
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
        Fate::Pruned => Some("pruning"),
        Fate::Stays | Fate::Replaced => None,
    };
    let faults = Some(entry.object.secret_faults()).filter(|faults| !faults.is_empty());
    let folder = if entry.object.in_crds_folder { "crds" } else { "templates" };
    let absent_paths =
        entry.object.delivery().map(|it| &it.absent_paths[..]).filter(|it| !it.is_empty());
    let fields = [
        ("absentPaths", absent_paths.map(Field::Texts)),
        ("appliedBy", entry.object.applied_by().map(Field::Applier)),
        ("chartPart", entry.object.release.as_ref().map(|_| Field::Text(folder))),
        ("checked", Some(Field::Flag(entry.checked))),
        ("clusterScoped", flag(entry.cluster_scoped)),
        ("file", entry.object.file.as_deref().map(Field::Text)),
        ("followed", flag(entry.object.is_followed())),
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
        ("secretFaults", faults.map(Field::SecretFaults)),
        ("unlisted", flag(entry.object.unlisted)),
    ];
    let mut present = Vec::with_capacity(fields.len());
    present.extend(fields.into_iter().filter_map(|(key, field)| Some((key, field?))));
    writer.map(present.into_iter(), |writer, field| match field {
        Field::Flag(flag) => writer.bool(flag),
        Field::Number(number) => writer.int(number as i64),
        Field::Text(text) => writer.str(text),
        Field::Encoded(json) => writer.copy(json),
        Field::Texts(texts) => writer.array(texts.iter(), |writer, text| writer.str(text)),
        Field::Applier(Applier { kind, namespace, name }) => {
            let namespace = namespace.as_deref().unwrap_or_default();
            writer.map(
                [("kind", &**kind), ("name", name), ("namespace", namespace)].into_iter(),
                Writer::str,
            );
        }
        Field::Entry(previous) => write_entry(writer, entries, previous),
        Field::SecretFaults(faults) => writer.array(faults.iter(), |writer, it| {
            let fields = [("fault", it.fault), ("pointer", &it.pointer)];
            writer.map(fields.into_iter(), Writer::str);
        }),
    });
}
