//! Exercise 17: read a recursion, and say what it does. The task is in `README.md`.

/// Prints a number before its call, and again after it.
pub fn echo(n: u32) {
    if n > 0 {
        println!("{n}");
        echo(n - 1);
        println!("{n}");
    }
}

/// Prints a number between two calls.
pub fn ruler(n: u32) {
    if n > 0 {
        ruler(n - 1);
        println!("{n}");
        ruler(n - 1);
    }
}

/// Changes a variable before its call, and after it.
pub fn tally(n: u32) -> u32 {
    let mut total = n * 10;
    if n > 0 {
        tally(n - 1);
        total += 1;
    }
    total
}

/// Has its base case last, and a call that makes `n` larger.
pub fn hops(n: u32) -> u32 {
    if n % 2 == 1 && n > 1 {
        1 + hops(n + 1)
    } else if n > 1 {
        1 + hops(n / 2)
    } else {
        0
    }
}

/// Returns the numbers that `echo(3)` prints, in order.
pub fn echo_3_prints() -> Vec<u32> {
    todo!("predict what echo(3) prints, as in vec![1, 2]")
}

/// Returns the numbers that `ruler(3)` prints, in order.
pub fn ruler_3_prints() -> Vec<u32> {
    todo!("predict what ruler(3) prints")
}

/// Returns what `tally(4)` returns.
pub fn tally_4_returns() -> u32 {
    todo!("predict what tally(4) returns")
}

/// Returns what `hops(5)` returns.
pub fn hops_5_returns() -> u32 {
    todo!("predict what hops(5) returns")
}
