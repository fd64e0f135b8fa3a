//! The files that helm loads for a chart, those in packaged subcharts too.

use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::GzDecoder;

use crate::input::path::SourcePath;
use crate::input::reader::Reader;

/// helm refuses a larger file.
const LARGEST_FILE: u64 = 5 << 20;

pub struct ChartFile {
    /// Relative to the chart, or to the package.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl ChartFile {
    pub fn is_template(&self) -> bool {
        self.path.iter().any(|part| part == "templates")
    }

    pub fn text(&self) -> String {
        encoding_rs::UTF_8.decode(&self.bytes).0.into_owned()
    }
}

pub fn is_package(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "tgz")
        && path.parent().is_some_and(|it| it.ends_with("charts"))
}

/// Those files below `folder` whose paths `wants` picks. What cannot be read is for helm to report.
pub fn of_chart(
    folder: &SourcePath,
    reader: &Reader,
    wants: impl Fn(&Path) -> bool,
) -> Vec<ChartFile> {
    let mut walk = ignore::WalkBuilder::new(&folder.real);
    walk.standard_filters(false)
        .follow_links(true)
        .filter_entry(|entry| entry.file_name() != ".git");
    let mut files = Vec::new();
    for entry in walk.build().flatten().filter(|it| it.file_type().is_some_and(|it| it.is_file())) {
        let path = entry.path().strip_prefix(&folder.real).unwrap_or(entry.path());
        if is_package(path) {
            let packaged = of_package(entry.path(), reader).unwrap_or_default();
            files.extend(packaged.into_iter().filter(|file| wants(&file.path)));
        } else if wants(path) && entry.metadata().is_ok_and(|it| it.len() <= LARGEST_FILE) {
            files.extend(
                std::fs::read(entry.path()).map(|bytes| ChartFile { path: path.into(), bytes }),
            );
        }
    }
    files
}

/// The regular files of a `.tgz`, with those of the packages inside it in their place.
pub fn of_package(package: &Path, reader: &Reader) -> io::Result<Vec<ChartFile>> {
    let mut room = reader.limits.file_size;
    let mut pending = vec![(PathBuf::new(), std::fs::read(package)?)];
    let mut files = Vec::new();
    while let Some((folder, compressed)) = pending.pop() {
        let mut archive = tar::Archive::new(GzDecoder::new(&*compressed).take(room));
        for entry in archive.entries()? {
            let mut entry = entry?;
            let path = folder.join(entry.path()?);
            let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
            if entry.header().entry_type().is_file() && stays_inside {
                let mut bytes = Vec::new();
                entry.read_to_end(&mut bytes)?;
                match path.parent().filter(|_| is_package(&path)) {
                    Some(charts) => pending.push((charts.into(), bytes)),
                    None => files.push(ChartFile { path, bytes }),
                }
            }
        }
        room = archive.into_inner().limit();
        if room == 0 {
            return Err(io::Error::other(format!("unpacked, it {}", reader.too_large())));
        }
    }
    Ok(files)
}
