//! HTML and SVG in ASCII alone, which survives a shell that decodes output in the wrong code page.

/// A script or a style sheet in `markup` must be ASCII already: no reference is read there.
pub fn to_ascii(markup: &str) -> String {
    let mut ascii = String::with_capacity(markup.len());
    for character in markup.chars() {
        if character.is_ascii() {
            ascii.push(character);
        } else {
            ascii += &format!("&#{};", u32::from(character));
        }
    }
    ascii
}
