//! `hanoi-course` on a scratch copy of the course, and the course's documentation.
//!
//! A handout leaves this folder out, since it needs the solutions.

mod copy;
mod docs;
mod download;
mod handout;
mod instructor;
mod live_edit;
mod student;
mod walk;
