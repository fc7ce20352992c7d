//! The progress file. It is only ever replaced whole, under a lock, by a copy that is already on disk.

use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, bail};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::cli::system::files;
use crate::cli::terminal::console;
use crate::lesson::progress::{Change, Damage, MAX_PROGRESS_BYTES, Origin, Progress, ProgressError};
use crate::words::storage as words;

/// A save holds the lock for a moment. Whatever holds it for this long is stuck.
pub const PATIENCE: Duration = Duration::from_secs(4);
/// There is only ever one copy, so what a kill leaves behind goes at the next save.
const COPY_NAME: &str = "progress.saving";
/// As many as Linux follows.
const MAX_LINKS: usize = 40;
const RENAME_RETRIES: usize = 10;
const BETWEEN_RETRIES: Duration = Duration::from_millis(30);

pub fn path() -> Result<PathBuf> {
    let folder = match env::var_os("HANOI_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => etcetera::choose_base_strategy().context(words::NO_HOME)?.data_dir().join("hanoi"),
    };
    Ok(std::path::absolute(folder.join("progress.yaml"))?)
}

/// The outer error is a failure to read; the inner one is about what the file holds.
pub fn read(path: &Path) -> Result<Result<Progress, ProgressError>> {
    match files::read_text(path, MAX_PROGRESS_BYTES) {
        Ok(text) => Ok(Progress::parse(&text)),
        Err(error) if error.downcast_ref::<io::Error>().is_some() => Err(error),
        Err(not_text) => Ok(Err(ProgressError::Damaged(Damage::NotText(not_text.to_string())))),
    }
}

pub fn newer(path: &Path, version: u64) -> Error {
    anyhow!(words::from_newer_version(path, version))
}

/// The progress as it is saved. A sound file needs no lock, so it can be read in a folder that cannot be written.
pub fn load() -> Result<Progress> {
    let path = path()?;
    if !path.exists() {
        return Ok(Progress::default());
    }
    read(&path)?.or_else(|_| Locked::new(PATIENCE)?.load())
}

/// The file, locked against other terminals until this is dropped.
pub struct Locked {
    path: PathBuf,
    folder: PathBuf,
    _lock: File,
}

impl Locked {
    /// Waits for another terminal for as long as `patience`.
    pub fn new(patience: Duration) -> Result<Self> {
        let named = path()?;
        let home = folder_of(&named);
        fs::create_dir_all(&home).with_context(|| words::cannot_write_in(&home))?;
        let path = behind_links(named);
        let folder = folder_of(&path);
        let lock_path = folder.join("progress.lock");
        let opened = File::options().create(true).append(true).read(true).open(&lock_path);
        let lock = opened.with_context(|| words::cannot_write_in(&folder))?;
        let started = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { path, folder, _lock: lock }),
                Err(TryLockError::WouldBlock) if started.elapsed() < patience => sleep(BETWEEN_RETRIES),
                Err(TryLockError::WouldBlock) => bail!(words::lock_is_held(&lock_path)),
                Err(TryLockError::Error(error)) => {
                    return Err(error).context(words::cannot_write_in(&folder));
                }
            }
        }
    }

    /// A damaged file is set aside, and that is reported.
    pub fn load(&self) -> Result<Progress> {
        if !self.path.try_exists()? {
            return Ok(Progress::default());
        }
        match read(&self.path)? {
            Ok(progress) => Ok(progress),
            Err(ProgressError::Newer(version)) => Err(newer(&self.path, version)),
            Err(ProgressError::Damaged(damage)) => {
                let kept = self.set_aside("damaged")?;
                console::say(&words::damaged(&damage, &kept));
                Ok(Progress::default())
            }
        }
    }

    pub fn save(&self, progress: &Progress) -> Result<()> {
        let text = progress.to_yaml().map_err(|why| anyhow!(words::cannot_write(&why)))?;
        self.replace_with(&text).with_context(|| words::cannot_write_progress(&self.path))
    }

    fn replace_with(&self, text: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(COPY_NAME)).ok();
        let mut copy = tempfile::Builder::new().prefix(COPY_NAME).rand_bytes(0).tempfile_in(&self.folder)?;
        copy.as_file_mut().write_all(text.as_bytes())?;
        sync(copy.as_file())?;
        rename_when_free(copy, &self.path)
    }

    pub fn set_aside(&self, why: &str) -> Result<PathBuf> {
        let names = (1u64..).map(|number| self.folder.join(format!("progress.{why}-{number}.yaml")));
        let free = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&self.path, &free).with_context(|| words::cannot_set_aside(&self.path))?;
        Ok(free)
    }
}

fn folder_of(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).to_owned()
}

/// The file that a symbolic link stands for, which need not exist yet. Renaming onto the link would replace it.
fn behind_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

/// On macOS this asks the drive to empty its own cache, which a network folder cannot do.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(unix)]
    if let Err(error) = &synced {
        use rustix::io::Errno;

        let cannot_be_asked = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL];
        if Errno::from_io_error(error).is_some_and(|number| cannot_be_asked.contains(&number)) {
            return Ok(());
        }
    }
    synced
}

/// Windows refuses while the old file is open, as it is for a moment in a virus scan or another terminal.
fn rename_when_free(copy: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut renamed = copy.persist(path);
    for _ in 0..RENAME_RETRIES {
        let Err(refusal) = renamed else { break };
        sleep(BETWEEN_RETRIES);
        renamed = refusal.file.persist(path);
    }
    renamed?;
    Ok(())
}

/// Progress during a lesson, which goes on even where nothing can be saved.
#[derive(Default)]
pub struct Store {
    pub progress: Progress,
    /// Tried again at each save.
    unsaved: Vec<(Origin, Change)>,
    has_warned: bool,
}

impl Store {
    pub fn open() -> Self {
        let mut store = Self::default();
        match load() {
            Ok(progress) => store.progress = progress,
            Err(error) => store.warn(&error),
        }
        store
    }

    /// The changes go onto the file as it is now, so two terminals add to each other.
    pub fn record(&mut self, origin: Origin, changes: Vec<Change>) {
        for change in changes {
            self.progress.apply(origin, &change);
            self.unsaved.push((origin, change));
        }
        if !self.is_saved()
            && let Err(error) = self.save()
        {
            self.warn(&error);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    fn save(&mut self) -> Result<()> {
        // A student who has been told is not kept waiting again at every step.
        let file = Locked::new(if self.has_warned { Duration::ZERO } else { PATIENCE })?;
        let on_disk = file.load()?;
        self.progress = on_disk.clone();
        for (origin, change) in &self.unsaved {
            self.progress.apply(*origin, change);
        }
        if self.progress != on_disk {
            file.save(&self.progress)?;
        }
        self.unsaved.clear();
        Ok(())
    }

    fn warn(&mut self, error: &Error) {
        if !self.has_warned {
            self.has_warned = true;
            console::say(&words::cannot_save(error));
        }
    }
}
