fn permute(done: String, rest: &str) {
    if rest.is_empty() {
        println!("{done}");
    }
    for (index, letter) in rest.char_indices() {
        let others = format!("{}{}", &rest[..index], &rest[index + letter.len_utf8()..]);
        permute(format!("{done}{letter}"), &others);
    }
}
fn main() {
    permute(String::new(), "aé塔");
}
