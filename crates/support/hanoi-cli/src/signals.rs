//! The one place that listens for a request to end the program.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// Whether the program has been asked to end, by Ctrl-C or from outside.
///
/// From the first call on, such a request no longer ends the program by itself. The caller has to
/// keep asking, and so gets the chance to clear up.
pub fn must_end() -> bool {
    static SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        let flag = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        let hang_up = [signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&hang_up) {
            // Without the handler, the signal simply ends this process as usual.
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        flag
    });
    SIGNALLED.load(Ordering::Relaxed)
}

/// Like [`must_end`], for a caller that clears up on its way out with `?`.
///
/// # Errors
///
/// If the program has been asked to end.
pub fn check() -> io::Result<()> {
    if must_end() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}
