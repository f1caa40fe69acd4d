//! `strata watch`, on the sample game.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::Agent;

use crate::scratch::Scratch;

/// It is killed when this is dropped.
struct Watch {
    process: Child,
    url: String,
    agent: Agent,
}

impl Watch {
    fn get(&self, path: &str) -> String {
        self.agent
            .get(format!("{}{path}", self.url))
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap()
    }

    fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.get(path)).unwrap()
    }

    fn post(&self, path: &str, key: &str, body: &Value) -> Value {
        let mut request =
            self.agent.post(format!("{}{path}", self.url)).content_type("application/json");
        if !key.is_empty() {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        serde_json::from_reader(request.send(body.to_string()).unwrap().into_body().into_reader())
            .unwrap()
    }

    /// The report on the builds, once it is as `is_done` wants it.
    fn wait(&self, is_done: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            let report = self.json("/build");
            if is_done(&report) {
                return report;
            }
            assert!(began.elapsed() < Duration::from_mins(10), "{report}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Edits the crate `far-away` outside the workspace, and leaves it as it was.
pub(crate) fn assert_follows_its_source(scratch: &Scratch) {
    let mut command = scratch.strata("watch --port 0");
    command.arg(scratch.outside()).env("TMPDIR", scratch.outside().join("snapshots"));
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url =
        line.trim_start_matches("Play at ").strip_suffix("/?play=far-away").unwrap().to_owned();
    let watch = Watch { process, url, agent: Agent::config_builder().proxy(None).build().into() };
    watch.wait(|report| report["built"] == 1);
    assert!(watch.get("/").contains("building.js"));

    let new = json!({ "variant": "far-away", "players": { "black": "human" } });
    let made = watch.post("/api/v1/games", "", &new);
    let (game, key) =
        (format!("/api/v1/games/{}", made["id"].as_str().unwrap()), made["key"].as_str().unwrap());
    for (seat, at, action) in [("white", "0.0.0", "a1^1 a2^1"), ("black", "0.0.1", "a5^1 b4^1")] {
        watch.post(
            &format!("{game}/actions"),
            key,
            &json!({ "seat": seat, "at": at, "action": action }),
        );
    }
    let path = scratch.outside().join("src/lib.rs");
    let source = fs::read_to_string(&path).unwrap();
    let lines = || watch.json(&game)["log"]["lines"].as_array().unwrap().len();

    // No step may slant, so the second move is gone; and the default of an option is new.
    let strict =
        source.replace("to.y - from.y != forward", "to.y - from.y != forward || to.x != from.x");
    fs::write(&path, strict.replace("levels: 3", "levels: 2")).unwrap();
    watch.wait(|report| report["built"] == 2);
    let shown = watch.json(&game)["game"].take();
    assert!(shown["notices"][0].as_str().unwrap().contains("“a5^1 b4^1”: FA-1"), "{shown}");
    assert_eq!((lines(), shown["scene"]["tokens"].as_array().unwrap().len()), (1, 16));

    fs::write(&path, source.replace("pass(2)", "pass(two)")).unwrap();
    let report = watch.wait(|report| report["error"].is_string());
    assert!(report["error"].as_str().unwrap().contains("cannot find value `two`"), "{report}");
    assert_eq!(lines(), 1);

    fs::write(&path, source).unwrap();
    watch.wait(|report| report["built"] == 3 && report["error"].is_null());
    assert_eq!((lines(), watch.json(&game)["game"]["notices"].take()), (2, json!([])));
}
