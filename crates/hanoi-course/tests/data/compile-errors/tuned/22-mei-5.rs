// a-slice-or-a-str-can-only-be-read: `iter()` lends the words for reading only; use `iter_mut()` to change them.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec![String::from("0"), String::from("1")];
    }
    let mut front = gray(n - 1);
    let mut back = front.clone();
    back.reverse();
    for word in front.iter() {
        word.insert(0, '0');
    }
    for i in 0..back.len() {
        back[i] = format!("1{}", back[i]);
    }
    front.extend(back);
    front
}
