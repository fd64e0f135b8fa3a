//! `plimsoll bundle pull`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Access, print_result, read_keys};
use crate::bundle::{self, Reference};

/// Download a bundle and its signatures to a file, and print its digest
#[derive(clap::Args)]
pub struct Args {
    /// As in oci://registry.example.com/policies:1.2.0
    #[arg(value_name = "oci://REF")]
    reference: String,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    access: Access,
}

pub fn run(Args { reference, output, access }: Args) -> Result<()> {
    let reference: Reference = reference.parse()?;
    let bundle = bundle::refresh(&reference, &read_keys(access.key)?, access.plain_http)
        .with_context(|| format!("cannot pull {reference}"))?;
    bundle::write_file(&output, &bundle)?;
    print_result(bundle.digest())
}
