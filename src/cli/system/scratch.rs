//! A temporary folder that is removed however the tutor ends.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::signals;

pub struct Scratch {
    folder: TempDir,
    _tidy: signals::Guard,
    #[cfg(unix)]
    _watchdog: super::watchdog::Watchdog,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("hanoi-").tempdir()?;
        let path = folder.path().to_owned();
        Ok(Self {
            #[cfg(unix)]
            _watchdog: super::watchdog::Watchdog::start("command -p rm -rf -- \"$1\"", &path),
            _tidy: signals::on_end(move || {
                fs::remove_dir_all(&path).ok();
            }),
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
