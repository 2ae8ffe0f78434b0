// expect: pass
macro_rules! repaired {
    ($name:ident) => {
        pub fn $name(n: u32, fr: u8, to: u8, h: u8) -> String {
            if n == 0 {
                return String::new();
            }
            let first = $name(n - 1, fr, h, to);
            let second = $name(n - 1, h, to, fr);
            format!("{}{} --> {}\n{}", first, fr, to, second)
        }
    };
}

repaired!(hanoi_a);
repaired!(hanoi_b);
repaired!(hanoi_c);
repaired!(hanoi_d);
