//! Playing without a product: AL-43.

use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::Rule;
use strata_sdk::words::Keyword;

use super::at;
use crate::Alexander;
use crate::side::Side;

pub(super) fn rule(game: &Alexander) -> Rule {
    let lacks = Side::first(game.sides()).map(|side| match game.options.lack(side) {
        Some(kind) => format!("{} builds no {}", side.title(), kind.name()),
        None => format!("{} lacks nothing", side.title()),
    });
    let mut lacks: Vec<String> = lacks.collect();
    let (last, others) = (lacks.pop().unwrap_or_default(), lacks.join(", "));
    Rule::new("AL-43", "Doing without", Ruling, format!(
        "The options `red-lacks`, `blue-lacks` and so on each name one product that the cities of that side cannot build. \
         Use them to even out a game, or to find out what a piece is worth. Every side knows of them, and only a side that plays can have one. In this game \
         {others}, and {last}.\n\n\
         A side starts with no pieces, so it never has what it lacks, unless a written position gives it some. Those \
         play as usual. A side without armies takes no city, and one without transports ships no army. To lack a \
         tanker or a fuel tank matters only under its own way of refuelling (AL-25)."))
        .example(at("", "a5 build ranger", "Red plays without rangers.").pin("red-lacks", "ranger").refused())
        .example(at("", "a5 build ranger", "Blue's handicap does not bind Red.").pin("blue-lacks", "ranger").logs("builds: ranger"))
}
