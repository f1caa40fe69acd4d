//! Writing a position.

use std::fmt::{self, Display, Write};

use strata_sdk::words::Keyword;

use crate::contacts::Seen;
use crate::holdings::Post;
use crate::kinds::Kind;
use crate::piece::{Berth, Piece, Task};
use crate::sheet::write_drawing;
use crate::side::Side;
use crate::specs::Specs;
use crate::{State, View};

pub(crate) fn write_position(specs: &Specs, state: &State) -> String {
    let mut text = format!("format 1\nday {} {}\nmap\n", state.day(), state.to_move());
    write_drawing(&state.world, &mut text);
    for side in state.sides() {
        let mut writer = Writer { text: &mut text, side };
        let view = &state.views[side];
        writer.holdings(view);
        view.forces.iter().for_each(|piece| writer.piece(specs, piece));
        writer.memory(view);
        write_drawing(view.chart.seen(), &mut text);
    }
    text
}

struct Writer<'a> {
    text: &'a mut String,
    side: Side,
}

impl Writer<'_> {
    fn line(&mut self, words: fmt::Arguments<'_>) -> &mut Self {
        let _ = writeln!(self.text, "{} {words}", self.side);
        self
    }

    /// Adds a word to the last line.
    fn flag(&mut self, word: impl Display, holds: bool) -> &mut Self {
        if holds {
            self.text.pop();
            let _ = writeln!(self.text, " {word}");
        }
        self
    }

    fn value(&mut self, key: &str, value: Option<impl Display>) -> &mut Self {
        match value {
            Some(value) => self.flag(format_args!("{key}={value}"), true),
            None => self,
        }
    }

    fn number(&mut self, key: &str, number: u8, usual: u8) -> &mut Self {
        self.value(key, (number != usual).then_some(number))
    }

    fn holdings(&mut self, view: &View) {
        for (at, city) in &view.cities {
            self.line(format_args!("city {at}")).value("builds", city.production);
            self.number("done", city.done, 0).value("rally", city.rally);
        }
        for (at, post) in &view.posts {
            self.line(format_args!("{} {at}", post.project()));
            match post {
                Post::Dump { fuel } => self.value("fuel", Some(fuel)),
                Post::Battery(battery) => self
                    .value("facing", Some(battery.facing))
                    .value("range", Some(battery.range))
                    .flag("holds", battery.holds)
                    .flag("fired", battery.has_fired),
                Post::Radar | Post::Flak => self,
            };
        }
    }

    fn piece(&mut self, specs: &Specs, piece: &Piece) {
        let (class, Piece { today, exposure, .. }) = (&specs[piece.kind], piece);
        self.line(format_args!("{} {} id={}", piece.kind, piece.at, piece.id))
            .flag("aloft", piece.berth == Berth::Aloft)
            .value("in", piece.container())
            .value("with", (!piece.is_leader()).then_some(piece.leader))
            .number("hits", piece.hits, class.hits)
            .number("fuel", piece.fuel, class.fuel)
            .number("spare", piece.spare, class.spare_fuel)
            .number("spent", today.spent, 0)
            .number("steps", today.steps, 0)
            .number("attacks", today.attacks, 0)
            .flag("shelled", today.has_shelled)
            .flag("rests", today.rests)
            .flag("shown", exposure.is_shown)
            .flag("dropped", exposure.has_dropped);
        if let Some(job) = piece.job {
            self.value("builds", Some(job.project))
                .value("facing", job.facing)
                .number("done", job.done, 0);
        }
        if let Some(order) = &piece.order {
            match order.task {
                Task::Go(to) => self.value("go", Some(to)),
                Task::Patrol { to, back } => {
                    self.value("patrol", Some(format_args!("{to},{back}")))
                }
                Task::Road(to) => self.value("road", Some(to)),
                Task::Home => self.flag("home", true),
                Task::Explore => self.flag("explore", true),
                Task::Sentry => self.flag("sentry", true),
                Task::Load => self.flag("load", true),
            };
            self.value("via", joined(order.route.iter().rev())).flag("halted", order.is_halted);
        }
    }

    /// Ends with the title of the chart.
    fn memory(&mut self, view: &View) {
        let named =
            |side: Option<Side>| side.filter(|&side| view.has_many_enemies() && side != view.side);
        for at in view.size().spots() {
            let square = view.chart[at];
            if let Some(side) = square.mine {
                self.line(format_args!(
                    "{}mine {at}",
                    if side == view.side { "" } else { "recalls " }
                ))
                .value("of", named(square.mine));
            }
            if let Some(post) = square.enemy_post(view.side) {
                self.line(format_args!("recalls {post} {at}")).value("of", named(square.owner));
            }
        }
        for (at, layer, contact) in view.contacts.iter() {
            match contact.seen {
                Seen::Now => continue,
                Seen::Newly => self.line(format_args!("met {layer} {at}")),
                Seen::On(day) => self
                    .line(format_args!("saw {layer} {at} kind={} day={day}", contact.kind))
                    .value("of", named(Some(contact.side))),
            };
        }
        for report in &view.reports {
            self.line(format_args!("inspected {} {} day={}", report.layer, report.at, report.day))
                .value("of", named(report.side))
                .value("found", joined(report.pieces.iter()))
                .value("builds", report.product.map(Kind::word));
        }
        if view.forces.numbered != view.forces.highest_number() {
            self.line(format_args!("numbered {}", view.forces.numbered));
        }
        if view.homeless > 0 {
            self.line(format_args!("homeless {}", view.homeless));
        }
        self.line(format_args!("chart"));
    }
}

fn joined(items: impl Iterator<Item = impl Display>) -> Option<String> {
    let mut text = String::new();
    for item in items {
        let _ = write!(text, "{item},");
    }
    text.pop().map(|_| text)
}
