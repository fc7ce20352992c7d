//! A run of a program, as everything above sees it: events, and the frames and pegs that each leaves behind.
//!
//! The machine and a recording are both a [`Run`]. Nothing here knows which, or in what language.

mod annotations;
mod brief;
mod counts;
mod event;
mod frame;
mod limit;
mod lost_result;
mod moment;
mod runaway;
mod seek;
mod study;
mod subject;
mod value;
mod walk;

pub use annotations::{Annotations, ChangeKey, Changes, Repeat, Wishes};
pub use counts::{Counter, Counts, Mark};
pub use event::{BadMove, CachedCall, Change, Departure, Event, Fault, Printed, Stop};
pub use frame::{CallKind, Frame, Outlook, Test, Variable};
pub use limit::{Limit, Unsupported};
pub use lost_result::LostResult;
pub use moment::Moment;
pub use runaway::{DEEP_STACK, Runaway, RunawayCause, Trend};
pub use seek::{Ahead, Run};
pub use study::study;
pub use subject::{SourceLine, Subject};
pub use value::{Data, DataKind, Name, Value};
pub use walk::{Excerpt, Item, MAX_STEPS_OF_A_STOPPED_RUN, Walk};
