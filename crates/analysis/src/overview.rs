//! What a client is told when it opens an analysis.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use strata_referee::{Name, Occupant, Verdict};
use strata_registry::{Error, OptionSpec, Selection};
use strata_variant::{OptionValues, Seat};

use crate::analysis::Analysis;
use crate::tree::MoveView;

/// What is analysed.
#[derive(Serialize, JsonSchema)]
pub struct Overview {
    title: String,
    secrets: bool,
    seats: Vec<SeatView>,
    /// How to start a game under the same rules. It is null if none may be started.
    rules: Option<Rules>,
    /// The moves of the game. The n-th leads to node n.
    moves: Vec<MoveView>,
    /// How the game ended, if it has.
    result: Option<Verdict>,
    /// Whether the game has earlier moves, which the rules no longer replay.
    partial: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "AnalysedSeat")]
struct SeatView {
    seat: String,
    #[schemars(with = "String")]
    player: Occupant,
    #[schemars(with = "Option<String>")]
    name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "AnalysedRules")]
struct Rules {
    variant: String,
    /// Those that differ from the configured ones.
    options: OptionValues,
}

impl Analysis {
    /// `offered` gives the variant with an id, as it is configured, if new games of it may be started.
    pub fn overview(&self, offered: impl Fn(&str) -> Option<Selection>) -> Result<Overview, Error> {
        let (selection, seating, game) = (&self.selection, &self.seating, &self.game);
        let description = selection.variant.description();
        let player = |seat: Seat| {
            let (player, name) =
                game.players.get(seat.index()).cloned().unwrap_or((Occupant::Human, None));
            let team = seating.team_of(seat).map(|team| team.name.clone());
            SeatView { seat: seating.name(seat).to_owned(), player, name, team }
        };
        let mut moves: Vec<_> =
            self.tree.back_from(game.actions).map(|(_, made)| made.view(seating)).collect();
        moves.reverse();
        // A preset may since have been disabled, or given to another game.
        let usual = [&selection.id, &description.info.id]
            .into_iter()
            .filter_map(|id| offered(id))
            .find(|usual| usual.variant.description().info.id == description.info.id);
        Ok(Overview {
            title: selection.title.clone(),
            secrets: description.secrets,
            seats: seating.seats().map(player).collect(),
            rules: usual.map(|usual| self.rules_over(usual)).transpose()?,
            moves,
            result: game.result.clone(),
            partial: game.is_partial,
        })
    }

    fn rules_over(&self, usual: Selection) -> Result<Rules, Error> {
        let configured = usual.variant.resolve(&usual.options)?;
        let differing = |spec: &OptionSpec| -> Option<(String, Value)> {
            let value = self.selection.options.get(&spec.name)?;
            let brief = Some(spec.brief(value)).filter(|brief| spec.is_stock_name(brief));
            (configured.get(&spec.name) != Some(value))
                .then(|| (spec.name.clone(), brief.unwrap_or_else(|| value.clone())))
        };
        let options = usual.variant.description().options.iter().filter_map(differing).collect();
        Ok(Rules { variant: usual.id, options })
    }
}
