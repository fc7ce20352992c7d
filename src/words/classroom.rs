//! What is said of a class's folder or zip, and of the files in it.

use std::fmt::Display;
use std::path::Path;

use crate::classroom::{MAX_DEPTH, MAX_INNER_ZIP, Room, Skip};
use crate::english::commas;

fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes >> 20)
}

fn room(most: Room) -> String {
    format!("{} files or {} of text", commas(most.files), megabytes(most.bytes))
}

pub fn neither_folder_nor_zip(path: &Path) -> String {
    format!("{} is not a folder or a zip: unpack it, and give the folder", path.display())
}

pub fn damaged_zip(path: &Path, cause: impl Display) -> String {
    format!("{} cannot be read as a zip ({cause}): download it again", path.display())
}

pub fn class_too_large(path: &Path, most: Room) -> String {
    format!("{} holds more than {}, which is the limit: split it into parts", path.display(), room(most))
}

/// It follows the file's name and a colon.
pub fn skip(why: &Skip) -> String {
    match why {
        Skip::Litter => "left by a system or an editor".into(),
        Skip::NotText => "not a text file".into(),
        Skip::TooLarge { most_bytes } => {
            format!("over {}, the limit for such a file", megabytes(*most_bytes))
        }
        Skip::ZipTooLarge => format!("a zip of more than {}", room(MAX_INNER_ZIP)),
        Skip::TooDeep => format!("inside more than {MAX_DEPTH} folders or zips"),
        Skip::Damaged(cause) => format!("cannot be read ({cause})"),
        Skip::Encrypted => "locked with a password".into(),
        Skip::BrokenNotebook => "a notebook that is damaged".into(),
        Skip::Link => "a link to another file".into(),
        Skip::PathLeadsOut => "its path leads out of the zip".into(),
        Skip::Receipt => "Blackboard's receipt".into(),
        Skip::OnlyAReceipt => "Blackboard's receipt, which may hold a typed answer".into(),
        Skip::EarlierAttempt => "an earlier attempt".into(),
        Skip::HoldsNoAnswer => "no answer was found in it".into(),
        Skip::NobodysFile => "not a student's file".into(),
    }
}
