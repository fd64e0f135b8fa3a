//! The built-in modules, as `scripts/regenerate` compiled them from policies/.

use crate::sandbox::Binary;

const MODULES: [&[u8]; 5] = [
    include_bytes!("../../builtin/references.wasm"),
    include_bytes!("../../builtin/lifecycle.wasm"),
    include_bytes!("../../builtin/security.wasm"),
    include_bytes!("../../builtin/workloads.wasm"),
    include_bytes!("../../builtin/openshift.wasm"),
];

pub fn binaries() -> impl Iterator<Item = Binary> {
    MODULES.into_iter().map(|bytes| Binary { bytes: bytes.into(), source: None })
}
