//! The `hard` of another `strata` program, over the engine protocol.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use strata_alexander::Alexander;
use strata_sdk::{Game, Level, Seat, Secrets, Seed};

use crate::table::Table;

/// Replies are read after so many requests, before they can fill the pipe.
const MOST_UNREAD: usize = 100;

pub(crate) struct Baseline {
    child: Child,
    requests: BufWriter<ChildStdin>,
    replies: BufReader<ChildStdout>,
    unread: usize,
}

impl Baseline {
    pub(crate) fn start(program: &OsStr) -> Result<Self, String> {
        let mut command = Command::new(program);
        let child = command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            child.map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        let requests = BufWriter::new(child.stdin.take().expect("it is piped"));
        let replies = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Self { child, requests, replies, unread: 0 })
    }

    /// The score of this build's `hard` in the seat `ours`. Both programs play every action, and must
    /// agree on the last position.
    pub(crate) fn play(&mut self, game: &Alexander, seed: u64, ours: Seat) -> Result<f64, String> {
        let mut table = Table::new(game, Seed(seed.into()), [Level::Hard; 2]);
        let seating = game.seating();
        let new = |options| json!({ "op": "new", "variant": "alexander", "seed": seed, "options": options });
        // A program that refuses the option is older than the rule.
        self.ask(&new(json!({ "catch-up": false }))).or_else(|_| self.ask(&new(json!({}))))?;
        while let Some(seat) = table.to_act() {
            let name = seating.name(seat);
            let action = if seat == ours {
                table.choose(seat)
            } else {
                let reply =
                    self.ask(&json!({ "op": "suggest", "seat": name, "player": "hard" }))?;
                let text = reply["action"].as_str().unwrap_or_default();
                game.read_action(&game.view(&table.state, seat.into()), seat, text)
                    .map_err(|refusal| format!("the baseline's `{text}` is refused: {refusal}"))?
            };
            self.send(
                &json!({ "op": "apply", "seat": name, "action": game.write_action(&action) }),
            )?;
            table.apply(seat, action);
        }
        if self.ask(&json!({ "op": "position" }))?["position"] != game.write_position(&table.state)
        {
            return Err("the baseline ends in another position, so its rules differ".into());
        }
        Ok(table.score(ours))
    }

    fn ask(&mut self, request: &Value) -> Result<Value, String> {
        self.send(request)?;
        self.last_reply()
    }

    fn send(&mut self, request: &Value) -> Result<(), String> {
        if self.unread == MOST_UNREAD {
            self.last_reply()?;
        }
        self.unread += 1;
        writeln!(self.requests, "{request}").map_err(|error| format!("the baseline quit: {error}"))
    }

    /// Fails if any unread reply is an error.
    fn last_reply(&mut self) -> Result<Value, String> {
        self.requests.flush().map_err(|error| format!("the baseline quit: {error}"))?;
        let mut reply = Value::Null;
        for line in self.replies.by_ref().lines().take(self.unread) {
            let line =
                line.map_err(|error| format!("cannot read the baseline's reply: {error}"))?;
            self.unread -= 1;
            reply = serde_json::from_str(&line).unwrap_or_default();
            if reply["ok"] != true {
                return Err(format!("the baseline answers `{line}`"));
            }
        }
        if self.unread == 0 { Ok(reply) } else { Err("the baseline quit without a reply".into()) }
    }
}

impl Drop for Baseline {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
