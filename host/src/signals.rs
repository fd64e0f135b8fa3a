//! Ctrl-C and SIGTERM end the process, but not in the middle of writing a file.

use std::sync::RwLock;

/// Each write holds this shared. A signal takes it alone, so it ends the process between writes.
static WRITES: RwLock<()> = RwLock::new(());

/// No signal ends the process while the result is kept.
pub fn postpone() -> impl Sized {
    WRITES.read()
}

#[cfg(unix)]
pub fn install() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // A file past `ulimit -f` is then a failed write, which cleans up after itself.
    _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _no_writes = WRITES.write();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(not(unix))]
pub fn install() {}
