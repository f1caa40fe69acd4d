//! Choosing a game's main rules and their best examples, from its rulebook alone. No example is run.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use strata_registry::Variant;
use strata_rulebook::example::changed_options;
use strata_variant::rulebook::{Example, Expectation, Rule};
use strata_variant::{OptionValues, Rulebook};

/// How long the main rules may take with one example each, and with the further ones, in seconds.
const FIRST_BUDGET: usize = 17 * 60;
const BUDGET: usize = 20 * 60;
const MOST_RULES: usize = 18;
/// What is reckoned for reading, for taking in a position, and for making an action.
const WORDS_PER_MINUTE: usize = 220;
const EXAMPLE_SECONDS: usize = 10;
const ACTION_SECONDS: usize = 7;
/// A rule that weighs less is left out even if there is time, unless the rulebook is as short as this.
const LEAST_WEIGHT: isize = 20;
const SHORT_BOOK: usize = 8;
/// So many pieces, from the first in the book, are taken for the main ones.
const FIRST_PIECES: usize = 8;
/// A paragraph that cites so many rules tells how a game goes.
const LEAST_CITED: usize = 3;
/// A kind of action is common if the examples of this many rules have it.
const COMMON: usize = 3;

pub(crate) struct Path {
    /// For each rule of the book, if it is on the path, the indices of the examples to play.
    pub(crate) examples: Vec<Option<Vec<usize>>>,
    /// The indices of the rules that are on it, in the order to learn them.
    pub(crate) order: Vec<usize>,
    pub(crate) seconds: usize,
}

impl Path {
    /// `seats` is how many the game has under `options`.
    pub(crate) fn new(
        variant: &dyn Variant,
        options: &OptionValues,
        book: &Rulebook,
        seats: usize,
    ) -> Self {
        let terms = Terms { variant, options, seats };
        let rules: Vec<&Rule> = book.rules().collect();
        let mut ranked: Vec<(usize, isize)> =
            weights(book, &terms).into_iter().enumerate().collect();
        ranked.retain(|&(_, weight)| weight >= LEAST_WEIGHT || rules.len() <= SHORT_BOOK);
        // If every example changes the options, that tells no rule from another.
        if rules.iter().flat_map(|rule| &rule.examples).any(|it| !terms.is_unusual(it)) {
            ranked.retain(|&(index, _)| !terms.is_for_another_game(rules[index]));
        }
        ranked.sort_by_key(|&(_, weight)| Reverse(weight));

        let texts = [&book.aim, &book.setup].into_iter();
        let texts = texts.chain(book.pieces.iter().map(|piece| &piece.text));
        let mut path = Self {
            examples: vec![None; rules.len()],
            order: Vec::new(),
            seconds: texts.map(|text| reading(text)).sum::<usize>().min(BUDGET / 4),
        };
        let mut main = Vec::new();
        for (index, _) in ranked {
            let (rule, best) = (rules[index], best_example(rules[index], &terms));
            let seconds = reading(&rule.text) + best.map_or(0, |it| playing(&rule.examples[it]));
            if main.len() < MOST_RULES && path.spend(seconds, FIRST_BUDGET) {
                path.examples[index] = Some(best.into_iter().collect());
                main.extend(best.map(|best| (index, best)));
            }
        }
        let mut taught: BTreeSet<&str> =
            main.iter().flat_map(|&(index, best)| verbs(&rules[index].examples[best])).collect();
        for (index, best) in main {
            let examples = &rules[index].examples;
            let Some(second) = second_example(examples, best, &terms, &taught) else { continue };
            if path.spend(playing(&examples[second]), BUDGET) {
                taught.extend(verbs(&examples[second]));
                path.examples[index] = Some(vec![best.min(second), best.max(second)]);
            }
        }
        let leading = leading(book);
        path.order = (0..rules.len()).filter(|&index| path.examples[index].is_some()).collect();
        path.order
            .sort_by_key(|index| leading.iter().position(|it| it == index).unwrap_or(usize::MAX));
        path
    }

    /// Adds `seconds` if that keeps within `budget`, and says whether it does.
    fn spend(&mut self, seconds: usize, budget: usize) -> bool {
        let fits = self.seconds + seconds <= budget;
        self.seconds += if fits { seconds } else { 0 };
        fits
    }
}

/// The game that is being learned.
struct Terms<'a> {
    variant: &'a dyn Variant,
    options: &'a OptionValues,
    seats: usize,
}

impl Terms<'_> {
    /// Whether `example` needs an option that is neither in force nor the default.
    fn is_unusual(&self, example: &Example) -> bool {
        let description = self.variant.description();
        changed_options(description, self.options, example).iter().any(|(name, value)| {
            description.option(name).is_ok_and(|option| option.default != *value)
        })
    }

    /// Whether the text of `rule` names an option that is not at its default.
    fn names_a_choice(&self, rule: &Rule) -> bool {
        let mut chosen = self.variant.description().changed(self.options);
        chosen.any(|(option, _)| rule.text.contains(&format!("`{}`", option.name)))
    }

    /// Whether `rule` is about options that are not in force, or about another number of seats.
    fn is_for_another_game(&self, rule: &Rule) -> bool {
        let has_other_seats = |example: &Example| {
            let options = self.options.clone().into_iter().chain(example.pinned.clone()).collect();
            self.variant.seating(&options).is_ok_and(|seating| seating.count() != self.seats)
        };
        let tells_of_options = rule.text.contains("option") || rule.text.contains("--set");
        !self.names_a_choice(rule)
            && rule.examples.iter().all(|example| self.is_unusual(example))
            && (tells_of_options || rule.examples.first().is_some_and(has_other_seats))
    }
}

