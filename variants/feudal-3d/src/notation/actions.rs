//! What a player types, as an action.

use std::sync::Arc;

use strata_sdk::words::Keyword;
use strata_sdk::{Refusal, names};

use super::rolls::{Entries, Entry, read_army, read_rolls};
use crate::action::{Action, Change, Order};
use crate::board::{Size, Spot, Way, read_spot};
use crate::lineup::{Lineup, Post};
use crate::men::{Army, Kind};
use crate::reason::Ruled;
use crate::rules::Battle;
use crate::rules::deployment::{Camp, Terms};
use crate::site::Site;

pub(crate) fn read_act(battle: &Battle, text: &str) -> Result<Action, Refusal> {
    let (word, rest) = first_word(text);
    let spots = |text| read_spots(battle.map.size, text);
    let act = match (word.as_str(), rest) {
        ("end", "") if battle.owes_an_act() && battle.can_act() => {
            return Err(if battle.teams.are_shared() {
                Refusal::by_rule("FE-43", "no man of your side has acted, and none can after yours")
            } else {
                Refusal::by_rule("FE-6", "at least one man must act in each turn")
            });
        }
        ("end", "") => return Ok(Action(Order::End)),
        ("auto" | "clear" | "confirm" | "deploy" | "lift" | "king" | "prince" | "duke", _) => {
            return Err(Refusal::by_rule("FE-2", "both deployments are confirmed, and final"));
        }
        ("rebuild", _) => match &spots(rest)?[..] {
            [bridge, men @ ..] => battle.rebuilding(*bridge, men)?,
            [] => return Err(Refusal::new("say which bridge to rebuild, and with whom")),
        },
        _ if !text.contains(|c: char| c.is_ascii_digit()) => {
            return Err(Refusal::new(format!("`{text}` is not an act, such as `c3-c5` or `end`")));
        }
        _ => match spots(text)?[..] {
            [from, to] if text.contains('*') => battle.shot(from, to)?,
            [from, ref rest @ ..] => battle.act_through(from, rest)?,
            [] => return Err(Refusal::new("name a man's cell and where he goes")),
        },
    };
    Ok(act.into())
}

pub(crate) fn read_deployment(
    terms: Terms<'_>,
    camp: &Camp,
    text: &str,
) -> Result<Action, Refusal> {
    let ((word, rest), lineup) = (first_word(text), &camp.lineup);
    let spots = |text| read_spots(terms.map.size, text);
    let post_on = |at: Spot| {
        let post =
            lineup.post(at).ok_or_else(|| Refusal::new(format!("you have no man on {at}")))?;
        terms.check_own_man(post).map(|()| post)
    };
    let change = match (word.as_str(), rest) {
        ("confirm", "") => return terms.check_sound(lineup).map(|()| Action(Order::Confirm)),
        ("auto", "") => Change::Replace(Arc::new(camp.offer(terms))),
        ("clear", "") if lineup.of(terms.armies).is_empty() => {
            return Err(Refusal::new("nothing is placed yet"));
        }
        ("clear", "") => {
            terms.check_harmless(lineup, &lineup.of(!terms.armies))?;
            Change::Replace(Arc::default())
        }
        ("deploy", _) if !rest.is_empty() => {
            Change::Replace(Arc::new(read_lineup(terms, camp, rest)?))
        }
        ("lift", _) => match spots(rest)?[..] {
            [at] => Change::Lift(post_on(at)?.at),
            _ => return Err(Refusal::new("`lift` takes the cell of one man")),
        },
        _ => match (read_army(&word), spots(text).as_deref()) {
            (Ok(army), _) => read_placing(terms, lineup, army, rest)?,
            (_, Ok(&[from, to])) => {
                terms.check_footing(lineup, post_on(from)?.kind, to)?;
                if let Some(other) = lineup.post(to) {
                    terms.check_own_man(other)?;
                    return Err(Refusal::new(format!(
                        "{} stands on {to} already",
                        other.kind.one()
                    )));
                }
                Change::Shift { from, to }
            }
            _ => {
                let examples = "`auto`, `duke knight c3`, `king castle e1 e2`, `c3-d4`, `lift c3` or `confirm`";
                return Err(Refusal::new(format!("`{text}` is no way to deploy; try {examples}")));
            }
        },
    };
    Ok(change.into())
}

