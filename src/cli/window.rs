//! The window that Windows opens for a double click or a dropped file, and closes as the program ends.

use std::io::{self, IsTerminal};

use super::language::say;

/// Whether the window is the program's own. This must be asked before anything is printed.
pub fn will_vanish() -> bool {
    // Explorer sets no prompt, as a batch file does; and in a shell the command's line has moved the cursor.
    io::stdin().is_terminal() && std::env::var_os("PROMPT").is_none() && is_untouched()
}

#[cfg(windows)]
fn is_untouched() -> bool {
    let screen = winapi_util::console::screen_buffer_info(io::stdout());
    screen.is_ok_and(|screen| screen.cursor_position() == (0, 0))
}

#[cfg(not(windows))]
fn is_untouched() -> bool {
    false
}

pub fn wait_until_read() {
    anstream::println!("\n{}", say!("remark-press-enter"));
    let _ = io::stdin().read_line(&mut String::new());
}
