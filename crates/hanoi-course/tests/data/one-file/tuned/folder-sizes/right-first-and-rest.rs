// expect: pass
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    folder.files.iter().sum::<u64>() + total_of_all(&folder.children)
}

fn total_of_all(folders: &[Folder]) -> u64 {
    match folders {
        [] => 0,
        [first, rest @ ..] => total_size(first) + total_of_all(rest),
    }
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    record_all(&folder.children, sizes);
    sizes.insert(folder.name.clone(), total_size(folder));
}

fn record_all(folders: &[Folder], sizes: &mut BTreeMap<String, u64>) {
    if let Some((first, rest)) = folders.split_first() {
        record_sizes(first, sizes);
        record_all(rest, sizes);
    }
}
