//! From tags to the rules that they name, and back.

use std::sync::{Arc, OnceLock};

use strata_registry::{Error, OptionKind, Play, Selection, Setup, Variant, Variants};
use strata_variant::{OptionValues, Seed, names};

use crate::tree::Tags;

/// The `chess_name` of orthodox chess.
pub(crate) const ORTHODOX: &str = "chess";
/// What sites and programs call it, as [`key`] leaves them.
const ORTHODOX_NAMES: [&str; 6] =
    ["chess", "standard", "fromposition", "normal", "orthodox", "classical"];
/// The tag with a variant's id.
pub(crate) const ID: &str = "StrataVariant";
/// The tag with its options as JSON. A long text goes on in `StrataOptions2` and so on.
pub(crate) const OPTIONS: &str = "StrataOptions";
/// The tag with the name that people see, for options that no preset has.
const TITLE: &str = "StrataTitle";
/// The bytes of options in one tag, with escapes, that keep a line under 80.
const PIECE: usize = 54;

/// Whether games of `variant` under `options` can be written as PGN.
pub fn has_pgn(variant: &dyn Variant, options: &OptionValues) -> bool {
    chess_name(variant, options).is_ok_and(|name| name.is_some())
}

pub(crate) fn chess_name(
    variant: &dyn Variant,
    options: &OptionValues,
) -> Result<Option<String>, Error> {
    if variant.description().secrets { Ok(None) } else { variant.chess_name(options) }
}

pub(crate) fn start(rules: &Selection, position: Option<&str>) -> Result<Box<dyn Play>, Error> {
    let setup = Setup::new(rules.options.clone(), Seed(0));
    rules.variant.start(&setup.position(position.map(str::to_owned)))
}

