// expect: fail at 13: the files are counted instead of their sizes added
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let own = folder.files.len() as u64;
    let below: u64 = folder.children.iter().map(total_size).sum();
    own + below
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    folder.children.iter().for_each(|c| record_sizes(c, sizes));
    sizes.insert(folder.name.clone(), total_size(folder));
}
