//! Whole processes against baselines, in one run. Needs Unix, `cc`, `python3`, a JDK and Node.

#[cfg(unix)]
mod grading;
#[cfg(unix)]
mod measure;

fn main() {
    #[cfg(unix)]
    {
        measure::all();
        grading::all(tempfile::tempdir().unwrap().path());
    }
    #[cfg(not(unix))]
    eprintln!("The benchmark needs Unix.");
}
