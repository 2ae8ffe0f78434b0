//! Files for slides and handouts.

pub mod file;
pub mod html;
pub(crate) mod svg;
