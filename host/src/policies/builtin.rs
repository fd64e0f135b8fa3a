//! The built-in modules, as `scripts/regenerate` compiled them from policies/.

use plimsoll_engine::Binary;

/// These spare each run from hashing the modules. A test holds these to the files.
const DIGESTS: &str = include_str!("../../builtin/SHA256SUMS");

const MODULES: [(&str, &[u8]); 13] = [
    ("schemas.wasm", include_bytes!("../../builtin/schemas.wasm")),
    ("references.wasm", include_bytes!("../../builtin/references.wasm")),
    ("lifecycle.wasm", include_bytes!("../../builtin/lifecycle.wasm")),
    ("security.wasm", include_bytes!("../../builtin/security.wasm")),
    ("workloads.wasm", include_bytes!("../../builtin/workloads.wasm")),
    ("containers.wasm", include_bytes!("../../builtin/containers.wasm")),
    ("contents.wasm", include_bytes!("../../builtin/contents.wasm")),
    ("openshift.wasm", include_bytes!("../../builtin/openshift.wasm")),
    ("routing.wasm", include_bytes!("../../builtin/routing.wasm")),
    ("certificates.wasm", include_bytes!("../../builtin/certificates.wasm")),
    ("monitoring.wasm", include_bytes!("../../builtin/monitoring.wasm")),
    ("gitops.wasm", include_bytes!("../../builtin/gitops.wasm")),
    ("expressions.wasm", include_bytes!("../../builtin/expressions.wasm")),
];

pub fn binaries() -> impl Iterator<Item = Binary> {
    MODULES.into_iter().map(|(file, bytes)| {
        let line = DIGESTS.lines().rfind(|line| line.ends_with(file));
        let digest = line.and_then(|line| line.split(' ').next());
        Binary { bytes: bytes.into(), source: None, digest }
    })
}
