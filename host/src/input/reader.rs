//! Bytes to objects, within the limits of one run.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use bytesize::ByteSize;
use plimsoll_manifests::{Document, Found, Limits, Problem};

use super::contents::Contents;
use super::gate::RenderGate;
use super::path::SourcePath;
use super::streams::Streams;
use crate::config;

pub const STDIN: &str = "<stdin>";

pub struct Reader {
    pub limits: Limits,
    pub render_timeout: Duration,
    pub gate: Option<RenderGate>,
    objects: AtomicUsize,
    streams: Option<Streams>,
}

impl Reader {
    pub fn new(limits: &config::Limits) -> Self {
        let (limits, render_timeout) = (limits.for_reading(), limits.render_timeout.0);
        Self { limits, render_timeout, gate: None, objects: AtomicUsize::new(0), streams: None }
    }

    pub fn with_streams(self, streams: Option<&Streams>) -> Self {
        Self { streams: streams.cloned(), ..self }
    }

    pub fn stdin(&self) -> Contents {
        crate::files_read::note("/dev/stdin");
        match self.stream(Path::new("-"), || self.drain(io::stdin().lock(), 0)) {
            Ok(Some(bytes)) => self.parse(STDIN, bytes, Found::Named),
            Ok(None) => Contents::failed(Problem::new(self.too_large()).in_file(STDIN)),
            Err(error) => {
                Contents::failed(Problem::new(format!("cannot be read: {error}")).in_file(STDIN))
            }
        }
    }

    pub fn bytes(&self, path: &SourcePath) -> Result<Vec<u8>, Problem> {
        let read = || {
            let file = File::open(&path.real)?;
            let size = file.metadata()?.len();
            if size > self.limits.file_size { Ok(None) } else { self.drain(file, size) }
        };
        let is_stream = self.streams.is_some() && !path.real.is_file();
        let bytes = if is_stream { self.stream(&path.real, read) } else { read() };
        let bytes = bytes.map_err(|error| path.unreadable(&error))?;
        bytes.ok_or_else(|| path.problem(self.too_large()))
    }

    fn stream(
        &self,
        path: &Path,
        read: impl FnOnce() -> io::Result<Option<Vec<u8>>>,
    ) -> io::Result<Option<Vec<u8>>> {
        match &self.streams {
            Some(streams) => streams.recall(path, read),
            None => read(),
        }
    }

    /// All of `input`, or `None` as soon as it passes the limit on a file's size.
    fn drain(&self, input: impl Read, expected: u64) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::with_capacity(expected as usize + 1);
        input.take(self.limits.file_size.saturating_add(1)).read_to_end(&mut bytes)?;
        Ok((bytes.len() as u64 <= self.limits.file_size).then_some(bytes))
    }

    pub fn too_large(&self) -> String {
        let limit = ByteSize(self.limits.file_size);
        format!(
            "is larger than the limit of {limit}; raise `file-size` under [limits], or exclude it"
        )
    }

    pub fn parse(&self, name: &str, bytes: Vec<u8>, found: Found) -> Contents {
        let reading = plimsoll_manifests::read(name, bytes, found, &self.limits);
        if reading.skipped {
            return Contents::skipping(name);
        }
        // What is no manifest, such as the last run's report, may be replaced.
        crate::files_read::note(name);
        self.objects.fetch_add(reading.objects.len(), Ordering::Relaxed);
        Contents {
            objects: reading.objects,
            errors: reading.errors,
            notices: reading.notices,
            files: vec![name.into()],
            ..Contents::default()
        }
    }

    /// The documents of a file that a chart or a Kustomization refers to.
    pub fn documents(&self, path: &SourcePath) -> Result<Vec<Document>, Problem> {
        if !path.real.is_file() {
            return Ok(Vec::new());
        }
        crate::files_read::note(&path.real);
        plimsoll_manifests::read_documents(&path.name, self.bytes(path)?, &self.limits)
    }

    /// The text of such a file, or none if it cannot be read: the renderer reports that.
    pub fn text(&self, path: &SourcePath) -> String {
        let bytes = path.real.is_file().then(|| self.bytes(path).ok()).flatten();
        encoding_rs::UTF_8.decode(&bytes.unwrap_or_default()).0.into_owned()
    }

    /// The error for a run that has passed a limit on all its files. Nothing more is worth reading then.
    pub fn exceeded_limit(&self) -> Option<Problem> {
        if let Err(message) = self.limits.check_aliases_of_run() {
            return Some(Problem::new(message));
        }
        let limit = self.limits.objects;
        (self.objects.load(Ordering::Relaxed) > limit).then(|| {
            Problem::new(format!(
                "the input has more than {limit} objects; raise `objects` under [limits]"
            ))
        })
    }
}
