//! Wraps what rustc made as a component of the policy world.

use anyhow::{Result, bail, ensure};
use wasmparser::{Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding};

pub fn wrap(core_module: &[u8]) -> Result<Vec<u8>> {
    require_policy(core_module)?;
    let mut resolve = wit_parser::Resolve::default();
    let package = resolve.push_str("policy.wit", plimsoll_abi::WIT)?;
    let world = resolve.select_world(&[package], Some("policy"))?;
    let mut module = core_module.to_vec();
    wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)?;
    ComponentEncoder::default().validate(true).module(&module)?.encode()
}

/// The encoder refuses these modules too, but its message does not say what to do.
fn require_policy(core_module: &[u8]) -> Result<()> {
    let mut has_rules = false;
    for payload in Parser::new(0).parse_all(core_module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let wasmparser::Import { module, name, .. } = import?;
                    if !module.starts_with("plimsoll:") {
                        bail!(
                            "it imports `{name}` from `{module}`, but a policy has no WASI or \
                             JavaScript, so no files, network, clock or randomness. Remove the \
                             dependency that calls it, or turn off the feature (`cargo tree \
                             --target wasm32-unknown-unknown` lists them)"
                        );
                    }
                }
            }
            Payload::ExportSection(exports) => {
                has_rules =
                    exports.into_iter().flatten().any(|it| it.name.starts_with("plimsoll:"));
            }
            _ => {}
        }
    }
    ensure!(has_rules, "it exports no rules; list them in src/lib.rs, as in `policy!(my_rule);`");
    Ok(())
}
