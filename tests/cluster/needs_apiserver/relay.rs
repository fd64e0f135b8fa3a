//! Stands between plimsoll and a real server, to watch its requests and to fail on cue.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Background;
use crate::support::apiserver::ApiServer;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// With the query.
    pub path: String,
    pub accept: String,
}

impl Request {
    pub fn lists(&self, plural: &str) -> bool {
        self.path.split('?').next().unwrap().ends_with(&format!("/{plural}"))
    }

    /// Ten objects to a page, so that a test need not create thousands.
    pub fn with_small_pages(&self) -> Self {
        Self { path: self.path.replace("limit=500", "limit=10"), ..self.clone() }
    }

    pub fn is_for_a_later_page(&self) -> bool {
        self.path.contains("continue=")
    }
}

pub struct Relay<'a> {
    pub server: &'a ApiServer,
    /// Where `kubectl proxy` offers the server without TLS.
    upstream: String,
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

    /// The real server's reply, as HTTP text.
    pub fn forward(&self, Request { method, path, accept }: &Request) -> String {
        let mut stream = TcpStream::connect(&self.upstream).unwrap();
        let head =
            format!("{method} {path} HTTP/1.0\r\nHost: 127.0.0.1\r\nAccept: {accept}\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        let mut reply = String::new();
        _ = stream.read_to_string(&mut reply);
        reply
    }

    /// While `run` runs, the user `relayed` reaches `answer`. Returns the requests too.
    pub fn during<T>(
        &self,
        answer: impl Fn(&Request) -> String + Sync,
        run: impl FnOnce() -> T,
    ) -> (T, Vec<Request>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        self.server.add_user("relayed", |config| {
            config["clusters"][0]["cluster"] =
                serde_json::json!({"server": format!("http://{address}")});
        });
        let (requests, is_over) = (Mutex::new(Vec::new()), AtomicBool::new(false));
        let serve = |mut stream: TcpStream| {
            let Some(request) = read_request(&stream) else { return };
            requests.lock().unwrap().push(request.clone());
            _ = stream.write_all(answer(&request).as_bytes());
        };
        let outcome = std::thread::scope(|scope| {
            scope.spawn(|| {
                for stream in listener.incoming().take_while(|_| !is_over.load(Ordering::SeqCst)) {
                    scope.spawn(|| serve(stream.unwrap()));
                }
            });
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(run));
            is_over.store(true, Ordering::SeqCst);
            TcpStream::connect(address).unwrap();
            outcome.unwrap()
        });
        (outcome, requests.into_inner().unwrap())
    }
}

fn read_request(stream: &TcpStream) -> Option<Request> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let mut words = lines.first()?.split(' ').map(String::from);
    let accept = lines.iter().find_map(|line| line.strip_prefix("accept: "))?.into();
    Some(Request { method: words.next()?, path: words.next()?, accept })
}
