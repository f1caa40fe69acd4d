//! Actions as text.

use strata_sdk::Refusal;

use crate::action::{Deed, SiteOrder, Verb};
use crate::grid::{Spot, Way};
use crate::holdings::Production;
use crate::kinds::{Kind, Layer, Project};
use crate::piece::{Id, Piece};
use crate::rules::{Illegal, Rules, Target};
use crate::words::{Worded, is_word, worded};

worded! {
    /// The word for each verb.
    Word {
        Move = "move", Attack = "attack", Capture = "capture", Shell = "shell", Inspect = "inspect",
        Demolish = "demolish", Bomb = "bomb", Drop = "drop", Refuel = "refuel", Land = "land",
        TakeOff = "take-off", Embark = "embark", Disembark = "disembark", Unload = "unload",
        Attach = "attach", Detach = "detach", Build = "build", Go = "go", Patrol = "patrol",
        Road = "road", Explore = "explore", Sentry = "sentry", Load = "load", Skip = "skip",
        Resume = "resume", Wake = "wake", Home = "home",
    }
}

impl Verb {
    /// Its word, and what follows that.
    pub(crate) fn words(self) -> (&'static str, Option<String>) {
        let (word, rest) = match self {
            Self::Move(_) => (Word::Move, None),
            Self::Attack(_) => (Word::Attack, None),
            Self::Capture(_) => (Word::Capture, None),
            Self::Shell(_) => (Word::Shell, None),
            Self::Inspect(spot, layer) => (Word::Inspect, Some(format!("{spot} {layer}"))),
            Self::Demolish(_) => (Word::Demolish, None),
            Self::Bomb => (Word::Bomb, None),
            Self::Drop(_) => (Word::Drop, None),
            Self::Refuel(id) => (Word::Refuel, Some(id.to_string())),
            Self::Land => (Word::Land, None),
            Self::TakeOff => (Word::TakeOff, None),
            Self::Embark(id) => (Word::Embark, Some(id.to_string())),
            Self::Disembark => (Word::Disembark, None),
            Self::Unload(_) => (Word::Unload, None),
            Self::Attach(id) => (Word::Attach, Some(id.to_string())),
            Self::Gather => (Word::Attach, Some("all".to_owned())),
            Self::Detach => (Word::Detach, None),
            Self::Build(project, None) => (Word::Build, Some(project.to_string())),
            Self::Build(project, Some(way)) => (Word::Build, Some(format!("{project} {way}"))),
            Self::Go(_) => (Word::Go, None),
            Self::Home => (Word::Home, None),
            Self::Patrol(_) => (Word::Patrol, None),
            Self::Road(_) => (Word::Road, None),
            Self::Explore => (Word::Explore, None),
            Self::Sentry => (Word::Sentry, None),
            Self::Load => (Word::Load, None),
            Self::Skip => (Word::Skip, None),
            Self::Resume => (Word::Resume, None),
            Self::Wake => (Word::Wake, None),
        };
        (word.word(), rest.or_else(|| self.spot().map(|spot| spot.to_string())))
    }
}

pub(crate) fn write_action(deed: Deed) -> String {
    match deed {
        Deed::Piece(id, verb) => match verb.words() {
            (word, Some(rest)) => format!("{id} {word} {rest}"),
            (word, None) => format!("{id} {word}"),
        },
        Deed::Site(at, SiteOrder::Build(Production::Of(kind))) => format!("{at} build {kind}"),
        Deed::Site(at, SiteOrder::Build(_)) => format!("{at} build nothing"),
        Deed::Site(at, SiteOrder::Rally(to)) => format!("{at} rally {to}"),
        Deed::Site(at, SiteOrder::Fire(spot)) => format!("{at} fire {spot}"),
        Deed::Site(at, SiteOrder::Hold(holds)) => {
            format!("{at} {}", if holds { "hold" } else { "free" })
        }
        Deed::Proceed => "proceed".to_owned(),
        Deed::End => "end".to_owned(),
    }
}

pub(super) fn read_production(word: &str) -> Result<Production, String> {
    if is_word(word, "nothing") {
        return Ok(Production::Nothing);
    }
    Kind::read(word, "product of a city").map(Production::Of)
}

