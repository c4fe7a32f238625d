//! Ends the server when its editor dies while something else holds standard input open.

/// A process that can't be seen at the start is in another container, and is not watched.
#[cfg(unix)]
pub fn end_with_editor(editor: i32) {
    use rustix::process::{Pid, test_kill_process};
    let Some(editor) = Pid::from_raw(editor.max(0)) else { return };
    let is_alive = move || test_kill_process(editor) != Err(rustix::io::Errno::SRCH);
    if is_alive() {
        std::thread::spawn(move || {
            while is_alive() {
                std::thread::sleep(std::time::Duration::from_secs(1));
            }
            std::process::exit(1);
        });
    }
}

/// Elsewhere, only the end of standard input tells.
#[cfg(not(unix))]
pub fn end_with_editor(_editor: i32) {}
