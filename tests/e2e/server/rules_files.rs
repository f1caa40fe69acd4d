//! Files of rules at the table.

use serde_json::json;

use super::served::Served;
use crate::home::Home;

const RULES: &str =
    "title = 'Wizards'\nboard = [4, 4]\nstart = 'k2w/4/4/K2W'\npieces.W.moves = 'F'\n";

#[test]
fn a_watched_file_changes_the_rules_of_the_open_game() {
    let home = Home::new();
    home.write("wizards.toml", RULES);
    let mut server = Served::start(home.command("watch wizards.toml"));
    server.url = server.url.strip_suffix("/?play=wizards").unwrap().to_owned();
    // The link is printed as the file is handed to the server, which may not have taken it up yet.
    let is_offered = || server.lobby().get("/variants").ok().to_string().contains("Wizards");
    assert!((0..10_000).any(|_| is_offered()));
    let white = server.host(&json!({ "variant": "wizards" }), "white");
    white.act("d1d2").fails(422, "cannot go to d2");

    home.write("wizards.toml", RULES.replace("'F'", "'W'\npieces.W.name = 'wazir'"));
    white.wait_for(|game| game["scene"].to_string().contains("wazir"));
    white.act("d1d2").ok();
}
