// expect: fail at 9: the second call uses the argument order of exercise 08
pub fn hanoi(n: u32, src: u8, dst: u8, spr: u8, step: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        step(n, src, dst);
        return;
    }
    hanoi(n - 1, src, spr, dst, step);
    step(n, src, dst);
    hanoi(n - 1, spr, src, dst, step);
}
