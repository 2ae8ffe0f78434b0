// expect: pass
use std::iter::once;

fn lines(n: u32, fr: u8, to: u8, h: u8) -> Box<dyn Iterator<Item = String>> {
    Box::new(once(n).filter(|&n| n > 0).flat_map(move |n| {
        let own = once(format!("{fr} --> {to}\n"));
        lines(n - 1, fr, h, to).chain(own).chain(lines(n - 1, h, to, fr))
    }))
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    lines(n, fr, to, h).collect()
}
