//! 3D Star Cruiser between two people: what an unlocked contact does sends no byte.

use serde_json::json;

use super::plain;

#[test]
fn only_a_contact_s_change_of_place_reaches_the_other_side() {
    let (server, _home) = plain();
    let [intruder, native] = server.pair("star-cruiser-3d", ["intruder", "native"]);
    let others_get = || {
        let moments = (0..3).map(|count| native.get(&format!("/moments/{count}?seat=native")).text);
        let sights =
            [native.look(None, 0), native.spectator().look(None, 0), native.get("/record")];
        moments.chain(sights.map(|reply| reply.text)).collect::<Vec<_>>()
    };
    let before = others_get();
    for action in ["Z active", "Z left", "Z climb", "Z level"] {
        intruder.act(action).ok();
        assert_eq!(others_get(), before, "after {action}");
    }
    intruder.act("Z launch drone").ok();
    intruder.act("Y -20,0,+1").ok();
    assert_eq!(native.log(), ["Contact Z launches contact Y", "Contact Y to -20,0,+1"]);
    assert_eq!(native.spectator().log(), native.log());

    // Even a move that finds nothing has told its side something.
    intruder.offer("undo").fails(422, "is not taken back");
    assert_eq!(native.game()["to_act"], json!(["intruder"]));
}
