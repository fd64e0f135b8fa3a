//! Holds a component to the world in `policy.wit`, and says how one that does not fit differs.

use anyhow::{Context, Result, anyhow, bail, ensure};
use wasmtime::StoreContextMut;
use wasmtime::component::{Component, ComponentExportIndex, InstancePre, Linker, WasmStr};

use super::guest::Guest;

const PACKAGE: &str = "plimsoll:policy/";
const VERSION: &str = "1.0.0";
const HOST: &str = "plimsoll:policy/host@1.0.0";
const CHECKER: &str = "plimsoll:policy/checker@1.0.0";

/// Compiled code, ready to be instantiated.
pub struct Linked {
    pub template: InstancePre<Guest>,
    pub describe: ComponentExportIndex,
    pub check: ComponentExportIndex,
}

pub fn require_component(bytes: &[u8]) -> Result<()> {
    ensure!(bytes.starts_with(b"\0asm"), "it is not WebAssembly");
    ensure!(
        !wasmparser::Parser::is_core_wasm(bytes),
        "it is a core WebAssembly module, not a component; use the file that `plimsoll build` prints"
    );
    Ok(())
}

pub fn link(component: &Component) -> Result<Linked> {
    let (engine, shape) = (component.engine(), component.component_type());
    let imports = || shape.imports(engine).map(|(name, _)| name);
    let exports = || shape.exports(engine).map(|(name, _)| name);

    // A module may export later interfaces beside this one, which this host never asks for.
    let checker = component.get_export_index(None, CHECKER);
    let is_foreign = |name: &&str| name.starts_with(PACKAGE) && *name != HOST;
    let exported_version =
        exports().find(is_foreign).filter(|_| !exports().any(|it| it == CHECKER));
    if let Some(name) = exported_version.or(imports().find(is_foreign)) {
        bail!(
            "it targets the interface `{name}`, and this plimsoll knows version {VERSION}; \
             upgrade plimsoll, or rebuild the module"
        );
    }
    if let Some(name) = imports().find(|name| *name != HOST) {
        let wasi = if name.starts_with("wasi") { " from WASI" } else { "" };
        bail!(
            "it imports `{name}`{wasi}, but a policy has no files, network, clock or randomness; \
             build it for wasm32-unknown-unknown"
        );
    }
    let checker = checker.with_context(|| format!("it does not export `{CHECKER}`"))?;
    let function = |name: &str| {
        (component.get_export_index(Some(&checker), name))
            .with_context(|| format!("its `{CHECKER}` has no function `{name}`"))
    };
    let template = linker(engine).and_then(|linker| linker.instantiate_pre(component));
    Ok(Linked {
        template: template.map_err(|error| anyhow!("it does not fit the interface: {error:#}"))?,
        describe: function("describe")?,
        check: function("check")?,
    })
}

fn linker(engine: &wasmtime::Engine) -> wasmtime::Result<Linker<Guest>> {
    let log = |mut store: StoreContextMut<Guest>, (line,): (WasmStr,)| {
        let mut log = std::mem::take(&mut store.data_mut().log);
        log.push(&line.to_str(&store)?);
        store.data_mut().log = log;
        Ok(())
    };
    let mut linker = Linker::new(engine);
    linker.instance(HOST)?.func_wrap("log", log)?;
    Ok(linker)
}
