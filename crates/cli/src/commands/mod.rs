//! Every command but `play` and `engine`, which hold a conversation.

pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod config;
pub(crate) mod docs;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod invite;
pub(crate) mod list;
pub(crate) mod man;
pub(crate) mod new_variant;
pub(crate) mod perft;
pub(crate) mod plugin;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod serve;
pub(crate) mod simulate;
pub(crate) mod site;
pub(crate) mod tune;
pub(crate) mod uci;
pub(crate) mod watch;
