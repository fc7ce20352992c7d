//! Shares out a list of jobs among the processor's cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

/// Each may hold the data of one run.
const MAX_THREADS: usize = 8;
/// No less than the main thread has on any system.
const STACK_BYTES: usize = 16 << 20;

/// The results come in the order of the jobs. Each thread makes its own tools, so they need not be shared.
pub fn map<Job: Sync, Tools, Done: Send>(
    jobs: &[Job],
    prepare: impl Fn() -> Result<Tools> + Sync,
    work: impl Fn(&Tools, &Job) -> Done + Sync,
) -> Result<Vec<Done>> {
    let next = AtomicUsize::new(0);
    let take_jobs = || -> Result<Vec<(usize, Done)>> {
        let (tools, mut done) = (prepare()?, Vec::new());
        loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(place) else { return Ok(done) };
            done.push((place, work(&tools, job)));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS).min(jobs.len());
    thread::scope(|scope| {
        let mut started = Vec::new();
        for _ in 0..threads {
            started.push(thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_jobs)?);
        }
        let mut results: Vec<Option<Done>> = jobs.iter().map(|_| None).collect();
        for thread in started {
            for (place, done) in thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))? {
                results[place] = Some(done);
            }
        }
        Ok(results.into_iter().flatten().collect())
    })
}
