// expect: pass
struct Tracer {
    depth: usize,
    text: String,
}

impl Tracer {
    fn say(&mut self, words: &str) {
        self.text += &format!("{:1$}{words}\n", "", self.depth * 2);
    }

    fn run(&mut self, n: u32, fr: u8, to: u8, h: u8) {
        if n == 0 {
            return;
        }
        self.say(&format!("call hanoi({n}, {fr}, {to}, {h})"));
        self.depth += 1;
        self.run(n - 1, fr, h, to);
        self.say(&format!("{fr} --> {to}"));
        self.run(n - 1, h, to, fr);
        self.depth -= 1;
        self.say("return");
    }
}

pub fn trace(n: u32, fr: u8, to: u8, h: u8, depth: usize) -> String {
    let mut tracer = Tracer { depth, text: String::new() };
    tracer.run(n, fr, to, h);
    tracer.text
}
