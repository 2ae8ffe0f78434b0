use std::collections::BTreeMap;
#[derive(Default)]
struct Trie {
    ends: bool,
    next: BTreeMap<char, Trie>,
}
impl Trie {
    fn add(&mut self, mut letters: std::str::Chars<'_>) {
        match letters.next() {
            None => self.ends = true,
            Some(letter) => self.next.entry(letter).or_default().add(letters),
        }
    }
    fn list(self, prefix: &mut String) {
        if self.ends {
            println!("{prefix}");
        }
        for (letter, below) in self.next {
            prefix.push(letter);
            below.list(prefix);
            prefix.pop();
        }
    }
}
fn main() {
    let mut trie = Trie::default();
    ["to", "tea", "a"].iter().for_each(|word| trie.add(word.chars()));
    trie.list(&mut String::new());
}
