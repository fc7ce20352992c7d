//! The source keeps to `docs/architecture.md`.

use std::path::{Path, PathBuf};

use crate::sandbox::{project, read};

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}

#[test]
fn imports_point_down_and_only_the_command_line_touches_the_world() {
    let page = read(project("docs/architecture.md"));
    let layers: Vec<&str> =
        page.lines().filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect();
    assert!(layers.len() > 10);
    for (height, layer) in layers.iter().enumerate().skip(1) {
        let files = rust_files(&project(&format!("src/{layer}")));
        assert!(!files.is_empty() || *layer == "english");
        let above = layers[..height].iter().map(|above| format!("crate::{above}"));
        let forbidden: Vec<_> = above
            .chain(["std::fs", "std::env", "std::process", "Instant", "stdout", "println!"].map(String::from))
            .collect();
        for file in files {
            assert_eq!(forbidden.iter().find(|name| read(&file).contains(*name)), None, "{}", file.display());
        }
    }
}
