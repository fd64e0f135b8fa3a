//! A small HTTP server on loopback, to stand in front of a real registry: it demands a login,
//! breaks an answer or counts requests, and passes the rest on.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

#[derive(Clone)]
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

pub struct Front {
    pub address: String,
    requests: Arc<Mutex<Vec<Request>>>,
    stopped: Arc<AtomicBool>,
}

impl Front {
    pub fn start(mut answer: impl FnMut(&Request) -> Response + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let front = Self { address, requests: Arc::default(), stopped: Arc::default() };
        let (requests, stopped) = (front.requests.clone(), front.stopped.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if stopped.load(Ordering::SeqCst) {
                    break;
                }
                if let Ok(request) = Request::read(&stream) {
                    requests.lock().unwrap().push(request.clone());
                    _ = answer(&request).write(&stream);
                }
            }
        });
        front
    }

    /// Changes nothing, and only records.
    pub fn transparent(registry: &str) -> Self {
        let registry = registry.to_owned();
        Self::start(move |request| request.forward(&registry))
    }

    /// Those since the last call.
    pub fn requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }
}

impl Drop for Front {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        _ = TcpStream::connect(&self.address);
    }
}

impl Request {
    fn read(stream: &TcpStream) -> io::Result<Self> {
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
        let (first, headers) = read_head(&mut reader).unwrap();
        let mut body = Vec::new();
        reader.read_to_end(&mut body).unwrap();
        Response { status: first.split(' ').nth(1).unwrap().parse().unwrap(), headers, body }
    }
}

impl Response {
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, headers: Vec::new(), body: body.into() }
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.headers.retain(|(key, _)| key != name);
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    fn write(self, stream: &TcpStream) -> io::Result<()> {
        let Self { status, headers, body } = self.with("connection", "close");
        write_message(stream, &format!("HTTP/1.1 {status} -"), headers.iter(), &body)
    }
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
    mut stream: &TcpStream,
    first: &str,
    headers: impl Iterator<Item = &'a (String, String)>,
    body: &[u8],
) -> io::Result<()> {
    let headers: String = headers.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    stream.write_all(&[format!("{first}\r\n{headers}\r\n").as_bytes(), body].concat())
}
