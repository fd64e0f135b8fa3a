//! Standard output and standard error, as a person or a CI log reads them.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget};

/// GitHub Actions and Azure Pipelines obey a command that opens like this anywhere in a line.
pub const COMMAND_OPENERS: [&str; 2] = ["##[", "##vso["];

/// Control characters, newlines too, and the marks that reorder text.
pub fn is_active(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text from a manifest or a module inert: active characters are spelt out, and a CI
/// runner's commands are broken with a backslash.
pub fn inert(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) && !text.contains("##") {
        return text.into();
    }
    let spell = |c: char| if is_active(c) { c.escape_default().collect() } else { c.to_string() };
    let disarm = |text: String, opener: &&str| text.replace(opener, &opener.replace('[', "\\["));
    COMMAND_OPENERS.iter().fold(text.chars().map(spell).collect(), disarm).into()
}

/// Whether standard output is to be coloured, by the terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Writes to standard output. A reader that has stopped reading is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes one line to standard error, which may be closed.
pub fn say(message: &str) {
    _ = writeln!(io::stderr(), "{}", inert(message));
}

/// A line on standard error that says what is going on. It shows only on a terminal, a moment after
/// its first message, and is cleared when dropped.
pub struct Progress {
    bar: ProgressBar,
    ticker: OnceLock<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Default for Progress {
    fn default() -> Self {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        Self { bar, ticker: OnceLock::new() }
    }
}

impl Progress {
    pub fn set(&self, message: &str) {
        self.bar.set_message(inert(message).into_owned());
        if io::stderr().is_terminal() {
            self.ticker.get_or_init(|| {
                let (bar, (stop, stopped)) = (self.bar.clone(), mpsc::channel());
                (stop, std::thread::spawn(move || tick(&bar, &stopped)))
            });
        }
    }
}

fn tick(bar: &ProgressBar, stopped: &mpsc::Receiver<()>) {
    let goes_on_for = |millis: u64| {
        stopped.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout)
    };
    if goes_on_for(400) {
        bar.set_draw_target(ProgressDrawTarget::stderr());
        while goes_on_for(100) {
            bar.tick();
        }
        bar.finish_and_clear();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