/// What follows an army's word: `knight c3`, `castle e1 e2`, or just `c3` for its royal.
fn read_placing(
    terms: Terms<'_>,
    lineup: &Lineup,
    army: Army,
    text: &str,
) -> Result<Change, Refusal> {
    terms.check_own_army(army)?;
    let (word, rest) = first_word(text);
    let (word, rest) = if word.contains(|c: char| c.is_ascii_digit()) {
        (army.word().to_owned(), text)
    } else {
        (word, rest)
    };
    let known: Vec<&str> = Kind::all().map(Kind::word).chain(["castle"]).collect();
    let unknown = || {
        Refusal::new(format!(
            "say what the {army} army gets, and where; {}",
            names::suggest(&word, &known)
        ))
    };
    let kind = Kind::ALL.get(names::find(&word, &known).ok_or_else(unknown)?);
    match (kind, &read_spots(terms.map.size, rest)?[..]) {
        (Some(&kind), &[at]) => {
            let post = Post { at, kind, army };
            terms.check_post(lineup, post).map(|()| Change::Place(post))
        }
        (None, &[keep, green]) => {
            terms.check_site(lineup, army, Site { keep, green })?;
            terms.check_building(lineup, army, Site { keep, green })?;
            Ok(Change::Build(army, Site { keep, green }))
        }
        (None, &[keep]) => {
            // Whatever is wrong with the keep is wrong with each of its greens.
            let sites = Way::ORTHOGONAL
                .map(|way| terms.check_site(lineup, army, Site { keep, green: keep + way }));
            let count =
                |site: &Ruled| (site.is_ok(), sites.iter().filter(|other| *other == site).count());
            sites.into_iter().max_by_key(count).unwrap_or(Ok(()))?;
            Err(Refusal::new("name the green as well as the keep"))
        }
        (Some(kind), _) => Err(Refusal::new(format!("name one cell for the {kind}"))),
        (None, _) => Err(Refusal::new("name two cells for a castle: its keep and its green")),
    }
}

fn read_lineup(terms: Terms<'_>, camp: &Camp, text: &str) -> Result<Lineup, Refusal> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let entries = read_rolls(terms.map.size, &words).map_err(|(_, cause)| Refusal::new(cause))?;
    // FE-42: the other armies are set up only by what `auto` offers.
    if entries.iter().any(|&(_, army, _)| !terms.armies.contains(army))
        && let offer = camp.offer(terms)
        && offer.rolls().join(" ") == words.join(" ")
    {
        return Ok(offer);
    }
    let after = lineup_of(terms, camp.lineup.of(!terms.armies), entries).map_err(
        |(word, mut refusal)| {
            refusal.message = format!("{} (`{word}`)", refusal.message);
            refusal
        },
    )?;
    terms.check_harmless(&camp.lineup, &after)?;
    let lineup = after.of(terms.armies);
    if lineup.is_empty() { Err(Refusal::new("`deploy` takes castles and men")) } else { Ok(lineup) }
}

/// `lineup` with these entries added; or the word at fault, and why.
pub(super) fn lineup_of<'a>(
    terms: Terms<'_>,
    mut lineup: Lineup,
    mut entries: Entries<'a>,
) -> Result<Lineup, (&'a str, Refusal)> {
    // A castle changes what may stand on its cells.
    entries.sort_by_key(|(_, _, entry)| matches!(entry, Entry::Man { .. }));
    for (word, army, entry) in entries {
        terms.check_own_army(army).map_err(|refusal| (word, refusal))?;
        let is_own = |post: Post| terms.armies.contains(post.army);
        let twice = |what: String| Err(Refusal::new(format!("{what} is given twice")));
        let added = match entry {
            Entry::Castle(_) if lineup.castle(army).is_some() => {
                twice(format!("the {army} castle"))
            }
            Entry::Castle(site) => terms
                .check_site(&lineup, army, site)
                .map(|()| lineup.build(army, site))
                .map_err(Into::into),
            Entry::Man { is_spent: true, .. } => {
                Err(Refusal::new("nobody is spent before the battle"))
            }
            Entry::Man { at, .. } if lineup.post(at).is_some_and(is_own) => {
                twice(format!("a man on {at}"))
            }
            Entry::Man { kind, .. } if kind.is_royal() && lineup.count(army, kind) > 0 => {
                twice(kind.one())
            }
            Entry::Man { kind, at, .. } => {
                let post = Post { at, kind, army };
                terms.check_post(&lineup, post).map(|()| lineup.place(post))
            }
        };
        added.map_err(|refusal| (word, refusal))?;
    }
    Ok(lineup)
}

/// The first word in small letters, and what follows it.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

/// The cells in a text such as `c3-c5`, `c3 c5`, `c3c5` or `c3xc5`.
fn read_spots(size: Size, text: &str) -> Result<Vec<Spot>, Refusal> {
    let mut spots = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || "-*/".contains(c)) {
        while !rest.is_empty() {
            let digits = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            let end = rest[digits..]
                .find(|c: char| !c.is_ascii_digit())
                .map_or(rest.len(), |length| digits + length);
            let word;
            (word, rest) = rest.split_at(end);
            // `x` is a column as well as the sign of a capture.
            let unmarked = word.strip_prefix(['x', 'X']).filter(|_| !spots.is_empty());
            let spot = read_spot(size, word).or_else(|cause| {
                unmarked.map_or(Err(cause.clone()), |word| read_spot(size, word).or(Err(cause)))
            });
            spots.push(spot.map_err(Refusal::new)?);
        }
    }
    Ok(spots)
}
