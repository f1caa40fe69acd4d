//! Past each limit in `docs/formats.md`, the refusal names it.

use serde_json::json;

use crate::home::Home;

const MIB: usize = 1 << 20;

#[test]
fn files_that_are_too_large() {
    let home = Home::new();
    home.write("large", "#\n".repeat(MIB / 2 + 1));
    home.run("list --config large").fails(1, "large: the file is over 1 MiB");
    home.run("perft alexander 1 --set map=./large").fails(1, "the text is over 1 MiB");
    home.write("larger", " ".repeat(16 * MIB + 1));
    home.run("perft alexander 1 --position-file larger").fails(1, "a position is 16 MiB at most");
    std::fs::File::create(home.path("huge")).unwrap().set_len(1 << 40).unwrap();
    home.run("replay huge").fails(1, "huge: the file is over 64 MiB");
}

#[test]
fn configurations_that_go_too_far() {
    let home = Home::new();
    let presets = |count: usize, base: fn(usize) -> String| -> String {
        let lines = (1..=count).map(|n| format!("variants.p{n}.extends = \"{}\"", base(n)));
        lines.collect::<Vec<_>>().join("\n")
    };
    let chained = |n| if n == 1 { "flying-circus".to_owned() } else { format!("p{}", n - 1) };
    for (text, cause) in [
        (presets(1_001, |_| "flying-circus".to_owned()), "c:1001:10: a table has 1000 entries"),
        (presets(70, chained), "presets may be 64 deep at most"),
        (format!("plugins = {}", "[".repeat(10_000)), "c:1:"),
    ] {
        home.write("c", text);
        home.run("list --config c").fails(1, cause);
    }
}

#[test]
fn maps_that_are_too_large() {
    let home = Home::new();
    for (variant, text, cause) in [
        (
            "alexander",
            "generate 251 32 25\n".to_owned(),
            "line 1, column 10: expected a whole number from 16 to 250",
        ),
        (
            "feudal-3d",
            format!("ground\n{}\n", ".".repeat(61)),
            "line 2, column 1: a drawing has 1 to 60 columns",
        ),
    ] {
        home.write("my.map", text);
        home.run(&format!("perft {variant} 1 --set map=my.map")).fails(1, cause);
    }
}

#[test]
fn the_engine_refuses_what_is_too_long_or_deep_and_goes_on() {
    let lines = [
        json!({ "op": "new", "variant": "flying-circus" }).to_string(),
        json!({ "op": "apply", "seat": "white", "action": "e".repeat(5_000) }).to_string(),
        format!(r#"{{"op":{}{}}}"#, "[".repeat(10_000), "]".repeat(10_000)),
        " ".repeat(64 * MIB + 1),
        json!({ "op": "apply", "seat": "white", "action": "e4" }).to_string(),
    ];
    let replies = Home::new().pipe("engine", lines.join("\n")).ok();
    let causes = ["no action is over 1000 bytes", "recursion limit", "the line is over 64 MiB"];
    crate::home::assert_in_order(&replies, &[&causes[..], &[r#""to_act":["black"]"#]].concat());
}
