//! What `strata site` refuses before it builds anything. `tests/browser` has the sites themselves.

use crate::home::{Home, Run};

#[test]
fn a_bad_place_game_or_toolchain_is_named() {
    let home = Home::new();
    home.write("taken/index.html", "mine");
    home.run("site --out taken").fails(1, "index.html was not written by `strata site`");
    assert_eq!(home.read("taken/index.html"), "mine");
    home.run("site --out public ../nowhere").fails(1, "../nowhere: no such file or directory");

    let mut command = home.command("site --out public --source .");
    command.env("STRATA_WASM_TOOLCHAIN", "no-rust");
    Run::of(command, "").fails(1, "STRATA_WASM_TOOLCHAIN is no-rust");
    assert!(!home.path("public").exists());
}
