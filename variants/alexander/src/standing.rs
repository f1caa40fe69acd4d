//! How a side stands, judged by its own view alone, so that a sampled state gives the same as the true one.

use strata_sdk::Topology;

use crate::side::Side;
use crate::{Alexander, View};

/// The lead, as a share of the cities, at which a side's chance is 85%. Self-play is more decisive than
/// this, so a hopeless standing is hopeless against other opponents too.
const CLEAR_LEAD: f32 = 0.12;
/// After so many days an enemy may have reached any neutral city.
const DAYS_TO_SPREAD: f32 = 20.0;

impl Alexander {
    /// From 0 to 1, by the side's cities against those that an average enemy is likely to have.
    pub(crate) fn standing(&self, view: &View) -> f32 {
        if view.is_beaten() {
            return 0.0;
        }
        let (mut hostile, mut neutral, mut unknown) = (0, 0, 0);
        for (_, square) in view.chart.seen().iter() {
            hostile += usize::from(square.is_enemy_city(view.side));
            neutral += usize::from(square.is_city() && square.owner.is_none());
            unknown += usize::from(!square.is_known());
        }
        let own = view.cities.len();
        // A position may bring a world of its own, which is taken to be as thickly settled.
        let (cities, area) = self.world.cities_and_area();
        let expected = cities * view.size().count() / area;
        let unseen = expected.saturating_sub(own + hostile + neutral).min(unknown);
        let [own, hostile, neutral, unseen] = [own, hostile, neutral, unseen].map(|n| n as f32);

        // The enemy holds the unseen cities as often as the seen ones, and may have taken neutral ones
        // since they were seen. A few sightings say little of a large world, so the guess is capped.
        let taken = (f32::from(view.day.saturating_sub(1)) / DAYS_TO_SPREAD).min(1.0) / 2.0;
        let guessed = (unseen + neutral * taken) * hostile / (hostile + neutral + 1.0);
        let known = hostile + guessed.min(hostile / 2.0);
        // With no sign of more, each enemy has done as well as this side, if there are cities for that.
        let playing = Side::first(view.sides).filter(|side| !view.out.contains(side.seat()));
        let enemies = playing.count().saturating_sub(1).max(1) as f32;
        let as_many = own.min((hostile + neutral + unseen) / enemies);
        let theirs = (known / enemies).max(as_many).max(1.0);

        let lead = (own - theirs) / (own + theirs + 2.0);
        0.5 + 0.5 * lead / (lead * lead + CLEAR_LEAD * CLEAR_LEAD).sqrt()
    }
}
