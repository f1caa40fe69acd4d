//! Has Cargo embed the client again when a file is added to it.

fn main() {
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=web");
    } else {
        println!("cargo::rerun-if-changed=build.rs");
    }
}
