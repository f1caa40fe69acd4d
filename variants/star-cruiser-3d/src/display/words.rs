//! Turns of phrase that the table uses in several places.

use strata_sdk::geometry::hex::Facing;
use strata_sdk::rulebook::quantity;

use crate::StarCruiser;
use crate::craft::{Climb, Way};
use crate::plot::Contact;
use crate::points::Points;

impl StarCruiser {
    /// `Courser A`, or `contact A` if its class is not known.
    pub(crate) fn label(&self, contact: impl Into<Contact>) -> String {
        let Contact { name, class, .. } = contact.into();
        format!("{} {name}", class.map_or("contact", |class| &self.ships[class].name))
    }

    /// Points in hand, with none of a kind said too.
    pub(crate) fn purse(&self, Points { mp, mv }: Points) -> String {
        if self.has_manoeuvre_rules() { format!("{mp} MP and {mv} MV") } else { format!("{mp} MP") }
    }

    /// Such as `climbing, 1 MV to pay`.
    pub(crate) fn progress(&self, Climb { way, paid }: Climb) -> String {
        format!(
            "{}, {} to pay",
            if way == Way::Up { "climbing" } else { "diving" },
            self.climb - paid
        )
    }
}

pub(super) fn compass(facing: Facing) -> &'static str {
    ["east", "south-east", "south-west", "west", "north-west", "north-east"][facing.index()]
}

pub(crate) fn signed(number: impl Into<i32>) -> String {
    match number.into() {
        0 => "0".to_owned(),
        number => format!("{number:+}"),
    }
}

/// `a, b and c`, with a count for what comes more than once: `2 Gunboats`.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for name in names {
        match tally.iter_mut().find(|(other, _)| *other == name) {
            Some((_, count)) => *count += 1,
            None => tally.push((name, 1)),
        }
    }
    let item = |&(name, count): &(&str, usize)| {
        if count > 1 { quantity(count, name) } else { name.to_owned() }
    };
    let items: Vec<String> = tally.iter().map(item).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
