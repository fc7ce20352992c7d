//! Who handed in what: the files of a folder or a zip, sorted into students.

mod download;
mod entry;
mod folders;
mod hand_in;
mod names;
mod notebook;
mod platform;
mod roster;
mod sheet;
mod student;
mod typed;

pub use download::Download;
pub use entry::{
    Contents, Entry, MAX_CLASS, MAX_DEPTH, MAX_INNER_ZIP, Room, Skip, is_litter, is_zip, most_bytes_of,
};
pub use hand_in::{HandIn, HandedFile, Skipped};
pub use names::file_name;
pub use roster::{BadRoster, Roster};
pub use sheet::{BadSheet, Sheet};
pub use student::{Standing, Student, file_names, students};

#[cfg(test)]
mod tests;
