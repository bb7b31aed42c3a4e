//! Ctrl-C, which must leave no half-written file behind.

use sudoku_sheets::front::abandon_drafts;

/// Where no thread can start, an interrupt simply ends the run as it would have.
#[cfg(unix)]
pub fn clean_up_on_interrupt() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    let (ready, wait) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let signals = Signals::new([SIGINT, SIGTERM, SIGXFSZ]);
        drop(ready);
        // Once it is caught, a limit on the size of files fails a write as a full disk does.
        let ending = |mut signals: Signals| signals.forever().find(|&signal| signal != SIGXFSZ);
        if let Some(signal) = signals.ok().and_then(ending) {
            // Dying of the signal tells a shell's loop to stop too.
            abandon_drafts(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    });
    let _ = wait.recv();
}

#[cfg(windows)]
pub fn clean_up_on_interrupt() {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    let _ =
        ctrlc::set_handler(|| abandon_drafts(|| std::process::exit(STATUS_CONTROL_C_EXIT as i32)));
}

#[cfg(not(any(unix, windows)))]
pub fn clean_up_on_interrupt() {}
