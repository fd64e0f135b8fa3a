//! What the host keeps for one instance: its allowance of memory, and its log.

use wasmtime::ResourceLimiter;

pub const MOST_INSTANCES: usize = 64;
/// Standard tools link several core modules, some with a memory of their own.
pub const MOST_MEMORIES: usize = 8;
pub const MOST_TABLES: usize = 8;
pub const MOST_TABLE_ELEMENTS: usize = 200_000;
const LONGEST_LINE: usize = 2 << 10;
const LONGEST_LOG: usize = 64 << 10;

pub struct Guest {
    memory_left: usize,
    pub is_out_of_memory: bool,
    pub log: Log,
}

impl Guest {
    pub fn new(memory: usize) -> Self {
        Self { memory_left: memory, is_out_of_memory: false, log: Log::default() }
    }
}

/// A refusal traps. A module that was merely told "no" could go on and report half its findings.
impl ResourceLimiter for Guest {
    fn memory_growing(
        &mut self,
        from: usize,
        to: usize,
        _: Option<usize>,
    ) -> wasmtime::Result<bool> {
        let left = self.memory_left.checked_sub(to - from);
        self.is_out_of_memory = left.is_none();
        self.memory_left = left.ok_or_else(|| wasmtime::format_err!("out of memory"))?;
        Ok(true)
    }

    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> wasmtime::Result<()> {
        Err(error.context("its memory cannot grow"))
    }

    fn table_growing(&mut self, _: usize, to: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        wasmtime::ensure!(
            to <= MOST_TABLE_ELEMENTS,
            "a table outgrew {MOST_TABLE_ELEMENTS} elements"
        );
        Ok(true)
    }

    fn instances(&self) -> usize {
        MOST_INSTANCES
    }

    fn tables(&self) -> usize {
        MOST_TABLES
    }

    fn memories(&self) -> usize {
        MOST_MEMORIES
    }
}

/// The first lines, and always the last, which after a panic is its message.
#[derive(Default)]
pub struct Log {
    lines: Vec<String>,
    bytes: usize,
    dropped: usize,
}

impl Log {
    pub fn push(&mut self, line: &str) {
        if self.bytes > LONGEST_LOG {
            self.lines.pop();
            self.dropped += 1;
        }
        let line = &line[..line.floor_char_boundary(LONGEST_LINE)];
        self.bytes = self.bytes.saturating_add(line.len() + 1);
        self.lines.push(line.to_owned());
    }

    pub fn last(&self) -> Option<&str> {
        self.lines.last().map(String::as_str)
    }

    pub fn into_lines(mut self) -> Vec<String> {
        if self.dropped > 0 {
            self.lines.insert(self.lines.len() - 1, format!("({} lines left out)", self.dropped));
        }
        self.lines
    }
}
