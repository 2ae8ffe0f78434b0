//! Whole programs, traced and then shown as a user sees them.

mod calls;
mod pictures;
mod programs;
mod run;
mod way_back;
