//! `strata engine`: one JSON object a line, in and out.

mod request;

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow};
use serde_json::{Map, Value, json};
use strata_catalog::{Catalog, Origin};
use strata_document::Document;
use strata_referee::Referee;
use strata_registry::Error;
use strata_variant::{Seat, Viewer};

use self::request::{NewGame, Question, Request};
use crate::{lines, start};

pub(crate) fn run(catalog: &Catalog) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut engine = Engine { catalog, game: None };
    let mut number = 0_u64;
    while let Some(line) = lines::next(&mut input)? {
        number += 1;
        if line.as_ref().is_ok_and(String::is_empty) {
            continue;
        }
        let mut fields = line.and_then(|line| request::object(&line));
        let id = fields.as_mut().ok().and_then(|fields| fields.shift_remove("id"));
        let request = fields.and_then(request::read).map_err(anyhow::Error::msg);
        let mut reply = match request.and_then(|request| engine.answer(request)) {
            Ok(answer) => joined(json!({ "ok": true }), answer),
            Err(error) => failure(&error, number),
        };
        if let Some(id) = id {
            reply["id"] = id;
        }
        writeln!(output, "{reply}")?;
        output.flush()?;
    }
    Ok(())
}

fn failure(error: &anyhow::Error, line: u64) -> Value {
    let mut reply = json!({ "ok": false, "error": format!("{error:#}") });
    if let Some(Error::Refused(refusal)) = error.downcast_ref()
        && let Some(rule) = &refusal.rule
    {
        reply["rule"] = rule.as_str().into();
    }
    reply["line"] = line.into();
    reply
}

/// The fields of two objects, in order.
fn joined(first: Value, second: Value) -> Value {
    let fields = |object| if let Value::Object(fields) = object { fields } else { Map::new() };
    fields(first).into_iter().chain(fields(second)).collect()
}

struct Engine<'a> {
    catalog: &'a Catalog,
    game: Option<Referee>,
}

impl Engine<'_> {
    fn answer(&mut self, request: Request) -> Result<Value> {
        match request {
            Request::New(new) => {
                let game = self.start(&new)?;
                Ok(status(self.game.insert(game)))
            }
            Request::Load { record } => {
                let opened = Referee::open(self.catalog, &Document::new("record", &record))?;
                let status = status(self.game.insert(opened.referee));
                Ok(joined(status, opened.notice.map(|text| json!({ "notice": text })).into()))
            }
            Request::Ask(question) => ask(
                self.game.as_mut().context("there is no game yet; send `new` or `load`")?,
                question,
            ),
        }
    }

    fn start(&self, new: &NewGame) -> Result<Referee> {
        let mut entry = self.catalog.get(&new.variant)?.clone();
        for (name, value) in &new.options {
            entry.set(name, value, &Origin::Request)?;
        }
        let seed = new.seed.map_or_else(start::secret_seed, Ok)?;
        Ok(Referee::new(&entry, seed, new.position.as_deref())?)
    }
}

fn ask(game: &mut Referee, question: Question) -> Result<Value> {
    let seating = game.seating().clone();
    let seat = |name: &str| seating.find(name).map_err(|cause| anyhow!(cause));
    match question {
        Question::Actions { seat: name } => {
            let (texts, names): (Vec<_>, Vec<_>) = game
                .actions(seat(&name)?)?
                .into_iter()
                .map(|action| (action.text, action.name))
                .unzip();
            return Ok(json!({ "actions": texts, "names": names }));
        }
        Question::Steps { seat: name, words } => {
            return Ok(json!({ "steps": game.steps(seat(&name)?, &words)? }));
        }
        Question::View { seat: name } => return view(game, name.as_deref().map(seat).transpose()?),
        Question::Suggest { seat: name, level, millis } => {
            return Ok(json!({ "action": game.suggest(seat(&name)?, level, millis)?.text }));
        }
        Question::Position => return Ok(json!({ "position": game.position()? })),
        Question::Save => return Ok(json!({ "record": game.record()? })),
        Question::Apply { seat: name, action } => _ = game.apply(seat(&name)?, &action)?,
        Question::Resign { seat: name } => game.resign(seat(&name)?)?,
        Question::Draw => game.agree_draw()?,
        Question::Undo => game.undo()?,
    }
    Ok(status(game))
}

fn status(game: &Referee) -> Value {
    json!(game.report())
}

fn view(game: &Referee, seat: Option<Seat>) -> Result<Value> {
    let (seating, viewer) = (game.seating(), seat.map_or(Viewer::Spectator, Viewer::Seat));
    let log = game.log(viewer).map(|line| {
        joined(json!({ "turn": line.turn, "seat": seating.name(line.seat) }), json!(line.event))
    });
    let mut reply = json!({ "scene": game.scene(viewer)?, "log": log.collect::<Value>(), "seats": seating.names() });
    for seat in seating.seats() {
        if let Some(team) = seating.team_of(seat) {
            reply["teams"][seating.name(seat)] = team.name.as_str().into();
        }
    }
    Ok(reply)
}
