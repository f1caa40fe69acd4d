//! A running `strata serve`, and people who talk to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::http::{Request, Response};
use ureq::{Agent, Body};

/// The server is killed when this is dropped, with no chance to tidy up.
pub(crate) struct Served {
    pub(crate) process: Child,
    pub(crate) url: String,
    /// The lobby's key, if the server asks for one.
    pub(crate) key: Option<String>,
}

impl Served {
    /// `command` is `strata serve` with any arguments but the port.
    pub(crate) fn start(mut command: Command) -> Self {
        command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Play at ").expect("the server starts");
        let (url, key) =
            address.split_once("/#key=").map_or((address, None), |(url, key)| (url, Some(key)));
        Self { process, url: url.to_owned(), key: key.map(str::to_owned) }
    }

    /// Someone with no key, whose paths start at the root of the API.
    pub(crate) fn stranger(&self) -> Visitor {
        Visitor::new(format!("{}/api/v1", self.url), None, None)
    }

    /// Someone who has the link that the server printed.
    pub(crate) fn lobby(&self) -> Visitor {
        Visitor::new(format!("{}/api/v1", self.url), self.key.clone(), None)
    }

    /// The host of a new game, in its first seat.
    pub(crate) fn host(&self, game: &Value, seat: &str) -> Visitor {
        self.hosting(&self.lobby().post("/games", game.clone()).ok(), seat)
    }

    /// The host of the game that the server has just `made`.
    pub(crate) fn hosting(&self, made: &Value, seat: &str) -> Visitor {
        let url = format!("{}/api/v1/games/{}", self.url, text(&made["id"]));
        Visitor::new(url, Some(text(&made["key"])), Some(seat.to_owned()))
    }

    /// The host of a new game for two, and a friend who has joined it.
    pub(crate) fn pair(&self, variant: &str, seats: [&str; 2]) -> [Visitor; 2] {
        self.pair_in(json!({ "variant": variant }), seats)
    }

    /// As [`Served::pair`], with any fields of a new `game`.
    pub(crate) fn pair_in(&self, mut game: Value, [first, second]: [&str; 2]) -> [Visitor; 2] {
        game["players"] = json!({ second: "friend" });
        let host = self.host(&game, first);
        let invitation = &host.game()["seats"][1]["invitation"];
        let joined = host.spectator().post("/join", json!({ "invitation": invitation })).ok();
        let friend =
            Visitor::new(host.url.clone(), Some(text(&joined["key"])), Some(second.to_owned()));
        // The first use of a key closes its invitation.
        friend.game();
        [host, friend]
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Someone at one game, whose paths start at that game's.
#[derive(Clone)]
pub(crate) struct Visitor {
    agent: Agent,
    pub(crate) url: String,
    pub(crate) key: Option<String>,
    pub(crate) seat: Option<String>,
}

impl Visitor {
    fn new(url: String, key: Option<String>, seat: Option<String>) -> Self {
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { agent, url, key, seat }
    }

    pub(crate) fn spectator(&self) -> Self {
        Self::new(self.url.clone(), None, None)
    }

    /// Fails only if the server does not answer.
    pub(crate) fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let key = self.key.as_ref().map(|key| format!("Bearer {key}"));
        for (name, value) in
            headers.iter().copied().chain(key.as_deref().map(|key| ("authorization", key)))
        {
            request = request.header(name, value);
        }
        let response = if body.is_empty() {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        };
        Reply::of(response?)
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"").unwrap()
    }

    /// The visitor's seat is added to `body`, unless that names one.
    pub(crate) fn try_post(&self, path: &str, mut body: Value) -> Result<Reply, ureq::Error> {
        if let (Some(seat), Value::Object(fields)) = (&self.seat, &mut body) {
            fields.entry("seat").or_insert(seat.as_str().into());
        }
        self.send(
            "POST",
            path,
            &[("content-type", "application/json")],
            body.to_string().as_bytes(),
        )
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.try_post(path, body).unwrap()
    }

    /// What the visitor sees, at once or when it differs from the sight `since`.
    pub(crate) fn look(&self, since: Option<&Value>, seconds: u32) -> Reply {
        let seat = self.seat.as_ref().map(|seat| format!("&seat={seat}")).unwrap_or_default();
        let since =
            since.map(|sight| format!("&since={}", text(&sight["tag"]))).unwrap_or_default();
        self.get(&format!("?wait={seconds}{seat}{since}"))
    }

    pub(crate) fn game(&self) -> Value {
        self.look(None, 0).ok()["game"].take()
    }
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: ureq::http::HeaderMap,
    pub(crate) text: String,
}

impl Reply {
    fn of(mut response: Response<Body>) -> Result<Self, ureq::Error> {
        let text = response.body_mut().read_to_string()?;
        Ok(Self { status: response.status().as_u16(), headers: response.headers().clone(), text })
    }

    /// The JSON of a request that must have worked.
    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        assert!(self.status < 300, "{self:#?}");
        serde_json::from_str(&self.text).unwrap()
    }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}
