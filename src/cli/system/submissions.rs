//! Reads a class's folder or zip into memory, within limits. Nothing is unpacked to the disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use zip::ZipArchive;

use super::files;
use crate::classroom::{
    Contents, Download, Entry, MAX_CLASS, MAX_DEPTH, MAX_INNER_ZIP, Room, Skip, is_litter, is_zip,
    most_bytes_of,
};
use crate::words::classroom as words;
use crate::words::system::{cannot_list, cannot_open};

/// A class's work, from a folder, a zip or a single file.
pub fn read(path: &Path) -> Result<Download> {
    Ok(Download::of_class(&name_of(path), entries(path, &[])?))
}

pub fn name_of(path: &Path) -> String {
    // `.` has no name of its own.
    let named =
        if path.file_name().is_some() { path.into() } else { fs::canonicalize(path).unwrap_or_default() };
    named.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Every file, in order of name. `teachers` are files and folders that are known to be no student's.
pub fn entries(path: &Path, teachers: &[&Path]) -> Result<Vec<Entry>> {
    let teachers = teachers.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
    let mut reader = Reader { entries: Vec::new(), room: MAX_CLASS, teachers };
    let kind = fs::metadata(path).with_context(|| cannot_open(path))?;
    let name = name_of(path);
    let read = if kind.is_dir() {
        let listing = fs::read_dir(fs::canonicalize(path)?).with_context(|| cannot_list(path))?;
        reader.folder(listing, "")
    } else if !kind.is_file() || most_bytes_of(&name).is_none() {
        bail!(words::neither_folder_nor_zip(path));
    } else if is_zip(&name) {
        let zip = ZipArchive::new(BufReader::new(files::open(path)?));
        reader.zip(zip.map_err(|error| anyhow!(words::damaged_zip(path, error)))?, "")
    } else {
        reader.file(&name, kind.len(), File::open(path))
    };
    read.map_err(|NoRoom| anyhow!(words::class_too_large(path, MAX_CLASS)))?;
    reader.entries.sort_by(|a, b| natord::compare_ignore_case(&a.path, &b.path).then(a.path.cmp(&b.path)));
    reader.entries.dedup();
    Ok(reader.entries)
}

struct NoRoom;

struct Reader {
    entries: Vec<Entry>,
    room: Room,
    teachers: Vec<PathBuf>,
}

impl Reader {
    fn skip(&mut self, path: &str, why: Skip) {
        self.entries.push(Entry::new(path, Contents::Unread(why)));
    }

    fn spend(&mut self, cost: Room) -> Result<(), NoRoom> {
        let files = self.room.files.checked_sub(cost.files).ok_or(NoRoom)?;
        self.room = Room { files, bytes: self.room.bytes.checked_sub(cost.bytes).ok_or(NoRoom)? };
        Ok(())
    }

    /// `above` is empty, or ends in `/`.
    fn folder(&mut self, listing: fs::ReadDir, above: &str) -> Result<(), NoRoom> {
        for item in listing.flatten() {
            self.spend(Room { files: 1, bytes: 0 })?;
            let (place, name) = (item.path(), item.file_name().to_string_lossy().into_owned());
            let path = format!("{above}{name}");
            match fs::metadata(&place) {
                _ if is_litter(&name) => self.skip(&path, Skip::Litter),
                _ if self.teachers.contains(&place) => self.skip(&path, Skip::NobodysFile),
                // The teacher's own links are at the top. A student's could lead to anything.
                _ if place.is_symlink() && !above.is_empty() => self.skip(&path, Skip::Link),
                Err(error) => self.skip(&path, Skip::Damaged(error.to_string())),
                Ok(kind) if kind.is_file() => self.file(&path, kind.len(), File::open(&place))?,
                Ok(kind) if !kind.is_dir() => self.skip(&path, Skip::NotText),
                Ok(_) if is_too_deep(&path) => self.skip(&path, Skip::TooDeep),
                Ok(_) => match fs::read_dir(&place) {
                    Ok(inside) => {
                        self.entries.push(Entry::new(&path, Contents::Folder));
                        self.folder(inside, &format!("{path}/"))?;
                    }
                    Err(error) => self.skip(&path, Skip::Damaged(error.to_string())),
                },
            }
        }
        Ok(())
    }

    fn zip(&mut self, mut zip: ZipArchive<impl Read + Seek>, above: &str) -> Result<(), NoRoom> {
        self.spend(Room { files: zip.len() as u64, bytes: 0 })?;
        let (mut wanted, mut bytes) = (Vec::new(), 0);
        for index in 0..zip.len() {
            let listed = zip.name_for_index(index).unwrap_or_default().to_owned();
            let item = match zip.by_index_raw(index) {
                Ok(item) => item,
                Err(error) => {
                    self.skip(&format!("{above}{listed}"), Skip::Damaged(error.to_string()));
                    continue;
                }
            };
            // macOS writes UTF-8 and does not say so. Older Windows tools put `\` between folders.
            let name = str::from_utf8(item.name_raw()).unwrap_or(&listed).replace('\\', "/");
            let parts: Vec<&str> =
                name.split('/').filter(|part| !["", "."].contains(part)).take(MAX_DEPTH + 2).collect();
            let path = format!("{above}{}", parts.join("/"));
            if parts.contains(&"..") {
                self.skip(&path, Skip::PathLeadsOut);
            } else if let Some(litter) = parts.iter().position(|part| is_litter(part)) {
                self.skip(&format!("{above}{}", parts[..=litter].join("/")), Skip::Litter);
            } else if parts.len() > MAX_DEPTH + 1 {
                self.skip(&format!("{above}{}", parts[..=MAX_DEPTH].join("/")), Skip::TooDeep);
            } else if parts.is_empty() {
                continue;
            } else if name.ends_with('/') {
                self.entries.push(Entry::new(&path, Contents::Folder));
            } else if item.is_symlink() {
                self.skip(&path, Skip::Link);
            } else if item.encrypted() {
                self.skip(&path, Skip::Encrypted);
            } else {
                bytes += if most_bytes_of(&path).is_some_and(|most| item.size() <= most) {
                    item.size()
                } else {
                    0
                };
                wanted.push((index, path, item.size()));
            }
        }
        if bytes > self.room.bytes {
            return Err(NoRoom);
        }
        for (index, path, size) in wanted {
            self.file(&path, size, zip.by_index(index).map_err(io::Error::other))?;
        }
        Ok(())
    }

    /// `size` is what the folder or the zip says. No more than that is read.
    fn file(&mut self, path: &str, size: u64, opened: io::Result<impl Read>) -> Result<(), NoRoom> {
        match most_bytes_of(path) {
            None => self.skip(path, Skip::NotText),
            Some(most_bytes) if size > most_bytes => self.skip(path, Skip::TooLarge { most_bytes }),
            Some(_) if is_too_deep(path) => self.skip(path, Skip::TooDeep),
            Some(_) => {
                self.spend(Room { files: 0, bytes: size })?;
                match opened.and_then(|mut file| exactly(size, &mut file)) {
                    Err(error) => self.skip(path, Skip::Damaged(error.to_string())),
                    Ok(bytes) if is_zip(path) => self.inner_zip(path, bytes)?,
                    Ok(bytes) => {
                        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
                        self.entries.push(Entry::new(path, Contents::of(path, &text)));
                    }
                }
            }
        }
        Ok(())
    }

    /// It has limits of its own, so that one student's zip cannot use up the room of the class.
    fn inner_zip(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), NoRoom> {
        let files = self.room.files.min(MAX_INNER_ZIP.files);
        let room = Room { files, bytes: self.room.bytes.min(MAX_INNER_ZIP.bytes) };
        let entries = vec![Entry::new(path, Contents::Folder)];
        let mut inner = Self { entries, room, teachers: Vec::new() };
        match ZipArchive::new(Cursor::new(bytes)).map(|zip| inner.zip(zip, &format!("{path}/"))) {
            Ok(Ok(())) => {
                inner.entries.dedup();
                self.spend(Room { files: inner.entries.len() as u64, bytes: 0 })?;
                self.entries.append(&mut inner.entries);
            }
            Ok(Err(NoRoom)) if room != MAX_INNER_ZIP => return Err(NoRoom),
            Ok(Err(NoRoom)) => self.skip(path, Skip::ZipTooLarge),
            Err(error) => self.skip(path, Skip::Damaged(error.to_string())),
        }
        self.spend(Room { files: 0, bytes: room.bytes - inner.room.bytes })
    }
}

fn is_too_deep(path: &str) -> bool {
    path.matches('/').count() > MAX_DEPTH
}

/// A zip's checksum is tested when its file is read to the end, hence the one byte more.
fn exactly(size: u64, file: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(io::ErrorKind::InvalidData.into()) }
}
