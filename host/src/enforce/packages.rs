//! A packaged subchart is judged as its folder would be, so it is unpacked for a moment.

use std::io;
use std::path::Path;
use std::sync::Arc;

use plimsoll_manifests::provenance::{Provenance, Trace};

use crate::input::Loaded;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::helm::{Chart, files};

/// What `load_folder` makes of the unpacked files, all of it reported at the package.
pub fn load(
    package: &SourcePath,
    reader: &Reader,
    load_folder: impl FnOnce(SourcePath) -> Loaded,
) -> Loaded {
    let folder = match unpack(package, reader) {
        Ok(folder) => folder,
        Err(error) => {
            let notice = package.problem(format!("enforced rules could not judge this: {error}"));
            return Loaded { notices: vec![notice], ..Loaded::default() };
        }
    };
    let unpacked = SourcePath::new(folder.path());
    let rename = |text: &str| text.replace(&unpacked.name, &package.name);
    let mut loaded = load_folder(unpacked.clone());

    let trace = Trace { file: package.name.clone(), line: None, column: None };
    let provenance = Arc::new(Provenance::Reference(trace));
    for set in &mut loaded.sets {
        set.name = Some(set.name.as_deref().map_or(package.name.clone(), rename));
        for object in &mut set.manifests {
            object.rendered_from = object.rendered_from.as_deref().map(|it| rename(it).into());
            object.set_provenance(provenance.clone());
        }
    }
    for notice in &mut loaded.notices {
        *notice = package.problem(rename(&notice.message));
    }
    loaded
}

pub fn chart_name(folder: &SourcePath, reader: &Reader) -> Option<String> {
    Chart::load(folder.clone(), reader).field("name").map(String::from)
}

fn unpack(package: &SourcePath, reader: &Reader) -> io::Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    for file in files::of_package(&package.real, reader)? {
        let path = folder.path().join(file.path);
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        std::fs::write(path, file.bytes)?;
    }
    Ok(folder)
}
