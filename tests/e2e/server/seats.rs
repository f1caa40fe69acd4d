//! A seat is not lost, and getting it back shows nobody a secret.

use serde_json::{Value, json};

use super::{CIRCUS, HIDEOUT, Served, Visitor, plain, text, with_plugin};

fn inviting(server: &Served) -> (Visitor, String) {
    let game =
        json!({ "variant": "flying-circus", "players": { "black": "friend" }, "name": "Ann" });
    let host = server.host(&game, "white");
    let invitation = text(&host.game()["seats"][1]["invitation"]);
    (host, invitation)
}

fn seated(visitor: &Visitor, joined: &Value) -> Visitor {
    let mut friend = visitor.with_key(&text(&joined["key"]));
    friend.seat = Some(text(&joined["seat"]));
    friend
}

#[test]
fn a_friend_whose_reply_was_lost_tries_again_and_is_seated() {
    let (server, _home) = plain();
    let (host, invitation) = inviting(&server);
    let [lost, friend] = [(); 2].map(|()| seated(&host, &host.join(&invitation).ok()));
    assert_eq!(friend.game()["yours"], json!(["black"]));
    assert_eq!(host.game()["notices"], json!([]));
    lost.look(None, 0).fails(401, "replaced");
    host.join(&invitation).fails(403, "ask the host for a new link");
}

#[test]
fn the_host_issues_a_seats_link_again_and_the_table_is_told() {
    let (server, _home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    black.post("/invitation", json!({ "seat": "white" })).fails(403, "only whoever started");
    white.post("/invitation", json!({})).fails(422, "your own");
    let issue = || text(&white.post("/invitation", json!({ "seat": "black" })).ok()["invitation"]);
    let [first, second] = [issue(), issue()];
    white.join(&first).fails(403, "replaced");
    assert_eq!(black.game()["notices"], json!(["In turn 1 the host issued a new link for Black."]));
    assert!(!black.look(None, 0).text.contains(&second));

    let returned = seated(&white, &white.join(&second).ok());
    black.look(None, 0).fails(401, "replaced by a new one");
    assert!(text(&white.game()["notices"][1]).contains("the old one no longer works"));
    white.act("e4").ok();
    returned.act("e5").ok();
}

#[test]
fn the_servers_owner_gives_any_seat_back_while_it_runs() {
    let (server, home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    for (seat, old) in [("", &white), ("Black", &black)] {
        let link = home.run(&format!("invite {}#key=old {seat} --data data", white.url)).ok();
        let start = format!("{}/games/{}#join=", server.url, white.id());
        let returned = seated(old, &old.join(link.trim().strip_prefix(&start).unwrap()).ok());
        let game = returned.game();
        assert_eq!((&game["yours"][0], &game["host"]), (&json!(old.seat), &json!(seat.is_empty())));
        assert!(game["notices"].to_string().contains("the server's owner issued"));
        old.look(None, 0).fails(401, "replaced");
    }
    let solo = server.host(&json!({ "variant": "flying-circus" }), "white");
    home.run(&format!("invite {} black --data data", solo.id())).fails(1, "the computer plays");
    home.run("invite nothing --data data").fails(1, "there is no game `nothing`");
    home.run("invite nothing --data elsewhere").fails(1, "no such file");
}

#[test]
fn an_invitation_closes_when_the_game_ends() {
    let (server, _home) = plain();
    let (host, invitation) = inviting(&server);
    let game = host.post("/resign", json!({})).ok()["game"].take();
    assert!(game["seats"][1]["invitation"].is_null());
    host.join(&invitation).fails(403, "the game ended before you joined");
    host.post("/invitation", json!({ "seat": "black" })).fails(422, "the game ended");
    // The end has shown the host the seed.
    host.offer("undo").fails(422, "the game is over");
}

#[test]
fn names_outlast_export_and_import_and_the_importer_chooses_the_seats() {
    let (server, home) = plain();
    let (host, invitation) = inviting(&server);
    host.spectator().post("/join", json!({ "invitation": invitation, "name": "Bo \"B\"" })).ok();
    host.act("e4").ok();
    let exported = home.run(&format!("export {} --data data", host.id())).ok();
    for record in [exported, host.get("/record").text] {
        let send =
            |path| server.stranger().send("POST", path, &[], record.as_bytes()).unwrap().ok();
        let game = server.hosting(&send("/imports?white=friend"), "black").game();
        let [white, black] = [&game["seats"][0], &game["seats"][1]];
        assert_eq!([&white["name"], &black["name"]], ["Ann", "Bo \"B\""]);
        assert!(white["invitation"].is_string() && game["yours"] == json!(["black"]));
        assert_eq!(send("/imports/preview")["seats"][0]["name"], "Ann");
        let game = server.hosting(&send("/imports?black=easy"), "white").game();
        assert!(game["seats"][1]["name"].is_null());
    }
}

#[test]
fn two_people_at_one_screen_get_no_record_of_each_others_secrets() {
    let (server, _home) = with_plugin("hideout");
    let [north, south] = HIDEOUT;
    let host = server.host(&json!({ "variant": "hideout", "players": { south: "human" } }), north);
    host.act("a1").ok();
    host.get("/record").fails(403, "waits until the game is over");
    host.post("/resign", json!({})).ok();
    assert!(host.get("/record").text.contains("north a1"));
}

#[test]
fn the_database_holds_no_key_or_invitation() {
    let (server, home) = plain();
    let (host, invitation) = inviting(&server);
    let [white, black] = server.pair("flying-circus", CIRCUS);
    drop(server);
    let files = std::fs::read_dir(home.path("data")).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains(host.id()));
    for secret in [host.key.unwrap(), invitation, white.key.unwrap(), black.key.unwrap()] {
        assert!(!stored.contains(&secret));
    }
}
