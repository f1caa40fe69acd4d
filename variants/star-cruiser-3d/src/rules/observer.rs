//! What the rules report as they carry out an action.

use super::{Repair, Volley};
use crate::action::Order;
use crate::name::Name;
use crate::scenario::Zone;
use crate::{Side, State};

pub(crate) trait Observer {
    /// Something in space has changed, and the locks have been worked out again.
    fn changed(&mut self, state: &State);
    fn ordered(&mut self, name: Name, order: Order);
    fn engaged(&mut self, side: Side);
    fn fired(&mut self, volleys: &[Volley]);
    fn repaired(&mut self, repair: &Repair);
    fn scored(&mut self, state: &State, zones: &[&Zone]);
    /// The phase is over.
    fn ended(&mut self);
}
