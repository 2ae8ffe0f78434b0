//! `hanoi-course` on a scratch copy of the course, and the course's documentation.

mod add;
mod book;
mod confinement;
mod copy;
mod docs;
mod download;
mod handout;
mod instructor;
mod links;
mod live_edit;
mod one_file_answers;
mod practice;
mod student;
mod walk;
mod walk_file;
mod walk_package;
