//! Stands between plimsoll and a real server, to watch its requests and to fail on cue.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::Background;
use crate::support::apiserver::ApiServer;
use crate::support::front::{Front, Request, Response};

impl Request {
    pub fn lists(&self, plural: &str) -> bool {
        self.path.split('?').next().unwrap().ends_with(&format!("/{plural}"))
    }

    /// Ten objects to a page, so that a test need not create thousands.
    pub fn with_small_pages(&self) -> Self {
        let mut request = self.clone();
        request.path = self.path.replace("limit=500", "limit=10");
        request
    }

    pub fn is_for_a_later_page(&self) -> bool {
        self.path.contains("continue=")
    }
}

pub struct Relay<'a> {
    pub server: &'a ApiServer,
    /// Where `kubectl proxy` offers the server without TLS.
    pub upstream: String,
    _proxy: Background,
}

impl<'a> Relay<'a> {
    pub fn start(server: &'a ApiServer) -> Self {
        let mut command = server.kubectl_command();
        command.args(["proxy", "--address=127.0.0.1", "--port=0"]);
        let mut proxy = Background::start(command.stdout(Stdio::piped()));
        let mut greeting = String::new();
        BufReader::new(proxy.0.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let upstream = greeting.split_whitespace().last().unwrap().to_owned();
        Self { server, upstream, _proxy: proxy }
    }

    pub fn forward(&self, request: &Request) -> Response {
        request.forward(&self.upstream)
    }

    /// While `run` runs, the user `relayed` reaches `answer`. Returns the requests too.
    pub fn during<T>(
        &self,
        answer: impl Fn(&Request) -> Response + Sync,
        run: impl FnOnce() -> T,
    ) -> (T, Vec<Request>) {
        Front::during(answer, |front| {
            self.server.add_user("relayed", |config| {
                config["clusters"][0]["cluster"] =
                    serde_json::json!({"server": format!("http://{}", front.address)});
            });
            (run(), front.requests())
        })
    }
}
