//! Reads and writes the file of a baseline.

use std::path::Path;

use anyhow::{Context, Result};
use plimsoll_engine::verdict::Baseline;

use crate::{atomic_file, files_read};

pub fn read(path: &Path) -> Result<Baseline> {
    let name = path.display().to_string();
    files_read::note(path);
    let text = read_text(path).with_context(|| format!("cannot read the baseline {name}"))?;
    Baseline::parse(&name, &text, |file| !Path::new(file).exists())
}

pub fn write(baseline: &Baseline, path: &Path) -> Result<()> {
    if path.is_file() && !atomic_file::is_stream(path) {
        Baseline::require_replaceable(&path.display().to_string(), &read_text(path)?)?;
    }
    atomic_file::write(path, baseline.to_text()?.as_bytes())?;
    // No report of this run may take its place.
    if !atomic_file::is_stream(path) {
        files_read::note(path);
    }
    Ok(())
}

fn read_text(path: &Path) -> std::io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&std::fs::read(path)?).0.into_owned())
}

#[cfg(test)]
mod tests {
    use plimsoll_engine::testing::{MAIN_IMAGE, POD, Run, at};

    use super::*;

    fn baseline() -> Baseline {
        Run::of(POD, [at("fault", MAIN_IMAGE)]).judge().to_baseline()
    }

    #[test]
    fn a_byte_order_mark_and_crlf_change_nothing() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let text = baseline().to_text().unwrap();
        std::fs::write(&file, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
        assert_eq!(read(file.path()).unwrap().to_text().unwrap(), text);
    }

    #[test]
    fn another_file_is_neither_read_nor_overwritten() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (text, on_reading, on_writing) in [
            (r#"{"version": 9, "findings": 0}"#, "has format version 9", "has format version 9"),
            (POD, ":1: not a baseline", "is not a baseline"),
        ] {
            std::fs::write(&file, text).unwrap();
            let refusal = read(file.path()).err().unwrap().to_string();
            assert!(refusal.contains(on_reading), "{refusal}");
            let refusal = write(&baseline(), file.path()).unwrap_err();
            assert!(refusal.to_string().contains(on_writing), "{refusal}");
            assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
        }
    }
}
