//! `strata serve`, through its HTTP API.

mod analysis;
mod backups;
mod clocks;
mod crowds;
mod editor;
mod feudal;
mod guards;
mod links;
mod load;
mod mutated;
mod pgn;
mod play;
mod released;
mod rematch;
mod rules_files;
mod seats;
mod secrets;
mod served;
mod star_cruiser;
mod storage;

use serde_json::{Value, json};

use self::served::{Reply, Served, Visitor, text};
use crate::home::Home;
use crate::plugins::home_with;

const CIRCUS: [&str; 2] = ["white", "black"];
const HIDEOUT: [&str; 2] = ["north", "south"];

fn serve(home: &Home, arguments: &str) -> Served {
    Served::start(home.command(&format!("serve --data data {arguments}")))
}

/// A server with only the linked variants, and the home that it needs.
fn plain() -> (Served, Home) {
    let home = Home::new();
    (serve(&home, ""), home)
}

fn with_plugin(name: &str) -> (Served, Home) {
    let home = home_with(name);
    (serve(&home, &format!("--plugin plugins/{name}")), home)
}

impl Served {
    /// Stops the server with a signal, and returns what it logged.
    #[cfg(unix)]
    fn stop(mut self, signal: &str) -> String {
        let kill = format!("kill -{signal} {}", self.process.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let began = std::time::Instant::now();
        while self.process.try_wait().unwrap().is_none() {
            assert!(began.elapsed().as_secs() < 60, "the server outlives SIG{signal}");
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        let log = std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap();
        assert_eq!(self.process.wait().unwrap().success(), signal != "KILL", "{log}");
        log
    }
}

impl Visitor {
    fn with_key(&self, key: &str) -> Self {
        let mut other = self.clone();
        other.key = Some(key.to_owned());
        other
    }

    fn join(&self, invitation: &str) -> Reply {
        self.spectator().post("/join", json!({ "invitation": invitation }))
    }

    fn id(&self) -> &str {
        self.url.rsplit('/').next().unwrap()
    }

    /// The same person, at a server that was started again.
    fn moved_to(&self, server: &Served) -> Self {
        let mut moved = self.clone();
        moved.url = format!("{}/api/v1/games/{}", server.url, self.id());
        moved
    }

    fn act(&self, action: &str) -> Reply {
        self.post("/actions", json!({ "at": self.game()["at"], "action": action }))
    }

    fn offer(&self, kind: &str) -> Reply {
        self.post("/offer", json!({ "at": self.game()["at"], "kind": kind }))
    }

    fn answer(&self, kind: &str, accept: bool) -> Reply {
        self.post("/answer", json!({ "kind": kind, "accept": accept }))
    }

    fn log(&self) -> Vec<String> {
        let sight = self.look(None, 0).ok();
        sight["log"]["lines"].as_array().unwrap().iter().map(|line| text(&line["text"])).collect()
    }

    /// Watches until the game is as wanted, and returns it.
    fn wait_for(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut sight = self.look(None, 0).ok();
        while !is_wanted(&sight["game"]) {
            sight = self.look(Some(&sight), 60).ok();
        }
        sight["game"].take()
    }
}

impl Reply {
    #[track_caller]
    fn fails(&self, status: u16, cause: &str) {
        let error =
            serde_json::from_str::<Value>(&self.text).map(|problem| text(&problem["error"]));
        let is_told = error.is_ok_and(|error| error.contains(cause));
        assert!(self.status == status && is_told, "expected {status}, {cause}: {self:#?}");
    }
}
