//! The checks that every variant must pass, and its snapshots.

strata_conformance::kit!(strata_fairy_chess::FairyChess);
