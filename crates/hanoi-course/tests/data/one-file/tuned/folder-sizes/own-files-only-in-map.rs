// expect: fail at 22, 23: the map gets the folder's own files, not its total
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

fn own_size(folder: &Folder) -> u64 {
    folder.files.iter().sum()
}

pub fn total_size(folder: &Folder) -> u64 {
    own_size(folder) + folder.children.iter().map(total_size).sum::<u64>()
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    let name = folder.name.clone();
    let size = own_size(folder);
    sizes.insert(name, size);
    for child in folder.children.iter() {
        record_sizes(child, sizes);
    }
}
