//! The `hanoi` executable.

fn main() -> std::process::ExitCode {
    hanoi_tutor::main()
}
