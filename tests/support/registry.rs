//! A real OCI registry on loopback.

use std::fs::File;
use std::process::{Child, Command};
use std::time::Duration;

use super::Repo;

/// It stops when dropped.
pub struct Registry {
    pub address: String,
    process: Child,
}

impl Registry {
    pub fn start() -> Self {
        let folder = Repo::new();
        let mut crane = Command::new("crane");
        crane.args(["registry", "serve", "--address=127.0.0.1:0"]);
        let process = crane.stderr(File::create(folder.path("log")).unwrap()).spawn().unwrap();
        let mut registry = Self { address: String::new(), process };
        let port = (0..600).find_map(|_| {
            std::thread::sleep(Duration::from_millis(50));
            let log = folder.read("log");
            Some(log.split_once("serving on port ")?.1.split_once('\n')?.0.to_owned())
        });
        registry.address = format!("127.0.0.1:{}", port.expect("the registry starts"));
        registry
    }

    pub fn stop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        self.stop();
    }
}
