//! Carries text between the page's worker and the tutor, through one buffer in the module's memory.
//!
//! It is a crate of its own because an exported name counts as unsafe code, which the tutor forbids.

use std::cell::RefCell;

use hanoi_tutor::Engine;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and gives the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let request = BUFFER.take();
    let reply = ENGINE.with_borrow_mut(|engine| engine.answer(&String::from_utf8_lossy(&request)));
    let length = reply.len();
    BUFFER.set(reply.into_bytes());
    length
}
