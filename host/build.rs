//! Compiles the built-in modules to native code, so that a release binary needs no compiler for them.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=builtin");
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let (folder, target) = (PathBuf::from(variable("OUT_DIR")), variable("TARGET"));
    for entry in fs::read_dir("builtin")? {
        let module = entry?.path();
        if module.extension().is_none_or(|it| it != "wasm") {
            continue;
        }
        // Without code, the module is compiled when it is first needed.
        let mut code = Vec::new();
        if variable("PROFILE") == "release" {
            match plimsoll_engine::precompile(&fs::read(&module)?, &target) {
                Ok(compiled) => code = compiled,
                Err(cause) => {
                    println!("cargo::warning={} is not precompiled: {cause:#}", module.display())
                }
            }
        }
        fs::write(
            folder.join(module.with_extension("code").file_name().unwrap_or_default()),
            code,
        )?;
    }
    Ok(())
}
