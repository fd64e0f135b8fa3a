//! A child and all that it starts, which end when the group is dropped or plimsoll ends.
//!
//! No handler runs on SIGKILL. So the group's first member is a guard: a second plimsoll that waits
//! for a pipe from this one to close, and then kills the group.

#[cfg(not(unix))]
pub use other::{ProcessGroup, guard_if_asked};
#[cfg(unix)]
pub use unix::{ProcessGroup, guard_if_asked};

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_current_process_group, kill_process_group};

    /// The program name under which plimsoll acts as a guard.
    const GUARD: &str = "plimsoll-guard";

    pub struct ProcessGroup {
        guard: Child,
    }

    impl ProcessGroup {
        pub fn start() -> io::Result<Self> {
            let mut guard = Command::new(std::env::current_exe()?);
            guard.arg0(GUARD).process_group(0);
            guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Ok(Self { guard: guard.spawn()? })
        }

        pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
            command.process_group(self.guard.id().cast_signed()).spawn()
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            _ = kill_process_group(Pid::from_child(&self.guard), Signal::KILL);
            _ = self.guard.wait();
        }
    }

    /// Does not return if this process was started as a guard.
    pub fn guard_if_asked() {
        if std::env::args_os().next().is_some_and(|name| name == GUARD) {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            _ = kill_current_process_group(Signal::KILL);
        }
    }
}

/// Without process groups there is a time limit, but no guard.
#[cfg(not(unix))]
mod other {
    use std::io;
    use std::process::{Child, Command};

    pub struct ProcessGroup {
        child: Option<u32>,
    }

    impl ProcessGroup {
        pub fn start() -> io::Result<Self> {
            Ok(Self { child: None })
        }

        pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
            command.spawn().inspect(|child| self.child = Some(child.id()))
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            if let Some(id) = self.child {
                _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
            }
        }
    }

    pub fn guard_if_asked() {}
}
