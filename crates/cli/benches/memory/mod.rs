//! How much memory a process has needed.

use std::process::Child;

/// Its peak so far in megabytes, while it runs and where the system is Linux.
pub(crate) fn peak(process: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub(crate) fn show(megabytes: Option<f64>) -> String {
    megabytes.map_or("?".to_owned(), |megabytes| format!("{megabytes:.1}"))
}
