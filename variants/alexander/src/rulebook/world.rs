//! The world and the day: AL-1 to AL-7.

use strata_sdk::rulebook::Origin::{Base, Designer, Later, Ruling};
use strata_sdk::rulebook::Rule;

use super::{BLUE, RED, at, figures};
use crate::Alexander;
use crate::contacts::MEMORY;
use crate::rules::DAYS_WITHOUT_A_CITY;

pub(super) fn rules(game: &Alexander) -> Vec<Rule> {
    [days(game), war(game)].concat()
}

fn days(game: &Alexander) -> Vec<Rule> {
    let catch_up = if game.options.catch_up {
        "\n\nTo play first is worth half a day's work. So as Blue ends day 1, its cities do an extra day's work on an \
         even chance. With more sides, the chance is the part of the round that has gone before: among four, 1 in 4 \
         for Blue, 2 in 4 for Yellow and 3 in 4 for White. Nobody else is told. The option `catch-up` turns this off."
    } else {
        ""
    };
    vec![
        Rule::new("AL-1", "The world", Base,
            "Every square is sea, open land, swamp, mountain or a city, and touches the eight around it. The edges \
             do not join up. Unless you bring a map of your own (AL-41), the islands are new for each game. The \
             two home islands match in area and in cities, and each side begins with a single port on one of \
             them. No city is so shut in that troops would need an engineer to get there.")
            .and(Later)
            .example(at("red army b3", "1 move c4", "A step on a slant is a step like any other.").shows("c4", 'A'))
            .example(at("red army a3", "1 move w", "Nothing lies west of the first column.").refused()),
        Rule::new("AL-2", "A day", Base, format!(
            "Red plays a whole day, and then Blue. Use your pieces in whatever order suits you, coming back to \
             one as often as you like, and `end` the day when you are done. A step takes one of a piece's moves. So \
             does an attack, which leaves it where it is; no piece attacks more than twice a day.\n\n\
             You are never refused on account of something that you cannot see. If a hidden enemy holds the square \
             that you step, land, unload or parachute onto, or the city that you try to take, your piece pays \
             the move and stays put, and that enemy comes into view.{catch_up}"))
            .and(Ruling)
            .example(at("red army a3", "1 move b3; 1 move c3; 1 move d3", "An army has two moves, and no third.").refused())
            .example(at("red infantry b3; blue ranger c3", "1 move c3", "The square looked empty, but a ranger was in it.")
                .shows("b3", 'I').shows("c3", 'r')),
        Rule::new("AL-3", "Cities and repairs", Base,
            "Tell each city what to build, and it turns out one after another until told otherwise. A switch \
             throws away the days already put in. Ships come only from a port, which is a city that touches water. \
             Work is counted at your dawn, and a piece that is ready then has its full day.\n\n\
             Each dawn also gives one hit back to every ship in a port. With no more than half its hits, a \
             ship is one move slower.")
            .example(at("", "a5 build army", "Every game starts so: the city is told what to build.").logs("army"))
            .example(at("red city a5 builds=army done=3", "end; end", "The fourth dawn brings the army.").shows("a5", 'A'))
            .example(at("", "a5 build transport", "This city is inland.").refused()),
        Rule::new("AL-4", "Fog", Base, format!(
            "Your chart shows each square as you last saw it. You see the enemy only on squares that are in \
             sight now: those around your pieces, cities and structures, and farther for spies and radar. Cargo \
             sees nothing. You are never shown an enemy's hits, fuel or number. An enemy that slips from \
             sight leaves a mark, which lasts {MEMORY} days, or less if you keep that square in sight."))
            .example(at("red infantry a3; blue army c3", "1 move b3", "One step brings the enemy's army into sight.").shows("c3", 'a'))
            .example(at("red infantry b3; blue army c3", "1 move a3", "One step back, and only its mark is left.").shows("c3", None)),
    ]
}

fn war(game: &Alexander) -> Vec<Rule> {
    vec![
        Rule::new("AL-5", "Combat", Ruling, format!(
            "A fight is to the death. In each round one of the two lands a blow, with chances in proportion to \
             their strengths: an attack of 2 on a defence of 1 strikes two rounds in three. The blow takes the \
             striker's damage off the other's hits. What defends with 0 is lost without a roll. Whatever the loser \
             carried goes down with it.\n\n{}", figures::strengths(game)))
            .example(at("red army b3; blue army c3", "1 attack c3", "Two armies are evenly matched. This time the attacker wins.").logs("destroys the army"))
            .example(at("red infantry b3; blue spy c3", "1 attack c3", "A spy has no strength to fight back with.").logs("destroys the spy"))
            .example(at("red destroyer e3; blue transport f3; blue army f3 in=1", "1 attack f3", "The army aboard shares the fate of its transport.")
                .seed(1).seen_by(BLUE).logs("with Army 2")),
        Rule::new("AL-6", "Taking a city", Designer,
            "It takes an army, standing next to the city or aboard a transport beside it, and counts as an attack. \
             The order may be given to its group or its transport. A neutral city gives in at once. The enemy's must first be cleared of land pieces, and then falls on \
             an even chance. Win or lose, that is the end of the army.\n\n\
             Ships and aircraft that shelter in a city neither defend it nor can be shot at, and they perish if it \
             is taken. Anything may fly over a foreign city, but nothing may walk or sail in.")
            .and(Ruling)
            .example(at("red army a2", "1 capture a1", "The army becomes the city's government.").logs("captures the city at a1").shows("a1", None))
            .example(at("red infantry a2", "1 capture a1", "Infantry cannot do it.").refused())
            .example(at("red army g4; blue infantry h5", "1 capture h5", "The garrison has to go first.").refused()),
        Rule::new("AL-7", "The end", Ruling, format!(
            "Without a city you play on only while you have an army, and for {DAYS_WITHOUT_A_CITY} days at most. If \
             both sides last through day {}, count the cities: more wins, and a tie is a draw.", game.options.day_limit))
            .example(at("red army g4", "1 capture h5", "Blue's last city falls, and Blue has no army.").won(RED, "conquest"))
            .example(at("red bomber h5 aloft; red bomb h5 in=1", "1 bomb", "Blue's last city turns neutral, and Blue has no army.").won(RED, "conquest"))
            .example(at("day 500 blue", "end", "The last day ends with two cities to one.").won(RED, "more cities at the day limit")),
    ]
}
