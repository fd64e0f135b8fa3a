//! `plimsoll bundle push`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Access, print_result, read_keys};
use crate::bundle::{self, Reference};

/// Upload a bundle file and its signatures, and print the reference for cosign to sign
#[derive(clap::Args)]
pub struct Args {
    /// A file from `bundle pack` or `bundle pull`
    file: PathBuf,
    /// As in oci://registry.example.com/policies:1.2.0
    #[arg(value_name = "oci://REF")]
    reference: String,
    #[command(flatten)]
    access: Access,
}

pub fn run(Args { file, reference, access }: Args) -> Result<()> {
    // Not parsed by clap, whose message would repeat a password in it.
    let reference: Reference = reference.parse()?;
    let keys = read_keys(access.key)?;
    let bundle = (bundle::read_file(&file).and_then(|bundle| bundle::verified(bundle, &keys)))
        .with_context(|| format!("cannot use {}", file.display()))?;
    bundle::push(&bundle, &reference, access.plain_http)
        .with_context(|| format!("cannot push to {reference}"))?;
    print_result(reference.at(bundle.digest()))
}
