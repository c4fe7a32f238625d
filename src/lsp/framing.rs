//! Reads messages. Where tower-lsp's reader would end the process, this one answers and goes on.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use serde_json::{Map, Value};
use tower_lsp::jsonrpc::{Error, ErrorCode, Id, Request, Response};

use crate::text::MAX_BYTES;

const MAX_HEADER_LINE: u64 = 8192;

#[derive(Debug)]
pub enum Frame {
    Request(Request),
    Response(Response),
    /// What to answer to something that is neither.
    Fault(Response),
}

fn fault(id: Id, code: ErrorCode, message: String) -> Frame {
    Frame::Fault(Response::from_error(id, Error { code, message: message.into(), data: None }))
}

/// Reads the next message, and gives it to `deliver`. Says whether there may be more.
pub fn read_frame(input: &mut impl BufRead, mut deliver: impl FnMut(Frame)) -> io::Result<bool> {
    let Some(header) = read_header(input)? else { return Ok(false) };
    let Some(length) = header.length else {
        let message = "the header has no valid Content-Length".to_owned();
        deliver(fault(Id::Null, ErrorCode::ParseError, message));
        return Ok(true);
    };
    if length > MAX_BYTES as u64 {
        let message = format!("the message is larger than the limit of {} MiB", MAX_BYTES >> 20);
        deliver(fault(Id::Null, ErrorCode::InvalidRequest, message));
        return Ok(io::copy(&mut input.take(length), &mut io::sink())? == length);
    }
    // A header may promise more than will ever come, so a large body grows as it arrives.
    let mut body = Vec::with_capacity(length.min(32 << 20) as usize);
    if input.take(length).read_to_end(&mut body)? as u64 != length {
        return Ok(false);
    }
    deliver(parse(body));
    Ok(true)
}

struct Header {
    length: Option<u64>,
}

/// `None` at the end of the input.
fn read_header(input: &mut impl BufRead) -> io::Result<Option<Header>> {
    const NAME: &[u8] = b"content-length:";
    let (mut length, mut has_begun, mut line) = (None, false, Vec::new());
    loop {
        line.clear();
        if input.take(MAX_HEADER_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.trim_ascii().is_empty() && has_begun {
            return Ok(Some(Header { length }));
        }
        has_begun |= !line.trim_ascii().is_empty();
        // After a fault, the rest of a body may stand in front of the next header.
        line.make_ascii_lowercase();
        if let Some(at) = memchr::memmem::rfind(&line, NAME) {
            length =
                str::from_utf8(&line[at + NAME.len()..]).ok().and_then(|it| it.trim().parse().ok());
        }
    }
}

/// The body of one message.
pub fn parse(mut body: Vec<u8>) -> Frame {
    let parsed = serde_json::from_slice(&body).or_else(|_| {
        replace_lone_surrogates(&mut body);
        serde_json::from_slice(&body)
    });
    drop(body);
    match parsed {
        Ok(Value::Object(message)) => classify(message),
        Ok(_) => {
            fault(Id::Null, ErrorCode::InvalidRequest, "a message must be an object".to_owned())
        }
        Err(error) => fault(Id::Null, ErrorCode::ParseError, error.to_string()),
    }
}

fn classify(mut message: Map<String, Value>) -> Frame {
    let id = message.get("id").map(|id| serde_json::from_value::<Id>(id.clone()));
    let invalid = |id: Option<Id>| {
        fault(
            id.unwrap_or(Id::Null),
            ErrorCode::InvalidRequest,
            "this is no request, notification or response".to_owned(),
        )
    };
    let Ok(id) = id.transpose() else { return invalid(None) };
    let method = match message.remove("method") {
        Some(Value::String(method)) => method,
        None if message.contains_key("result") || message.contains_key("error") => {
            // A result that some clients leave beside an error, or an odd error, still ends the wait.
            let id = id.unwrap_or(Id::Null);
            return Frame::Response(match message.remove("error").filter(|it| !it.is_null()) {
                Some(error) => Response::from_error(
                    id,
                    serde_json::from_value(error).unwrap_or_else(|_| Error::internal_error()),
                ),
                None => Response::from_ok(id, message.remove("result").unwrap_or_default()),
            });
        }
        _ => return invalid(id),
    };
    let params = match method.as_str() {
        "shutdown" | "exit" => None,
        "initialized" => Some(Value::Object(Map::new())),
        _ => message.remove("params").filter(|params| !params.is_null()),
    };
    Frame::Request(request(method, id, params))
}

pub fn request(
    method: impl Into<Cow<'static, str>>,
    id: Option<Id>,
    params: Option<Value>,
) -> Request {
    let mut request = Request::build(method);
    if let Some(id) = id {
        request = request.id(id);
    }
    if let Some(params) = params {
        request = request.params(params);
    }
    request.finish()
}

/// JavaScript strings may hold half a surrogate pair, and Rust's may not. U+FFFD is as long in
/// UTF-16, so positions stay right.
fn replace_lone_surrogates(json: &mut [u8]) {
    let unit = |json: &[u8], at: usize| {
        let digits = json.get(at..at + 6)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut at = 0;
    while let Some(next) = json.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += next;
        at += match (unit(json, at), unit(json, at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => 12,
            (Some(0xd800..0xe000), _) => {
                json[at..at + 6].copy_from_slice(b"\\ufffd");
                6
            }
            _ => 2,
        };
    }
}
