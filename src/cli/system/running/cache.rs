//! Where a tracer is kept once it is compiled. Everything there can be made again.

use std::env;
use std::hash::{DefaultHasher, Hasher};
use std::path::{self, Path, PathBuf};

use etcetera::BaseStrategy;
use include_dir::Dir;

/// Each version of a tracer has a place of its own. `None` for a user with no home folder.
pub fn place_for(language: &str, sources: &[&Dir]) -> Option<PathBuf> {
    let cache = match env::var_os("HANOI_HOME").filter(|folder| !folder.is_empty()) {
        Some(home) => Path::new(&home).join("cache"),
        None => etcetera::choose_base_strategy().ok()?.cache_dir().join("hanoi"),
    };
    let mut hasher = DefaultHasher::new();
    for file in sources.iter().flat_map(|folder| folder.files()) {
        hasher.write(file.contents());
    }
    path::absolute(cache.join(format!("{}-{:016x}", language.to_lowercase(), hasher.finish()))).ok()
}
