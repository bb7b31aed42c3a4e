//! The bridge between the core and the browser page, whose front is in `web`.
//!
//! A worker hands each call to [`call`]. `web/core/protocol.ts` has the same calls and data as TypeScript.

mod board;
mod book;
mod class;
mod download;
mod editing;
mod lesson;
mod make;
mod opened;
mod puzzle;
mod replay;
mod said;
mod sheet;
mod timing;
mod verdict;
mod worker;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::words::{Language, Voice};
use said::Answer;

/// Answers one call. Files that it writes are in `language`, and its sentences in every language.
///
/// # Errors
///
/// A sentence for the user or, if the front and the bridge disagree, a JavaScript `Error`.
#[wasm_bindgen]
pub fn call(name: &str, input: JsValue, language: &str) -> Result<JsValue, JsValue> {
    worker::prepare();
    let language = if language == "ja" { Language::Japanese } else { Language::English };
    let voice = Voice { language, names_flags: false };
    match name {
        "choices" => answer(input, make::choices),
        "sift" => answer(input, opened::sift),
        "open" => answer(input, |source| opened::open(&source, voice)),
        "verdicts" => answer(input, |wanted| opened::verdicts(wanted, voice)),
        "close" => answer(input, opened::close),
        "download" => answer(input, |wanted| download::download(wanted, voice)),
        "sheet" => answer(input, sheet::window),
        "addPlace" => answer(input, sheet::add_place),
        "workbookOf" => answer(input, sheet::workbook_of),
        "unzip" => answer(input, class::unzip),
        "roster" => answer(input, class::roster),
        "handOut" => answer(input, |deal| class::hand_out(deal, voice)),
        "gradebook" => answer(input, |marking| class::gradebook(marking, voice)),
        "inspect" => answer(input, |sources| editing::inspect(sources, voice)),
        "inspected" => answer(input, |wanted| editing::inspected(wanted, voice)),
        "collect" => answer(input, |wanted| editing::collect(wanted, voice)),
        "blank" => answer(input, board::blank),
        "look" => answer(input, board::look),
        "judge" => answer(input, board::judge),
        "rate" => answer(input, board::rate),
        "teach" => answer(input, lesson::teach),
        "replay" => answer(input, replay::replay),
        "generate" => answer(input, make::generate),
        "book" => answer(input, |wanted| book::book(wanted, voice)),
        "time" => answer(input, |wanted| timing::time(wanted, voice)),
        _ => Err(JsError::new(name).into()),
    }
}

fn answer<Input: DeserializeOwned, Output: Serialize>(
    input: JsValue,
    work: impl FnOnce(Input) -> Answer<Output>,
) -> Result<JsValue, JsValue> {
    match work(serde_wasm_bindgen::from_value(input)?) {
        Ok(output) => worker::to_js(&output),
        Err(refusal) => Err(worker::to_js(&refusal)?),
    }
}
