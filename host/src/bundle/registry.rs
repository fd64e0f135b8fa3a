//! Moves bundles, with their signatures, to and from an OCI registry.

mod credentials;
mod login;
mod pull;
mod push;
mod repository;
mod tls;
mod transport;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use self::pull::Download;
pub use self::push::push;

/// Shown only when standard error is a terminal, and gone when dropped.
fn progress(message: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {bytes}/{total_bytes}")
        .expect("the template is valid");
    let bar = ProgressBar::new(0)
        .with_style(style)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(120));
    }
    bar
}
