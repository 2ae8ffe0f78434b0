// the-answer-goes-in-place-of-todo: The answer replaces the whole `todo!(...)`, rather than going inside it.
pub fn echo(n: u32) {
    if n > 0 {
        println!("{n}");
        echo(n - 1);
        println!("{n}");
    }
}

pub fn ruler(n: u32) {
    if n > 0 {
        ruler(n - 1);
        println!("{n}");
        ruler(n - 1);
    }
}

pub fn tally(n: u32) -> u32 {
    let mut total = n * 10;
    if n > 0 {
        tally(n - 1);
        total += 1;
    }
    total
}

pub fn hops(n: u32) -> u32 {
    if n % 2 == 1 && n > 1 {
        1 + hops(n + 1)
    } else if n > 1 {
        1 + hops(n / 2)
    } else {
        0
    }
}

pub fn echo_3_prints() -> Vec<u32> {
    todo!(vec![3, 2, 1, 1, 2, 3])
}

pub fn ruler_3_prints() -> Vec<u32> {
    todo!("predict what ruler(3) prints")
}

pub fn tally_4_returns() -> u32 {
    todo!("predict what tally(4) returns")
}

pub fn hops_5_returns() -> u32 {
    todo!("predict what hops(5) returns")
}
