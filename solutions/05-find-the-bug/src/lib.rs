//! Solution 05: four versions of `hanoi`, with one bug each.

/// It had no base case, so `n` shrank past 0.
pub fn hanoi_a(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_a(n - 1, fr, h, to);
    let second = hanoi_a(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

/// Its second call took the smaller disks back to `fr`, and not on to `to`.
pub fn hanoi_b(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_b(n - 1, fr, h, to);
    let second = hanoi_b(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

/// It joined the pieces in the order in which they are computed, and not played.
pub fn hanoi_c(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_c(n - 1, fr, h, to);
    let second = hanoi_c(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

/// Its `n <= 1` made a move for no disks. A base case at 0 serves one disk too.
pub fn hanoi_d(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 0 {
        return String::new();
    }
    let first = hanoi_d(n - 1, fr, h, to);
    let second = hanoi_d(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}
