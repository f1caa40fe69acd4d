//! A request with slips in it is the sender's fault, never the server's.

use strata_parsers::mutation::feed;

use super::{CIRCUS, plain};

#[test]
fn no_mutated_request_is_a_fault() {
    let (server, _home) = plain();
    let ([white, _], stranger) = (server.pair("flying-circus", CIRCUS), server.stranger());
    let record = white.get("/record").text;
    let new = r#"{"variant":"flying-circus","options":{"levels":4},"players":{"black":"friend"},"name":"Zoë","clock":{"base":60,"increment":2}}"#;
    let action = format!(r#"{{"seat":"white","at":{},"action":"e4"}}"#, white.game()["at"]);
    for (visitor, path, body) in [
        (&stranger, "/games", new),
        (&stranger, "/imports", &record),
        (&white, "/steps", r#"{"seat":"white","words":["d1^1"]}"#),
        (&white, "/chat", r#"{"seat":"white","text":"hello"}"#),
        (&white, "/actions", &action),
        (&white, "/join", r#"{"invitation":"0123456789abcdef","name":"Al"}"#),
        (&white, "/answer", r#"{"seat":"white","kind":"draw","accept":true}"#),
    ] {
        feed(&[body], 150, |body| {
            let reply = visitor.send("POST", path, &[("content-type", "application/json")], body);
            let reply = reply.unwrap();
            assert!(
                reply.status < 300 || reply.status < 500 && reply.text.contains("\"error\""),
                "{reply:?}"
            );
        });
    }

    let tag = super::text(&white.look(None, 0).ok()["tag"]);
    feed(&[format!("?seat=white&since={tag}"), "/moments/0?seat=white".to_owned()], 300, |rest| {
        let escaped = rest.iter().map(|&byte| match byte {
            b'?' | b'&' | b'=' | b'/' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        });
        // Without `wait`, an unchanged sight would hold the test up.
        let rest: String = escaped.collect();
        let reply =
            white.get(&format!("{rest}{}wait=0", if rest.contains('?') { '&' } else { '?' }));
        assert!(reply.status < 500, "{reply:?}");
    });
}
