//! The exercises as a student meets them: real source, through a real `cargo test`.

mod accidents;
mod answers;
mod ladder;
mod mutants;
mod settings;
mod shapes;
mod student;
