//! Input that can be read only once, for a run that may read its input again.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// `None` stands for more than the limit.
type Drained = Option<Vec<u8>>;
type Outcome = OnceLock<Result<Drained, io::ErrorKind>>;

/// What standard input and named pipes held.
#[derive(Clone, Default)]
pub struct Streams(Arc<Mutex<HashMap<PathBuf, Arc<Outcome>>>>);

impl Streams {
    /// Calls `read` only the first time that `path` is asked for.
    pub(super) fn recall(
        &self,
        path: &Path,
        read: impl FnOnce() -> io::Result<Drained>,
    ) -> io::Result<Drained> {
        let outcome =
            self.0.lock().expect("no holder panics").entry(path.into()).or_default().clone();
        Ok(outcome.get_or_init(|| read().map_err(|error| error.kind())).clone()?)
    }
}
