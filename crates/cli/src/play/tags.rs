//! Whether a game's pieces go by names, which decides how the terminal lists them.

use strata_variant::Scene;

/// Whether pieces or sites go by names of their own.
pub(super) fn has_tags(scene: &Scene) -> bool {
    scene.tokens.iter().chain(&scene.sites).any(|token| token.tag.is_some())
}

/// Whether the pieces go by names that the board does not show. A sparse scene lists them beside it.
pub(super) fn has_roster(scene: &Scene) -> bool {
    has_tags(scene) && !strata_diagram::is_sparse(scene)
}
