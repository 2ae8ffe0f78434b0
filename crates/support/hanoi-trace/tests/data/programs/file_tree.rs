enum Entry {
    File { name: String, size: u64 },
    Folder { name: String, entries: Vec<Entry> },
}
fn size(entry: &Entry) -> u64 {
    match entry {
        Entry::File { size, .. } => *size,
        Entry::Folder { entries, .. } => entries.iter().map(size).sum(),
    }
}
fn file(name: &str, size: u64) -> Entry {
    Entry::File { name: name.to_string(), size }
}
fn main() {
    let src =
        Entry::Folder { name: "src".into(), entries: vec![file("a.rs", 30), file("b.rs", 12)] };
    let top = Entry::Folder { name: "top".into(), entries: vec![src, file("README", 5)] };
    println!("{}", size(&top));
}
