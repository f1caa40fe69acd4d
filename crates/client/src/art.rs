//! The stock pictures of pieces and the sides' colours, which the client shares with the rulebooks.

use serde_json::{Map, Value, json};
use strata_diagram::icons;
use strata_variant::scene::Colour;

/// What `web/art.json` holds.
pub fn art() -> Value {
    let icon = |(icon, path): &(_, &str)| Some((json!(icon).as_str()?.to_owned(), json!(path)));
    let (fill, outline) = icons::colours(None);
    let side = |&name: &Colour| {
        let (fill, outline) = icons::colours(Some(name));
        json!({ "name": name, "fill": fill, "outline": outline })
    };
    json!({
        "icons": icons::STOCK.iter().filter_map(icon).collect::<Map<_, _>>(),
        "sides": Colour::ALL.iter().map(side).collect::<Value>(),
        "neutral": { "fill": fill, "outline": outline },
    })
}
