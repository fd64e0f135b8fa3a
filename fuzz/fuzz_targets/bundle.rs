//! Any bytes can be read as a bundle, and what is accepted survives being written.
//!
//! `tests/data/bundles` makes a good first corpus.

#![no_main]

// The host has no public API to reach this by.
#[path = "../../host/src/bundle"]
#[expect(dead_code, reason = "only reading and writing are fuzzed")]
mod bundle {
    pub mod format;
}

use bundle::format::oci::{Artifact, Index};
use bundle::format::{Bundle, archive};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(bundle) = archive::read(bytes) {
        assert_eq!(archive::read(&archive::write(&bundle)).unwrap(), bundle);
    }
    // In an archive, digests keep a changed manifest from its parser. A registry can send any.
    let mut parts = bytes.split(|byte| *byte == b'\n');
    let manifest = parts.next().unwrap_or_default();
    _ = Index::read(manifest);
    if let Ok(artifact) = Artifact::read(manifest.to_vec()) {
        _ = Bundle::assemble(artifact, &mut |_| Ok(parts.next().unwrap_or_default().to_vec()));
    }
});
