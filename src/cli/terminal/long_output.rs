//! Output that may be very long: its size, its refusal, and a bar while it is written.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use indicatif::{HumanBytes, ProgressFinish, ProgressStyle};

use super::console::Console;
use super::output;
use crate::layout::{Line, Page, Style};
use crate::render::stream::{Content, NumberedText, stream};
use crate::run::{Excerpt, Item, Run, Walk};
use crate::words::output::rows_left_out;
use crate::words::system as words;

const MAX_ROWS_OF_AN_EVENT: usize = 24;
const ROWS_KEPT: usize = 3;
const MAX_FILE_BYTES: u64 = 1 << 30;
/// The size of longer output is estimated from this much of it.
const SAMPLE_BYTES: u64 = 16 << 20;

#[cfg(target_os = "linux")]
const PIPE_BYTES: usize = 1 << 20;

pub struct LongOutput<'a, F> {
    run: &'a mut dyn Run,
    excerpt: Excerpt,
    content: Content,
    write_item: F,
    /// Known only where the output goes to a file and is long.
    size: Option<u64>,
}

impl<'a, F: Fn(&dyn Run, &Item, &mut NumberedText)> LongOutput<'a, F> {
    /// Refuses, before anything is written, to fill a disk by accident.
    pub fn new(
        run: &'a mut dyn Run,
        excerpt: Excerpt,
        content: Content,
        write_item: F,
        force: bool,
    ) -> Result<Self> {
        let mut long = Self { run, excerpt, content, write_item, size: None };
        if output::is_a_file()
            && let Some(bytes) = long.estimate()
        {
            let size = if bytes < u64::MAX as f64 {
                HumanBytes(bytes as u64).to_string()
            } else {
                words::very_many_bytes(bytes)
            };
            ensure!(force || bytes <= MAX_FILE_BYTES as f64, words::too_much_to_write(&size));
            long.size = Some(bytes as u64);
        }
        Ok(long)
    }

    pub fn write(mut self, console: &Console) -> Result<()> {
        let out = output::open().with_context(output::cannot_write)?;
        // A larger pipe means fewer switches between writer and reader. Anything else refuses, and no harm is done.
        #[cfg(target_os = "linux")]
        rustix::pipe::fcntl_setpipe_size(io::stdout(), PIPE_BYTES).ok();
        match self.size {
            Some(size) => {
                let style = ProgressStyle::with_template(words::WRITING_BAR)?;
                let bar = console.bar(size).with_style(style.progress_chars("#>-"));
                self.stream_to(bar.with_finish(ProgressFinish::AndClear).wrap_write(out))
            }
            None => self.stream_to(out),
        }
        .with_context(output::cannot_write)
    }

    fn stream_to(&mut self, out: impl Write) -> io::Result<()> {
        stream(&mut Walk::new(self.run, self.excerpt), self.content, out, &self.write_item)
    }

    /// `None` for output that is no longer than the sample.
    fn estimate(&mut self) -> Option<f64> {
        self.stream_to(ByteCounter { bytes: 0 }).err()?;
        let sampled = self.run.moment().counts().events();
        let [first, last] = [self.excerpt.from, self.excerpt.to].map(|mark| {
            self.run.seek(mark);
            self.run.moment().counts().events()
        });
        Some(SAMPLE_BYTES as f64 * (last - first) as f64 / sampled.saturating_sub(first).max(1) as f64)
    }
}

/// Folding counts events, but one very long printed line can fill a terminal alone.
pub fn shortened(mut rows: Vec<Line>, page: Page) -> Vec<Line> {
    if rows.len() > MAX_ROWS_OF_AN_EVENT {
        let note = Line::styled(rows_left_out(rows.len() - ROWS_KEPT), Style::Faint);
        rows.truncate(ROWS_KEPT);
        rows.extend(page.paragraph(note));
    }
    rows
}

/// Counts bytes, and fails when it has had enough.
struct ByteCounter {
    bytes: u64,
}

impl Write for ByteCounter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes += bytes.len() as u64;
        if self.bytes > SAMPLE_BYTES { Err(io::ErrorKind::StorageFull.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
