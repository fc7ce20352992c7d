//! What is said while a function is typed.

/// On a line of its own, so that the lines of code all start in one column.
pub const FUNCTION_PROMPT: &str = "Your code > \n";
pub const OR_EDIT: &str = "Or type `edit` to write it in your editor.";
pub const CODE_IS_BACK: &str = "Your code is back: change it with the arrow keys, or type `clear`.";
pub const KEYS: &str = "While you type a function:\n\n\
    - Tab indents, and Backspace takes an indent away. The arrow keys go to any line.\n\
    - Enter on an empty line hands it in. You can paste it, too.\n\
    - `clear`, on a line of its own, starts again. `edit` opens the editor that EDITOR names.";

pub fn no_editor() -> String {
    let example = if cfg!(windows) { "$env:EDITOR = 'notepad'" } else { "export EDITOR=nano" };
    format!(
        "No editor is set, so type the function here. To use `edit`, set EDITOR before you start: `{example}`."
    )
}
