// expect: fail at 21: the loop that records the children ends one too early
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let own: u64 = folder.files.iter().sum();
    folder.children.iter().fold(own, |t, c| t + total_size(c))
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    sizes.insert(folder.name.clone(), total_size(folder));
    let n = folder.children.len();
    let mut i = 0;
    while i + 1 < n {
        record_sizes(&folder.children[i], sizes);
        i += 1;
    }
}