/// What `text` asks for, which may yet be against the rules. Without a number or a square in front, it
/// is meant for the first piece or city that awaits a decision.
pub(crate) fn read_action(rules: Rules<'_>, text: &str) -> Result<Deed, Refusal> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_for_city = |word: &str, rest: &[&str]| {
        let is_engineer =
            || rules.due_pieces().next().is_some_and(|piece| piece.kind == Kind::Engineer);
        let is_work = |name: &&str| {
            Project::named(name).is_some() || is_engineer() && read_production(name).is_err()
        };
        is_word(word, "rally")
            || is_word(word, "build") && !rest.first().is_some_and(is_work)
            || rest.is_empty() && Kind::named(word).is_some() && Word::named(word).is_none()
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

fn read_bidding(rules: Rules<'_>, at: Spot, words: &[&str]) -> Result<Deed, Refusal> {
    let site_order = match *words {
        [verb, product] if is_word(verb, "build") => {
            SiteOrder::Build(read_production(product).map_err(Refusal::new)?)
        }
        [verb, to] if is_word(verb, "rally") && is_word(to, "none") => SiteOrder::Rally(at),
        [verb, to] if is_word(verb, "rally") => SiteOrder::Rally(spot(rules, at, to)?),
        [verb, to] if is_word(verb, "fire") => SiteOrder::Fire(spot(rules, at, to)?),
        [verb] if is_word(verb, "hold") => SiteOrder::Hold(true),
        [verb] if is_word(verb, "free") => SiteOrder::Hold(false),
        _ => {
            return Err(Refusal::new(
                "a city takes `build PRODUCT` or `rally SQUARE`, and a battery `fire SQUARE`, `hold` or \
                 `free`; a piece goes by its number",
            ));
        }
    };
    Ok(Deed::Site(at, site_order))
}

fn read_verb(rules: Rules<'_>, subject: &Piece, words: &[&str]) -> Result<Deed, Refusal> {
    let Some((&first, rest)) = words.split_first() else {
        return Err(Refusal::new(format!(
            "say what {subject} is to do, such as `{} explore`",
            subject.id
        )));
    };
    let spot = |word| spot(rules, subject.at, word);
    let layer = |word| Layer::read(word, "layer").map_err(Refusal::new);
    let project = |word| Project::read(word, "work of an engineer").map_err(Refusal::new);
    if rest.is_empty()
        && (Way::named(first).is_some() || first.ends_with(|c: char| c.is_ascii_digit()))
    {
        return Ok(Deed::Piece(subject.id, meant(rules, subject, spot(first)?)));
    }
    let is_jump = ["jump", "parachute"].into_iter().any(|word| is_word(first, word));
    let word =
        if is_jump { Word::Drop } else { Word::read(first, "order").map_err(Refusal::new)? };
    let verb = match (word, rest) {
        (Word::Move, &[to]) => Verb::Move(spot(to)?),
        (Word::Attack, &[at]) => assault(rules, subject, spot(at)?),
        (Word::Attack, &[at, named]) => match rules.target(subject, spot(at)?)? {
            Target::Piece(found, _) if found != layer(named)? => {
                return Err(Illegal(
                    10,
                    "the enemy in the attacker's own layer there must be dealt with first",
                )
                .into());
            }
            _ => Verb::Attack(spot(at)?),
        },
        (Word::Capture, &[at]) => Verb::Capture(spot(at)?),
        (Word::Shell, &[at]) => Verb::Shell(spot(at)?),
        (Word::Inspect, &[at]) => Verb::Inspect(spot(at)?, Layer::Surface),
        (Word::Inspect, &[at, named]) => Verb::Inspect(spot(at)?, layer(named)?),
        (Word::Demolish, &[at]) => Verb::Demolish(spot(at)?),
        (Word::Bomb, []) => Verb::Bomb,
        (Word::Drop, []) => Verb::Drop(None),
        (Word::Drop, &[at]) => Verb::Drop(Some(spot(at)?)),
        (Word::Refuel, &[giver]) => Verb::Refuel(piece(rules, giver)?.id),
        (Word::Land, []) => Verb::Land,
        (Word::TakeOff, []) => Verb::TakeOff,
        (Word::Embark, &[container]) => Verb::Embark(piece(rules, container)?.id),
        (Word::Disembark, []) => Verb::Disembark,
        (Word::Unload, []) => Verb::Unload(subject.at),
        (Word::Unload, &[to]) => Verb::Unload(spot(to)?),
        (Word::Attach, &[all]) if is_word(all, "all") => Verb::Gather,
        (Word::Attach, &[other]) => Verb::Attach(piece(rules, other)?.leader),
        (Word::Detach, []) => Verb::Detach,
        (Word::Build, &[name]) => Verb::Build(project(name)?, None),
        (Word::Build, &[name, way]) => {
            Verb::Build(project(name)?, Some(Way::read(way, "facing").map_err(Refusal::new)?))
        }
        (Word::Go, &[to]) => Verb::Go(spot(to)?),
        (Word::Patrol, &[to]) => Verb::Patrol(spot(to)?),
        (Word::Road, &[to]) => Verb::Road(spot(to)?),
        (Word::Home, []) => Verb::Home,
        (Word::Explore, []) => Verb::Explore,
        (Word::Sentry, []) => Verb::Sentry,
        (Word::Load, []) => Verb::Load,
        (Word::Skip, []) => Verb::Skip,
        (Word::Resume, []) => Verb::Resume,
        (Word::Wake, []) => Verb::Wake,
        _ => return Err(Refusal::new(format!("`{word}` takes {}", complement(word)))),
    };
    Ok(Deed::Piece(subject.id, verb))
}

fn complement(word: Word) -> &'static str {
    match word {
        Word::Move
        | Word::Attack
        | Word::Capture
        | Word::Shell
        | Word::Inspect
        | Word::Demolish
        | Word::Go
        | Word::Patrol
        | Word::Road => "a square, such as `b3`, or a way, such as `ne`",
        Word::Drop | Word::Unload => "one square at most",
        Word::Refuel | Word::Embark | Word::Attach => "the number of another piece",
        Word::Build => "the name of a work, such as `road`",
        _ => "nothing after it",
    }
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
