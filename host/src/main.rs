#![forbid(unsafe_code)]

/// glibc's allocator grows the heap of each thread a page at a time, and the threads then wait for each other.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    plimsoll::main()
}
