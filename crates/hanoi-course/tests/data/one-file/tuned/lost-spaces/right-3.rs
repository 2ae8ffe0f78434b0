// expect: pass
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    explore(text, dictionary, &mut Vec::new(), &mut found);
    found
}

fn explore(text: &str, dict: &[&str], path: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
    if text.is_empty() {
        found.push(path.clone());
    }
    for (i, c) in text.char_indices() {
        let (head, tail) = text.split_at(i + c.len_utf8());
        if dict.contains(&head) {
            path.push(head.to_string());
            explore(tail, dict, path, found);
            path.pop();
        }
    }
}
