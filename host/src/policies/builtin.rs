//! The built-in modules, as `scripts/regenerate` compiled them from policies/, and their native code.

use plimsoll_engine::{Binary, PageAligned, Precompiled};

/// These spare each run from hashing the modules. A test holds these to the files.
const DIGESTS: &str = include_str!("../../builtin/SHA256SUMS");

macro_rules! modules {
    ($($name:literal)*) => {
        [$((concat!("/", $name, ".wasm"), &include_bytes!(concat!("../../builtin/", $name, ".wasm"))[..], {
            static CODE: &PageAligned<[u8]> = &PageAligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".code")));
            CODE
        })),*]
    };
}

pub fn binaries() -> impl Iterator<Item = Binary> {
    #[rustfmt::skip]
    let modules = modules!("schemas" "references" "lifecycle" "security" "workloads" "containers" "contents"
        "openshift" "routing" "certificates" "monitoring" "gitops" "expressions");
    modules.into_iter().map(|(file, bytes, code)| {
        let line = DIGESTS.lines().rfind(|line| line.ends_with(file));
        let digest = line.and_then(|line| line.split(' ').next());
        #[expect(unsafe_code, reason = "native code cannot be validated, only trusted")]
        // SAFETY: build.rs wrote it with `precompile`.
        let precompiled = unsafe { Precompiled::new(code) };
        Binary { bytes: bytes.into(), source: None, digest, precompiled }
    })
}
