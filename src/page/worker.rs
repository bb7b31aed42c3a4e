//! What the bridge needs of the worker that it runs in: files, messages and a pool of its one thread.

use std::cell::Cell;
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::said::Answer;
use crate::ops::NamedBytes;
use crate::words::PageProblem;

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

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

pub static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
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

/// Reports, unless something was reported a moment ago.
pub fn report_at_times<T: Serialize>(value: impl FnOnce() -> T) {
    thread_local!(static LAST: Cell<Instant> = Cell::new(Instant::now()));
    if LAST.get().elapsed() >= BETWEEN_REPORTS {
        LAST.set(Instant::now());
        report(&value());
    }
}

pub fn report_share(done: u64, total: u64) {
    #[derive(Serialize)]
    struct Share {
        done: u64,
        total: u64,
    }
    report_at_times(|| Share { done, total });
}

/// A file that the page holds. It is read only when needed.
#[derive(Clone, Deserialize)]
pub struct Upload {
    pub id: u32,
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    blob: JsValue,
}

impl PartialEq for Upload {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Upload {
    pub fn bytes(&self) -> Answer<Vec<u8>> {
        let buffer = FileReaderSync::new().read(&self.blob).map_err(|_| PageProblem::TooLarge)?;
        Ok(js_sys::Uint8Array::new(&buffer).to_vec())
    }
}

#[derive(Serialize)]
pub struct Download {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl From<NamedBytes> for Download {
    fn from(NamedBytes { name, bytes, .. }: NamedBytes) -> Self {
        Self { name, bytes }
    }
}

impl Download {
    pub fn of_workbook(name: &str, workbook: rust_xlsxwriter::Workbook) -> Answer<Self> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        crate::formats::drawing::save(workbook, &mut bytes)?;
        Ok(Self { name: name.into(), bytes: bytes.into_inner() })
    }
}
