//! The fuzzer's target. `CONTRIBUTING.md` has the commands.
//!
//! Built without `cargo fuzz`, it writes every parser's samples into a directory, for the fuzzer to
//! start from.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: &[u8]| -> libfuzzer_sys::Corpus {
    use libfuzzer_sys::Corpus;
    strata_parsers::run_case(case).map_or(Corpus::Reject, |_| Corpus::Keep)
});

#[cfg(not(fuzzing))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let directory = std::path::PathBuf::from(std::env::args_os().nth(1).ok_or("name a directory")?);
    std::fs::create_dir_all(&directory)?;
    for parser in strata_parsers::all() {
        for (number, sample) in parser.samples.iter().enumerate() {
            let name = format!("{}-{number}", parser.name.replace(' ', "-"));
            std::fs::write(directory.join(name), format!("{}\n{sample}", parser.name))?;
        }
    }
    Ok(())
}
