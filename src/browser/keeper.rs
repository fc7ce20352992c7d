//! Progress in a tab. The page keeps it in the browser's storage, as the text of the terminal's file.

use serde::Serialize;

use super::unmet::Unmet;
use crate::lesson::progress::{Change, Origin, Progress, ProgressError};
use crate::words;

#[derive(Default)]
pub struct Keeper {
    pub progress: Progress,
    /// What has happened since the storage was last read.
    changes: Vec<(Origin, Change)>,
    /// What the storage held then, or was to be given.
    known: Option<String>,
    has_loaded_a_file: bool,
}

/// What the page is to do with its storage.
#[derive(Default, Serialize)]
pub struct Synced {
    store: Option<String>,
    /// What is there is damaged, so a copy is to be kept.
    set_aside: bool,
    warning: Option<String>,
}

impl Keeper {
    pub fn note(&mut self, origin: Origin, changes: Vec<Change>) {
        self.changes.extend(changes.into_iter().map(|change| (origin, change)));
    }

    /// Takes in what other tabs have stored, and then this tab's changes.
    /// Two tabs may write at the same moment. The one that is overwritten merges its own back in.
    pub fn sync(&mut self, stored: Option<String>) -> Synced {
        let mut synced = Synced::default();
        let mut may_write = true;
        let mut is_ahead = std::mem::take(&mut self.has_loaded_a_file);
        if stored != self.known {
            match stored.as_deref().map(Progress::parse) {
                // It has been reset.
                None => self.progress = Progress::default(),
                Some(Ok(theirs)) => {
                    let ours = std::mem::replace(&mut self.progress, theirs.clone());
                    self.progress.merge(&ours);
                    is_ahead |= self.progress != theirs;
                }
                Some(Err(ProgressError::Newer(_))) => {
                    synced.warning = Some(words::page::STORED_BY_NEWER.into());
                    may_write = false;
                }
                Some(Err(ProgressError::Damaged(damage))) => {
                    synced.warning = Some(words::page::stored_is_damaged(&damage));
                    synced.set_aside = true;
                    is_ahead = true;
                }
            }
        }
        for (origin, change) in self.changes.drain(..) {
            self.progress.apply(origin, &change);
            is_ahead = true;
        }
        if !may_write {
            return synced;
        }
        if is_ahead {
            match self.progress.to_yaml() {
                Ok(text) => synced.store = Some(text),
                Err(why) => {
                    synced.warning = Some(words::storage::cannot_save(words::storage::cannot_write(&why)))
                }
            }
        }
        self.known = synced.store.clone().or(stored);
        synced
    }

    /// Adds what a progress file holds, unless the sum could not be saved. Says what it did.
    pub fn load(&mut self, name: &str, text: &str) -> Result<String, Unmet> {
        let loaded =
            Progress::parse(text).map_err(|why| Unmet::Message(words::page::cannot_load(name, &why)))?;
        let mut sum = self.progress.clone();
        sum.merge(&loaded);
        sum.to_yaml()?;
        self.progress = sum;
        self.has_loaded_a_file = true;
        Ok(words::page::loaded(name))
    }

    /// With a name, it is a file to hand in.
    pub fn file(&self, name: Option<&str>) -> Result<String, Unmet> {
        Ok(match name {
            Some(name) => self.progress.to_hand_in(name)?,
            None => self.progress.to_yaml()?,
        })
    }
}