/// Whether the tag `name` states the rules or the position.
pub(crate) fn is_rules_tag(name: &str) -> bool {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    ["Variant", "SetUp", "FEN", ID, TITLE, OPTIONS].iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// The rules that a `Variant` tag can name: each game, and the presets and files of rules that come with it.
/// The configuration has no part in it, so a file reads alike everywhere.
pub struct KnownRules(Vec<Known>);

struct Known {
    rules: Selection,
    /// Asked for only when it is needed, as that builds the game.
    chess_name: OnceLock<Option<String>>,
}

impl Known {
    fn chess_name(&self) -> Option<&str> {
        let Selection { variant, options, .. } = &self.rules;
        self.chess_name.get_or_init(|| chess_name(variant.as_ref(), options).ok()?).as_deref()
    }
}

impl KnownRules {
    /// Those of `variants`, enabled or not.
    pub fn new(variants: &impl Variants) -> Self {
        let games = variants.ids().into_iter().filter_map(|id| variants.game(id));
        let all = games.flat_map(selections);
        Self(all.map(|rules| Known { rules, chess_name: OnceLock::new() }).collect())
    }

    /// The rules that a `Variant` tag with this value means.
    pub(crate) fn named(&self, name: &str) -> Option<&Selection> {
        let is_orthodox = ORTHODOX_NAMES.contains(&key(name).as_str());
        let wanted = if is_orthodox { ORTHODOX.to_owned() } else { key(name) };
        let is_called = |it: &&Known| key(&it.rules.id) == wanted || key(&it.rules.title) == wanted;
        let has_name = |it: &&Known| it.chess_name().is_some_and(|name| key(name) == wanted);
        let fits = |it: &&Known| has_name(it) || !is_orthodox && it.chess_name().is_some();
        let called = self.0.iter().filter(is_called).find(fits);
        called.or_else(|| self.0.iter().find(has_name)).map(|it| &it.rules)
    }

    /// The rules of the game that has these `tags`.
    pub(crate) fn tagged(&self, tags: &Tags) -> Result<Selection, String> {
        let Some(id) = tags.get(ID) else {
            let name = tags.get("Variant").unwrap_or(ORTHODOX);
            return self.named(name).cloned().ok_or_else(|| self.lacking(name));
        };
        let settings = || self.0.iter().filter(|it| it.rules.variant.description().info.id == id);
        let game = &settings().next().ok_or_else(|| self.lacking(id))?.rules;
        let options = read_options(tags).map_err(|error| format!("`{OPTIONS}`: {error}"))?;
        game.variant.resolve(&options).map_err(|error| error.to_string())?;
        if let Some(known) = settings().find(|it| it.rules.options == options) {
            return Ok(known.rules.clone());
        }
        let title = tags.get(TITLE).unwrap_or(&game.title).replace(char::is_control, " ");
        Ok(Selection { options, title, ..game.clone() })
    }

    fn lacking(&self, name: &str) -> String {
        let mut known: Vec<&str> = self.0.iter().filter_map(Known::chess_name).collect();
        known.sort_unstable();
        known.dedup();
        let known = if known.is_empty() { "no variant".to_owned() } else { names::one_of(&known) };
        format!("Strata does not have the rules of `{name:.64}`; it reads the PGN of {known}")
    }
}

/// The game itself comes first.
fn selections(variant: &Arc<dyn Variant>) -> Vec<Selection> {
    let info = &variant.description().info;
    let select = |id: &str, title: String, options| Selection {
        variant: Arc::clone(variant),
        id: id.to_owned(),
        title,
        options,
    };
    let mut all = vec![select(&info.id, info.title.clone(), OptionValues::new())];
    all.extend(info.presets.iter().map(|it| select(&it.id, it.title.clone(), it.options.clone())));
    let option = info.rules_option.as_ref().and_then(|it| variant.description().option(it).ok());
    if let Some(option) = option
        && let OptionKind::File { values } = &option.kind
    {
        all.extend(values.iter().zip(&option.stock).filter(|(name, _)| names::is_id(name)).map(
            |(name, text)| {
                let options =
                    OptionValues::from_iter([(option.name.clone(), name.as_str().into())]);
                select(name, title_in(text).unwrap_or_else(|| names::capitalized(name)), options)
            },
        ));
    }
    all
}

fn title_in(file_of_rules: &str) -> Option<String> {
    Some(file_of_rules.parse::<toml::Table>().ok()?.get("title")?.as_str()?.to_owned())
}

/// A name without its case, spaces and hyphens.
fn key(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The options of `rules` that are not the game's defaults, with a stock file by its name.
pub(crate) fn changed_options(rules: &Selection) -> OptionValues {
    let changed = rules.variant.description().changed(&rules.options).map(|(option, brief)| {
        let value =
            if option.is_stock_name(&brief) { &brief } else { &rules.options[&option.name] };
        (option.name.clone(), value.clone())
    });
    changed.collect()
}

/// Every option, so that no configured value takes the place of a default.
pub(crate) fn stated_options(rules: &Selection) -> OptionValues {
    let options = rules.variant.description().options.iter();
    options.map(|it| (it.name.clone(), it.default.clone())).chain(changed_options(rules)).collect()
}

/// The tags from which [`KnownRules::tagged`] gives exactly `rules`.
pub(crate) fn own_tags(rules: &Selection) -> Vec<(String, String)> {
    let mut tags = vec![(ID.to_owned(), rules.variant.description().info.id.clone())];
    let options = changed_options(rules);
    if options.is_empty() {
        return tags;
    }
    tags.push((TITLE.to_owned(), rules.title.clone()));
    let (mut pieces, mut length) = (vec![String::new()], 0);
    for letter in serde_json::Value::from(options).to_string().chars() {
        let size = letter.len_utf8() + usize::from(matches!(letter, '"' | '\\'));
        if length + size > PIECE {
            pieces.push(String::new());
            length = 0;
        }
        length += size;
        let last = pieces.len() - 1;
        pieces[last].push(letter);
    }
    let name = |number| if number == 1 { OPTIONS.to_owned() } else { format!("{OPTIONS}{number}") };
    tags.extend((1..).map(name).zip(pieces));
    tags
}

fn read_options(tags: &Tags) -> serde_json::Result<OptionValues> {
    let numbered = tags.0.iter().filter_map(|(name, piece)| {
        Some((name.strip_prefix(OPTIONS)?.parse().unwrap_or(1_usize), piece.as_str()))
    });
    // Other programs sort tags by name, which puts 10 before 2.
    let mut pieces: Vec<_> = numbered.collect();
    pieces.sort_by_key(|(number, _)| *number);
    let text: String = pieces.into_iter().map(|(_, piece)| piece).collect();
    if text.is_empty() { Ok(OptionValues::new()) } else { serde_json::from_str(&text) }
}
