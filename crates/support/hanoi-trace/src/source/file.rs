//! One file of a crate.

/// One file of a crate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its path below the folder that it was read from, with `/` on every system.
    pub name: String,
    /// Its text.
    pub text: String,
}

impl File {
    /// Returns whether its text has the syntax of Rust.
    pub fn is_rust(&self) -> bool {
        syn::parse_file(&self.text).is_ok()
    }

    /// Returns the start of its name, up to and with the last `/`.
    pub fn folder(&self) -> &str {
        folder_of(&self.name)
    }

    /// Returns the name of the module that it holds.
    pub(crate) fn module_name(&self) -> &str {
        let path = self.name.trim_end_matches(".rs").trim_end_matches("/mod");
        &path[folder_of(path).len()..]
    }
}

pub(super) fn folder_of(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter != '/')
}
