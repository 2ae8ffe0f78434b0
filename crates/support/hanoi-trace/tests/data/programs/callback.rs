fn hanoi<F: FnMut(char, char)>(n: u8, from: char, to: char, spare: char, visit: &mut F) {
    if n > 0 {
        hanoi(n - 1, from, spare, to, visit);
        visit(from, to);
        hanoi(n - 1, spare, to, from, visit);
    }
}
fn main() {
    let mut count = 0;
    hanoi(3, 'A', 'C', 'B', &mut |from, to| {
        count += 1;
        println!("{count}: {from} to {to}");
    });
    println!("{count} moves");
}
