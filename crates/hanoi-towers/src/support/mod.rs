//! Plumbing for the course's binaries and tests. It is no part of the lesson.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "record")]
pub(crate) mod log;
#[cfg(feature = "record")]
pub mod record;
#[cfg(feature = "cli")]
pub mod terminal;

/// Without the `record` feature nothing is logged, and the compiler leaves these calls out.
#[cfg(not(feature = "record"))]
pub(crate) mod log {
    pub fn take<Tower>(_tower: &Tower, _top: Option<u32>) {}

    pub fn place<Tower>(_tower: &Tower, _size: u32) {}
}
