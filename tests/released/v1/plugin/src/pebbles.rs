//! The game, and its replies as ABI version 1 spells them.

use serde_json::{Value, json};

use crate::messages::{Error, Level, Options, Setup, Thinking, Viewer};

const LONGEST: u8 = 12;

pub(crate) fn description() -> Value {
    json!({
        "info": {
            "id": "pebbles", "title": "Pebbles", "summary": "Take the last pebble.",
            "seats": ["east", "west"], "rules_version": 1,
            "presets": [{ "id": "few-pebbles", "title": "Few Pebbles", "options": { "pebbles": 4 } }],
        },
        "secrets": false,
        "options": [{
            "name": "pebbles", "meaning": "How many there are.", "default": 7,
            "kind": { "type": "integer", "min": 3, "max": LONGEST },
        }],
    })
}

/// The length of the row under `options`.
pub(crate) fn row(variant: &str, options: &Options) -> Result<u8, Error> {
    if variant != "pebbles" {
        return Err(Error::Fault(format!("no variant `{variant}`")));
    }
    let row = options.get("pebbles").map_or(Some(7), Value::as_u64);
    row.filter(|row| (3..=LONGEST.into()).contains(row)).map(|row| row as u8).ok_or_else(|| {
        Error::Option { option: "pebbles".into(), message: format!("expected 3 to {LONGEST}") }
    })
}

pub(crate) fn rulebook(row: u8) -> Value {
    json!({
        "credits": "Traditional.", "aim": "Take the last pebble.", "notation": "`1` or `2`.",
        "setup": format!("There is a row of {row} pebbles."), "cover": null,
        "pieces": [{ "name": "pebble", "icon": "disc", "letter": "o", "text": "It is nobody's." }],
        "chapters": [{ "title": "Play", "rules": [{
            "id": "PE-1", "title": "Taking", "origins": ["base"], "text": "Take one pebble or two.",
            "examples": [
                {
                    "caption": "East takes the last two.", "pinned": {}, "position": "2 0",
                    "seed": "0", "viewer": null, "actions": [[0, "2"]], "refused": false,
                    "expectations": [
                        { "position": "0 1" },
                        { "outcome": { "winner": 0, "reason": "the last pebble" } },
                    ],
                },
                { "caption": "Three are too many.", "actions": [[null, "3"]], "refused": true },
            ],
        }] }],
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Pebbles {
    left: u8,
    plies: u8,
    taken: [u8; 2],
    /// The last digit of the seed, so that weak players vary.
    whim: u8,
}

impl Pebbles {
    /// A position is the pebbles that are left, and the plies that were made.
    pub(crate) fn start(row: u8, setup: &Setup) -> Result<Self, Error> {
        let read = |text: &str| {
            let (left, plies) = text.trim().split_once(' ')?;
            let number = |word: &str| word.parse().ok().filter(|&number| number <= LONGEST);
            number(left).zip(number(plies))
        };
        let (left, plies) =
            setup.position.as_deref().map_or(Some((row, 0)), read).ok_or(Error::Position {
                message: "expected two numbers".into(),
                place: Some((1, 1)),
            })?;
        Ok(Self { left, plies, taken: [0; 2], whim: setup.seed.bytes().last().unwrap_or(0) })
    }

    pub(crate) fn text(self) -> String {
        format!("{} {}", self.left, self.plies)
    }

    pub(crate) fn status(self) -> Value {
        let status = if self.left == 0 {
            json!({ "over": { "winner": 1 - self.mover(), "reason": "the last pebble" } })
        } else {
            json!({ "to_act": 1 << self.mover() })
        };
        json!([status, self.plies / 2 + 1])
    }

    pub(crate) fn actions(self, seat: u8) -> Value {
        self.takes(seat).map(listed).collect()
    }

    pub(crate) fn steps(self, seat: u8, words: &[String]) -> Value {
        let step = |take: u8| {
            let text = take.to_string();
            json!({ "word": text, "cell": cell(self.left - take), "action": text, "more": false })
        };
        self.takes(seat).filter(|_| words.is_empty()).map(step).collect()
    }

    pub(crate) fn reading(self, seat: u8, text: &str) -> Result<Value, Error> {
        let take = self.read(seat, text)?;
        let mut reading = listed(take);
        reading["picks"] = json!([{ "word": take.to_string(), "cell": cell(self.left - take) }]);
        Ok(reading)
    }

    pub(crate) fn apply(self, seat: u8, text: &str, number: u64) -> Result<(Self, Value), Error> {
        let take = self.read(seat, text)?;
        let event = json!({
            "text": format!("take {take}"), "detail": format!("action {number}"),
            "effects": [{ "kind": "remove", "at": cell(self.left - take) }],
        });
        let events = json!([["everyone", event]]);
        let text = take.to_string();
        let applied = json!({ "text": text, "rolled": false, "revealed": false, "events": events });
        Ok((self.after(take), applied))
    }

    pub(crate) fn scene(self, viewer: Viewer) -> Value {
        let pebble = |x| json!({ "at": cell(x), "side": null, "name": "pebble", "icon": "disc", "letter": "o" });
        json!({
            "board": { "shape": "square", "columns": LONGEST, "rows": 1, "bottom": 0, "top": 0 },
            "levels": ["row"], "chequered": true, "flipped": viewer == Viewer::Seat(1),
            "tokens": (0..self.left).map(pebble).collect::<Value>(), "overlays": [],
            "panels": [{ "title": "Row", "rows": [["left", self.left.to_string()]] }],
        })
    }

    pub(crate) fn suggest(self, thinking: &Thinking) -> Value {
        let is_weak = [Level::Random, Level::Easy].contains(&thinking.level);
        let take =
            if is_weak { 1 + (self.whim ^ thinking.number as u8) % 2 } else { self.left % 3 };
        listed(take.min(self.left).max(1))
    }

    pub(crate) fn perft(self, depth: u32) -> Vec<(String, u64)> {
        let paths = |next: Self| match depth {
            0 | 1 => 1,
            _ => next.perft(depth - 1).iter().map(|(_, paths)| paths).sum(),
        };
        self.takes(self.mover()).map(|take| (take.to_string(), paths(self.after(take)))).collect()
    }

    pub(crate) fn counters(self, seat: u8) -> Value {
        json!([["pebbles taken", self.taken[usize::from(seat % 2)]]])
    }

    fn mover(self) -> u8 {
        self.plies % 2
    }

    fn takes(self, seat: u8) -> impl Iterator<Item = u8> {
        (1..=self.left.min(2)).filter(move |_| seat == self.mover())
    }

    fn read(self, seat: u8, text: &str) -> Result<u8, Error> {
        let text = text.trim_start_matches("take").trim();
        self.takes(seat).find(|take| take.to_string() == text).ok_or(Error::Refused {
            rule: Some("PE-1".into()),
            message: "take one pebble or two".into(),
        })
    }

    fn after(mut self, take: u8) -> Self {
        self.taken[usize::from(self.mover())] += take;
        Self { left: self.left - take, plies: self.plies + 1, ..self }
    }
}

fn listed(take: u8) -> Value {
    json!({ "text": take.to_string(), "name": format!("take {take}") })
}

fn cell(x: u8) -> Value {
    json!({ "x": x, "y": 0, "level": 0 })
}
