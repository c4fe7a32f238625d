//! The server in a JavaScript worker, which hands it messages and lends it the thread.
//!
//! A panic is thrown as an error and ends the instance. The host must start another.

use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;
use wasm_bindgen::prelude::*;

use super::framing::{self, Frame};
use super::inbox::Inbox;
use super::service::service;
use super::transport::{self, Output};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);
}

#[wasm_bindgen]
pub struct Server {
    runtime: Runtime,
    /// Told when every task waits for the editor.
    idle: Arc<Notify>,
    deliver: Box<dyn Fn(Frame)>,
}

#[wasm_bindgen]
impl Server {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let idle = Arc::new(Notify::new());
        let parking = idle.clone();
        let runtime = Builder::new_current_thread()
            .on_thread_park(move || parking.notify_waiters())
            .build()?;
        let output = Arc::new(Output::new(post_message));
        let (service, socket) = service(output.clone());
        let (inbox, deliver) = Inbox::filled_by_hand();
        runtime.spawn(transport::serve(service, socket, inbox, output));
        Ok(Self { runtime, idle, deliver: Box::new(deliver) })
    }

    /// Queues a message, so that a burst of edits costs one analysis.
    pub fn receive(&self, message: String) {
        (self.deliver)(framing::parse(message.into_bytes()));
    }

    /// Works until nothing is left to do.
    pub fn run(&self) {
        self.runtime.block_on(self.idle.notified());
    }
}
