//! A whole file of any format, such as JSON, .xls or a zip: solved, and read as a pattern and as a roster. Seed it with `tests/data`.

#![no_main]

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sudoku_sheets::{Error, ErrorKind, Event, Job, Memory, Operation, Request, run};

// The fuzzer's own hook would abort at a panic that the program turns into an error.
libfuzzer_sys::fuzz_target!(init: drop(std::panic::take_hook()), |data: &[u8]| {
    let name = if data.starts_with(b"PK") { "in.zip" } else { "in.json" };
    let has_panicked = AtomicBool::new(false);
    let is_panic = |error: &Error| error.kind() == ErrorKind::Internal;
    let host = Memory::new(|event| {
        has_panicked.fetch_or(matches!(event, Event::Failed(error) if is_panic(&error)), Relaxed);
        ControlFlow::Continue(())
    });
    host.add(name, data);
    let others = [Operation::Pattern(None), Operation::Roster(None)].map(Request::to);
    for mut request in others.into_iter().chain([Request::new(Job::Solve)]) {
        (request.inputs, request.threads) = (vec![name.into()], 1);
        has_panicked.fetch_or(run(&request, &host).is_err_and(|error| is_panic(&error)), Relaxed);
    }
    // A library may panic on a damaged .xls, which then is an error like any other.
    assert!(data.starts_with(b"\xd0\xcf") || !has_panicked.load(Relaxed));
});
