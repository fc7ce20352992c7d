//! A temporary folder that is removed however the tutor ends.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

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

/// While it lasts, the tutor and all that it starts work in a temporary folder.
pub struct Elsewhere {
    home: PathBuf,
    _folder: Scratch,
}

impl Elsewhere {
    pub fn go() -> io::Result<Self> {
        let (home, folder) = (env::current_dir()?, Scratch::new()?);
        env::set_current_dir(folder.path())?;
        Ok(Self { home, _folder: folder })
    }
}

impl Drop for Elsewhere {
    fn drop(&mut self) {
        env::set_current_dir(&self.home).ok();
    }
}
