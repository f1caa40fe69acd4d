//! A game in PGN's export format.

use std::collections::BTreeMap;

use strata_registry::{Error, Selection};
use strata_variant::Refusal;

use crate::movetext::Movetext;
use crate::rules::{self, KnownRules, ORTHODOX};
use crate::tree::{Game, Score, Tags, Tree};

/// The tags that every game has, each with its value when that is unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The PGN of `game`, from which [`read`](crate::read()) gives the same rules, position and moves.
pub fn write(known: &KnownRules, game: &Game) -> Result<String, Error> {
    let Game { rules, tree } = game;
    let name = rules::chess_name(rules.variant.as_ref(), &rules.options)?;
    let name = name.ok_or_else(|| Refusal::new(format!("{} has no PGN", rules.title)))?;
    let (start, opening) =
        (rules::start(rules, tree.position.as_deref())?, rules::start(rules, None)?.position()?);
    let position = Some(start.position()?).filter(|position| *position != opening);
    let moves = Movetext::new(tree, start)?;
    let is_chess =
        name == ORTHODOX || is_also_chess(known, tree, &opening, position.as_deref(), &moves);

    let mut tags = tree.tags.clone();
    tags.0.retain(|(name, _)| !rules::is_rules_tag(name));
    if !is_chess {
        tags.set("Variant", &name);
    }
    if let Some(position) = position {
        tags.set("SetUp", "1");
        tags.set("FEN", position);
    }
    let result = settle_result(&mut tags, moves.score);
    let mut tags = in_export_order(&tags)?;
    if !known.named(if is_chess { ORTHODOX } else { &name }).is_some_and(|it| is_same(it, rules)) {
        tags.extend(rules::own_tags(rules));
    }
    let lines: String = tags.iter().map(|(name, value)| tag_line(name, value)).collect();
    Ok(format!("{lines}\n{}", moves.lines(result)))
}

/// Whether the game is chess with something added that played no part: its `opening` is the orthodox one
/// with more fields, and as chess from `position` it has the same moves, checks and winner.
fn is_also_chess(
    known: &KnownRules,
    tree: &Tree,
    opening: &str,
    position: Option<&str>,
    moves: &Movetext,
) -> bool {
    known.named(ORTHODOX).is_some_and(|chess| {
        let usual = rules::start(chess, None).and_then(|play| play.position());
        let replayed = || Movetext::new(tree, rules::start(chess, position)?);
        // What was added may keep alive a position that chess draws, which matters only if someone wins it.
        let is_undecided =
            moves.score == Score::Open && !matches!(Score::tagged(&tree.tags), Score::Won(_));
        let ends_alike = |score| score == moves.score || score == Score::Drawn && is_undecided;
        usual.is_ok_and(|usual| opening.starts_with(&(usual + " ")))
            && replayed()
                .is_ok_and(|as_chess| as_chess.words == moves.words && ends_alike(as_chess.score))
    })
}

fn is_same(one: &Selection, other: &Selection) -> bool {
    one.variant.description().info.id == other.variant.description().info.id
        && rules::changed_options(one) == rules::changed_options(other)
}

/// Sets the `Result` tag. A win on the board decides it. A draw there leaves a stated result alone, since
/// players elsewhere may go on past a repetition.
fn settle_result(tags: &mut Tags, on_board: Score) -> Score {
    let stated = Score::tagged(tags);
    let result = match (on_board, stated) {
        (Score::Won(_), _) | (_, Score::Open) => on_board,
        _ => stated,
    };
    if result != stated && tags.get("Termination").is_some() {
        tags.set("Termination", "normal");
    }
    tags.set("Result", result.text());
    result
}

/// The roster, and then the rest by name.
fn in_export_order(tags: &Tags) -> Result<Vec<(String, String)>, Refusal> {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
    };
    if let Some((name, _)) = tags.0.iter().find(|(name, _)| !is_name(name)) {
        return Err(Refusal::new(format!("a tag's name is letters and digits, not `{name:.64}`")));
    }
    let roster =
        ROSTER.map(|(name, unknown)| (name.into(), tags.get(name).unwrap_or(unknown).into()));
    let is_other = |name: &str| ROSTER.iter().all(|(it, _)| !it.eq_ignore_ascii_case(name));
    let others: BTreeMap<_, _> =
        tags.0.iter().filter(|(name, _)| is_other(name)).cloned().collect();
    Ok(roster.into_iter().chain(others).collect())
}

fn tag_line(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}
