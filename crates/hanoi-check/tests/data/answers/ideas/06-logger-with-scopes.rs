// expect: pass
//! Exercise 06: every call and every return, indented by depth. The task is in `README.md`.

/// Returns the trace of `hanoi(n, fr, to, h)`, for a call that is `depth` calls deep.
///
/// `n` is at least 1. The outermost call has a `depth` of 0.
pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut log = Log { text: String::new(), depth };
    log.play(n, fr, to, h);
    log.text
}

struct Log {
    text: String,
    depth: usize,
}

impl Log {
    fn say(&mut self, line: &str) {
        self.text += &format!("{}{line}\n", "  ".repeat(self.depth));
    }

    fn scope(&mut self, title: String, body: impl FnOnce(&mut Log)) {
        self.say(&title);
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.say("return");
    }

    fn play(&mut self, n: u32, fr: u8, to: u8, h: u8) {
        if n > 0 {
            self.scope(format!("call hanoi({n}, {fr}, {to}, {h})"), |log| {
                log.play(n - 1, fr, h, to);
                log.say(&format!("{fr} --> {to}"));
                log.play(n - 1, h, to, fr);
            });
        }
    }
}
