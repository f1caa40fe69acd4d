//! Makes `register!` export the functions of a plugin. Remove this file to link the variant instead.

fn main() {
    println!("cargo::rustc-cfg=strata_plugin");
    println!("cargo::rerun-if-changed=build.rs");
}
