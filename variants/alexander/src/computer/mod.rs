use strata_sdk::*;
pub(crate) struct General;
impl General {
    pub(crate) fn new(_: Level) -> Self {
        Self
    }
}
impl Player<crate::Alexander> for General {
    fn choose(
        &mut self,
        _: &crate::Alexander,
        _: &crate::View,
        _: Seat,
        _: &mut Dice,
        _: Option<std::time::Instant>,
    ) -> Option<crate::Action> {
        Some(crate::Action(crate::action::Deed::End))
    }
}
