//! Reading an action, with the short forms that need a view to be understood.

use strata_sdk::words::{Keyword, is_word, parse_words};
use strata_sdk::{Cell, Refusal};

use crate::action::{Deed, SiteOrder, Verb};
use crate::grid::{Spot, Way};
use crate::holdings::Production;
use crate::kinds::{Kind, Layer, Project};
use crate::piece::{Id, Piece};
use crate::rules::{Illegal, Rules, Target};

/// What `text` asks for, which may yet be against the rules. Without a number or a square in front, it
/// is meant for the first piece or city that awaits a decision.
pub(crate) fn read_action(rules: Rules<'_>, text: &str) -> Result<Deed, Refusal> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_for_city = |word: &str, rest: &[&str]| {
        let is_engineer =
            || rules.due_pieces().next().is_some_and(|piece| piece.kind == Kind::Engineer);
        let is_work = |name: &&str| {
            Project::named(name).is_some() || is_engineer() && name.parse::<Production>().is_err()
        };
        is_word(word, "rally")
            || is_word(word, "build") && !rest.first().is_some_and(is_work)
            || rest.is_empty() && Kind::named(word).is_some() && word.parse::<Verb>().is_err()
    };
    match words[..] {
        [] => Err(Refusal::new("type an action, such as `3 move b4` or `end`")),
        [word] if is_word(word, "end") => Ok(Deed::End),
        [word] if is_word(word, "proceed") => Ok(Deed::Proceed),
        [first, ref rest @ ..] if first.starts_with(|c: char| c.is_ascii_digit()) => {
            read_verb(rules, piece(rules, first)?, rest)
        }
        [first, ref rest @ ..]
            if !rest.is_empty() && first.ends_with(|c: char| c.is_ascii_digit()) =>
        {
            read_bidding(rules, rules.view.size().read(first).map_err(Refusal::new)?, rest)
        }
        [first, ref rest @ ..] if is_for_city(first, rest) => {
            let city = rules.due_cities().next();
            let city =
                city.ok_or_else(|| Refusal::new("name the city first, such as `b3 build army`"))?;
            read_bidding(
                rules,
                city,
                &if rest.is_empty() && Kind::named(first).is_some() {
                    vec!["build", first]
                } else {
                    words
                },
            )
        }
        _ => match rules.due_pieces().next() {
            Some(piece) => read_verb(rules, piece, &words),
            None => Err(Refusal::new(
                "no piece awaits orders, so give one's number first, such as `3 explore`",
            )),
        },
    }
}

fn piece<'a>(rules: Rules<'a>, word: &str) -> Result<&'a Piece, Refusal> {
    let found = Id::named(word).and_then(|id| rules.forces.get(id));
    found.ok_or_else(|| {
        Refusal::new(format!("you have no piece with the number `{}`", word.escape_debug()))
    })
}

/// A square by its name, or by its way from `origin`.
fn spot(rules: Rules<'_>, origin: Spot, word: &str) -> Result<Spot, Refusal> {
    let size = rules.view.size();
    match Way::named(word) {
        Some(way) => {
            size.step(origin, way).ok_or_else(|| Illegal(1, "the world ends there").into())
        }
        None => size.read(word).map_err(Refusal::new),
    }
}

/// `words` with the name of a square in place of a way from `origin`, after the word for `subject`.
fn parse(rules: Rules<'_>, subject: &str, origin: Spot, words: &[&str]) -> Result<Deed, Refusal> {
    let is_square = |word: &str| Way::named(word).is_some() || word.parse::<Cell>().is_ok();
    let square = match *words {
        [verb, word, ..] if !is_word(verb, "build") && is_square(word) => {
            Some(spot(rules, origin, word)?.to_string())
        }
        _ => None,
    };
    let mut words = [&[subject], words].concat();
    if let Some(square) = &square {
        words[2] = square;
    }
    parse_words(&words)
}

fn read_bidding(rules: Rules<'_>, at: Spot, words: &[&str]) -> Result<Deed, Refusal> {
    match *words {
        [verb, to] if is_word(verb, "rally") && is_word(to, "none") => {
            Ok(Deed::Site(at, SiteOrder::Rally(at)))
        }
        [verb, _] if ["build", "rally", "fire"].iter().any(|word| is_word(verb, word)) => {
            parse(rules, &at.to_string(), at, words)
        }
        _ => parse_words(words).map(|order| Deed::Site(at, order)).map_err(|_| {
            Refusal::new(
                "a city takes `build PRODUCT` or `rally SQUARE`, and a battery `fire SQUARE`, `hold` or \
                 `free`; a piece goes by its number",
            )
        }),
    }
}

fn read_verb(rules: Rules<'_>, subject: &Piece, words: &[&str]) -> Result<Deed, Refusal> {
    let spot = |word| spot(rules, subject.at, word);
    let verb = match *words {
        [] => {
            let example = format!("such as `{} explore`", subject.id);
            return Err(Refusal::new(format!("say what {subject} is to do, {example}")));
        }
        [to] if Way::named(to).is_some() || to.ends_with(|c: char| c.is_ascii_digit()) => {
            meant(rules, subject, spot(to)?)
        }
        [verb] if is_word(verb, "unload") => Verb::Unload(subject.at),
        [verb, at] if is_word(verb, "inspect") => Verb::Inspect(spot(at)?, Layer::Surface),
        [verb, at, layer] if is_word(verb, "attack") => match rules.target(subject, spot(at)?)? {
            Target::Piece(found, _)
                if found != Layer::lookup(layer, "layer").map_err(Refusal::new)? =>
            {
                let why = "the enemy in the attacker's own layer there must be dealt with first";
                return Err(Illegal(10, why).into());
            }
            _ => Verb::Attack(spot(at)?),
        },
        _ => match parse(rules, &subject.id.to_string(), subject.at, words)? {
            Deed::Piece(_, Verb::Attack(at)) => assault(rules, subject, at),
            Deed::Piece(_, Verb::Attach(_)) => Verb::Attach(piece(rules, words[1])?.leader),
            deed @ Deed::Piece(_, Verb::Refuel(_) | Verb::Embark(_)) => {
                return piece(rules, words[1]).map(|_| deed);
            }
            deed => return Ok(deed),
        },
    };
    Ok(Deed::Piece(subject.id, verb))
}

/// An attack on an empty city is its capture.
fn assault(rules: Rules<'_>, piece: &Piece, spot: Spot) -> Verb {
    let is_capture = rules.allows(piece, Verb::Capture(spot))
        || rules.view.chart[spot].is_city() && rules.target(piece, spot).is_err();
    if is_capture && !rules.allows(piece, Verb::Attack(spot)) {
        Verb::Capture(spot)
    } else {
        Verb::Attack(spot)
    }
}

/// What naming only a square means.
fn meant(rules: Rules<'_>, piece: &Piece, spot: Spot) -> Verb {
    let verbs = [Verb::Move(spot), Verb::Capture(spot), Verb::Attack(spot), Verb::Unload(spot)];
    let is_foreign = rules.view.chart[spot].is_city() && !rules.view.has_city(spot);
    match verbs.into_iter().find(|&verb| rules.allows(piece, verb)) {
        Some(verb) => verb,
        None if piece.at.distance(spot) > 1 => Verb::Go(spot),
        None if is_foreign || rules.target(piece, spot).is_ok() => assault(rules, piece, spot),
        None => Verb::Move(spot),
    }
}
