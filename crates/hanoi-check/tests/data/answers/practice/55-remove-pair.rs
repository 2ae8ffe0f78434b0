// expect: pass
pub fn is_balanced(brackets: &[char]) -> bool {
    for i in 1..brackets.len() {
        if brackets[i - 1] == '(' && brackets[i] == ')' {
            let mut rest = brackets.to_vec();
            rest.remove(i);
            rest.remove(i - 1);
            return is_balanced(&rest);
        }
    }
    brackets.is_empty()
}
