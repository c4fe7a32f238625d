//! The message loop. It drives tower-lsp's service in place of tower-lsp's own loop.
//!
//! It handles each message up to its first wait before it looks at the next, so edits apply in
//! order.

use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;

use futures_util::{FutureExt, SinkExt, StreamExt, future::poll_fn};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{ClientSocket, LanguageServer, LspService};
use tower_service::Service;

use super::framing::{self, Frame};
use super::inbox::Inbox;
use super::uri;

/// Long requests beyond these wait their turn, which bounds the memory that they take.
const WORKERS: usize = 4;

/// What the loop needs of a server, beside the protocol's methods.
pub trait Hooks: LanguageServer {
    /// Takes the parameters of `initialize` as they were sent, since lsp-types drops some of them
    /// and rejects others.
    fn introduce(&self, params: &Value);

    /// Called once a burst of edits is over.
    fn catch_up(&self);
}

/// Takes the JSON of each message for the editor.
pub struct Output(Box<dyn Fn(&str) + Send + Sync>);

impl Output {
    pub fn new(deliver: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self(Box::new(deliver))
    }

    /// To a stream, with a header before each message.
    pub fn framed(writer: impl Write + Send + 'static) -> Self {
        let writer = Mutex::new(writer);
        Self::new(move |body| {
            let frame = format!("Content-Length: {}\r\n\r\n{body}", body.len());
            let mut writer = writer.lock().unwrap_or_else(PoisonError::into_inner);
            // If the editor has gone, the reader is about to find that out.
            let _ = writer.write_all(frame.as_bytes()).and_then(|()| writer.flush());
        })
    }

    pub fn send(&self, message: &impl Serialize) {
        if let Ok(body) = serde_json::to_string(message) {
            self.0(&body);
        }
    }

    pub fn notify(&self, method: &'static str, params: impl Serialize) {
        #[derive(Serialize)]
        struct Notification<T> {
            jsonrpc: &'static str,
            method: &'static str,
            params: T,
        }
        self.send(&Notification { jsonrpc: "2.0", method, params });
    }
}

/// Says whether the editor asked for `shutdown` before the end. Its first message is read while
/// `build` makes the service.
pub fn run<S: Hooks>(
    build: impl FnOnce() -> (LspService<S>, ClientSocket),
    input: impl Read + Send + 'static,
    output: Arc<Output>,
) -> io::Result<bool> {
    let inbox = Inbox::read_from(input)?;
    let (service, socket) = build();
    let runtime =
        tokio::runtime::Builder::new_current_thread().max_blocking_threads(WORKERS).build()?;
    let was_shut_down = runtime.block_on(serve(service, socket, inbox, output));
    runtime.shutdown_background();
    Ok(was_shut_down)
}

pub async fn serve<S: Hooks>(
    mut service: LspService<S>,
    socket: ClientSocket,
    mut inbox: Inbox,
    output: Arc<Output>,
) -> bool {
    let (mut to_client, mut from_client) = socket.split();
    let forwarded = output.clone();
    tokio::spawn(async move {
        while let Some(request) = to_client.next().await {
            forwarded.send(&request);
        }
    });

    let mut waiting = JoinSet::new();
    let (mut is_initialized, mut was_shut_down) = (false, false);
    while let Some(frame) = inbox.next(|| catch_up(&mut service)).await {
        let is_edit =
            matches!(&frame, Frame::Request(it) if it.method() == "textDocument/didChange");
        if !is_edit {
            catch_up(&mut service);
        }
        match frame {
            Frame::Fault(answer) => output.send(&answer),
            Frame::Response(response) => drop(from_client.send(response).await),
            Frame::Request(request) if request.method() == "exit" => break,
            Frame::Request(mut request) => {
                was_shut_down |= is_initialized && request.method() == "shutdown";
                if let ("initialize", Some(id), false) =
                    (request.method(), request.id(), is_initialized)
                {
                    service.inner().introduce(request.params().unwrap_or(&Value::Null));
                    request = Request::build("initialize")
                        .id(id.clone())
                        .params(json!({"capabilities": {}}))
                        .finish();
                    is_initialized = true;
                }
                let request = with_wrapped_uris(request);
                let mut answering =
                    Box::pin(answer(request.id().cloned(), service.call(request), output.clone()));
                if poll_fn(|context| Poll::Ready(answering.poll_unpin(context))).await.is_pending()
                {
                    waiting.spawn(answering);
                }
            }
        }
        while waiting.try_join_next().is_some() {}
    }

    // This cancels the requests that are still at work, so each gets its answer.
    drop(service.call(Request::build("exit").finish()).await);
    waiting.join_all().await;
    was_shut_down
}

fn with_wrapped_uris(request: Request) -> Request {
    let (method, id, mut params) = request.into_parts();
    params.iter_mut().for_each(uri::wrap_all);
    framing::request(method, id, params)
}

/// A shared reference would tie the loop to one thread, as the service is not `Sync`.
fn catch_up<S: Hooks>(service: &mut LspService<S>) {
    // The panic has been logged, and the document is read anew at its next edit.
    let _ = catch_unwind(AssertUnwindSafe(|| service.inner().catch_up()));
}

async fn answer<E>(
    id: Option<Id>,
    handling: impl Future<Output = Result<Option<Response>, E>>,
    output: Arc<Output>,
) {
    let outcome = AssertUnwindSafe(handling).catch_unwind().await;
    let Some(id) = id else { return };
    output.send(&match outcome {
        Ok(Ok(Some(response))) => response,
        // tower-lsp leaves a request that starts with `$/` unanswered.
        Ok(Ok(None)) => Response::from_error(id, Error::method_not_found()),
        Ok(Err(_)) | Err(_) => Response::from_error(id, Error::internal_error()),
    });
}

#[cfg(test)]
mod tests {
    use tower_lsp::jsonrpc::Result;
    use tower_lsp::lsp_types::{ExecuteCommandParams, InitializeParams, InitializeResult};

    use super::*;

    struct Fragile;

    #[tower_lsp::async_trait]
    impl LanguageServer for Fragile {
        async fn initialize(&self, _: InitializeParams) -> Result<InitializeResult> {
            Ok(InitializeResult::default())
        }

        async fn shutdown(&self) -> Result<()> {
            Ok(())
        }

        async fn execute_command(&self, _: ExecuteCommandParams) -> Result<Option<Value>> {
            panic!("in a handler")
        }
    }

    impl Hooks for Fragile {
        fn introduce(&self, _: &Value) {}

        fn catch_up(&self) {
            panic!("between messages")
        }
    }

    #[test]
    fn a_panic_is_answered_and_the_server_goes_on() {
        let input: String = ["initialize", "workspace/executeCommand", "shutdown"]
            .iter()
            .zip(1..)
            .map(|(method, id)| {
                json!({"jsonrpc": "2.0", "id": id, "method": method, "params": {"command": ""}})
                    .to_string()
            })
            .map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len()))
            .collect();
        let (answers, writer) = io::pipe().unwrap();
        let build = || LspService::new(|_| Fragile);
        assert!(run(build, io::Cursor::new(input), Arc::new(Output::framed(writer))).unwrap());

        let mut answers = io::BufReader::new(answers);
        let mut codes = Vec::new();
        for _ in 0..3 {
            framing::read_frame(&mut answers, |frame| match frame {
                Frame::Response(response) => {
                    codes.push(response.error().map(|error| error.code.code()))
                }
                other => panic!("{other:?}"),
            })
            .unwrap();
        }
        assert_eq!(codes, [None, Some(-32603), None]);
    }
}
