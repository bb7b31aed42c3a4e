//! What the bridge needs of the worker that it runs in: files, messages and a pool of its one thread.

use std::io;
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::{Deserialize, Serialize};
use sudoku_sheets::{Error, NamedBytes};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type FileReaderSync;

    #[wasm_bindgen(constructor)]
    fn new() -> FileReaderSync;

    #[wasm_bindgen(method, catch, js_name = readAsArrayBuffer)]
    fn read(this: &FileReaderSync, blob: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &JsValue);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    let pool = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    pool.expect("the thread is in no pool before the first call")
});

pub fn prepare() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    LazyLock::force(&POOL);
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    let plain = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    Ok(value.serialize(&plain)?)
}

/// Tells the caller something before the call ends.
pub fn report(value: &impl Serialize) {
    #[derive(Serialize)]
    struct Report<T> {
        kind: &'static str,
        value: T,
    }
    if let Ok(message) = to_js(&Report { kind: "progress", value }) {
        post_message(&message);
    }
}

/// A file that the page holds. It is read only when needed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upload {
    /// No two have the same.
    pub id: u32,
    pub name: String,
    /// Higher for a file that was saved later.
    pub time: u64,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[cfg_attr(test, ts(type = "Blob"))]
    blob: JsValue,
}

impl Upload {
    pub fn bytes(&self) -> Result<Vec<u8>, Error> {
        let too_large =
            |_| Error::from(io::Error::from(io::ErrorKind::OutOfMemory)).about(&self.name);
        let buffer = FileReaderSync::new().read(&self.blob).map_err(too_large)?;
        Ok(js_sys::Uint8Array::new(&buffer).to_vec())
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array<ArrayBuffer>"))]
    pub bytes: Vec<u8>,
}

impl From<NamedBytes> for Download {
    fn from(NamedBytes { name, bytes }: NamedBytes) -> Self {
        Self { name, bytes }
    }
}