/// The indices of the rules to begin with: those that one paragraph of the set-up cites, in its order.
fn leading(book: &Rulebook) -> Vec<usize> {
    let cited = |paragraph| -> Vec<usize> {
        words(paragraph).filter_map(|word| book.rules().position(|rule| rule.id == word)).collect()
    };
    let longest = book.setup.split("\n\n").map(cited).max_by_key(Vec::len);
    longest.filter(|rules| rules.len() >= LEAST_CITED).unwrap_or_default()
}

/// How much each rule matters to a beginner. `docs/lessons.md` lists the signs.
fn weights(book: &Rulebook, terms: &Terms<'_>) -> Vec<isize> {
    let rules: Vec<&Rule> = book.rules().collect();
    let first_win = rules.iter().position(|rule| rule.examples.iter().any(is_won));
    let mut users: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (index, rule) in rules.iter().enumerate() {
        for verb in rule.examples.iter().flat_map(verbs) {
            users.entry(verb).or_default().insert(index);
        }
    }
    let places = book.chapters.iter().flat_map(|chapter| 0..chapter.rules.len());
    let weigh = |(index, (rule, place)): (usize, (&&Rule, usize))| {
        let is_cited = |text: &str| words(text).any(|word| word == rule.id);
        let piece = book.pieces.iter().position(|piece| {
            let named = rule.title.strip_prefix("The ").unwrap_or(&rule.title);
            is_cited(&piece.text) || named.eq_ignore_ascii_case(&piece.name)
        });
        let brings_in =
            |rules: &BTreeSet<usize>| rules.len() >= COMMON && rules.first() == Some(&index);
        let all = |test: &dyn Fn(&Example) -> bool| rule.examples.iter().all(test);
        let signs = [
            (50, is_cited(&book.aim) || is_cited(&book.setup)),
            (50, first_win == Some(index)),
            (50, terms.names_a_choice(rule)),
            (25, users.values().any(brings_in)),
            (-15, all(&|example| terms.is_unusual(example))),
            (-50, all(&|example| example.refused)),
            (-40, rule.examples.iter().any(is_drawn) && !rule.examples.iter().any(is_won)),
        ];
        let graded = 40 * (rules.len() - index) / rules.len()
            + [20, 12, 6].get(place).unwrap_or(&0)
            + piece.map_or(0, |piece| if piece < FIRST_PIECES { 24 } else { 12 })
            + 4 * rules.iter().filter(|other| is_cited(&other.text)).count().min(3);
        graded as isize + signs.iter().filter(|sign| sign.1).map(|sign| sign.0).sum::<isize>()
    };
    rules.iter().zip(places).enumerate().map(weigh).collect()
}

/// The first example in which the learner can do something, in the game as it is set. A win comes before others.
fn best_example(rule: &Rule, terms: &Terms<'_>) -> Option<usize> {
    (0..rule.examples.len()).min_by_key(|&index| {
        let example = &rule.examples[index];
        let is_idle = example.actions.is_empty() && !counts_choices(example);
        (terms.is_unusual(example), !is_won(example), example.refused, is_idle)
    })
}

/// One that the author put first, or that shows another piece's moves or a kind of action not yet `taught`.
fn second_example(
    examples: &[Example],
    best: usize,
    terms: &Terms<'_>,
    taught: &BTreeSet<&str>,
) -> Option<usize> {
    (0..examples.len()).filter(|&index| index != best).find(|&index| {
        let example = &examples[index];
        let is_new = !example.refused && verbs(example).any(|verb| !taught.contains(verb));
        (index == 0 || is_new || counts_choices(example)) && !terms.is_unusual(example)
    })
}

fn is_drawn(example: &Example) -> bool {
    example.expectations.iter().any(|expectation| {
        matches!(expectation, Expectation::Outcome(Some(outcome)) if outcome.winner.is_none())
    })
}

fn is_won(example: &Example) -> bool {
    example.expectations.iter().any(|expectation| {
        matches!(expectation, Expectation::Outcome(Some(outcome)) if outcome.winner.is_some())
    })
}

fn counts_choices(example: &Example) -> bool {
    example.expectations.iter().any(|it| matches!(it, Expectation::Choices(..)))
}

/// The words of an example's actions that are no cell and no piece's tag, such as `build` or `end`.
fn verbs(example: &Example) -> impl Iterator<Item = &str> {
    let all = example.actions.iter().flat_map(|(_, text)| text.split_whitespace());
    all.filter(|word| word.len() > 2 && word.chars().all(|c| c.is_lowercase() || c == '-'))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty())
}

/// In seconds. Tables are looked up and not read, so they do not count.
fn reading(text: &str) -> usize {
    let prose = text.lines().filter(|line| !line.starts_with('|'));
    prose.flat_map(words).count() * 60 / WORDS_PER_MINUTE
}

fn playing(example: &Example) -> usize {
    let actions = example.actions.len() + usize::from(counts_choices(example));
    EXAMPLE_SECONDS + reading(&example.caption) + ACTION_SECONDS * actions
}
