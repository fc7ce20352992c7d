//! The Python in a Jupyter or Colab notebook.

use serde::Deserialize;
use serde_json::Value;

/// Cell magics that run or save the Python below them.
const MAGICS_OF_PYTHON: [&str; 6] = ["%%time", "%%capture", "%%writefile", "%%file", "%%python", "%%prun"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    /// One text, or a list of them.
    #[serde(default)]
    source: Value,
}

/// None for text that is no notebook. Each cell ends with a line end.
pub fn code_cells(text: &str) -> Option<Vec<String>> {
    if !text.trim_start().starts_with('{') {
        return None;
    }
    let notebook: Notebook = serde_json::from_str(text).ok()?;
    let mut cells = Vec::new();
    for cell in notebook.cells.iter().filter(|cell| cell.cell_type == "code") {
        let source: String = match &cell.source {
            Value::Array(pieces) => pieces.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().into(),
        };
        let start = source.trim_start();
        if !start.starts_with("%%") || MAGICS_OF_PYTHON.iter().any(|magic| start.starts_with(magic)) {
            cells.push(without_magics(&source));
        }
    }
    Some(cells)
}

/// Each statement that is for IPython becomes `pass`, so that its block is still a block.
fn without_magics(cell: &str) -> String {
    let (mut python, mut scanner) = (String::new(), Scanner::default());
    let mut magic_goes_on = false;
    for line in cell.lines() {
        if magic_goes_on {
            magic_goes_on = line.ends_with('\\');
        } else if scanner.is_between_statements() && is_magic(line.trim()) {
            python += &line[..line.len() - line.trim_start().len()];
            python += "pass";
            magic_goes_on = line.ends_with('\\');
        } else {
            scanner.read(line);
            python += line;
        }
        python.push('\n');
    }
    python
}

fn is_magic(statement: &str) -> bool {
    let is_in_names = |letter: char| letter.is_alphanumeric() || "_., ".contains(letter);
    let after_names = statement.trim_start_matches(is_in_names);
    let assigned = after_names.strip_prefix('=').unwrap_or_default().trim_start();
    statement.starts_with(['%', '!', '?'])
        || assigned.starts_with(['%', '!'])
        || ["?", "??"].contains(&after_names)
}

/// Knows whether a line goes on from the one before, where `%` and `!=` are Python's own.
#[derive(Default)]
struct Scanner {
    brackets: usize,
    quotes: Option<&'static str>,
    after_backslash: bool,
}

impl Scanner {
    fn is_between_statements(&self) -> bool {
        self.brackets == 0 && self.quotes.is_none() && !self.after_backslash
    }

    fn read(&mut self, line: &str) {
        let mut rest = line.as_bytes();
        self.after_backslash = false;
        while let Some(&first) = rest.first() {
            let starts = |quotes: &&str| rest.starts_with(quotes.as_bytes());
            let mut length = 1;
            if first == b'\\' {
                (length, self.after_backslash) = (2, rest.len() == 1);
            } else if let Some(quotes) = self.quotes {
                if starts(&quotes) {
                    (length, self.quotes) = (quotes.len(), None);
                }
            } else if let Some(quotes) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(starts) {
                (length, self.quotes) = (quotes.len(), Some(quotes));
            } else if b"([{".contains(&first) {
                self.brackets += 1;
            } else if b")]}".contains(&first) {
                self.brackets = self.brackets.saturating_sub(1);
            } else if first == b'#' {
                break;
            }
            rest = rest.get(length..).unwrap_or_default();
        }
    }
}
