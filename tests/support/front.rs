//! A small HTTP server on loopback, to stand in front of a real registry or API server: it demands
//! a login, breaks an answer or records requests, and passes the rest on.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// With its query.
    pub path: String,
    /// Names are in lower case.
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

/// It stops when dropped.
pub struct Front {
    pub address: String,
    log: Arc<Log>,
}

#[derive(Default)]
struct Log {
    requests: Mutex<Vec<Request>>,
    is_stopped: AtomicBool,
}

impl Log {
    /// Gives each connection a thread.
    fn listen(&self, listener: TcpListener, serve: impl Fn(TcpStream) + Sync) {
        let streams = listener.incoming().flatten();
        std::thread::scope(|scope| {
            for stream in streams.take_while(|_| !self.is_stopped.load(Ordering::SeqCst)) {
                scope.spawn(|| serve(stream));
            }
        });
    }

    fn answer(&self, stream: &mut (impl Read + Write), answer: impl Fn(&Request) -> Response) {
        if let Ok(request) = Request::read(stream) {
            self.requests.lock().unwrap().push(request.clone());
            _ = answer(&request).write(stream);
        }
    }
}

impl Front {
    fn bind() -> (Self, TcpListener) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        (
            Self { address: listener.local_addr().unwrap().to_string(), log: Arc::default() },
            listener,
        )
    }

    fn spawn(serve: impl Fn(&Log, TcpStream) + Send + Sync + 'static) -> Self {
        let (front, listener) = Self::bind();
        let log = front.log.clone();
        std::thread::spawn(move || log.listen(listener, |stream| serve(&log, stream)));
        front
    }

    pub fn start(answer: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        Self::spawn(move |log, mut stream| log.answer(&mut stream, &answer))
    }

    /// As [`Self::start`], for an `answer` that borrows. It serves while `run` runs.
    pub fn during<T>(
        answer: impl Fn(&Request) -> Response + Sync,
        run: impl FnOnce(&Self) -> T,
    ) -> T {
        let (front, listener) = Self::bind();
        let log = front.log.clone();
        std::thread::scope(|scope| {
            scope.spawn(|| log.listen(listener, |mut stream| log.answer(&mut stream, &answer)));
            let dropped_before_the_scope_ends = front;
            run(&dropped_before_the_scope_ends)
        })
    }

    /// With the certificate `STEM.crt` and the key `STEM.key`.
    pub fn start_with_tls(
        stem: &Path,
        answer: impl Fn(&Request) -> Response + Send + Sync + 'static,
    ) -> Self {
        let certificate = CertificateDer::from_pem_file(stem.with_extension("crt")).unwrap();
        let key = PrivateKeyDer::from_pem_file(stem.with_extension("key")).unwrap();
        #[expect(deprecated, reason = "ring is the only provider in this build")]
        let config = ServerConfig::builder().with_no_client_auth();
        let config = Arc::new(config.with_single_cert(vec![certificate], key).unwrap());
        Self::spawn(move |log, stream| {
            let mut stream =
                StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
            log.answer(&mut stream, &answer);
            stream.conn.send_close_notify();
            _ = stream.conn.write_tls(&mut stream.sock);
        })
    }

    /// A proxy that leads every `CONNECT` to `upstream`, whatever host it names.
    pub fn tunnel_to(upstream: &str) -> Self {
        let upstream = upstream.to_owned();
        Self::spawn(move |log, mut client| {
            log.answer(&mut client, |_| Response::new(200, ""));
            let server = TcpStream::connect(&upstream).unwrap();
            let relay = |mut from: &TcpStream, mut to: &TcpStream| {
                _ = io::copy(&mut from, &mut to);
                _ = to.shutdown(Shutdown::Write);
            };
            std::thread::scope(|scope| {
                scope.spawn(|| relay(&client, &server));
                relay(&server, &client);
            });
        })
    }

    /// Changes nothing, and only records.
    pub fn transparent(registry: &str) -> Self {
        let registry = registry.to_owned();
        Self::start(move |request| request.forward(&registry))
    }

    /// Those since the last call.
    pub fn requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.log.requests.lock().unwrap())
    }
}

impl Drop for Front {
    fn drop(&mut self) {
        self.log.is_stopped.store(true, Ordering::SeqCst);
        _ = TcpStream::connect(&self.address);
    }
}

impl Request {
    fn read(stream: &mut impl Read) -> io::Result<Self> {
        let mut reader = BufReader::new(stream);
        let (first, headers) = read_head(&mut reader)?;
        let mut words = first.split(' ').map(str::to_owned);
        let (method, path) = words.next().zip(words.next()).ok_or(io::ErrorKind::InvalidData)?;
        let mut request = Self { method, path, headers, body: Vec::new() };
        let length = request.header("content-length").map_or(0, |it| it.parse().unwrap());
        reader.take(length).read_to_end(&mut request.body)?;
        Ok(request)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        set_header(&mut self.headers, name, value);
        self
    }

    pub fn is_blob_download(&self) -> bool {
        self.method == "GET" && self.path.contains("/blobs/")
    }

    /// HTTP/1.0 has no chunks, so the answer's body is all that follows its head.
    pub fn forward(&self, address: &str) -> Response {
        let stream = TcpStream::connect(address).unwrap();
        let headers = self.headers.iter().filter(|(name, _)| name != "connection");
        let first = format!("{} {} HTTP/1.0", self.method, self.path);
        write_message(&stream, &first, headers, &self.body).unwrap();
        let mut reader = BufReader::new(&stream);
        let Ok((first, headers)) = read_head(&mut reader) else { return Response::new(502, "") };
        let mut body = Vec::new();
        _ = reader.read_to_end(&mut body);
        Response { status: first.split(' ').nth(1).unwrap().parse().unwrap(), headers, body }
    }
}

impl Response {
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, headers: Vec::new(), body: body.into() }
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        set_header(&mut self.headers, name, value);
        self
    }

    fn write(self, stream: impl Write) -> io::Result<()> {
        let Self { status, headers, body } = self.with("connection", "close");
        write_message(stream, &format!("HTTP/1.1 {status} -"), headers.iter(), &body)
    }
}

fn set_header(headers: &mut Vec<(String, String)>, name: &str, value: &str) {
    headers.retain(|(key, _)| key != name);
    headers.push((name.to_owned(), value.to_owned()));
}

fn read_head(reader: &mut impl BufRead) -> io::Result<(String, Vec<(String, String)>)> {
    let mut lines = reader.lines();
    let first = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
    let headers = lines.map_while(|line| {
        let line = line.ok()?;
        let (name, value) = line.split_once(':')?;
        Some((name.to_ascii_lowercase(), value.trim().to_owned()))
    });
    Ok((first, headers.collect()))
}

fn write_message<'a>(
    mut stream: impl Write,
    first: &str,
    headers: impl Iterator<Item = &'a (String, String)>,
    body: &[u8],
) -> io::Result<()> {
    let headers: String = headers.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    stream.write_all(&[format!("{first}\r\n{headers}\r\n").as_bytes(), body].concat())
}
