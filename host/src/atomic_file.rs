//! Files that are written whole or not at all, also on Ctrl-C.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::signals;

/// Replaces `path`, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, 0o666).map(drop)
}

/// As [`write`], for a file that only this user may read.
pub fn write_private(path: &Path, bytes: &[u8]) -> io::Result<File> {
    write_with_mode(path, bytes, 0o600)
}

fn write_with_mode(path: &Path, bytes: &[u8], mode: u32) -> io::Result<File> {
    // A device or a pipe, such as /dev/stdout, must be written to, not replaced.
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        let mut device = File::create(path)?;
        return device.write_all(bytes).map(|()| device);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;

    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let _writing = signals::postpone();
    let mut file = builder.prefix(".plimsoll-").tempfile_in(folder)?;
    file.write_all(bytes)?;
    Ok(file.persist(&path)?)
}
