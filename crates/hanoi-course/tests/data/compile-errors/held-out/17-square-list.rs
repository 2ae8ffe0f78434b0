// a-list-is-written-vec: Square brackets alone make an array, and a Vec is written `vec![...]`.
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
    return [3, 2, 1, 1, 2, 3]
}

pub fn ruler_3_prints() -> Vec<u32> {
    return [1, 2, 1, 3, 1, 2, 1]
}

pub fn tally_4_returns() -> u32 {
    return 41
}

pub fn hops_5_returns() -> u32 {
    return 5
}
