//! The features that any scene has: how many tokens of each kind a seat has, and where they stand.

use strata_variant::{Features, Scene, Seat, Seats};

use crate::Survey;
use crate::placement::{Term, apart, pieces};

/// Tokens of further kinds count as one kind. Only a game that names each piece has so many.
const MOST_KINDS: usize = 200;

#[derive(Clone)]
pub(super) struct Kind {
    name: String,
    is_leader: bool,
    /// The index of each term's feature.
    pub(super) features: [usize; 5],
}

/// The kinds of token that have been met.
#[derive(Clone, Default)]
pub(super) struct Tokens(Vec<Kind>);

impl Tokens {
    #[inline]
    pub(super) fn kind(&mut self, name: &str, survey: &Survey, features: &mut Features) -> &Kind {
        let known = self.0.iter().position(|kind| kind.name == name);
        let index = known.unwrap_or_else(|| self.meet(name, survey, features));
        &self.0[index]
    }

    #[cold]
    fn meet(&mut self, name: &str, survey: &Survey, features: &mut Features) -> usize {
        if self.0.len() > MOST_KINDS {
            return MOST_KINDS;
        }
        let name = if self.0.len() == MOST_KINDS { "other piece" } else { name };
        let features = Term::ALL.map(|(term, words)| {
            let guess = if survey.has_evaluation { 0.0 } else { survey.guess(name, term) };
            features.index(&format!("{name}{words}"), guess)
        });
        self.0.push(Kind { name: name.to_owned(), is_leader: survey.is_leader(name), features });
        self.0.len() - 1
    }

    /// Adds the features of the tokens of `seat`, whose side has the seats `allies`.
    pub(super) fn add(
        &mut self,
        scene: &Scene,
        (seat, allies): (Seat, Seats),
        survey: &Survey,
        features: &mut Features,
    ) {
        let (layout, bearing) = (&survey.layout, &survey.bearings[seat]);
        let mut rivals = pieces(scene).filter(|it| it.side.is_some_and(|it| !allies.contains(it)));
        let quarry = survey
            .has_leaders
            .then(|| rivals.find(|token| self.kind(&token.name, survey, features).is_leader));
        let quarry = quarry.flatten().map(|token| layout.point(token.at));
        for token in pieces(scene).filter(|token| token.side == Some(seat)) {
            let point = layout.point(token.at);
            let advance = bearing.advance(point);
            let amounts = [
                1.0,
                1.0 - 2.0 * apart(point, layout.middle) / layout.radius,
                advance,
                (advance * advance) * (advance * advance),
                quarry.map_or(0.0, |quarry| 1.0 - apart(point, quarry) / layout.radius),
            ];
            let indices = self.kind(&token.name, survey, features).features;
            indices.into_iter().zip(amounts).for_each(|(at, amount)| features.add_at(at, amount));
        }
    }
}
