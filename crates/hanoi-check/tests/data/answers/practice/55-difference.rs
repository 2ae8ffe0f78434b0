// expect: fail at 3, 13: only counts, ignoring the order
pub fn is_balanced(brackets: &[char]) -> bool {
    difference(brackets) == 0
}

fn difference(list: &[char]) -> i32 {
    if list.is_empty() {
        return 0;
    }
    if list[0] == '(' {
        1 + difference(&list[1..])
    } else {
        difference(&list[1..]) - 1
    }
}
