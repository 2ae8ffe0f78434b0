/// Returns how many items of `list` are `wanted`.
fn count(list: &[u32], wanted: u32) -> usize {
    if list.is_empty() {
        return 0;
    }
    let in_the_rest = count(&list[1..], wanted);
    if list[0] == wanted { in_the_rest + 1 } else { in_the_rest }
}

fn main() {
    let sevens = count(&[7, 3, 7], 7);
    assert_eq!(sevens, 2);
}
